package game

import (
	"math/rand/v2"
	"slices"
)

// Bot chooses moves from a seat's view, and from nothing else. It keeps no memory of its own, so it can
// take a seat at any point, or advise the person in it.
type Bot interface {
	// Suggest gives what a good player or GM would do now, or nil.
	Suggest(View, Mind) Move
	// Deals are the moves that a person who is GM can take from the story pack. Each is filled in, or else is a Deal.
	Deals(View, Mind) []Prepared
	// Within is the same bot, keeping to a table's lines and veils.
	Within(Limits) Bot
	// Ideas are lists of values for a character's fields. One set from each list fills in a character.
	Ideas() [][]map[string]string
}

// Prepared is a move from a story pack.
type Prepared struct {
	Offer
	// Replaces is the listed move whose place it takes, or nil.
	Replaces Move
}

// DealMove is the type of a Deal.
const DealMove = "deal"

// Deal has the table's Dealer choose a card, which the GM plays unseen.
type Deal struct {
	Head
	What Word `json:"what"`
}

// Dealer is a Bot that lists a Deal.
type Dealer interface {
	// Deal gives the move that one stands for, or nil if no such Deal is listed.
	Deal(view View, mind Mind, what Word) Move
}

// Debtor is a Bot whose scenes can promise a move, which is then made even if a person told them.
type Debtor interface {
	// Owed gives the GM's next such move, or nil.
	Owed(view View, mind Mind) Move
}

// Prompter is a Bot that has other work before it tells the next scene, which a person who is GM does in their own way.
type Prompter interface {
	// Cue gives the move that it would come to after that work, or nil.
	Cue(view View, mind Mind) Move
}

// Suggestion asks one of a bot's two halves for a move, as its seat requires, and makes that ready to send. A player
// is asked only when the game is waiting for them.
func (g *Game) Suggestion(view View, mind Mind, gm, player func() Move) Move {
	switch {
	case mind.Seat == GM:
		return g.Typed(gm())
	case len(view.Common().Moves) > 0:
		return g.Typed(player())
	}
	return nil
}

// Typed fills in the type of a move, unless the move is nil.
func (g *Game) Typed(move Move) Move {
	if move != nil {
		move.Common().Type = g.Moves.Name(move)
	}
	return move
}

// Mind is what a bot has besides the view.
type Mind struct {
	Seat Seat
	// Seed is the source of its choices. It tells nothing of the dice.
	Seed uint64
	// Automated is true if its moves are made without asking anyone.
	Automated bool
	// Company is true if a person is playing in another player's seat. A stand-in then leaves the group's
	// decisions to them.
	Company bool
	// Brought is true if the table has a pack of its own.
	Brought bool
}

// RNG is a stream of choices that is the same whenever it is asked for on the same occasion.
func (m Mind) RNG(occasion ...int) *rand.Rand {
	mixed := uint64(len(occasion))
	for _, n := range occasion {
		mixed = (mixed ^ uint64(n)) * 0x9E3779B97F4A7C15
		mixed ^= mixed >> 29
	}
	return rand.New(rand.NewPCG(m.Seed, mixed))
}

// Result is how a finished game came out, for statistics.
type Result struct {
	Won    bool
	Ending string
	// Figures are averaged over many games.
	Figures map[string]float64
}

// Figure is 1 for true and 0 for false, so that its average is a rate.
func Figure(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// MaxFrom is how many pack entries one move can use.
const MaxFrom = 16

var errTooManyFrom = Invalid("bad_field", "“from” names too many entries.")

// Dealt notes the pack entries that a move used, so that they are not used again.
type Dealt struct {
	Entries []uint32 `json:"entries"`
}

func (e *Dealt) record(s State, _ *Story) {
	base := s.Shared()
	base.Dealt = slices.Concat(base.Dealt, e.Entries)
}
