package table

import (
	"sync"

	"vigil/internal/game"
)

// lens builds a table's views, and what they have in common only once.
type lens struct {
	viewer game.Viewer
	// common is every seat's part, and own the latest seat's view.
	common, own View
	shared      Common
	entries     []game.Entry
}

// lenses has a pool for each game.
var lenses sync.Map

func (t *table) lensPool() *sync.Pool {
	pool, ok := lenses.Load(t.game)
	if !ok {
		pool, _ = lenses.LoadOrStore(t.game, &sync.Pool{New: func() any { return &lens{} }})
	}
	return pool.(*sync.Pool)
}

// borrowed gives a lens whose views last until the next is asked for, or the table changes or is let go of.
func (t *table) borrowed() *lens {
	if t.lens == nil {
		t.lens = t.focus(t.lensPool().Get().(*lens))
	}
	return t.lens
}

func (t *table) returnLens() {
	if t.lens != nil {
		t.lensPool().Put(t.lens)
		t.lens = nil
	}
}

func (t *table) focus(l *lens) *lens {
	v := &l.common
	l.viewer, *v = t.state.Look(l.viewer), View{
		Table: t.id, GameID: t.game.ID, Options: t.setup.Options, Paused: t.clock.paused, Seats: game.Sized(v.Seats, 0),
		Limits:  game.Limits{Lines: append([]string{}, t.limits.Lines...), Veils: append([]string{}, t.limits.Veils...)},
		Dice:    DiceView{Commitment: t.seeded.Commitment, Faces: t.log.faces},
		Waiting: t.waiting(), Lifting: t.lifting(), Closed: t.closed, Clock: t.clockView(), Game: t.game, Bot: t.bot(), Common: &l.shared,
	}
	l.shared = Common{Table: v, Play: l.viewer.Public()}
	if t.over() {
		v.Dice.Seed = new(t.seeded.Seed)
	}
	for _, other := range t.members {
		if !other.removed {
			v.Seats = append(v.Seats, SeatView{
				ID: other.id, Name: other.name, Host: other.id == t.host, GM: other.seat == game.GM,
				Away: other.away, Connected: other.sockets > 0, StandIn: other.standIn, Bot: other.bot,
				KeepsSecrets: t.keepsSecrets(other),
			})
		}
	}
	return l
}

// view gives a view that lasts.
func (t *table) view(m *member) *View { return t.viewThrough(t.focus(&lens{}), m) }

func (t *table) viewThrough(l *lens, m *member) *View {
	v := &l.own
	*v = l.common
	v.Step, v.Ready, v.You, v.MayExport = t.step(m), t.clock.paused && m.ready, m.id, t.mayExport(m)
	v.Entries, v.Played, v.Play = len(m.entries), m.told, l.viewer.View(m.seat)
	if m != t.spectator && t.invite != "" {
		v.Invite, v.Screen = t.shownInvite, t.screen
	}
	if frame := v.Play.Common(); m.away {
		frame.Moves, frame.SideMoves = []game.Offer{}, []game.Offer{}
		frame.Prompt = game.Prompt{Title: "You have left the game", Detail: "You can still watch, and come back when you like.", Rule: frame.Prompt.Rule}
	} else if t.call != nil {
		t.await(v, m)
	} else if m.seat == game.GM && len(frame.Moves) > 0 {
		frame.SideMoves = append(frame.SideMoves, consult(t, nil, func(bot game.Bot) []game.Offer { return bot.Deals(v.Play, t.mind(m, false)) })...)
	}
	if !m.away && t.call == nil {
		t.offerWayOut(v.Play.Common(), m)
	}
	v.Lifts, v.Undo = m.lifts, t.undoWords(m)
	return v
}
