package bot

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
)

// toldAt lists the tellings at a moment in some steps.
func toldAt(steps []step, at string) (tellings []*game.Telling) {
	for _, s := range steps {
		if telling := s.told(at); telling != nil {
			tellings = append(tellings, telling)
		}
	}
	return tellings
}

func TestTheReaderComesFirstInAPair(t *testing.T) {
	for text, want := range map[string]string{
		"Joy and you land in a heap.":        "You and Joy land in a heap.",
		"It misses. Joy and you lie still.":  "It misses. You and Joy lie still.",
		"It takes Joy and you go after her.": "It takes Joy and you go after her.",
	} {
		if got := readerFirst(text, "Joy"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func tellsWhatNeededNoRoll(t *testing.T, games [][]step) {
	for _, steps := range games {
		for i, s := range steps[1:] {
			if beat, ok := steps[i].move.(*fd.TellBeat); ok && beat.Defused && s.told(atForestall) == nil {
				t.Errorf("seed %d: a defused beat has no passage", s.seed)
			}
		}
		end := &seat{View: steps[len(steps)-1].death}
		if len(end.people(anyone)) > 0 && len(toldAt(steps, atLull)) != 1 {
			t.Errorf("seed %d: the Climax ends with no passage", steps[0].seed)
		}
	}
}

var placeholder = regexp.MustCompile(`\{[^}]*\}`)

func getsClearInTime(t *testing.T, games [][]step) {
	for _, s := range slices.Concat(games...) {
		if _, ok := s.move.(*fd.GetClear); !ok {
			continue
		}
		later := s.death.Attempt.Foreseen[len(s.death.Attempt.Beats)-1:]
		if harmed := slices.IndexFunc(later, func(beat fd.BeatView) bool { return len(beat.Wounds) > 0 }); harmed > 0 {
			t.Errorf("seed %d: the seer gets clear %d beats early", s.seed, harmed)
		}
	}
}

func showsNoOmenTwice(t *testing.T, games [][]step) {
	for _, steps := range games {
		shown := map[game.Word]bool{}
		for i, s := range steps[:len(steps)-1] {
			if told, signs := s.told(atOmen), steps[i+1].death.Signs; told != nil && signs[len(signs)-1].Passed {
				if shown[told.Scene] {
					t.Errorf("seed %d shows %s twice", s.seed, told.Scene)
				}
				shown[told.Scene] = true
			}
		}
	}
}

func TestNobodyIsOfferedTwoWaysThatAreAlike(t *testing.T) {
	for _, scene := range Kit.Embedded().Bot.(*Bot).book.Scenes {
		for i, a := range scene.Choices {
			for _, b := range scene.Choices[:i] {
				same := func(key string) bool { return a.Written(key) == b.Written(key) }
				apart := a.Written("for") != "" && b.Written("for") != "" && !same("for")
				// The one in danger needs a 6 whether or not a way is hard.
				own := slices.Contains([]string{a.Written("for"), b.Written("for")}, string(fd.ForSelf))
				if scene.At.Name == atBeat && !apart && same("skill") && same("risk") && (own || same("odds")) {
					t.Errorf("in %s, %s and %s differ only in their words", scene.ID, a.ID, b.ID)
				}
			}
		}
	}
}

func talliesSeveral(t *testing.T, games [][]step) {
	named := 0
	for _, steps := range games {
		end := steps[len(steps)-1].death
		several := game.Without(end.Past, func(past fd.PastView) bool { return !past.Several })
		if told := toldAt(steps, atTally); len(told) != len(several) {
			t.Errorf("seed %d has %d tallies for %d attempts on several", steps[0].seed, len(told), len(several))
		}
		for _, s := range steps {
			if s.told(atTally) == nil {
				continue
			}
			plot, proved := s.death.Plots[len(s.death.Plots)-1], s.player.Theory.Confirmed.By != ""
			for _, id := range plot.Targets[:2] {
				c := s.death.Character(id)
				if has := strings.Contains(string(s.move.Common().Text), c.Called); npc(c) && has != proved {
					t.Errorf("seed %d: proved is %t, and of %s it says: %s", s.seed, proved, c.Called, s.move.Common().Text)
				} else if has {
					named++
				}
			}
		}
	}
	if named == 0 {
		t.Error("no tally names anyone")
	}
}

func picturesTheDisaster(t *testing.T, games [][]step) {
	for _, steps := range games {
		at := slices.IndexFunc(steps, func(s step) bool { return s.told(atDisaster) != nil })
		if want, got := steps[at].told(atDisaster).Picture, steps[at+1].player.Picture; got != want {
			t.Errorf("seed %d shows %q for %q", steps[0].seed, got, want)
		}
	}
}
