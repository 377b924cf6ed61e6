package table_test

import (
	"encoding/json"
	"strings"
	"testing"

	"vigil/internal/games/lastbreath"
	. "vigil/internal/table"
)

func TestLongTableRefusesTalkFirstAndCanStillBeSaved(t *testing.T) {
	r := newRoom(t)
	r.inside(func(t *Table) { t.Fill(9) })
	r.refused(r.ann, `{"type":"say","text":"Hello"}`, "table_too_long")
	r.do(r.ann, `{"type":"character","text":"I am here"}`)
	r.inside(func(t *Table) { t.Fill(10) })
	r.refused(r.ben, `{"type":"character"}`, "table_too_long")
	_, err := r.gil.Archive(t.Context())
	same(t, "error", err, nil)
}

func TestTakeBacksAcrossKeptStatesGiveWhatTheRecordsGive(t *testing.T) {
	r := newRoom(t)
	r.playTo("begin")
	var views []any
	for range 12 {
		views = append(views, r.view(r.ann).Play)
		r.playTo("")
		for range CheckpointEvery / 5 {
			r.do(r.ben, `{"type":"say","text":"Hmm"}`)
		}
	}
	for i := len(views) - 1; i >= 0; i-- {
		r.do(r.gil, `{"type":"undo"}`)
		same(t, "view", any(r.view(r.ann).Play), views[i])
		if i%4 == 0 {
			r.hall.Clear()
		}
	}
	r.inside(func(t *Table) { t.UseUpRework() })
	r.refused(r.gil, `{"type":"undo"}`, "too_many_take_backs")
}

func TestTakeBacksOnEveryBoundaryLeaveNothingBehind(t *testing.T) {
	r := newRoom(t)
	r.playTo("meet")
	for range CheckpointEvery {
		r.do(r.ann, `{"type":"say","text":"Hmm"}`)
		for _, card := range []string{"1", "2"} {
			r.do(r.gil, `{"type":"correct","what":"pennies","value":50,"target":`+card+`}`)
			r.do(r.gil, `{"type":"undo"}`)
			cards := r.view(r.ann).Play.(*lastbreath.View).Cards
			same(t, "Food and Water", cards[0].Pennies+cards[1].Pennies, 0)
		}
	}
}

func TestArchiveForgedToTakeForeverIsRefused(t *testing.T) {
	r := newRoom(t)
	archive, err := r.gil.Archive(t.Context())
	same(t, "error", err, nil)
	data, err := json.Marshal(archive)
	same(t, "error", err, nil)
	for record, want := range map[string]string{
		`,{"events":[]},{"events":[]},{"events":[]}`:                               "more than 100000 records",
		`,{"events":[{"type":"table.took-back","data":{"member":1,"moves":[7]}}]}`: "does not follow",
	} {
		_, _, err := r.hall.Import([]byte(string(data[:len(data)-2])+strings.Repeat(record, 40_000)+"]}"), "token")
		if code(err) != "bad_archive" || !strings.Contains(err.Error(), want) {
			t.Fatal(err)
		}
	}
}
