package table

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"slices"
	"time"

	"vigil/internal/game"
)

// botRun is the most moves that bots make in a row. A game needs far fewer between two moves by people.
const botRun = 500

func (t *table) bot() game.Bot {
	if t.limited == nil {
		if t.limited = t.hall.Library.Bot(t.game, t.setup); t.limits.Any() {
			t.limited = t.limited.Within(t.limits)
		}
	}
	return t.limited
}

// consult asks the bot something. If what is left of its pack gives it nothing to work with, the answer
// is the fallback, and the table goes on.
func consult[T any](t *table, fallback T, ask func(game.Bot) T) (answer T) {
	defer func() {
		if cause := recover(); cause != nil {
			t.hall.log.Error("a bot failed", "table", t.id, "cause", cause)
			answer = fallback
		}
	}()
	return ask(t.bot())
}

// suggest is the bot's move for a seat, or nil.
func (t *table) suggest(view game.View, mind game.Mind) game.Move {
	var first game.Move
	if moves := view.Common().Moves; len(moves) > 0 {
		first = moves[0].Move
	}
	return consult(t, first, func(bot game.Bot) game.Move { return bot.Suggest(view, mind) })
}

// mind gives a seat's bot whims of its own, from which the table's dice cannot be worked out.
func (t *table) mind(m *member, automated bool) game.Mind {
	sum := sha256.Sum256(append(append([]byte("whims"), t.cup.Seed[:]...), byte(m.seat)))
	company := slices.ContainsFunc(t.members, func(other *member) bool { return other.plays() && other.seat != game.GM })
	return game.Mind{Seat: m.seat, Seed: binary.BigEndian.Uint64(sum[:]), Automated: automated, Company: company}
}

// plays reports whether a person is making this member's moves.
func (m *member) plays() bool { return !m.away && !m.standIn }

// drive has the bots make their moves, each an ordinary move with a record of its own. They rest during a
// pause, and while no person is playing, so that a game never runs to its end unwatched.
func (t *table) drive() {
	if t.clock.paused || !slices.ContainsFunc(t.members, (*member).plays) {
		return
	}
	for range botRun {
		moved, err := t.botMove()
		if errors.Is(err, errUnavailable) && !t.dropped {
			if t.running = false; t.retry != nil {
				t.retry.Stop()
			}
			t.retry = time.AfterFunc(retryDelay, func() {
				_ = t.hall.use(context.Background(), t.id, func(*table) error { return nil }) // Faults are logged where they arise.
			})
		}
		if !moved || err != nil {
			return
		}
	}
}

// botMove makes one bot's move: the GM's if it has one.
func (t *table) botMove() (bool, error) {
	if t.call != nil {
		return t.rollForAbsent()
	}
	for seat := range game.Seat(len(t.members)) {
		m := t.inSeat(seat)
		if !m.standIn || m.away {
			continue
		}
		view, move := t.botChoice(m)
		if move == nil {
			continue
		}
		r := &record{By: m.id, Automated: true}
		if err := t.play(r, m, move); err != nil {
			t.hall.log.Error("a bot's move was refused", "table", t.id, "move", move.Common().Type, "error", err)
			// The rules' own first move keeps the table going.
			if r = (&record{By: m.id, Automated: true}); len(view.Common().Moves) == 0 || t.play(r, m, view.Common().Moves[0].Move) != nil {
				continue
			}
		}
		return true, t.commit(r)
	}
	return false, nil
}

// botChoice is what a member's bot would do now, if anything. It leaves a decision to its company only while some
// person has a move, since otherwise nobody would make it.
func (t *table) botChoice(m *member) (game.View, game.Move) {
	viewer, mind := t.borrowed().viewer, t.mind(m, true)
	view := viewer.Glance(m.seat)
	move := t.suggest(view, mind)
	canMove := func(other *member) bool { return other.plays() && len(viewer.Glance(other.seat).Common().Moves) > 0 }
	if move != nil || !mind.Company || len(view.Common().Moves) == 0 || slices.ContainsFunc(t.members, canMove) {
		return view, move
	}
	view, mind.Company = viewer.Glance(m.seat), false
	return view, t.suggest(view, mind)
}

// Suggestion is what a good player or GM would do in this seat now. It is the zero Offer if there is nothing.
func (s Seat) Suggestion(ctx context.Context) (offer game.Offer, err error) {
	err = s.use(ctx, acting(func(t *table, m *member) error {
		if t.clock.paused || m.away || t.call != nil && t.call.Roller != m.id {
			return nil
		}
		view := t.viewThrough(t.borrowed(), m).Play
		var move game.Move
		if len(WaysOut(view.Common())) > 0 {
			move = view.Common().Moves[0].Move
		} else {
			move = t.suggest(view, t.mind(m, false))
		}
		if move != nil {
			offer = view.Common().OfferFor(move)
			move.Common().Step = t.step(m)
		}
		return nil
	}))
	return offer, err
}
