package table

import (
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
	// Played is when this seat last had something new to read.
	Played time.Time `json:"-"`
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

// shared is the work that every seat's view has in common, which is done once for each change.
type shared struct {
	table  View
	play   func(game.Seat) game.View
	invite string
}

func (t *table) share() *shared {
	if t.shared != nil {
		return t.shared
	}
	t.shared = &shared{play: t.state.Views(), table: View{
		Table: t.id, GameID: t.game.ID, Options: t.setup.Options, Paused: t.clock.paused, Seats: make([]SeatView, 0, len(t.members)),
		Limits: game.Limits{Lines: append([]string{}, t.limits.Lines...), Veils: append([]string{}, t.limits.Veils...)},
		Dice:   DiceView{Commitment: t.seeded.Commitment, Faces: t.log.faces},
		Closed: t.closed, Clock: t.clockView(), Game: t.game,
	}}
	if t.invite != "" {
		t.shared.invite = showInvite(t.invite)
	}
	v := &t.shared.table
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
	return t.shared
}

func (t *table) view(m *member) *View {
	shared := t.share()
	v := new(shared.table)
	v.Step, v.Ready, v.You, v.MayExport = t.step(m), t.clock.paused && m.ready, m.id, t.mayExport(m)
	v.Entries, v.Played, v.Play, v.Bot = len(m.entries), m.told, shared.play(m.seat), t.bot()
	if m != t.spectator && t.invite != "" {
		v.Invite, v.Screen = shared.invite, t.screen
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
