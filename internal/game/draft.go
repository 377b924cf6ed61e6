package game

import (
	"vigil/internal/dice"
)

// Draft is a decision in the making. It works on a copy of the state, so that each rule sees what the
// rules before it did, while the real state waits for the events to be stored.
type Draft[S State] struct {
	Turn
	State  S
	Events []Event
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
