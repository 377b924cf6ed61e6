package lastbreath

import "vigil/internal/game"

// Dawn tells how a day begins. With Await it has the players wait for that instead, since the day's places follow from it (LB-45).
type Dawn struct {
	game.Head
	Await bool `json:"await,omitempty"`
}

// Check allows a morning to be awaited once, before any places are offered.
func (m *Dawn) Check(s *State, seat game.Seat) *game.Refusal {
	switch refusal := s.gmMay(seat, Between); {
	case refusal != nil:
		return refusal
	case !s.twelveDays():
		return errByTheBook
	case s.Day.Latest != "" || len(s.Scene.Places) > 0 || s.Scene.Dawned || m.Await == s.Scene.Dawning:
		return game.ErrNotNow
	}
	return nil
}

func (m *Dawn) Play(d *draft) { d.Emit(&DawnChanged{Awaited: m.Await}) }

// DawnChanged begins or ends the wait for the GM to tell the morning.
type DawnChanged struct {
	Awaited bool `json:"awaited,omitempty"`
}

func (e *DawnChanged) Apply(s *State) { s.Scene.Dawning, s.Scene.Dawned = e.Awaited, !e.Awaited }

func (*DawnChanged) Tell(*State, *game.Story) {}
