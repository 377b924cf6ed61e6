package game

import "slices"

// Base is the part of a state that all games share. Its slices are never changed in place, so a copy of
// the state can share them.
type Base struct {
	// Players has the person in seat 1, seat 2 and so on.
	Players []Player
	// Dealt has the pack entries that have been used, in order.
	Dealt  []uint32
	Memory Memory
	// Picture is the latest that everyone was shown. Faces has the faces that were chosen, by Person.ID.
	Picture Word
	Faces   map[int]int
	// steps counts the times that the story has begun or ceased to wait for a choice.
	steps int
}

// Player is the person in a seat.
type Player struct {
	Name string
	Away bool
	// Stops is true while they ask to end the game.
	Stops bool
}

// StepOf changes whenever the moves listed so far should no longer be taken, by the rules or by the story.
func StepOf(s State) int { return s.Step() + s.Shared().steps }

// Shared gives the shared part of a state.
func (b *Base) Shared() *Base { return b }

// Player is the person in a player's seat. One that nobody has taken counts as left.
func (b *Base) Player(seat Seat) Player {
	if int(seat) > len(b.Players) {
		return Player{Away: true}
	}
	return b.Players[seat-1]
}

// Present counts the players who have not left.
func (b *Base) Present() (players int) {
	for _, p := range b.Players {
		if !p.Away {
			players++
		}
	}
	return players
}

func (b *Base) set(seat Seat, p Player) {
	b.Players = slices.Clone(b.Players)
	for len(b.Players) < int(seat) {
		b.Players = append(b.Players, Player{Away: true})
	}
	b.Players[seat-1] = p
}

// sharedEvent is an event that means the same in every game.
type sharedEvent interface {
	// record tells the event, unless story is nil, and applies it.
	record(State, *Story)
}

var sharedEvents = NewCatalog(map[string]Event{
	"narrated": &Narrated{}, "seated": &Seated{}, "rose": &Rose{}, "stop-voted": &StopVoted{}, "dealt": &Dealt{},
	"scene-told": &SceneTold{}, "deed-done": &DeedDone{}, "choices-dropped": &ChoicesDropped{}, "met": &Met{},
	"picture-shown": &PictureShown{}, "face-chosen": &FaceChosen{},
})

// Seated puts a player in a seat, new or old.
type Seated struct {
	Seat Seat   `json:"seat"`
	Name string `json:"name"`
}

func (e *Seated) record(s State, _ *Story) { s.Shared().set(e.Seat, Player{Name: e.Name}) }

// Rose takes a player from their seat.
type Rose struct {
	Seat Seat `json:"seat"`
}

func (e *Rose) record(s State, _ *Story) {
	s.Shared().set(e.Seat, Player{Name: s.Shared().Player(e.Seat).Name, Away: true})
}

// Stop asks to end the game. It ends when every player asks, or when the GM does.
type Stop struct {
	Head
	// Withdraw takes the request back.
	Withdraw bool `json:"withdraw,omitempty"`
}

// ErrNoChange refuses a move that would change nothing.
var ErrNoChange = Conflict("no_change", "That is already so.")

func (m *Stop) check(s State, seat Seat) *Refusal {
	if !s.Begun() {
		return ErrNotNow
	}
	if asked := seat != GM && s.Shared().Player(seat).Stops; asked != m.Withdraw {
		return ErrNoChange
	}
	return nil
}

// AllStop reports whether there are players at the table, and every one asks to end the game.
func (b *Base) AllStop() bool {
	return slices.ContainsFunc(b.Players, func(p Player) bool { return p.Stops }) &&
		!slices.ContainsFunc(b.Players, func(p Player) bool { return !p.Away && !p.Stops })
}

// StopVoted is a player's wish to stop, or their change of mind.
type StopVoted struct {
	Seat  Seat `json:"seat"`
	Stops bool `json:"stops"`
}

func (e *StopVoted) record(s State, story *Story) {
	name := s.Shared().Player(e.Seat).Name
	s.Shared().set(e.Seat, Player{Name: name, Stops: e.Stops})
	switch {
	case story == nil:
	case e.Stops:
		story.Say(StyleTable, name+" asks to end the game here. It ends when every player asks.")
	default:
		story.Say(StyleTable, name+" would rather play on.")
	}
}
