package api

import (
	"encoding/json"
	"log/slog"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/live"
	"vigil/internal/store"
	"vigil/internal/table"
)

func members(t *testing.T, value any) (object map[string]any) {
	data, err := json.Marshal(value)
	if err != nil || json.Unmarshal(data, &object) != nil {
		t.Fatalf("%s: %v", data, err)
	}
	return object
}

type screen func(*table.Watcher)

func (s screen) Show(w *table.Watcher) { s(w) }
func (screen) Send()                   {}

// The painter works from sums, shared memory and a quick encoder. What it sends must add up to what the
// standard library makes of a view that shares nothing.
func TestChangesAddUpToTheView(t *testing.T) {
	db, err := store.OpenSQLite(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	hall := table.NewHall(db, slog.Default())
	random := rand.NewChaCha8([32]byte{1})
	hall.Random = func(b []byte) { _, _ = random.Read(b) }
	t.Cleanup(func() { hall.Close(); _ = db.Close() })
	for _, g := range games.All {
		gm, invite, _ := hall.Open(table.Plan{Game: game.Word(g.ID)}, "gm")
		ann, _ := hall.Join(t.Context(), invite, "Ann <&> 李", "ann")
		ben, _ := hall.Join(t.Context(), invite, "Ben", "ben")
		seats, held, moves := []table.Seat{gm, ann, ben}, []map[string]any{{}, {}, {}}, 0
		for i, seat := range seats {
			p := &painter{}
			err = new(table.Watcher).Watch(t.Context(), seat, table.Latest, screen(func(w *table.Watcher) {
				if view, _, err := w.Next(); err == nil {
					message, _, _ := p.Paint(nil, view, nil)
					changes, _ := members(t, json.RawMessage(append(message, `"ack":""}`...)))["view"].(map[string]any)
					maps.Copy(held[i], changes)
				}
			}))
		}
		for n := 0; held[0]["over"] != true && n < 3000; n++ {
			if offer, _ := seats[n%3].Suggestion(t.Context()); offer.Move != nil {
				if data, _ := json.Marshal(offer.Move); seats[n%3].Send(t.Context(), "", data) == nil {
					moves++
				}
			}
			for i, seat := range seats {
				view, _ := seat.View(t.Context())
				for _, offer := range slices.Concat(view.Play.Common().Moves, view.Play.Common().SideMoves) {
					offer.Move.Common().Step = view.Step
				}
				want := members(t, view)
				maps.Copy(want, members(t, view.Play))
				if maps.DeleteFunc(held[i], func(_ string, value any) bool { return value == nil }); !reflect.DeepEqual(held[i], want) {
					t.Fatalf("after %d moves:\n%v\nwant\n%v", moves, held[i], want)
				}
			}
		}
		if err != nil || held[0]["over"] != true {
			t.Fatal(moves, err)
		}
	}
}

func TestStepGoesIntoTheMoveWhateverTheLabelSays(t *testing.T) {
	for _, label := range []string{"", `{`, `"move":{`, `\"move":{"step":1}`} {
		offer := game.Offer{Label: label, Hint: label, Move: &game.Stopping{Head: game.Head{Type: "stop"}}}
		got := stamp(live.Value([]byte("["), offer), len("[{"), 12)[1:]
		if offer.Move.Common().Step = 12; !reflect.DeepEqual(members(t, json.RawMessage(got)), members(t, offer)) {
			t.Errorf("got %s", got)
		}
	}
}
