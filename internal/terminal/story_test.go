package terminal

import (
	"slices"
	"testing"

	"vigil/internal/game"
)

func TestBookKeepingIsFoldedUntilItIsAskedFor(t *testing.T) {
	s := &session{log: []game.Entry{
		{Style: game.StyleEvent, Text: "Ann rolls."},
		{Style: game.StyleEvent, Text: "Water rises.", Chip: "Water +2"},
		{Style: game.StyleLoss, Text: "Food falls.", Chip: "Food −1"},
		{Style: game.StyleLoss, Text: "Captain dies."},
		{Style: game.StyleEvent, Text: "A sign.", Secret: true},
	}}
	lines := func() (lines []string) {
		for _, e := range s.told(s.log) {
			lines = append(lines, entryLine(e))
		}
		return lines
	}
	if want := []string{"[Water +2 · Food −1]", "Captain dies.", "(secret) A sign."}; !slices.Equal(lines(), want) {
		t.Errorf("folded, the story is %q", lines())
	}
	s.hear("details")
	if len(lines()) != len(s.log) {
		t.Errorf("in detail, the story is %q", lines())
	}
}
