package table

import (
	"time"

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
	Clock  *Clock     `json:"clock,omitempty"`
	// Entries counts the entries in this seat's log.
	Entries int `json:"-"`

	Game *game.Game `json:"-"`
	Play game.View  `json:"-"`
	// Bot plays the table's story pack.
	Bot game.Bot `json:"-"`
	// Played is when this seat last had something new to read.
	Played time.Time `json:"-"`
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

func (t *table) view(m *member) *View {
	v := &View{
		Table: t.id, GameID: t.game.ID, Options: t.setup.Options, Step: t.step(m),
		Paused: t.clock.paused, Ready: t.clock.paused && m.ready, You: m.id, Seats: make([]SeatView, 0, len(t.members)),
		Invite: showInvite(t.invite), Closed: t.closed, Clock: t.clockView(), Entries: len(m.entries),
		Game: t.game, Play: t.state.View(m.seat), Played: m.told, Bot: t.bot(),
	}
	for _, other := range t.members {
		if !other.removed {
			v.Seats = append(v.Seats, SeatView{
				ID: other.id, Name: other.name, Host: other.id == t.host, GM: other.seat == game.GM,
				Away: other.away, Connected: other.sockets > 0, StandIn: other.standIn, Bot: other.bot,
			})
		}
	}
	if frame := v.Play.Common(); m.away {
		frame.Moves, frame.SideMoves = []game.Offer{}, []game.Offer{}
		frame.Prompt = game.Prompt{Title: "You have left the game", Detail: "You can still watch, and come back when you like.", Rule: frame.Prompt.Rule}
	} else if m.seat == game.GM && len(frame.Moves) > 0 {
		frame.SideMoves = append(frame.SideMoves, v.Bot.Deals(v.Play, t.mind(m, false))...)
	}
	return v
}
