package game

import (
	"sync"

	"vigil/internal/dice"
)

// Draft is a decision in the making. It works on a copy of the state, so that each rule sees what the
// rules before it did, while the real state waits for the events to be stored.
type Draft[S State] struct {
	Turn
	State  S
	Events []Event
}

// Drafts lends out drafts, so that deciding a move makes no copy of the state for the collector. The zero value is ready.
type Drafts[S State] struct{ pool sync.Pool }

// Decide has decide fill in a draft, whose state is the zero value or a copy from some earlier decision, and
// gives its events. They must not point into that state.
func (p *Drafts[S]) Decide(turn Turn, decide func(*Draft[S])) []Event {
	d, _ := p.pool.Get().(*Draft[S])
	if d == nil {
		d = &Draft[S]{}
	}
	d.Turn, d.Events = turn, d.Events[:0]
	decide(d)
	defer p.pool.Put(d)
	return append(make([]Event, 0, len(d.Events)+2), d.Events...)
}

// Emit adds an event to the decision and applies it to the copy.
func (d *Draft[S]) Emit(e Event) {
	d.Events = append(d.Events, e)
	Record(d.State, e, nil)
}

// Roll has a seat roll dice in the open. The purpose is shown to someone who rolls real dice.
func (d *Draft[S]) Roll(seat Seat, count int, purpose string) dice.Roll {
	return d.Dice.Roll(dice.Request{For: purpose, Count: count, Seat: int(seat)})
}
