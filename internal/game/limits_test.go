package game

import (
	"slices"
	"testing"
)

func TestTypedLimitsAreSplitAndFindTheirTags(t *testing.T) {
	for typed, want := range map[string][]string{
		"Animal harm":                 {"animal-harm"},
		" ANIMAL – Harm. ":            {"animal-harm"},
		"animalharm":                  {"animal-harm"},
		"fire, drowning":              {"fire", "drowning"},
		"Fire; Spiders, and the dark": {"fire", "Spiders", "the dark"},
		"knives or FIRE/fire":         {"knives", "fire"},
		"sand in the doorway":         {"sand in the doorway"},
		"and":                         {"and"},
		" , … ":                       nil,
	} {
		got := ReadLimits(typed)
		if !slices.Equal(got, want) {
			t.Errorf("%q gives %q, want %q", typed, got, want)
		}
		for _, limit := range got {
			if again := ReadLimits(limit); !slices.Equal(again, []string{limit}) {
				t.Errorf("%q is read again as %q", limit, again)
			}
		}
	}
}
