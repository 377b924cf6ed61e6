package bot

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/story"
)

// The generations of whom a character lost.
const (
	kinChild = "child"
	kinElder = "elder"
)

// mourning is a loss in words that a passage can use. A passage is written of one person, so names has each of several by themselves.
type mourning struct {
	names         []string
	all, was, kin string
	several       bool
}

var (
	conjunction = regexp.MustCompile(`(?i)\s*[,&+]\s*(?:and\s+)?|\s+and\s+`)
	determiner  = regexp.MustCompile(`(?i)^(?:(?:all|both)\s+(?:of\s+)?)?(my|our|the)\s+`)
	childWords  = kinWords("son sons daughter daughters child children kid kids", "baby babies twins triplets boy boys girl girls niece nieces nephew nephews")
	elderWords  = kinWords("mother father parent parents mum mom dad ma pa", "gran granny grandad nan nana aunt uncle folks")
	// crowds gives, for a word that means several people, something to call each of them.
	crowds = []struct{ words, names []string }{
		{[]string{"twins"}, []string{"the elder twin", "the younger twin"}},
		{[]string{"grandparents"}, []string{"Gran", "Grandad"}},
		{[]string{"parents", "folks"}, []string{"Mum", "Dad"}},
		{
			kinWords("children", "schoolchildren kids babies triplets boys girls sons daughters brothers sisters siblings cousins friends family everyone everybody"),
			[]string{"the eldest", "the youngest"},
		},
	}
)

// kinWords lists words, of which the first lot can also follow step, grand or god.
func kinWords(prefixed, plain string) []string {
	words := strings.Fields(plain)
	for word := range strings.FieldsSeq(prefixed) {
		words = append(words, word, "step"+word, "grand"+word, "god"+word)
	}
	return words
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) })
}

// mourn reads whom a character lost, as their player typed it. Whose stands in for “my”.
func mourn(lost lb.Loss, whose string) mourning {
	m := mourning{was: string(lost.Was)}
	var parts []string
	for _, name := range conjunction.Split(string(lost.Name), -1) {
		if name == "" {
			continue
		}
		if first := determiner.FindStringSubmatch(name); first != nil && strings.EqualFold(first[1], "the") {
			name = "the " + name[len(first[0]):]
		} else if first != nil {
			name = whose + " " + name[len(first[0]):]
		}
		parts, m.names = append(parts, name), append(m.names, singly(name)...)
	}
	m.all, m.several = strings.Join(parts, " and "), len(m.names) > 1
	if len(parts) > 2 {
		m.all = strings.Join(parts[:len(parts)-1], ", ") + " and " + parts[len(parts)-1]
	}
	if len(m.names) == 0 {
		m.names = []string{""}
	}
	m.kin = cmp.Or(generation(string(lost.Was)), generation(string(lost.Name)))
	return m
}

// singly is a name by itself or, if it means several people, a name for each.
func singly(name string) []string {
	words := wordsOf(strings.ToLower(name))
	for _, crowd := range crowds {
		if len(words) > 0 && slices.Contains(crowd.words, words[len(words)-1]) {
			return slices.Clone(crowd.names)
		}
	}
	return []string{name}
}

func generation(text string) string {
	words := wordsOf(strings.ToLower(text))
	names := func(kin []string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(kin, word) })
	}
	switch {
	case names(childWords):
		return kinChild
	case names(elderWords):
		return kinElder
	}
	return ""
}

// owning is the word for what is a person's own.
func owning(p *story.Person) string {
	switch {
	case p.You:
		return "your"
	case p.Pronouns == game.She:
		return "her"
	case p.Pronouns == game.He:
		return "his"
	}
	return "their"
}
