package api

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/hall"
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

type screen func(*hall.News)

func (screen) Ready() bool            { return true }
func (s screen) Show(news *hall.News) { s(news) }
func (screen) End(error)              {}

// What a socket is sent must add up to what the standard library makes of the seat's view.
func TestChangesAddUpToTheView(t *testing.T) {
	db, err := store.OpenSQLite(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	h := hall.New(db, slog.Default())
	random := rand.NewChaCha8([32]byte{1})
	h.Random = func(b []byte) { _, _ = random.Read(b) }
	t.Cleanup(func() { h.Close(); _ = db.Close() })
	for _, g := range games.All {
		gm, invite, _ := h.Open(table.Plan{Game: game.Word(g.ID)}, "gm")
		ann, _ := h.Join(t.Context(), invite, "Ann <&> 李", "ann")
		ben, _ := h.Join(t.Context(), invite, "Ben", "ben")
		seats, held, moves := []hall.Seat{gm, ann, ben}, []map[string]any{{}, {}, {}}, 0
		for i, seat := range seats {
			p := &painter{}
			_, err = seat.Watch(t.Context(), hall.Latest, screen(func(news *hall.News) {
				var message bytes.Buffer
				if err := p.Paint(&message, news, &live.Answer{}); err != nil {
					t.Error(err)
				}
				changes, _ := members(t, json.RawMessage(message.Bytes()))["view"].(map[string]any)
				maps.Copy(held[i], changes)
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
				maps.DeleteFunc(held[i], func(_ string, value any) bool { return value == nil })
				if !reflect.DeepEqual(held[i], want) {
					t.Fatalf("after %d moves:\n%v\nwant\n%v", moves, held[i], want)
				}
			}
		}
		if err != nil || held[0]["over"] != true {
			t.Fatal(moves, err)
		}
	}
}

func TestEveryExportedFieldIsAMemberHoweverManyAndWhateverItsType(t *testing.T) {
	type tree struct{ Branches []*tree }
	fields := []reflect.StructField{{Name: "Untagged", Type: reflect.TypeFor[tree]()}, {Name: "Left", Type: reflect.TypeFor[int](), Tag: `json:"-"`}}
	for i := range 200 {
		fields = append(fields, reflect.StructField{Name: fmt.Sprint("F", i), Type: reflect.TypeFor[int]()})
	}
	if got := groupsOf(reflect.StructOf(fields))[0].members; len(got) != 201 || got[0].opening != `"Untagged":` {
		t.Errorf("got %+v", got)
	}
}
