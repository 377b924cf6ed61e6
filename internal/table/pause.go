package table

import "vigil/internal/game"

// Pause stops the game and its clocks. Nothing that is stored or shown says who asked.
type Pause struct{ game.Head }

func (*Pause) decide(t *Table, by *Member, r *record) error {
	*r = record{}
	if !t.clock.paused {
		r.add(&Paused{})
	} else if by.ready {
		by.ready = false
		t.revision++
	}
	return nil
}

// Paused stops play.
type Paused struct{}

func (*Paused) apply(t *Table) {
	t.clock.stir()
	t.clock.paused = true
	for _, m := range t.members {
		m.ready = false
	}
	t.announce("The table is paused. Nobody needs to say why.")
}

// Resume says that this seat is ready to go on. Play resumes when everyone connected is.
type Resume struct{ game.Head }

func (*Resume) decide(t *Table, by *Member, r *record) error {
	*r = record{}
	if !t.clock.paused {
		return nil
	}
	by.ready = true
	if t.allReady() {
		r.add(&Resumed{})
	}
	t.revision++
	return nil
}

// allReady reports whether no connected member holds the pause. Someone dropping off never ends a pause
// by itself, since a sleeping phone may belong to whoever needed it: one of the others must say so again.
func (t *Table) allReady() bool {
	for _, m := range t.members {
		if m.sockets > 0 && !m.away && !m.ready {
			return false
		}
	}
	return true
}

// Resumed ends a pause.
type Resumed struct{}

func (*Resumed) apply(t *Table) {
	t.clock.paused, t.clock.stirred = false, t.clock.at
	t.moved = t.clock.at
	t.restartWaits()
	t.announce("Everyone is ready. Play goes on.")
}
