package game

import (
	"slices"
	"strings"
)

// Pronouns say how the story speaks of someone. The zero value is They.
type Pronouns string

// The pronouns. It is for animals and things.
const (
	She  Pronouns = "she"
	He   Pronouns = "he"
	They Pronouns = "they"
	It   Pronouns = "it"
)

// PronounPicks are those that a player chooses among.
var PronounPicks = []Pick{{Value: She, Label: "She"}, {Value: He, Label: "He"}, {Value: They, Label: "They"}}

// UnmarshalText reads pronouns in any letter case, alone or as "she/her".
func (p *Pronouns) UnmarshalText(raw []byte) error {
	first, _, _ := strings.Cut(Fold(string(raw)), "/")
	*p = Pronouns(strings.TrimSpace(first))
	if !slices.Contains([]Pronouns{"", She, He, They, It}, *p) {
		return Invalid("bad_pronouns", "Pronouns can be she, he or they, not "+Quote(string(raw))+".")
	}
	return nil
}
