package lastbreath

import (
	"fmt"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
)

var dealtEntries = gametest.Secret{
	Name: "which entries of the pack were used", KeptFrom: []game.Seat{1, 2},
	Vary: func(_ *gametest.Pair, move game.Move) {
		if meet, ok := move.(*Meet); ok {
			meet.AddFrom(7)
		}
	},
}

var secretFact = gametest.Secret{
	Name: "a secret fact of the story", KeptFrom: []game.Seat{1, 2},
	Vary: func(_ *gametest.Pair, move game.Move) {
		if meet, ok := move.(*Meet); ok {
			boat := game.FactChange{Fact: game.Fact{Name: "boat", Text: "his son", Secret: true}}
			meet.AddScenes(game.Telling{Scene: "the-stairs", Upshot: game.Upshot{Sets: []game.FactChange{boat}}})
		}
	},
}

func TestSecretsAreKept(t *testing.T) {
	gametest.Secrets(t, Game, []gametest.Secret{dealtEntries, secretFact})
}

func TestAPlantedLeakIsFound(t *testing.T) {
	own := engine.Own
	t.Cleanup(func() { engine.Own = own })
	engine.Own = func(s *State, view *View, seat game.Seat, glance bool) {
		own(s, view, seat, glance)
		view.Title += fmt.Sprint(s.Dealt)
	}
	if leaks := gametest.PlayPair(t, Game, dealtEntries, 0).Leaks; len(leaks) == 0 || !strings.HasPrefix(leaks[0], "view") {
		t.Errorf("the leak was not found in the view: %q", leaks)
	}
}
