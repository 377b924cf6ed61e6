package server_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"vigil/internal/api"
	"vigil/internal/game"
	"vigil/internal/hall"
	"vigil/internal/server/servertest"
)

type object = servertest.Object

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func say(text string) object { return object{"type": "say", "text": text} }

// lobby seats a GM and one player, with dice that fall the same way in every run.
func lobby(t *testing.T) (s *servertest.Server, gm, ann *servertest.Seat) {
	t.Helper()
	s = servertest.Start(t)
	random := rand.NewChaCha8([32]byte{1})
	s.Hall.Random = func(b []byte) { _, _ = random.Read(b) }
	gm = s.Open("last-breath", "Gil")
	return s, gm, s.Join(gm.Invite, "Ann")
}

// playUntil posts the first listed move of the first seat that has one, until done.
func playUntil(t *testing.T, done func(servertest.View) bool, seats ...*servertest.Seat) {
	t.Helper()
next:
	for range 5000 {
		for _, seat := range seats {
			if moves := seat.View().Moves; len(moves) > 0 {
				if done(seat.Move(moves[0].Move)) {
					return
				}
				continue next
			}
		}
		t.Fatalf("nobody has a move: %s", seats[0].View().Raw)
	}
	t.Fatal("the game never got there")
}

func spending(v servertest.View) bool { return v.Phase == "spending" }

func TestListedMovesPlayAWholeGame(t *testing.T) {
	s, gm, ann := lobby(t)
	ben := s.Join(gm.Invite, "Ben")
	playUntil(t, spending, ann, ben, gm)
	view := ben.View()
	same(t, "characters", len(view.Characters), 2)
	same(t, "Fight and Pain", [2]int{view.Characters[0].Fight, view.Characters[0].Pain}, [2]int{5, 1})
	same(t, "first card", view.Cards[0].Name, "Food")
	playUntil(t, func(v servertest.View) bool { return v.Over }, ann, ben, gm)
	for _, seat := range []*servertest.Seat{gm, ann, ben} {
		same(t, "over", seat.View().Over, true)
		same(t, "moves left", len(seat.View().Moves), 0)
	}
	rolled := slices.ContainsFunc(ann.Log(), func(e game.Entry) bool { return e.Roll != nil && e.Roll.Kind == "survival" && len(e.Roll.Dice) == 5 })
	same(t, "a roll is in the log", rolled, true)
	s.Call("POST", "/seats", object{"invite": gm.Invite}).Refused(409, "game_over")
}

func TestListedMoveIsRefusedTheSecondTime(t *testing.T) {
	_, _, ann := lobby(t)
	move := ann.Listed("character")
	after := ann.Move(move)
	ann.Try(move).Refused(409, "stale_move")
	same(t, "view", ann.View().Raw, after.Raw)
}

func TestListedMoveIsRefusedAfterItsStep(t *testing.T) {
	_, gm, ann := lobby(t)
	ann.Play("character")
	gm.Play("begin")
	late := ann.Listed("stop")
	gm.Play("meet")
	ann.Try(late).Refused(409, "stale_move")
	same(t, "over", ann.View().Over, false)
}

func TestListedMoveOutlastsTalkAndOtherSeatsMoves(t *testing.T) {
	s, gm, ann := lobby(t)
	move := ann.Listed("character")
	gm.Move(say("Hello"))
	s.Join(gm.Invite, "Ben").Play("character")
	same(t, "characters", len(ann.Move(move).Characters), 2)
}

func TestIdempotencyKeyMakesAMoveOnceEvenAcrossARestart(t *testing.T) {
	s, gm, ann := lobby(t)
	playUntil(t, spending, ann, gm)
	move := ann.Listed("place")
	after, log := ann.Move(move, "Idempotency-Key", "k"), ann.Log()
	for range 2 {
		same(t, "view", ann.Move(move, "Idempotency-Key", "k").Raw, after.Raw)
		same(t, "log", ann.Log(), log)
		ann.Try(say("Other"), "Idempotency-Key", "k").Refused(400, "key_reused")
		s.Restart()
	}
	gm.Move(say("Keys belong to a seat"), "Idempotency-Key", "k")
	same(t, "entries", len(ann.Log()), len(log)+1)
}

func TestRestartLosesNothing(t *testing.T) {
	var ends [2][]game.Entry
	for run := range ends {
		s, gm, ann := lobby(t)
		playUntil(t, spending, ann, gm)
		ann.Move(object{"type": "note", "text": "Mine"})
		gm.Move(object{"type": "pause"})
		if run == 1 {
			state := func() []any { return []any{gm.View().Raw, ann.View().Raw, gm.Log(), ann.Log()} }
			before := state()
			s.Restart()
			same(t, "views and logs", state(), before)
		}
		same(t, "paused", ann.Move(object{"type": "resume"}).Paused, false)
		playUntil(t, func(v servertest.View) bool { return !spending(v) }, ann, gm)
		playUntil(t, spending, ann, gm)
		same(t, "table invited to", s.Join(gm.Invite, "Ben").Table, gm.Table)
		ends[run] = ann.Log()
	}
	same(t, "the story with a restart and without", ends[1], ends[0])
}

func TestPausedTableListsNoMovesAndTakesNone(t *testing.T) {
	_, gm, ann := lobby(t)
	move := ann.Listed("character")
	same(t, "paused", gm.Move(object{"type": "pause"}).Paused, true)
	same(t, "moves", len(ann.View().Moves), 0)
	ann.Try(move).Refused(409, "paused")
	gm.Move(object{"type": "resume"})
	same(t, "characters", len(ann.Move(move).Characters), 1)
}

func TestLogComesInPagesWithNoGaps(t *testing.T) {
	_, gm, ann := lobby(t)
	gm.Move(object{"type": "note", "text": "Hidden"})
	total := len(ann.Log()) + hall.LogPage
	for range hall.LogPage {
		gm.Move(say("Again"))
	}
	for after, want := range map[string][2]any{"0": {hall.LogPage, true}, "2": {hall.LogPage, false}, "9999": {0, false}} {
		var page api.Log
		ann.Call("GET", "/log?after="+after, nil).Want(200, &page)
		same(t, "page after "+after, [2]any{len(page.Entries), page.More}, want)
	}
	log := ann.Log()
	same(t, "entries", len(log), total)
	for i, entry := range log {
		same(t, "n", entry.N, i+1)
	}
	socket := ann.Socket("?after=0")
	same(t, "entries by socket", append(socket.Next().Entries, socket.Next().Entries...), log)
}
