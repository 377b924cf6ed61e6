package game

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Tags are the content tags that pack entries carry, and that a table can line or veil.
var Tags = []string{TagGore, TagAnimalHarm, TagChildren, "fire", "drowning", TagSuicide, "illness", "confinement", "vermin", "violence", "heights", "vehicles"}

// The tags that a game's bot treats in a way of their own.
const (
	TagGore       = "gore"
	TagAnimalHarm = "animal-harm"
	TagChildren   = "children"
	TagSuicide    = "suicide"
)

// Limits are a table's lines, which never come up, and its veils, which happen off screen. Each is a tag
// or free words.
type Limits struct {
	Lines []string `json:"lines"`
	Veils []string `json:"veils"`
}

// Any reports whether there are limits at all.
func (l Limits) Any() bool { return len(l.Lines)+len(l.Veils) > 0 }

// Has reports whether something is already a line, or else a veil when that is all that is asked.
func (l Limits) Has(what string, line bool) bool {
	same := func(other string) bool { return Same(other, what) }
	return slices.ContainsFunc(l.Lines, same) || !line && slices.ContainsFunc(l.Veils, same)
}

// betweenLimits is what people put between the items of a list.
var betweenLimits = regexp.MustCompile(`(?i)[,;/&+\n，、；،](\s*(and|or)\s)?|\s(and|or)\s`)

// ReadLimits splits what someone typed into limits, each once. A piece that names a tag, in any letter case
// and with any spaces or hyphens, becomes that tag. A piece with no word in it is left out.
func ReadLimits(typed string) []string {
	var limits []string
	for _, piece := range betweenLimits.Split(typed, -1) {
		piece = strings.TrimRight(Tidy(piece), ".!? ")
		spelt := letters(piece)
		if tag := slices.IndexFunc(Tags, func(tag string) bool { return letters(tag) == spelt }); tag >= 0 {
			piece = Tags[tag]
		}
		if spelt != "" && !slices.ContainsFunc(limits, func(other string) bool { return Same(other, piece) }) {
			limits = append(limits, piece)
		}
	}
	return limits
}

func letters(text string) string { return strings.Join(WordsOf(text), "") }

// WordsOf gives the words of a text, folded, without the spaces and punctuation between them.
func WordsOf(text string) []string {
	return strings.FieldsFunc(Fold(text), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) })
}
