package table_test

import (
	"encoding/json"
	"log/slog"
	"reflect"
	"strings"
	"testing"
	"time"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/hall"
	"vigil/internal/store"
	. "vigil/internal/table"
)

// room is a table of Last Breath whose clock moves only when told to. Gil is member 1, Ann 2 and Ben 3.
type room struct {
	*testing.T
	store         *store.Store
	hall          *hall.Hall
	now           time.Time
	invite        string
	gil, ann, ben hall.Seat
}

func newRoom(t *testing.T) *room {
	t.Helper()
	return newRoomFor(t, Plan{Game: "last-breath", Name: "Gil"})
}

func emptyRoom(t *testing.T) *room {
	t.Helper()
	s, err := store.OpenSQLite(t.Context(), t.TempDir())
	same(t, "error", err, nil)
	r := &room{T: t, store: s, hall: hall.New(s, slog.New(slog.DiscardHandler)), now: time.UnixMilli(1e12)}
	r.hall.Now, r.hall.Started = func() time.Time { return r.now }, r.now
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

func (r *room) join(name game.Name) hall.Seat {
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

func (r *room) do(s hall.Seat, move string) {
	r.Helper()
	r.refused(s, move, "")
}

func (r *room) refused(s hall.Seat, move, want string) {
	r.Helper()
	same(r, move, code(s.Send(r.Context(), "", []byte(move))), want)
}

func (r *room) view(s hall.Seat) *View {
	r.Helper()
	view, err := s.View(r.Context())
	same(r, "error", err, nil)
	return view
}

func (r *room) log(s hall.Seat) (all []game.Entry) {
	r.Helper()
	for {
		entries, more, err := s.Log(r.Context(), len(all))
		same(r, "error", err, nil)
		all = append(all, entries...)
		if !more {
			return all
		}
	}
}

// told counts the seat's entries that have some words.
func (r *room) told(s hall.Seat, words string) (n int) {
	r.Helper()
	for _, entry := range r.log(s) {
		if strings.Contains(entry.Text, words) {
			n++
		}
	}
	return n
}

func (r *room) watch(s hall.Seat) *hall.Watcher {
	r.Helper()
	w, err := s.Watch(r.Context(), hall.Latest, screen(func(*View) {}))
	same(r, "error", err, nil)
	return w
}

// playTo makes first listed moves, up to and including one of a type, or just one.
func (r *room) playTo(moveType string) {
	r.Helper()
	for range 200 {
		for _, s := range []hall.Seat{r.ann, r.ben, r.gil} {
			if moves := r.view(s).Play.Common().Moves; len(moves) > 0 {
				data, err := json.Marshal(moves[0].Move)
				same(r, "error", err, nil)
				r.do(s, string(data))
				if moves[0].Move.Common().Type == moveType || moveType == "" {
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
	_, err := r.ben.Watch(t.Context(), hall.Latest, screen(func(*View) { woken++ }))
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

func TestAViewStaysAsItWasWhileOthersAreBuiltAndPlayGoesOn(t *testing.T) {
	for _, g := range games.All {
		r := newRoomFor(t, Plan{Game: game.Word(g.ID)})
		var held []*View
		var texts []string
		for range 40 {
			r.playTo("")
			r.inside(func(table *Table) {
				viewer := table.Viewer()
				for _, m := range table.Members() {
					view := viewer.View(m)
					held, texts = append(held, view), append(texts, asJSON(t, []any{view, view.Play}))
				}
			})
		}
		for i, view := range held {
			same(t, "view", asJSON(t, []any{view, view.Play}), texts[i])
		}
	}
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
	for seat, want := range map[hall.Seat]int{r.ann: 1, r.gil: 0, r.ben: 0, r.join("Cat"): 0} {
		same(t, "notes", r.told(seat, "Mine"), want)
		for i, entry := range r.log(seat) {
			same(t, "n", entry.N, i+1)
		}
	}
}

type screen func(*View)

func (screen) Ready() bool            { return true }
func (s screen) Show(news *hall.News) { s(news.View) }
func (screen) End(error)              {}

func (r *room) inside(f func(*Table)) {
	r.Helper()
	same(r, "error", r.gil.Read(r.Context(), func(t *Table, _ *Member) error { f(t); return nil }), nil)
}
