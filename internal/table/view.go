package table

import (
	"sync"
	"time"

	"vigil/internal/dice"
	"vigil/internal/game"
)

// View is all that a seat sees: the table's part, and the game's.
type View struct {
	Table   string            `json:"table"`
	GameID  string            `json:"game"`
	Options map[string]string `json:"options"`
	// Step goes into each move that is made from this view.
	Step   int  `json:"step"`
	Paused bool `json:"paused"`
	// Ready is true if this seat has said that it would go on after the pause.
	Ready bool `json:"ready"`
	// You is this seat's number among Seats.
	You    int        `json:"you"`
	Seats  []SeatView `json:"seats"`
	Invite string     `json:"invite"`
	Closed bool       `json:"closed"`
	// Screen is the token of the shared screen. Like Invite, it is withheld from that screen.
	Screen string      `json:"screen"`
	Clock  *Clock      `json:"clock,omitempty"`
	Limits game.Limits `json:"limits"`
	Dice   DiceView    `json:"dice"`
	// Call is the roll of real dice that the table is waiting for.
	Call *Call `json:"call,omitempty"`
	// MayExport is true if this seat may have the archive.
	MayExport bool `json:"-"`
	// Entries counts the entries in this seat's log.
	Entries int `json:"-"`

	Game *game.Game `json:"-"`
	Play game.View  `json:"-"`
	// Bot plays the table's story pack.
	Bot game.Bot `json:"-"`
	// Common is what every seat's view started from.
	Common *Common `json:"-"`
	// Played is when this seat last had something new to read.
	Played time.Time `json:"-"`
}

// Common is the table's and the game's part of a view, before anything is added for a seat.
type Common struct {
	Table *View
	Play  game.View
	// Sums is where painters keep what they have worked out about its members, for the other seats.
	Sums [64]uint64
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

func (t *table) lenses() *sync.Pool {
	pool, ok := lenses.Load(t.game)
	if !ok {
		pool, _ = lenses.LoadOrStore(t.game, &sync.Pool{New: func() any { return &lens{} }})
	}
	return pool.(*sync.Pool)
}

// borrowed gives a lens whose views last until the next is asked for, or the table changes or is let go of.
func (t *table) borrowed() *lens {
	if t.lens == nil {
		t.lens = t.focus(t.lenses().Get().(*lens))
	}
	return t.lens
}

func (t *table) returnLens() {
	if t.lens != nil {
		t.lenses().Put(t.lens)
		t.lens = nil
	}
}

func (t *table) focus(l *lens) *lens {
	v := &l.common
	l.viewer, *v = t.state.Look(l.viewer), View{
		Table: t.id, GameID: t.game.ID, Options: t.setup.Options, Paused: t.clock.paused, Seats: game.Sized(v.Seats, 0),
		Limits: game.Limits{Lines: append([]string{}, t.limits.Lines...), Veils: append([]string{}, t.limits.Veils...)},
		Dice:   DiceView{Commitment: t.seeded.Commitment, Faces: t.log.faces},
		Closed: t.closed, Clock: t.clockView(), Game: t.game, Bot: t.bot(), Common: &l.shared,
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
	return v
}
