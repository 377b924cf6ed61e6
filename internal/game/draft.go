package game

import (
	"vigil/internal/dice"
)

// Draft is a decision in the making. It works on a copy of the state, so that each rule sees what the rules before it
// did. The copy takes the state's place once the events are stored.
type Draft[S State] struct {
	Turn
	State  S
	events []Event
	// describing is narration that waits for the first event, or nil.
	describing Event
}

// Emit adds an event to the decision and applies it to the copy.
func (d *Draft[S]) Emit(e Event) {
	d.events = append(d.events, e)
	Record(d.State, e, d.Story)
	d.describe()
}

func (d *Draft[S]) describe() {
	if words := d.describing; words != nil {
		d.describing = nil
		d.Emit(words)
	}
}

// Roll has a seat roll dice in the open. The purpose is shown to someone who rolls real dice.
func (d *Draft[S]) Roll(seat Seat, count int, purpose string) dice.Roll {
	return d.Dice.Roll(dice.Request{For: purpose, Count: count, Seat: int(seat)})
}
