package table

import (
	"encoding/json"
	"log/slog"
	"reflect"
	"strings"
	"testing"
	"time"

	"vigil/internal/game"
	"vigil/internal/store"
)

// room is a table of Last Breath whose clock moves only when told to. Gil is member 1, Ann 2 and Ben 3.
type room struct {
	*testing.T
	store         *store.Store
	hall          *Hall
	now           time.Time
	invite        string
	gil, ann, ben Seat
}

func newRoom(t *testing.T) *room {
	t.Helper()
	return newRoomFor(t, Plan{Game: "last-breath", Name: "Gil"})
}

func emptyRoom(t *testing.T) *room {
	t.Helper()
	s, err := store.OpenSQLite(t.Context(), t.TempDir())
	same(t, "error", err, nil)
	r := &room{T: t, store: s, hall: NewHall(s, slog.New(slog.DiscardHandler)), now: time.UnixMilli(1e12)}
	r.hall.Now, r.hall.opened = func() time.Time { return r.now }, r.now
	t.Cleanup(func() {
		r.hall.Clear()
		same(t, "error", s.Close(), nil)
	})
	return r
}

func newRoomFor(t *testing.T, plan Plan) *room {
	t.Helper()
	r := emptyRoom(t)
	var err error
	r.gil, r.invite, err = r.hall.Open(plan, r.hall.NewToken())
	same(t, "error", err, nil)
	r.ann, r.ben = r.join("Ann"), r.join("Ben")
	return r
}

func same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func code(err error) string {
	if err == nil {
		return ""
	}
	return game.AsRefusal(err).Code
}

func (r *room) wait(d time.Duration) { r.now = r.now.Add(d) }

func (r *room) join(name game.Name) Seat {
	r.Helper()
	seat, err := r.hall.Join(r.Context(), r.invite, name, r.hall.NewToken())
	same(r, "error", err, nil)
	return seat
}

func (r *room) turnedAway(invite, want string) {
	r.Helper()
	_, err := r.hall.Join(r.Context(), invite, "Eve", r.hall.NewToken())
	same(r, "joining", code(err), want)
}

func (r *room) do(s Seat, move string) {
	r.Helper()
	r.refused(s, move, "")
}

func (r *room) refused(s Seat, move, want string) {
	r.Helper()
	same(r, move, code(s.Send(r.Context(), "", []byte(move))), want)
}

func (r *room) view(s Seat) *View {
	r.Helper()
	view, err := s.View(r.Context())
	same(r, "error", err, nil)
	return view
}

func (r *room) log(s Seat) (all []game.Entry) {
	r.Helper()
	for {
		entries, more, err := s.Log(r.Context(), len(all))
		same(r, "error", err, nil)
		if all = append(all, entries...); !more {
			return all
		}
	}
}

// told counts the seat's entries that have some words.
func (r *room) told(s Seat, words string) (n int) {
	r.Helper()
	for _, entry := range r.log(s) {
		if strings.Contains(entry.Text, words) {
			n++
		}
	}
	return n
}

func (r *room) watch(s Seat) *Watcher {
	r.Helper()
	w := &Watcher{}
	err := w.Watch(r.Context(), s, Latest, screen(func() {}))
	same(r, "error", err, nil)
	return w
}

// playTo makes first listed moves, up to and including one of a type, or just one.
func (r *room) playTo(moveType string) {
	r.Helper()
	for range 200 {
		for _, s := range []Seat{r.ann, r.ben, r.gil} {
			if moves := r.view(s).Play.Common().Moves; len(moves) > 0 {
				data, err := json.Marshal(moves[0].Move)
				same(r, "error", err, nil)
				if r.do(s, string(data)); moves[0].Move.Common().Type == moveType || moveType == "" {
					return
				}
				break
			}
		}
	}
	r.Fatalf("nobody came to make a %s move", moveType)
}

func TestFailedWriteChangesNothingAndIsSeenByNobody(t *testing.T) {
	r := newRoom(t)
	woken := 0
	err := new(Watcher).Watch(t.Context(), r.ben, Latest, screen(func() { woken++ }))
	same(t, "error", err, nil)
	view, log := r.view(r.ann), r.log(r.ann)
	woken = 0
	same(t, "error", r.store.Close(), nil)
	for _, move := range []string{`{"type":"character"}`, `{"type":"say","text":"Hello"}`, `{"type":"pause"}`, `{"type":"leave"}`} {
		for range 2 { // The key of a move that failed must not be remembered.
			same(t, move, code(r.ann.Send(t.Context(), "k", []byte(move))), "storage_failed")
		}
	}
	same(t, "view", r.view(r.ann), view)
	same(t, "log", r.log(r.ann), log)
	same(t, "wakings", woken, 0)
}

func TestNotesArePrivateAndLeaveNoGap(t *testing.T) {
	r := newRoom(t)
	view := r.view(r.gil)
	r.wait(time.Minute)
	r.do(r.ann, `{"type":"note","text":"Mine"}`)
	same(t, "the GM's view", r.view(r.gil), view)
	r.do(r.ann, `{"type":"say","text":"Hello"}`)
	r.do(r.gil, `{"type":"hand-over","role":"gm","seat":2}`)
	r.hall.Clear()
	for seat, want := range map[Seat]int{r.ann: 1, r.gil: 0, r.ben: 0, r.join("Cat"): 0} {
		same(t, "notes", r.told(seat, "Mine"), want)
		for i, entry := range r.log(seat) {
			same(t, "n", entry.N, i+1)
		}
	}
}

type screen func()

func (s screen) Show(*Watcher) { s() }
func (screen) Send()           {}
