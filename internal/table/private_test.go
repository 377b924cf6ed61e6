package table_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"vigil/internal/hall"
	. "vigil/internal/table"
)

func TestALinkFromTheHostOpensASeatWithoutItsNotesAndWhispers(t *testing.T) {
	r := newRoom(t)
	r.do(r.ann, `{"type":"note","text":"Hush, a note"}`)
	r.do(r.ben, `{"type":"whisper","seat":2,"text":"Hush, a whisper"}`)
	r.do(r.gil, `{"type":"hand-over","role":"gm","seat":2}`) // So that her seat may have the archive.
	token, err := r.gil.Link(t.Context(), 2)
	same(t, "error", err, nil)
	linked := r.hall.Seat(r.gil.Table, token)
	r.do(linked, `{"type":"note","text":"Later"}`)
	for range 2 {
		same(t, "old words", r.told(linked, "Hush"), 0)
		same(t, "new words", r.told(linked, "Later"), 1)
		same(t, "Ben's whisper", r.told(r.ben, "Hush"), 1)
		archive, err := linked.Archive(t.Context())
		same(t, "error", err, nil)
		same(t, "the archive has them", strings.Contains(asJSON(t, archive), "Hush"), false)
		r.hall.Clear()
	}
	token, err = r.hall.Relink(t.Context(), r.gil.Table, 2)
	same(t, "error", err, nil)
	whole := r.hall.Seat(r.gil.Table, token)
	same(t, "by the operator's link", r.told(whole, "Hush")+r.told(whole, "Later"), 3)
	_, err = r.hall.Relink(t.Context(), r.gil.Table, 9)
	same(t, "error", err.Error(), "That table has no such seat. It has 1 (Gil), 2 (Ann) and 3 (Ben).")
}

func asJSON(t testing.TB, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	same(t, "error", err, nil)
	return string(data)
}

func TestAHostCannotMakeALinkForDeathUntilTheGameIsOver(t *testing.T) {
	r := newRoomFor(t, Plan{Game: "final-destination", Name: "Gil"})
	r.playTo("vision")
	r.do(r.gil, `{"type":"hand-over","role":"host","seat":2}`)
	link := func() string {
		_, err := r.ann.Link(t.Context(), 1)
		return code(err)
	}
	same(t, "for Death", link(), "secret_seat")
	r.do(r.gil, `{"type":"hand-over","role":"gm","seat":3}`)
	same(t, "for someone who was Death", link(), "secret_seat")
	r.do(r.ben, `{"type":"stop"}`)
	same(t, "at the end", link(), "")
}

func TestOnlyThoseWhoWereSeatedCanClaimARole(t *testing.T) {
	for name, goes := range map[string]func(*room){
		"leaves":       func(r *room) { r.do(r.gil, `{"type":"leave"}`) },
		"falls silent": func(r *room) { r.wait(2 * time.Minute) },
	} {
		t.Run(name, func(t *testing.T) {
			eachRole(t, func(r *room, role string, holds func(hall.Seat) bool) {
				goes(r)
				eve := r.join("Eve")
				r.wait(time.Hour)
				r.hall.Clear()
				r.refused(eve, `{"type":"claim",`+role+`}`, "newcomer")
				r.do(r.ann, `{"type":"claim",`+role+`}`)
				same(r, "Ann holds it", holds(r.ann), true)
			})
		})
	}
}

func TestALineIsLiftedWhenEveryonePresentAgrees(t *testing.T) {
	r := newRoom(t)
	r.do(r.ann, `{"type":"limit","kind":"line","tag":"gore","what":"spidres, Animal harm"}`)
	lines := func() []string { return r.view(r.gil).Limits.Lines }
	same(t, "lines", lines(), []string{"gore", "spidres", "animal-harm"})
	r.refused(r.ann, `{"type":"lift","what":"spiders"}`, "unknown_limit")
	const lift = `{"type":"lift","what":"Spidres"}`
	r.do(r.ann, lift)
	r.do(r.gil, lift)
	same(t, "what Ben is asked", r.view(r.ben).Lifting, []string{"spidres"})
	r.do(r.ben, `{"type":"limit","kind":"line","what":"spidres"}`)
	r.do(r.ben, lift)
	r.do(r.ann, lift)
	same(t, "lines", len(lines()), 3)
	r.do(r.gil, lift)
	r.hall.Clear()
	same(t, "lines", lines(), []string{"gore", "animal-harm"})
	last, err := r.store.Last(t.Context(), r.gil.Table)
	same(t, "error", err, nil)
	same(t, "names someone", gjson.GetBytes(last, "by").Exists(), false)
}

func TestAHostWhoPlaysCannotReadAStorysSecrets(t *testing.T) {
	r := newRoom(t)
	r.playTo("meet")
	r.do(r.gil, `{"type":"hand-over","role":"host","seat":2}`)
	ways := func() [2]string {
		_, archive := r.ann.Archive(t.Context())
		return [2]string{code(archive), fmt.Sprint(r.view(r.ann).Seats[0].KeepsSecrets)}
	}
	same(t, "with no secret", ways(), [2]string{"", "false"})
	r.do(r.gil, `{"type":"tell-scene","scenes":[{"scene":"s","sets":[{"name":"killer","text":"The captain","secret":true}]}]}`)
	same(t, "with one", ways(), [2]string{"archive_secret", "true"})
}
