// Package game says what a game must offer, and holds the few types that all games share.
package game

import (
	"cmp"
	"time"

	"vigil/internal/dice"
)

// Game describes a game and starts it.
type Game struct {
	// ID names the game in commands, addresses and stored tables.
	ID     string
	Title  string
	Author string
	// Secretive is true if the GM keeps secrets from the players.
	Secretive bool
	// GM is what the game calls its game master, as it would open a sentence.
	GM         string
	MaxPlayers int
	Options    []Option
	Orders     []Order
	Moves      *Catalog[Move]
	Events     *Catalog[Event]
	Start      func(Setup) State
	// View is an empty view, from which the API's description is made.
	View View
}

// Setup is what a game knows before anyone sits down.
type Setup struct {
	// Options has a valid value for every option of the game.
	Options map[string]string `json:"options"`
	// Automated is true if the table began with no person as GM.
	Automated bool `json:"automated,omitempty"`
}

// State is a game in progress. Its methods do no I/O, and only its events change it.
type State interface {
	// Shared is given by embedding Base.
	Shared() *Base
	// Engine gives the game's Rules.
	Engine() Engine
	// Copy gives a state that later events do not change.
	Copy() State
	// Step changes whenever the moves listed so far should no longer be taken. Only something that every
	// seat has seen may change it.
	Step() int
	// Voice is the name under which a seat narrates.
	Voice(Seat) string
	// Timer is the clock that all seats can see, if one is running.
	Timer() (Timer, bool)
	// Begun reports whether the story has started.
	Begun() bool
	// BetweenScenes reports whether no scene is in play or being prepared.
	BetweenScenes() bool
	// Over reports whether the game has ended.
	Over() bool
	// Fortune gives a few public figures for how the group is faring, always the same ones.
	Fortune() []Fortune
	// Result is how the game came out, once it is over.
	Result() Result
}

// Discreet is a State in which who has a move can be a secret.
type Discreet interface {
	// Awaited lists the seats that the game seems to be waiting for, going only by what every seat has seen.
	// Unsure is true if some of them may have no move.
	Awaited() (seats []Seat, unsure bool)
}

// Turn is what comes with a move from outside the rules.
type Turn struct {
	Seat Seat
	// Now is the time that the table has spent in play.
	Now  time.Duration
	Dice dice.Roller
	// Story, unless it is nil, is told what the move causes. A refusal tells it nothing.
	Story *Story
}

// Timer is a span of time in play.
type Timer struct {
	From, Until time.Duration
	// Rings asks the table to send TimeUp when the span ends.
	Rings bool
}

// Event is something that happened: a pointer to a struct in one of the catalogs.
type Event any

// Seat is a place in a game. Players have seats from 1, in order of arrival, and a seat is never reused.
type Seat int

// GM is the game master's seat.
const GM Seat = 0

// MaxSeats is how many seats a game can have had.
const MaxSeats = 63

// Spectator is the seat of a shared screen. Nobody sits in it, so it sees only what is public.
const Spectator Seat = MaxSeats

// Outcome is what a move causes.
type Outcome struct {
	Events []Event
	// State is a new one, as the events leave it.
	State State
}

// Play decides a move, with its narration. It leaves the state that it is given as it was.
func Play(s State, t Turn, m Move) (Outcome, error) {
	if len(m.Common().From()) > MaxFrom {
		return Outcome{}, errTooManyFrom
	}
	return s.Engine().decide(s, t, m)
}

// narration is the words that come with a move, or nil.
func narration(s State, seat Seat, m Move) Event {
	if m.Common().Text == "" {
		return nil
	}
	narrated := &Narrated{Seat: seat, Text: Prose(m.Common().Text), Secret: NarratesPrivately(m), Picture: m.Common().ScenePicture()}
	if addressed, ok := m.(Addressed); ok && narrated.Secret {
		narrated.Hearer = addressed.Hearer(s)
	}
	if tell, ok := m.(*Tell); ok {
		narrated.Lesson = tell.Lesson
	}
	for _, scene := range m.Common().Scenes() {
		narrated.Because = cmp.Or(narrated.Because, scene.Because)
		narrated.Speaker = cmp.Or(narrated.Speaker, scene.Speaker)
	}
	return narrated
}

// Record tells an event, unless story is nil, and applies it.
func Record(s State, e Event, story *Story) {
	before := 0
	if story != nil {
		before = len(story.Told)
	}
	if shared, ok := e.(sharedEvent); ok {
		shared.record(s, story)
	} else {
		s.Engine().record(s, e, story)
	}
	for i := before; story != nil && i < len(story.Told); i++ {
		if told := &story.Told[i]; told.Entry.Style == StyleHeading {
			told.Fortune = s.Fortune()
		}
	}
}
