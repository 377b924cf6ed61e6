package bot

import (
	"slices"
	"testing"

	fd "vigil/internal/games/finaldestination"
)

// climaxThreatens reports whether a beat of a game's Climax that needs a roll has a player's character in danger, plainly
// or exposed. If mortally, it must be their turn.
func climaxThreatens(steps []step, mortally bool) bool {
	return slices.ContainsFunc(steps, func(s step) bool {
		beat, told := s.move.(*fd.TellBeat)
		if !told || s.death.Secrets.Stage != fd.Climax || beat.Defused {
			return false
		}
		return slices.ContainsFunc(append([]fd.ID{beat.Who}, beat.Exposed...), func(id fd.ID) bool {
			return played(s.death.Character(id)) && (!mortally || id == s.death.Secrets.Plot.Intended)
		})
	})
}

func endsOnAPlayersLife(t *testing.T, games [][]step) {
	for _, steps := range games {
		if !climaxThreatens(steps, true) {
			t.Errorf("seed %d: the Climax could kill no player", steps[0].seed)
		}
	}
}

func TestAClimaxThatCannotWaitForAPlayersTurnStillPutsOneInDanger(t *testing.T) {
	bot, count := bellTower(t), uint64(60)
	if testing.Short() {
		count = 12
	}
	for seed := range count {
		if !climaxThreatens(wholeGame(t, bot, 1, seed), false) {
			t.Errorf("seed %d: the Climax puts no player in danger", seed)
		}
	}
}
