package game

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// The longest text of each kind, in characters.
const (
	MaxName    = 60
	MaxLine    = 300
	MaxPassage = 4000
)

// Text that people type is tidied and measured as it is decoded, so the rules never see it raw.
type (
	// Name is a few words on one line.
	Name string
	// Line is a sentence or two on one line.
	Line string
	// Passage is prose, which may have paragraphs.
	Passage string
	// Word is one of a fixed set of values, in any letter case.
	Word string
)

// UnmarshalText tidies and measures a name.
func (n *Name) UnmarshalText(raw []byte) error {
	return fit((*string)(n), Tidy(string(raw)), MaxName, "name")
}

// UnmarshalText tidies and measures a line.
func (l *Line) UnmarshalText(raw []byte) error {
	return fit((*string)(l), Tidy(string(raw)), MaxLine, "line")
}

// UnmarshalText tidies and measures a word.
func (w *Word) UnmarshalText(raw []byte) error {
	return fit((*string)(w), Fold(string(raw)), MaxName, "word")
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// UnmarshalText tidies and measures a passage.
func (p *Passage) UnmarshalText(raw []byte) error {
	return fit((*string)(p), TidyLines(string(raw)), MaxPassage, "text")
}

// TidyLines is Tidy that keeps line breaks, but no empty lines.
func TidyLines(text string) string {
	if plain(text) {
		return text
	}
	var lines []string
	for line := range strings.Lines(lineEnds.Replace(text)) {
		line = Tidy(line)
		if line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

func fit(into *string, text string, limit int, what string) error {
	if n := utf8.RuneCountInString(text); n > limit {
		return Invalid("too_long", fmt.Sprintf("That %s is too long: it has %d characters, and %d is the most.", what, n, limit))
	}
	*into = text
	return nil
}

// Tidy puts text on one line with single spaces and composed accents. It drops what cannot be seen but
// can do harm: control codes, byte-order marks, and overrides of the writing direction. Text of which nothing would show
// is empty.
func Tidy(text string) string {
	if plain(text) {
		return text
	}
	visible := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune(blanks, r) {
			return ' '
		}
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\uFEFF' || r == '\u200B' {
			return -1
		}
		return r
	}, text)
	if !strings.ContainsFunc(visible, shows) {
		return ""
	}
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}

// blanks are the letters and symbols that are drawn as a space: Hangul's fillers, and the empty Braille cell.
const blanks = "\u115F\u1160\u3164\uFFA0\u2800"

// shows reports whether a character can be seen by itself.
func shows(r rune) bool {
	return r != ' ' && !unicode.In(r, unicode.Cf, unicode.Mn, unicode.Other_Default_Ignorable_Code_Point)
}

// plain reports whether text is tidy ASCII, as most is.
func plain(text string) bool {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == ' ' && (i == 0 || i == len(text)-1 || text[i-1] == ' ') {
			return false
		}
	}
	return true
}

// Fold is the form of a text in which letter case and spacing make no difference.
func Fold(text string) string {
	if plain(text) {
		return strings.ToLower(text)
	}
	return cases.Fold().String(Tidy(text))
}

// Same reports whether two tidy texts differ in letter case at most.
func Same[A, B ~string](a A, b B) bool { return strings.EqualFold(string(a), string(b)) }

// Quote shows a user's word in a message, cut short if it is long.
func Quote(text string) string {
	runes := []rune(Tidy(text))
	if len(runes) > MaxName {
		runes = append(runes[:MaxName], '…')
	}
	return "“" + string(runes) + "”"
}

// Count gives a number with its noun, such as "1 penny" or "3 pennies".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

// Counter is Count for one noun. It has the words for small numbers ready.
func Counter(one, many string) func(int) string {
	var ready [32]string
	for n := range ready {
		ready[n] = Count(n, one, many)
	}
	return func(n int) string {
		if n >= 0 && n < len(ready) {
			return ready[n]
		}
		return Count(n, one, many)
	}
}

// Dice gives "1 die" or "3 dice".
var Dice = Counter("die", "dice")

// List joins names as a sentence does: "A, B and C".
func List(names []string) string { return join(names, " and ") }

// Either joins names as alternatives: "A, B or C".
func Either(names []string) string { return join(names, " or ") }

func join(names []string, last string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + last + names[len(names)-1]
}

// Verb picks the form that agrees with n subjects.
func Verb(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// Capital opens a sentence with the given words.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToTitle(first)) + text[size:]
}

// Sentence ends words with a full stop, unless they already have an ending.
func Sentence(text string) string {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, `"”’')`))
	if strings.ContainsRune(".!?…。！？", last) {
		return text
	}
	return text + "."
}

// TrimBOM drops the byte-order mark with which some editors start a file.
func TrimBOM(data []byte) []byte { return bytes.TrimPrefix(data, []byte("\uFEFF")) }
