package finaldestination

import (
	"vigil/internal/game"
)

// Go moves someone between attempts: to a place, or to wherever another is. Death can move anyone (FD-27).
type Go struct {
	game.Head
	Who   ID        `json:"who,omitempty"`
	Place game.Name `json:"place,omitempty"`
	With  ID        `json:"with,omitempty"`
}

var errNowhere = game.Invalid("bad_place", "Name a place, or someone to be with.")

func (m *Go) traveller(s *State, seat game.Seat) (*Person, *game.Refusal) {
	if p := s.living(m.Who); seat == game.GM && p != nil {
		seat = p.Seat
	}
	return s.actor(seat, m.Who, Between)
}

func (m *Go) destination(s *State) string {
	if m.With != 0 {
		return s.person(m.With).Where
	}
	return string(m.Place)
}

// Check is FD-27.
func (m *Go) Check(s *State, seat game.Seat) *game.Refusal {
	switch p, refusal := m.traveller(s, seat); {
	case refusal != nil:
		return refusal
	case seat != game.GM && s.Errands.numbered(p.ID, 1) != nil:
		return errOnErrand
	case m.With != 0 && s.living(m.With) == nil:
		return errNobody
	case m.With == 0 && m.Place == "":
		return errNowhere
	case game.Same(p.Where, m.destination(s)):
		return game.ErrNoChange
	}
	return nil
}

func (m *Go) Play(d *draft) {
	p, _ := m.traveller(d.State, d.Seat)
	d.Emit(&Went{Who: p.ID, Where: m.destination(d.State)})
}

// Went is someone going somewhere.
type Went struct {
	Who   ID     `json:"who"`
	Where string `json:"where"`
}

func (e *Went) Apply(s *State) { s.person(e.Who).Where = e.Where }

func (e *Went) Tell(s *State, story *game.Story) {
	if there := s.ids(func(p *Person) bool { return p.ID != e.Who && game.Same(p.Where, e.Where) }); len(there) > 0 {
		story.Change(s.name(e.Who)+" joins "+game.Sentence(s.list(there)), s.name(e.Who)+" joins "+s.few(there), "")
	} else {
		story.Change(s.name(e.Who)+" is alone now: "+game.Sentence(e.Where), s.name(e.Who)+" is alone", "")
	}
}
