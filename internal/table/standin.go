package table

import "vigil/internal/game"

// StandIn hands a seat to a bot, or takes it back. In the GM's seat that bot is the automated GM.
type StandIn struct {
	game.Head
	On bool `json:"on"`
	// Seat is someone else's number, for whoever covers for them.
	Seat int `json:"seat,omitempty"`
}

var errStillHere = game.Conflict("holder_present", "They have not been gone for long. Give them a little more time.")

func (m *StandIn) decide(t *Table, by *Member, r *record) (err error) {
	whose := by
	if m.Seat != 0 && m.Seat != by.id {
		whose, err = t.other(by, m.Seat)
		if err != nil {
			return err
		}
		if err := t.mayCover(by, whose, m.On); err != nil {
			return err
		}
	}
	if whose.standIn != m.On {
		r.add(&StoodIn{Member: whose.id, On: m.On})
	}
	if m.On && whose.away && whose.seat == game.GM {
		r.add(&Returned{Member: whose.id})
	}
	return nil
}

// mayCover lets the host start or end a stand-in for someone who is not connected. Anyone else in the game can
// start one for a GM who has left, or for whoever has kept quiet while the table stood still.
func (t *Table) mayCover(by, whose *Member, on bool) error {
	switch {
	case by.id == t.host && whose.sockets == 0:
		return nil
	case !on && by.id != t.host:
		return errHostOnly
	case by.away:
		return game.ErrAway
	case on && (whose.away && whose.seat == game.GM || t.patienceLeft(whose, t.env.Now()) <= 0):
		return nil
	}
	return errStillHere
}

// StoodIn puts a bot in a member's seat, or takes it out.
type StoodIn struct {
	Member int  `json:"member"`
	On     bool `json:"on"`
}

func (e *StoodIn) apply(t *Table) {
	m := t.member(e.Member)
	m.standIn = e.On
	switch {
	case !e.On:
		t.announce(m.name + " takes over again.")
	case m.seat == game.GM:
		t.announce("Vigil runs the game for " + m.name + " for now.")
	default:
		t.announce("A stand-in plays for " + m.name + " for now.")
	}
}
