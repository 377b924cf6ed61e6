package game

import "sync"

type viewer[S State, V any] struct {
	rules  *Rules[S, V]
	state  S
	public V
}

func (r *Rules[S, V]) look(state State) Viewer {
	w := &viewer[S, V]{r, state.(S), r.Public(state.(S))}
	frame, base := any(&w.public).(View).Common(), state.Shared()
	frame.Facts, frame.Choosing, frame.Picture, frame.Faces = base.Memory.public, Choosing(state), base.Picture, base.Faces
	frame.Story = noMemory
	return w
}

var noMemory = &Memory{}

func (w *viewer[S, V]) View(seat Seat) View   { return w.view(seat, false) }
func (w *viewer[S, V]) Glance(seat Seat) View { return w.view(seat, true) }

func (w *viewer[S, V]) view(seat Seat, glance bool) View {
	own := new(w.public)
	view := any(own).(View)
	frame := view.Common()
	scratch := offerBuffers.Get().(*offerBuffer)
	frame.Moves, frame.SideMoves = scratch.moves[:0], scratch.side[:0]
	if base := w.state.Shared(); seat == GM {
		frame.Dealt, frame.Story = base.Dealt, &base.Memory
	}
	w.rules.Own(w.state, own, seat, glance)
	if frame.Choosing {
		offerChoices(w.state, frame, seat)
	}
	all, main := make([]Offer, len(frame.Moves)+len(frame.SideMoves)), len(frame.Moves)
	copy(all, frame.Moves)
	copy(all[main:], frame.SideMoves)
	frame.Moves, frame.SideMoves = all[:main:main], all[main:]
	offerBuffers.Put(scratch)
	return view
}

// offerBuffer is where a seat's moves are gathered, so that its view gets copies of just the right size.
type offerBuffer struct{ moves, side [64]Offer }

var offerBuffers = sync.Pool{New: func() any { return new(offerBuffer) }}

// Look gives a viewer of a state as it is now.
func Look(s State) Viewer { return LookAtFixed(s.Copy()) }

// LookAtFixed is Look for a state that will never change, which saves copying it.
func LookAtFixed(s State) Viewer { return s.Engine().look(s) }
