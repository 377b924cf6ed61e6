package game

import (
	"regexp"
	"strings"
	"unicode"
)

// rightToLeft reports whether a rune is a letter of a script that is written that way.
func rightToLeft(r rune) bool {
	return r > unicode.MaxLatin1 && unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko)
}

// Direction is "rtl" if most of a text's letters are written from right to left, and else "ltr". A browser goes by the
// first letter alone, which turns round an English sentence that opens with such a name.
func Direction(text string) string {
	lead := 0
	for _, r := range text {
		if rightToLeft(r) {
			lead++
		} else if unicode.IsLetter(r) {
			lead--
		}
	}
	if lead > 0 {
		return "rtl"
	}
	return "ltr"
}

// MarkNames marks where each right-to-left name in a left-to-right sentence ends. Without the mark, a number or a
// second name that follows it would change places with it.
func MarkNames(sentence string) string {
	if !strings.ContainsFunc(sentence, rightToLeft) {
		return sentence
	}
	var marked strings.Builder
	inName := false
	for at, r := range sentence {
		if inName && endsName.MatchString(sentence[at:]) {
			marked.WriteRune('\u200e')
		}
		inName = rightToLeft(r) || inName && unicode.Is(unicode.Mn, r)
		marked.WriteRune(r)
	}
	return marked.String()
}

var endsName = regexp.MustCompile(`^(?:[,.:;] | [\d(·])`)
