package table

import (
	"slices"
	"time"

	"vigil/internal/game"
)

// Patience is how long someone may keep quiet at a table that stands still, before the others can start a
// stand-in for them.
const Patience = 90 * time.Second

// Waiting says whom the table waits for, as far as everyone may know that.
type Waiting struct {
	// Seats has their numbers. Where the game keeps it secret, that is everyone whom it might be, and Unsure is true.
	Seats  []int `json:"seats"`
	Unsure bool  `json:"unsure,omitempty"`
	// Idle are those of them for whom anyone can now start a stand-in.
	Idle []int `json:"idle,omitempty"`
}

// patienceLeft rests only on what was done in the open, since it would otherwise betray a hidden move.
func (t *Table) patienceLeft(m *Member, now time.Time) time.Duration {
	if t.clock.paused {
		return Patience
	}
	if t.slow() { // Deadlines keep such a table moving.
		return t.longGone() - min(now.Sub(m.spoke), now.Sub(m.joined.time))
	}
	return Patience - min(now.Sub(t.moved), now.Sub(m.spoke), now.Sub(m.joined.time))
}

// waiting is nil in a pause, at the end, and when nobody is playing.
func (t *Table) waiting(inGame func() ([]game.Seat, bool)) *Waiting {
	if t.clock.paused || t.Over() {
		return nil
	}
	w := &Waiting{}
	var awaited []game.Seat
	if t.call != nil {
		awaited = []game.Seat{t.member(t.call.Roller).seat}
	} else {
		awaited, w.Unsure = inGame()
	}
	// A bot moves at once, so a game that seems to wait for one is waiting for a move that is secret.
	anyone := len(awaited) > 0 && !slices.ContainsFunc(awaited, func(seat game.Seat) bool { return !t.inSeat(seat).standIn })
	w.Unsure = w.Unsure || anyone
	now := t.env.Now()
	for _, m := range t.members {
		if !m.playing() || !anyone && !slices.Contains(awaited, m.seat) {
			continue
		}
		w.Seats = append(w.Seats, m.id)
		if t.patienceLeft(m, now) <= 0 {
			w.Idle = append(w.Idle, m.id)
		}
	}
	if len(w.Seats) == 0 {
		return nil
	}
	return w
}

// NextIdle says how long it is until someone more becomes idle, which changes the views, if anyone will.
func (t *Table) NextIdle() (next time.Duration, will bool) {
	now := t.env.Now()
	for _, m := range t.members {
		if left := t.patienceLeft(m, now); left > 0 && m.playing() && !t.clock.paused && (!will || left < next) {
			next, will = left, true
		}
	}
	return next, will
}

// offerWayOut lists moves of the table's own where the game has lost its GM, or its last player to the GM's seat.
func (t *Table) offerWayOut(frame *game.Frame, m *Member) {
	if t.Over() || m == t.spectator {
		return
	}
	ways := 0
	offer := func(label, hint string, move game.Move) {
		move.Common().Type = Moves.Name(move)
		frame.Moves = slices.Insert(frame.Moves, ways, game.Offer{Label: label, Hint: hint, Move: move})
		ways++
	}
	gm := t.inSeat(game.GM)
	otherPlayers := slices.ContainsFunc(t.members, func(other *Member) bool { return other != m && other != gm && !other.away })
	switch {
	case m == gm && !otherPlayers && t.vigil() != nil:
		frame.Prompt.Title, frame.Prompt.Detail = "Nobody is playing", "Invite some players, or be one again yourself."
		offer("Hand the game back to Vigil", "You take a player’s seat.", &HandOver{Role: RoleGM})
	case m == gm || !gm.away || len(frame.Moves) > 0:
		return
	default:
		frame.Prompt.Title, frame.Prompt.Detail = "Nobody is running the game", gm.name+" has gone."
		if gm.removed {
			offer("Let Vigil run the game", "", &HandOver{Role: RoleGM})
		} else {
			offer("Let Vigil run the game", gm.name+" can take over again.", &StandIn{On: true, Seat: gm.id})
		}
		if otherPlayers && (m.id == t.host || m.seatedBeforeLoss(gm)) {
			offer("Run the game yourself", "Your character steps aside.", &Claim{Role: RoleGM})
		}
	}
	frame.Prompt.Yours = true
}

// WaysOut are the first of a frame's moves, which are the table's own and not the game's.
func WaysOut(frame *game.Frame) []game.Offer {
	for i, offer := range frame.Moves {
		if _, own := offer.Move.(move); !own {
			return frame.Moves[:i]
		}
	}
	return frame.Moves
}
