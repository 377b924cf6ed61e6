package table

import (
	"slices"

	"vigil/internal/game"
)

// Viewer builds the views of a table as it is now, and what they have in common only once. It must not be used after
// the table has changed.
type Viewer struct {
	t      *Table
	game   game.Viewer
	public *Public
	// early has, by member, views of the game that have been built already, until they are handed out.
	early []game.View
}

// look is a viewer of the game, and the number of records that the table had when it was made.
type look struct {
	game.Viewer
	records int
	// gm is a view that was built to ask the GM's bot, until it is handed out.
	gm game.View
}

// look gives a viewer of the game as it is now. Each record that is committed brings a new state, so one serves until the next.
func (t *Table) look() game.Viewer {
	if t.looked.records != len(t.history) {
		t.looked = look{Viewer: game.LookAtFixed(t.state), records: len(t.history)}
	}
	return t.looked.Viewer
}

// View is what a member sees now.
func (t *Table) View(m *Member) *View { return t.Viewer().View(m) }

// Viewer is for building several members' views.
func (t *Table) Viewer() *Viewer {
	w := &Viewer{t: t, game: t.look(), early: make([]game.View, len(t.members)+1)}
	w.early[t.inSeat(game.GM).id], t.looked.gm = t.looked.gm, nil
	w.public = &Public{
		Table: t.id, Origin: t.origin, GameID: t.game.ID, Options: t.setup.Options, Paused: t.clock.paused, Seats: t.seatViews(),
		Limits:  game.Limits{Lines: append([]string{}, t.limits.Lines...), Veils: append([]string{}, t.limits.Veils...)},
		Dice:    DiceView{Commitment: t.seeded.Commitment, Faces: t.log.faces},
		Waiting: t.waiting(w.awaited), Lifting: t.lifting(), Closed: t.closed, Clock: t.clockView(), Game: t.game, Bot: t.bot(),
		Discord: t.channel != nil,
	}
	if t.Over() {
		w.public.Dice.Seed = new(t.seeded.Seed)
	}
	return w
}

// seatViews gives the list that it gave before, if that is still true.
func (t *Table) seatViews() []SeatView {
	seats := make([]SeatView, 0, 8)
	for _, m := range t.members {
		if !m.removed {
			seats = append(seats, SeatView{
				ID: m.id, Name: m.name, Host: m.id == t.host, GM: m.seat == game.GM,
				Away: m.away, Connected: m.sockets > 0, StandIn: m.standIn, Bot: m.bot, KeepsSecrets: t.keepsSecrets(m),
			})
		}
	}
	if t.shownSeats == nil || !slices.Equal(seats, t.shownSeats) {
		t.shownSeats = append([]SeatView{}, seats...)
	}
	return t.shownSeats
}

// awaited lists the seats that the game is waiting for, as far as everyone may know that.
func (w *Viewer) awaited() (seats []game.Seat, unsure bool) {
	if game.Choosing(w.t.state) {
		return game.Choosers(w.t.state), false
	}
	if discreet, ok := w.t.state.(game.Discreet); ok {
		return discreet.Awaited()
	}
	for _, m := range w.t.members {
		if !m.playing() {
			continue
		}
		if w.early[m.id] == nil {
			w.early[m.id] = w.game.View(m.seat)
		}
		if len(w.early[m.id].Common().Moves) > 0 {
			seats = append(seats, m.seat)
		}
	}
	return seats, false
}

// View is what a member sees.
func (w *Viewer) View(m *Member) *View {
	t, v := w.t, &View{Public: w.public}
	v.Step, v.Ready, v.You, v.MayExport = t.step(m), t.clock.paused && m.ready, m.id, t.mayExport(m)
	v.Entries, v.Played, v.Lifts, v.Undo = len(m.entries), m.told, m.lifts, t.undoView(m)
	v.Seat, v.Slow, v.Mentioned, v.HasWord = m.seat, t.slowView(m), m.mention != "", m.word != ""
	v.Scenario = t.scenario(m)
	if m != t.spectator && t.invite != "" {
		v.Invite, v.Screen = t.shownInvite, t.screen
	}
	v.Play, w.early[m.id] = w.early[m.id], nil
	if v.Play == nil {
		v.Play = w.game.View(m.seat)
	}
	switch frame := v.Play.Common(); {
	case m.away:
		frame.Moves, frame.SideMoves = []game.Offer{}, []game.Offer{}
		frame.Prompt = game.Prompt{Title: "You have left the game", Detail: "You can still watch, and come back when you like.", Rule: frame.Prompt.Rule}
	case t.call != nil:
		t.await(v, m)
	default:
		if m.seat == game.GM {
			t.prompt(v.Play, m)
		}
		t.offerWayOut(frame, m)
	}
	return v
}
