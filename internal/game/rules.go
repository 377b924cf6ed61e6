package game

import "cmp"

// Engine runs a game's rules on its states. Every game's is a *Rules.
type Engine interface {
	decide(State, Turn, Move) (Outcome, error)
	record(State, Event, *Story)
	look(State) Viewer
}

// Rules is all that is particular to a game whose state is an S and whose view is a V, besides its moves and events.
// A *V must be a View.
type Rules[S State, V any] struct {
	// Sit, Rise and TimeUp answer the moves of those names. TimeUp may be nil if no Timer rings.
	Sit          func(d *Draft[S], name string)
	Rise, TimeUp func(*Draft[S])
	// Abandon ends the game, since the GM or every player has asked.
	Abandon func(*Draft[S])
	// Affect changes one of the game's numbers for a scene, as far as the rules let it. It may be nil.
	Affect func(*Draft[S], Effect)
	// Settle follows every move. It carries the game on for as long as that is waiting for nobody.
	Settle func(*Draft[S])
	// Public makes what every seat sees, and may point into the state. Own adds to a copy of that what one seat knows, with its moves and its prompt,
	// and must not change what the copy shares. A glance is for a bot: see Viewer.
	Public func(S) V
	Own    func(s S, view *V, seat Seat, glance bool)
}

// Playable is one of a game's moves. Play is called only after Check has passed.
type Playable[S State] interface {
	Checked[S]
	Play(*Draft[S])
}

// Closing is embedded in a move that can be made once the game is over.
type Closing struct{}

func (Closing) closes() {}

// Happening is one of a game's events. Tell puts it into words, just before Apply records it. Apply judges nothing.
type Happening[S State] interface {
	Tell(S, *Story)
	Apply(S)
}

func (r *Rules[S, V]) decide(state State, turn Turn, m Move) (Outcome, error) {
	s := state.(S)
	play, refusal := r.accept(s, turn.Seat, m)
	scenes := m.Common().Scenes()
	if refusal := cmp.Or(refusal, s.Shared().checkScenes(turn.Seat, scenes)); refusal != nil {
		return Outcome{}, refusal
	}
	d := &Draft[S]{Turn: turn, State: s.Copy().(S), events: make([]Event, 0, 2), describing: narration(s, turn.Seat, m)}
	if _, after := m.(interface{ describes() }); !after {
		d.describe()
	}
	play(d)
	for _, scene := range scenes {
		d.Emit(&SceneTold{scene})
		r.affect(d, scene.Effects)
	}
	r.Settle(d)
	d.describe()
	if from := m.Common().From(); len(from) > 0 && turn.Seat == GM {
		d.Emit(&Dealt{from})
	}
	return Outcome{d.events, d.State}, nil
}

// accept gives the way to play a move, or the reason not to.
func (r *Rules[S, V]) accept(s S, seat Seat, m Move) (func(*Draft[S]), *Refusal) {
	switch m := m.(type) {
	case *Sit:
		return func(d *Draft[S]) { r.Sit(d, m.Name) }, nil
	case *Rise:
		return r.Rise, nil
	case *TimeUp:
		if timer, running := s.Timer(); !running || !timer.Rings {
			return nil, ErrNotNow
		}
		return r.TimeUp, nil
	}
	if _, closing := m.(interface{ closes() }); s.Over() && !closing {
		return nil, ErrOver
	}
	if seat != GM && s.Shared().Player(seat).Away {
		return nil, ErrAway
	}
	switch m := m.(type) {
	case *Stop:
		return func(d *Draft[S]) { r.stop(d, m) }, m.check(s, seat)
	case *Tell:
		return func(*Draft[S]) {}, m.check(seat)
	case *ShowPicture:
		return func(d *Draft[S]) { d.Emit(&PictureShown{m.Picture}) }, m.check(s, seat)
	case *ChooseFace:
		return func(d *Draft[S]) { d.Emit(&FaceChosen{m.Who, m.Face}) }, m.check(s, seat)
	case *Do:
		if _, deed := m.deed(s.Shared(), seat); deed == nil {
			return nil, errNoDeed
		}
		return func(d *Draft[S]) { r.do(d, m) }, nil
	case *DropChoices:
		return func(d *Draft[S]) { d.Emit(&ChoicesDropped{m.Dropped}) }, m.check(s, seat)
	case Playable[S]:
		if seat != GM && Choosing(s) {
			return nil, errChoosing
		}
		return m.Play, m.Check(s, seat)
	}
	return nil, ErrNotNow
}

func (r *Rules[S, V]) stop(d *Draft[S], m *Stop) {
	if d.Seat != GM {
		d.Emit(&StopVoted{Seat: d.Seat, Stops: !m.Withdraw})
	}
	if d.Seat == GM || d.State.Shared().AllStop() {
		r.Abandon(d)
	}
}

func (r *Rules[S, V]) record(state State, e Event, story *Story) {
	s, happening := state.(S), e.(Happening[S])
	if story != nil {
		happening.Tell(s, story)
	}
	happening.Apply(s)
}
