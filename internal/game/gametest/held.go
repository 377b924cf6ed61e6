package gametest

import (
	"bytes"

	"vigil/internal/game"
)

// heldView is a view, and how it read when it was made.
type heldView struct {
	view game.View
	was  []byte
}

// holdViews checks that the views held so far are as they were, and then holds every seat's view of now.
func (r *Random) holdViews() {
	r.checkHeld()
	r.held = nil
	viewer := game.Look(r.State)
	for seat := range game.Seat(r.Seats + 1) {
		view := viewer.View(seat)
		r.held = append(r.held, heldView{view, JSON(r.T, view)})
		viewer.Glance(seat)
	}
	viewer.View(game.Spectator)
	r.checkHeld()
}

func (r *Random) checkHeld() {
	for seat, held := range r.held {
		if now := JSON(r.T, held.view); !bytes.Equal(now, held.was) {
			r.T.Fatalf("seat %d's view changed while it was held: %s", seat, Contrast(string(held.was), string(now)))
		}
	}
}
