package lastbreath

import (
	"time"

	"vigil/internal/game"
)

const turnsPerHour = 10

// passHours takes 1 from Food and 1 from Water for each hour that has ended. It is called only between
// turns (LB-8).
func passHours(d *draft) {
	s := d.State
	ended := int((d.Now - s.began) / time.Hour)
	if s.turnClock {
		ended = s.Turns / turnsPerHour
	}
	for s.hours < ended {
		d.Emit(&HourPassed{})
		for _, id := range []ID{Food, Water} {
			if s.card(id).Pennies > 0 {
				d.Emit(&PenniesMoved{Card: id, Delta: -1, Cause: ByHour})
			}
		}
	}
}

// Timer is the hour in play, if hours are real time.
func (s *State) Timer() (game.Timer, bool) {
	from := s.began + time.Duration(s.hours)*time.Hour
	return game.Timer{From: from, Until: from + time.Hour}, !s.turnClock && s.Phase != Lobby && s.Phase != Over
}

// HourPassed counts an hour.
type HourPassed struct{}

func (*HourPassed) Apply(s *State) { s.hours++ }

func (*HourPassed) Tell(_ *State, story *game.Story) {
	story.Event("An hour has gone by. People must eat and drink.")
}
