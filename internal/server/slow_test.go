package server_test

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	"vigil/internal/games"
	"vigil/internal/server"
	"vigil/internal/server/servertest"
	"vigil/internal/store/storetest"
	"vigil/internal/table"
)

const day = 24 * time.Hour

// farApart is Ann, who is host, and Ben, at a table that Vigil runs and whose story has begun.
type farApart struct {
	*servertest.Server
	clock    *servertest.Clock
	services *servertest.Services
	ann, ben *servertest.Seat
}

func newFarApart(t *testing.T, config server.Config, gameID, deadline string) farApart {
	t.Helper()
	f := farApart{clock: new(servertest.Clock), services: servertest.StartServices(t)}
	config.Now, config.Notices = f.clock.Now, f.services
	f.Server = servertest.StartWith(t, config)
	f.ann = f.OpenWith(object{"game": gameID, "gm": "auto", "name": "Ann", "options": object{"deadline": deadline}})
	f.ben = f.Join(f.ann.Invite, "Ben")
	f.ben.Move(f.ben.Advice())
	f.ann.Move(f.ann.Advice())
	f.ann.Play("begin")
	return f
}

func (f farApart) pass(d time.Duration) { f.clock.Pass(d, f.Server) }

// until takes advice, for Ann first, until Ben alone is asked for a move of some type.
func (f farApart) until(t *testing.T, moveType string) {
	t.Helper()
	for range 500 {
		if move := f.ann.Advice(); move != nil {
			f.ann.Move(move)
			continue
		}
		move := f.ben.Advice()
		if move["type"] == moveType {
			return
		}
		f.ben.Move(move)
	}
	t.Fatalf("Ben is never asked for a %s move", moveType)
}

func slowOf(seat *servertest.Seat) table.Slow {
	var view struct{ Slow table.Slow }
	seat.Call("GET", "/view", nil).Want(http.StatusOK, &view)
	return view.Slow
}

func TestAMissedDeadlinePlaysTheAdviceOnceThoughTheServerHasRestarted(t *testing.T) {
	f := newFarApart(t, server.Config{}, "last-breath", "1d")
	f.until(t, "plan")
	due := time.UnixMilli(slowOf(f.ben).Due)
	same(t, "hours left for Ben", int(due.Sub(f.clock.Now()).Round(time.Hour).Hours()), 24)
	same(t, "Ann's deadline", slowOf(f.ann).Due, 0)
	f.pass(23 * time.Hour)
	f.Restart()
	f.pass(50 * time.Minute)
	same(t, "early moves", len(told(f.ann, "Time is up")), 0)
	f.Restart()
	records := f.Hall.Counts.Records.Load()
	f.pass(11 * time.Minute)
	if f.Hall.Counts.Records.Load() == records {
		t.Fatal("nothing was stored until somebody looked")
	}
	f.Restart()
	f.pass(time.Hour)
	same(t, "moves made for Ben", len(told(f.ann, "Time is up for Ben, so Vigil plays the advice")), 1)
	same(t, "Ben's recap says so", slices.ContainsFunc(slowOf(f.ben).Since, func(line string) bool { return strings.Contains(line, "Time is up for Ben") }), true)
}

func TestARecapTellsWhereTheyAreAndWhatChangedAndNoLessons(t *testing.T) {
	f := newFarApart(t, server.Config{}, "last-breath", "1d")
	f.until(t, "plan")
	day, changes := false, false
	for waits := 0; !day || !changes; waits++ {
		f.pass(25 * time.Hour)
		f.ann.Move(servertest.Object{"type": "say", "text": "Still here."})
		since := strings.Join(slowOf(f.ben).Since, "\n")
		if strings.Contains(since, "*") || strings.Contains(since, "chose “") || waits > 100 {
			t.Fatalf("after %d deadlines Ben's recap is:\n%s", waits, since)
		}
		day, changes = day || strings.Contains(since, "Day 2 of 12"), changes || strings.Contains(since, " · ")
	}
}

func TestADeadlineFiresOnceAcrossServers(t *testing.T) {
	db := storetest.StartPostgres(t)
	f := newFarApart(t, server.Config{Postgres: db.URL}, "last-breath", "8h")
	f.until(t, "plan")
	f.Stop()
	var servers []*servertest.Server
	for range 3 {
		servers = append(servers, servertest.StartWith(t, server.Config{Postgres: db.URL, Now: f.clock.Now}))
	}
	f.clock.Pass(9 * time.Hour)
	var waking sync.WaitGroup
	for _, s := range servers {
		waking.Go(func() { s.Hall.Wake(t.Context(), f.clock.Now()) })
	}
	waking.Wait()
	for _, s := range servers {
		same(t, "moves made for Ben", len(told(s.Seat(f.ann.Table, f.ann.Token), "Time is up for Ben")), 1)
	}
}

func TestOnePlayerFinishesEachGameWithAFriendWhoNeverComes(t *testing.T) {
	gametest.Long(t)
	for _, g := range games.All {
		f := newFarApart(t, server.Config{}, g.ID, "1d")
		for days := 0; !followAdvice(f.ann); days++ {
			if days > 400 || f.ann.View().Paused {
				t.Fatalf("%s stands still: %s", g.ID, f.ann.View().Raw)
			}
			f.ann.Move(object{"type": "note", "text": "Waiting"})
			f.pass(day + time.Minute)
		}
		f.pass(day)
		var archive json.RawMessage
		f.ann.Call("GET", "/archive", nil).Want(http.StatusOK, &archive)
		f.Call("POST", "/archives", string(archive)).Want(http.StatusCreated, nil)
	}
}

func TestAPauseStopsDeadlinesAndADesertedTablePausesItself(t *testing.T) {
	f := newFarApart(t, server.Config{}, "last-breath", "1h")
	f.ann.Move(object{"type": "pause"})
	f.pass(10 * day)
	f.ann.Move(object{"type": "resume"})
	f.pass(59 * time.Minute)
	same(t, "moves made for them", len(told(f.ann, "Time is up")), 0)
	for range 40 {
		f.pass(time.Hour)
	}
	same(t, "moves made for them", len(told(f.ann, "Time is up")), 6)
	same(t, "paused", f.ann.View().Paused, true)
}

func TestAStandingOrderWaitsWhileItsPlayerIsHere(t *testing.T) {
	f := newFarApart(t, server.Config{}, "last-breath", "1d")
	f.ben.Try(object{"type": "orders", "orders": []string{"flee"}}).Refused(http.StatusBadRequest, "unknown_order")
	f.ben.Move(object{"type": "orders", "orders": []string{" Spend"}})
	f.until(t, "spend")
	f.pass(4 * time.Minute)
	same(t, "Ben's move while he is here", f.ben.Advice()["type"], any("spend"))
	f.pass(2 * time.Minute)
	same(t, "orders carried out", len(told(f.ben, "By your standing order: Spend my pennies")), 1)
	same(t, "orders that Ann sees", len(told(f.ann, "standing order"))+len(slowOf(f.ann).Orders), 0)
	f.pass(time.Hour)
	same(t, "Ben still has his own choices", len(f.ben.View().Moves)+len(f.ann.View().Moves) > 0, true)
}

func TestSlowPlayCountsTurnsAndKeepsRolesForDays(t *testing.T) {
	clock := new(servertest.Clock)
	s := servertest.StartWith(t, server.Config{Now: clock.Now})
	for gameID, options := range map[string]object{"last-breath": {"clock": "real"}, "final-destination": {"countdown": "10"}} {
		options["deadline"] = "1d"
		s.Call("POST", "/tables", object{"game": gameID, "options": options}).Refused(http.StatusBadRequest, "bad_option")
	}
	gil := s.OpenWith(object{"game": "last-breath", "gm": "human", "options": object{"deadline": "1D"}})
	ann := s.Join(gil.Invite, "Ann")
	same(t, "the clock", gil.View().Options["clock"], "turns")
	clock.Pass(2*day, s)
	ann.Try(object{"type": "claim", "role": "gm"}).Refused(http.StatusConflict, "holder_present")
	ann.Try(object{"type": "stand-in", "on": true, "seat": 1}).Refused(http.StatusConflict, "holder_present")
	ann.Try(object{"type": "deadline", "within": "7d"}).Refused(http.StatusForbidden, "host_only")
	clock.Pass(day+time.Minute, s)
	ann.Move(object{"type": "claim", "role": "host"})
	ann.Move(object{"type": "deadline", "within": "7d"})
	same(t, "the deadline", slowOf(gil).Deadline, "7d")
	s.Open("last-breath", "Gil").Try(object{"type": "deadline", "within": "7d"}).Refused(http.StatusConflict, "not_slow")
}

func TestALateGMsStepsAreAllPlayedAndOnlyTheOpenOnesAreAnnounced(t *testing.T) {
	clock := new(servertest.Clock)
	s := servertest.StartWith(t, server.Config{Now: clock.Now})
	death := s.OpenWith(object{"game": "final-destination", "gm": "human", "name": "Dee", "options": object{"deadline": "1h", "dice": "real"}})
	ann := s.Join(death.Invite, "Ann")
	ann.Move(ann.Advice())
	death.Play("begin")
	for hours := 0; !followAdvice(ann); hours++ {
		if hours > 300 {
			t.Fatalf("the game stands still: %s", ann.View().Raw)
		}
		ann.Move(object{"type": "note", "text": "Waiting"})
		clock.Pass(61*time.Minute, s)
	}
	late := told(death, "Time is up for Dee")
	open := slices.DeleteFunc(slices.Clone(late), func(e game.Entry) bool { return e.Secret })
	if len(open) == len(late) || len(told(ann, "Time is up for Dee")) != len(open) {
		t.Errorf("Death was late %d times, %d in the open, and Ann heard of %d", len(late), len(open), len(told(ann, "Time is up for Dee")))
	}
}
