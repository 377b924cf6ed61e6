package table

import (
	"sync"
	"time"

	"vigil/internal/dice"
	"vigil/internal/game"
)

// View is all that a seat sees: the table's part, and the game's. Nothing changes it once it is made.
type View struct {
	*Public
	// Step goes into each move that is made from this view.
	Step int `json:"step"`
	// Ready is true if this seat has said that it would go on after the pause.
	Ready bool `json:"ready"`
	// You is this seat's number among Seats.
	You    int    `json:"you"`
	Invite string `json:"invite"`
	// Screen is the token of the shared screen. Like Invite, it is withheld from that screen.
	Screen string `json:"screen"`
	// Lifts are the lines and veils that this seat would lift.
	Lifts []string `json:"lifts,omitempty"`
	// Undo says what a take-back by this seat would undo, if there is anything.
	Undo Undoable `json:"-"`
	// Call is the roll of real dice that the table is waiting for.
	Call *Call `json:"call,omitempty"`
	// Slow is nil unless play is.
	Slow *Slow `json:"slow,omitempty"`
	// Mentioned is true if this seat has given its Discord id, and HasWord if it has set a word.
	Mentioned bool `json:"-"`
	HasWord   bool `json:"-"`
	// MayExport is true if this seat may have the archive.
	MayExport bool `json:"-"`
	// Entries counts the entries in this seat's log.
	Entries int `json:"-"`

	// Seat is the viewer's place in the game.
	Seat game.Seat `json:"-"`
	Play game.View `json:"-"`
	// Played is when this seat last had something new to read.
	Played time.Time `json:"-"`
	// Scenario is the title of a pack that was brought, if this seat may know it.
	Scenario string `json:"-"`
}

// Public is the part of the table's view that is the same for every seat.
type Public struct {
	Table   string            `json:"table"`
	GameID  string            `json:"game"`
	Options map[string]string `json:"options"`
	Paused  bool              `json:"paused"`
	Seats   []SeatView        `json:"seats"`
	Closed  bool              `json:"closed"`
	Clock   *Clock            `json:"clock,omitempty"`
	Limits  game.Limits       `json:"limits"`
	// Lifting are the lines and veils that someone would lift.
	Lifting []string `json:"lifting,omitempty"`
	Waiting *Waiting `json:"waiting,omitempty"`
	Dice    DiceView `json:"dice"`
	// Discord is true while the story is posted to a channel.
	Discord bool `json:"discord,omitempty"`

	// Origin is particular to the table, and the same on any server to which it is carried.
	Origin string     `json:"-"`
	Game   *game.Game `json:"-"`
	// Bot plays the table's story pack.
	Bot game.Bot `json:"-"`

	people     []game.Person
	listPeople sync.Once
}

// People is everyone whom all seats know of. It is listed once for them all, and only if it is asked for.
func (v *View) People() []game.Person {
	v.listPeople.Do(func() { v.people = v.Play.People() })
	return v.people
}

// DiceView lets anyone check the dice.
type DiceView struct {
	// Commitment is the SHA-256 hash of the seed. Seed is shown once the game is over.
	Commitment string     `json:"commitment"`
	Seed       *dice.Seed `json:"seed,omitempty"`
	// Faces counts how often each of 1 to 6 has come up in the open.
	Faces [6]int `json:"faces"`
}

// SeatView is someone at the table.
type SeatView struct {
	ID        int    `json:"id"`
	Name      string `json:"name"`
	Host      bool   `json:"host,omitempty"`
	GM        bool   `json:"gm,omitempty"`
	Away      bool   `json:"away,omitempty"`
	Connected bool   `json:"connected,omitempty"`
	// StandIn is true while a bot makes the seat's moves, and Bot if there is no person behind it.
	StandIn bool `json:"stand_in,omitempty"`
	Bot     bool `json:"bot,omitempty"`
	// KeepsSecrets is true if the host cannot make a link for the seat.
	KeepsSecrets bool `json:"-"`
}

// Me is the viewer.
func (v *View) Me() SeatView { return v.Find(func(s SeatView) bool { return s.ID == v.You }) }

// Find gives the first seat that passes a test, or the zero value.
func (v *View) Find(test func(SeatView) bool) SeatView {
	for _, s := range v.Seats {
		if test(s) {
			return s
		}
	}
	return SeatView{}
}

// Postable readies the view's listed moves for a program, which posts them unchanged: each gets its step, and none
// is listed in a pause. A page shows its moves through a pause, and adds the step itself.
func (v *View) Postable() {
	frame := v.Play.Common()
	if v.Paused {
		frame.Moves, frame.SideMoves, frame.Prompt.Yours = []game.Offer{}, []game.Offer{}, false
	}
	for _, offers := range [][]game.Offer{frame.Moves, frame.SideMoves} {
		for _, offer := range offers {
			offer.Move.Common().Step = v.Step
		}
	}
}
