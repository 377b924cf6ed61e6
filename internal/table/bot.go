package table

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"slices"

	"vigil/internal/game"
)

// botRun is the most moves that bots make in a row. A game needs far fewer between two moves by people.
const botRun = 500

func (t *Table) bot() game.Bot {
	if t.limited == nil {
		t.limited = t.packBot()
		if t.limits.Any() {
			t.limited = t.limited.Within(t.limits)
		}
	}
	return t.limited
}

// consult asks the bot something. If what is left of its pack gives it nothing to work with, the answer
// is the fallback, and the table goes on.
func consult[T any](t *Table, fallback T, ask func(game.Bot) T) (answer T) {
	defer func() {
		if cause := recover(); cause != nil {
			t.env.Logger.Error("a bot failed", "table", t.id, "cause", cause)
			answer = fallback
		}
	}()
	return ask(t.bot())
}

// suggest is the bot's move for a seat, or nil.
func (t *Table) suggest(view game.View, mind game.Mind) game.Move {
	var first game.Move
	if moves := view.Common().Moves; len(moves) > 0 {
		first = moves[0].Move
	}
	return consult(t, first, func(bot game.Bot) game.Move { return bot.Suggest(view, mind) })
}

// mind gives a seat's bot a seed of its own, from which the table's dice cannot be worked out.
func (t *Table) mind(m *Member, automated bool) game.Mind {
	sum := sha256.Sum256(append(append([]byte("whims"), t.cup.Seed[:]...), byte(m.seat)))
	company := slices.ContainsFunc(t.members, func(other *Member) bool { return other.playing() && other.seat != game.GM })
	return game.Mind{Seat: m.seat, Seed: binary.BigEndian.Uint64(sum[:]), Automated: automated, Company: company, Brought: t.pack != nil}
}

// Drive has the bots make their moves, each an ordinary move with a record of its own. They rest during a
// pause, and while no person is playing, so that a game never runs to its end unwatched.
func (t *Table) Drive() error {
	if t.clock.paused || !slices.ContainsFunc(t.members, (*Member).playing) {
		return nil
	}
	if err := t.keepPromises(); err != nil {
		return err
	}
	last := game.GM
	if n := len(t.plays); n > 0 && t.history[t.plays[n-1]].By != 0 {
		last = t.member(t.history[t.plays[n-1]].By).seat
	}
	for range botRun {
		_, err := game.Drive(bots{t}, last, botRun)
		if err != nil || t.call == nil || t.member(t.call.Roller).playing() {
			return err
		}
		if err := t.rollForAbsent(); err != nil {
			return err
		}
	}
	return nil
}

// bots is a table as game.Drive needs it.
type bots struct{ t *Table }

func (b bots) Look() game.Viewer { return b.t.look() }

func (b bots) Seats() (minds []game.Mind, people []game.Seat) {
	for _, m := range b.t.members {
		switch {
		case m.away || b.t.call != nil:
		case m.standIn:
			minds = append(minds, b.t.mind(m, true))
		default:
			people = append(people, m.seat)
		}
	}
	return minds, people
}

func (b bots) Choose(view game.View, mind game.Mind) game.Move { return b.t.suggest(view, mind) }

func (b bots) Make(seat game.Seat, move game.Move) error {
	t, m := b.t, b.t.inSeat(seat)
	r := &record{By: m.id, Automated: true}
	err := t.play(r, m, move)
	if err == nil {
		err = t.commit(r)
		if !errors.Is(err, errMoveLong) { // A stranger's pack can make a move too long to keep.
			return err
		}
	}
	t.env.Logger.Error("a bot's move was refused", "table", t.id, "move", move.Common().Type, "error", err)
	// The rules' own first move keeps the table going.
	listed := t.look().Glance(seat).Common().Moves
	r = &record{By: m.id, Automated: true}
	if len(listed) == 0 || t.play(r, m, listed[0].Move) != nil {
		return err
	}
	return t.commit(r)
}

// Suggestion is what a good player or GM would do in a member's seat now. It is the zero Offer if there is nothing.
func (t *Table) Suggestion(m *Member) game.Offer {
	if t.clock.paused || m.away || t.call != nil && t.call.Roller != m.id {
		return game.Offer{}
	}
	view := t.View(m).Play
	var move game.Move
	if ways := WaysOut(view.Common()); len(ways) > 0 {
		move = ways[0].Move
	} else {
		move = t.suggest(view, t.mind(m, false))
	}
	if move == nil {
		return game.Offer{}
	}
	offer := view.Common().OfferFor(move)
	move.Common().Step = t.step(m)
	return offer
}
