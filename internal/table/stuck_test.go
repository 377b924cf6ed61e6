package table_test

import (
	"slices"
	"testing"
	"time"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/games/finaldestination"
	"vigil/internal/hall"
	. "vigil/internal/table"
)

// first makes a seat's first listed move, which must have a label.
func (r *room) first(s hall.Seat, label string) {
	r.Helper()
	moves := r.view(s).Play.Common().Moves
	same(r, "has a move", len(moves) > 0, true)
	same(r, "label", moves[0].Label, label)
	r.do(s, asJSON(r, moves[0].Move))
}

func TestTheServerRollsForARollerWhoGoes(t *testing.T) {
	for _, goes := range []string{`{"type":"leave"}`, `{"type":"stand-in","on":true}`} {
		r := newRoomFor(t, Plan{Game: "last-breath", Options: map[string]string{"dice": "real"}})
		r.playTo("roll")
		same(t, "roller", r.view(r.gil).Call.Seat, 2)
		r.do(r.ann, goes)
		same(t, "still waits for Ann", r.view(r.gil).Call.Seat == 2, false)
		r.playTo("end-turn")
	}
}

func TestPlayersAreOfferedTheRoleOfAGMWhoHasGone(t *testing.T) {
	for _, goes := range []string{"leave", "remove"} {
		r := newRoom(t)
		r.playTo("meet")
		r.do(r.gil, `{"type":"hand-over","role":"host","seat":2}`)
		if goes == "leave" {
			r.do(r.gil, `{"type":"leave"}`)
		} else {
			r.do(r.ann, `{"type":"remove","seat":1}`)
		}
		r.first(r.ann, r.view(r.ann).Play.Common().Moves[0].Label)
		r.first(r.ben, r.view(r.ben).Play.Common().Moves[0].Label)
		same(t, "the other way", r.view(r.ben).Play.Common().Moves[1].Label, "Run the game yourself")
		r.first(r.ben, "Let Vigil run the game")
		same(t, "Vigil has rolled", r.told(r.ben, "rolls to survive"), 2)
	}
}

func TestSomeoneAloneWhoTakesOverAsGMCanHandItBack(t *testing.T) {
	for _, g := range games.All {
		r := newRoom(t)
		solo, _, err := r.hall.Open(Plan{Game: game.Word(g.ID), GM: "auto"}, "token")
		same(t, "error", err, nil)
		r.do(solo, `{"type":"character","begin":true}`)
		r.do(solo, `{"type":"claim","role":"gm"}`)
		r.first(solo, "Hand the game back to Vigil")
		for range 20 {
			offer, err := solo.Suggestion(t.Context())
			same(t, "error", err, nil)
			r.do(solo, asJSON(t, offer.Move))
		}
		same(t, "is GM", r.view(solo).Me().GM, false)
	}
}

func TestDeathHasAViewWhenNobodyIsLeft(t *testing.T) {
	r := newRoomFor(t, Plan{Game: "final-destination"})
	r.do(r.ben, `{"type":"leave"}`)
	r.playTo("senses")
	r.do(r.gil, `{"type":"beat","who":1,"skill":"speed","helpless":true}`)
	r.do(r.gil, `{"type":"kill","who":1}`)
	r.do(r.gil, `{"type":"aftermath"}`)
	r.do(r.ann, `{"type":"leave"}`)
	r.inside(func(t *Table) {
		state := t.State().(*finaldestination.State)
		state.Past = slices.Repeat(state.Past, 3) // The stage has had its attempts.
	})
	same(t, "prompt", r.view(r.gil).Play.Common().Prompt.Title, "Nobody is left")
}

func TestAnyoneCanStartAStandInForSomeoneWhoKeepsTheTableWaiting(t *testing.T) {
	r := newRoom(t)
	r.playTo("meet")
	r.playTo("plan")
	defer r.watch(r.ben).Close()
	const cover = `{"type":"stand-in","on":true,"seat":3}`
	same(t, "waiting", r.view(r.ann).Waiting, &Waiting{Seats: []int{3}})
	r.wait(Patience - time.Second)
	r.refused(r.ann, cover, "holder_present")
	r.do(r.ben, `{"type":"say","text":"Thinking"}`)
	r.wait(Patience - time.Second)
	r.refused(r.ann, cover, "holder_present")
	r.do(r.ben, `{"type":"note","text":"Nobody can tell that I wrote this"}`)
	r.wait(time.Second)
	same(t, "waiting", r.view(r.ann).Waiting, &Waiting{Seats: []int{3}, Idle: []int{3}})
	r.do(r.ann, cover)
	same(t, "waiting", r.view(r.ann).Waiting, &Waiting{Seats: []int{1}})
	r.do(r.ben, `{"type":"stand-in"}`)
	r.wait(Patience)
	r.do(r.ann, `{"type":"stand-in","on":true,"seat":1}`)
	same(t, "Vigil has rolled for the host", r.told(r.ben, "rolls to survive"), 2)
}

func TestWatchersAreToldWhenSomeoneBecomesIdle(t *testing.T) {
	r := newRoom(t)
	began := time.Now()
	r.hall.Now = func() time.Time { return r.now.Add(Patience - 200*time.Millisecond + time.Since(began)) }
	idle := make(chan []int, 9)
	w, err := r.gil.Watch(t.Context(), hall.Latest, screen(func(view *View) {
		if len(view.Waiting.Idle) > 0 {
			idle <- view.Waiting.Idle
		}
	}))
	same(t, "error", err, nil)
	defer w.Close()
	same(t, "idle", <-idle, []int{2, 3})
}
