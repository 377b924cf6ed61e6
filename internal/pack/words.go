package pack

import (
	"slices"
	"strings"

	"vigil/internal/game"
)

// phrase has the forms that each of its words can take.
type phrase [][]string

func phraseOf(text string) phrase {
	var p phrase
	for _, word := range game.WordsOf(text) {
		p = append(p, forms(word))
	}
	return p
}

func (p phrase) opens(words []string) bool {
	return len(words) >= len(p) && slices.EqualFunc(p, words[:len(p)], slices.Contains)
}

// plurals pairs the ending of a singular with that of its plural.
var plurals = [][2]string{
	{"", "s"}, {"s", "ses"}, {"x", "xes"}, {"z", "zes"}, {"ch", "ches"}, {"sh", "shes"}, {"o", "oes"}, {"y", "ies"},
	{"ife", "ives"}, {"lf", "lves"}, {"af", "aves"}, {"rf", "rves"}, {"ief", "ieves"}, {"oof", "ooves"},
	{"mouse", "mice"}, {"louse", "lice"}, {"child", "children"}, {"man", "men"}, {"tooth", "teeth"}, {"foot", "feet"},
	{"goose", "geese"}, {"person", "people"},
}

// shortest is the fewest letters in a word that has a plural. Without it "as" would find "a".
const shortest = 3

// forms gives a word, and whatever its singular or plural may be. Some are not words, and so match nothing.
func forms(word string) []string {
	all := []string{word}
	for _, endings := range plurals {
		for i, ending := range endings {
			stem, ok := strings.CutSuffix(word, ending)
			if other := stem + endings[1-i]; ok && min(len(word), len(other)) >= shortest {
				all = append(all, other)
			}
		}
	}
	return all
}

// words gives a text's own words. A placeholder's name is not one of them, and parts those on either side.
func (t Text) words() []string {
	var words []string
	t.each(func(text string) { words = append(words, game.WordsOf(text)...) }, func(string) { words = append(words, "") })
	return words
}
