package table_test

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"vigil/internal/game"
	"vigil/internal/hall"
	. "vigil/internal/table"
)

func (r *room) base(s hall.Seat) (base game.Base) {
	r.Helper()
	same(r, "error", s.Read(r.Context(), func(t *Table, _ *Member) error {
		base = *t.State().Shared()
		return nil
	}), nil)
	return base
}

// begin plays the first moves of a game alone, and gives what it dealt.
func (r *room) begin(gameID game.Word, token string, earlier ...string) (hall.Seat, []uint32) {
	r.Helper()
	seat, _, err := r.hall.Open(Plan{Game: gameID, GM: "auto"}, token, earlier...)
	same(r, "error", err, nil)
	for range 6 {
		offer, err := seat.Suggestion(r.Context())
		same(r, "error", err, nil)
		r.make(seat, offer.Move)
	}
	dealt := slices.Compact(slices.Sorted(slices.Values(r.base(seat).Dealt)))
	same(r, "something was dealt", len(dealt) > 0, true)
	return seat, dealt
}

func counted(tables ...[]uint32) map[uint32]int {
	met := map[uint32]int{}
	for _, number := range slices.Concat(tables...) {
		met[number]++
	}
	return met
}

func TestATableKnowsWhatItsPeopleHaveMetInThatGame(t *testing.T) {
	r := emptyRoom(t)
	first, one := r.begin("last-breath", "ann")
	same(t, "a first game", len(r.base(first).Memory.Met), 0)
	r.begin("final-destination", "ann")
	second, two := r.begin("last-breath", "ann")
	same(t, "a second game", r.base(second).Memory.Met, counted(one))
	third, _ := r.begin("last-breath", "program", "ann", "ann", "unknown")
	same(t, "by an earlier token", r.base(third).Memory.Met, counted(one, two))

	r.hall.Clear()
	gil, invite, err := r.hall.Open(Plan{Game: "last-breath"}, "gil")
	same(t, "error", err, nil)
	for range 2 {
		_, err = r.hall.Join(t.Context(), invite, "Ann", "ann")
		same(t, "error", err, nil)
	}
	same(t, "tables in memory", r.hall.Counts.Tables.Load(), 1)
	r.hall.Clear()
	same(t, "on joining, and after a restart", r.base(gil).Memory.Met, counted(one, two))
}

func TestWhatSomeoneHasMetIsInNoViewLogOrArchive(t *testing.T) {
	r := emptyRoom(t)
	r.begin("last-breath", "regular")
	var seen [2][]any
	for i, token := range []string{"regular", "newcomer"} {
		gil, invite, err := r.hall.Open(Plan{Game: "last-breath"}, r.hall.NewToken())
		same(t, "error", err, nil)
		_, err = r.hall.Join(t.Context(), invite, "Ann", token)
		same(t, "error", err, nil)
		archive, err := gil.Archive(t.Context())
		same(t, "error", err, nil)
		view := r.view(gil).Play.Common()
		view.SideMoves = nil // What is dealt to a GM follows from the table's seed.
		shown, err := json.Marshal(view)
		same(t, "error", err, nil)
		seen[i] = []any{string(shown), r.log(gil), string(archive.Records[1])}
		same(t, "met", len(r.base(gil).Memory.Met) > 0, i == 0)
	}
	same(t, "what the GM has", seen[0], seen[1])
}

func TestOnlyTheLatestTablesAreRemembered(t *testing.T) {
	r := emptyRoom(t)
	r.begin("last-breath", "ann")
	for i := range 17 {
		r.wait(time.Second)
		seat, _, err := r.hall.Open(Plan{Game: "last-breath"}, "ann")
		same(t, "error", err, nil)
		same(t, "remembered", len(r.base(seat).Memory.Met) > 0, i < 16)
	}
}
