package finaldestination

import (
	"cmp"
	"slices"
	"strings"

	"vigil/internal/game"
)

// Titles go before a name and suffixes after it. Neither is what it is sorted by.
var (
	titles   = strings.Fields("mr mrs ms miss mx dr doctor prof professor rev reverend father sister sir dame lady lord captain sgt")
	suffixes = strings.Fields("jr sr junior senior ii iii iv phd md obe mbe")
)

func among(list []string, word string) bool {
	return slices.Contains(list, strings.Trim(game.Fold(word), ".,"))
}

// bare is a name without its title or suffix, and whether it had a title.
func bare(name game.Name) (game.Name, bool) {
	words := strings.Fields(string(name))
	titled := len(words) > 1 && among(titles, words[0])
	if titled {
		words = words[1:]
	}
	if len(words) > 1 && among(suffixes, words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	return game.Name(strings.TrimSuffix(strings.Join(words, " "), ",")), titled
}

// GivenName is the first word of a full name.
func GivenName(name string) string {
	given, _, _ := strings.Cut(name, " ")
	return given
}

// Surname is the last word of a full name.
func Surname(name string) string { return name[strings.LastIndexByte(name, ' ')+1:] }

// shortName is the name that someone gave to be called by, or their title and surname, or their given name.
func (p *Person) shortName() string {
	if p.titled {
		return cmp.Or(string(p.Called), GivenName(string(p.Name))+" "+Surname(string(p.sortedAs)))
	}
	if given := GivenName(string(p.Name)); len(given) >= 3 && !strings.HasSuffix(given, ".") {
		return cmp.Or(string(p.Called), given)
	}
	return string(cmp.Or(p.Called, p.Name))
}

// nameAll calls everyone by their short name, unless another has it too.
func (s *State) nameAll() {
	for i := range s.People {
		p := &s.People[i]
		p.called = p.shortName()
		for j := range s.People {
			if j != i && s.People[j].shortName() == p.shortName() {
				p.called = string(p.Name)
			}
		}
	}
}
