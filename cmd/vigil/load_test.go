package main

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"vigil/internal/dice"
	"vigil/internal/server/servertest"
)

var gameIDs = []string{"last-breath", "final-destination"}

// match is a game with the automated GM, played as a careful client would: each move is sent under its
// key until a server answers.
type match struct {
	plan  object
	seats []*servertest.Seat
	// urls has the servers that each seat tries in turn.
	urls  [][]string
	acked []sent
	count *atomic.Int64
}

type sent struct {
	seat int
	move object
}

// seat opens a table with a player at each of the servers.
func (m *match) seat(servers ...*servertest.Server) {
	host := servers[0].OpenWith(m.plan)
	m.seats = []*servertest.Seat{host}
	for _, s := range servers[1:] {
		m.seats = append(m.seats, s.Join(host.Invite, ""))
	}
}

func newMatch(gameID string, count *atomic.Int64, servers ...*servertest.Server) *match {
	m := &match{plan: object{"game": gameID, "gm": "auto"}, count: count}
	m.seat(servers...)
	for i := range servers {
		m.urls = append(m.urls, []string{servers[i].URL, servers[(i+1)%len(servers)].URL})
	}
	return m
}

func (m *match) call(seat int, method, path string, body, into any) error {
	data, _ := json.Marshal(body)
	key, last := rand.Text(), error(nil)
	for try, limit := 0, time.Now().Add(time.Minute); time.Now().Before(limit); try++ {
		request, _ := http.NewRequest(method, m.urls[seat][try%2]+"/api/v1/tables/"+m.seats[seat].Table+path, bytes.NewReader(data))
		request.Header.Set("Authorization", "Bearer "+m.seats[seat].Token)
		request.Header.Set("Idempotency-Key", key)
		response, err := http.DefaultClient.Do(request)
		last = err
		if err == nil {
			answer, err := io.ReadAll(response.Body)
			_ = response.Body.Close()
			last = fmt.Errorf("%s %s: %s", path, data, answer)
			if err == nil && response.StatusCode == http.StatusOK {
				return json.Unmarshal(answer, into)
			} else if err == nil && response.StatusCode != http.StatusServiceUnavailable {
				break
			}
		}
		time.Sleep(5 * time.Millisecond)
	}
	return last
}

// play takes advice to the end of the game, and calls pace before each move.
func (m *match) play(pace func()) error {
	for seat, idle := 0, 0; idle < 300; seat = (seat + 1) % len(m.seats) {
		var advice struct{ Move object }
		var view struct{ Over bool }
		pace()
		if err := m.call(seat, "GET", "/suggestion", nil, &advice); err != nil {
			return err
		}
		idle++
		if advice.Move == nil {
			if idle > len(m.seats) { // The bots try again after a second, if their move could not be stored.
				time.Sleep(100 * time.Millisecond)
			}
			continue
		}
		if err := m.call(seat, "POST", "/moves", advice.Move, &view); err != nil {
			return err
		}
		m.count.Add(1)
		m.acked, idle = append(m.acked, sent{seat, advice.Move}), 0
		if view.Over {
			return nil
		}
	}
	return fmt.Errorf("the table stalled after %d moves", len(m.acked))
}

// check plays the acknowledged moves, with the same dice, on a server that nothing disturbs. Each seat must
// have been told just the same, so no move of a person's or of a bot's was lost or made twice.
func (m *match) check(t *testing.T, at *servertest.Server) {
	t.Helper()
	var view struct{ Dice struct{ Seed dice.Seed } }
	at.Seat(m.seats[0].Table, m.seats[0].Token).Call("GET", "/view", nil).Want(http.StatusOK, &view)
	calm := servertest.Start(t)
	random, draws := calm.Hall.Random, 0
	calm.Hall.Random = func(b []byte) {
		draws++
		if draws == 4 { // The host's token, the table's id, the invitation, and then the seed.
			copy(b, view.Dice.Seed[:])
		} else {
			random(b)
		}
	}
	twin := &match{plan: m.plan}
	twin.seat([]*servertest.Server{calm, calm}[:len(m.seats)]...)
	for _, s := range m.acked {
		twin.seats[s.seat].Move(s.move)
	}
	for i, seat := range m.seats {
		if got, want := at.Seat(seat.Table, seat.Token).Log(), twin.seats[i].Log(); !reflect.DeepEqual(got, want) {
			t.Fatalf("seat %d was told %d entries, and %d on a calm server:\n%v\n%v", i, len(got), len(want), got, want)
		}
	}
	calm.Stop()
}

// load is bots playing both games while a test causes faults.
type load struct {
	t       *testing.T
	matches []*match
	count   atomic.Int64
	// permits paces them, so that the games last as long as the test needs.
	permits chan struct{}
	playing sync.WaitGroup
	done    func()
}

func startLoad(t *testing.T, tables int, servers ...*servertest.Server) *load {
	l := &load{t: t, permits: make(chan struct{}, 1000)}
	l.done = sync.OnceFunc(func() {
		close(l.permits)
		l.playing.Wait()
	})
	t.Cleanup(l.done)
	for i := range tables {
		m := newMatch(gameIDs[i%2], &l.count, servers...)
		l.matches = append(l.matches, m)
		l.playing.Go(func() {
			if err := m.play(func() { <-l.permits }); err != nil {
				t.Error(err)
			}
		})
	}
	return l
}

// during causes a fault in the thick of play.
func (l *load) during(moves int, fault func()) {
	for len(l.permits) < moves+len(l.matches) {
		l.permits <- struct{}{}
	}
	for limit := time.Now().Add(time.Minute); len(l.permits) > len(l.matches); time.Sleep(100 * time.Microsecond) {
		if time.Now().After(limit) {
			l.t.Fatal("nobody is playing")
		}
	}
	fault()
}

// finish has every game played to its end, and checks it.
func (l *load) finish(at *servertest.Server) {
	l.done()
	if l.t.Failed() {
		return
	}
	for _, m := range l.matches {
		m.check(l.t, at)
	}
	l.t.Logf("%d moves were acknowledged at %d tables", l.count.Load(), len(l.matches))
}
