package main

import (
	"database/sql"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"vigil/internal/server/servertest"
	"vigil/internal/store"
	"vigil/internal/store/storetest"
)

var hello = object{"type": "say", "text": "Hello"}

func TestKillingTheServerLosesNoMoveAndRepeatsNone(t *testing.T) {
	t.Parallel()
	kills := 50
	if os.Getenv("CI") == "true" {
		kills = 15
	}
	p := serve(t)
	load, random := startLoad(t, 16, p.Server), rand.New(rand.NewPCG(1, 2))
	for range kills {
		load.during(1+random.IntN(10), p.kill)
		p.start()
	}
	load.finish(p.Server)
}

func TestCountdownRingsOnceAfterAKill(t *testing.T) {
	t.Parallel()
	p := serve(t)
	ann := p.OpenWith(object{"game": "final-destination", "gm": "auto", "options": object{"countdown": "10"}})
	ben := p.Join(ann.Invite, "Ben")
	for ann.View().Phase != "acting" {
		for _, seat := range []*servertest.Seat{ann, ben} {
			if move := seat.Advice(); move != nil {
				seat.Move(move)
				break
			}
		}
	}
	step := ann.View().Step
	p.kill()
	p.start()
	socket := ann.Socket("")
	if first := socket.Next(); string(first.View["phase"]) != `"acting"` && ann.View().Step == step {
		t.Fatalf("the table came back in the phase %s", first.View["phase"])
	}
	servertest.Eventually(t, "the countdown rings", func() bool { return ann.View().Step > step })
	log := ann.Log()
	p.kill()
	p.start()
	if again := ann.Log(); !reflect.DeepEqual(again, log) {
		t.Fatalf("%d entries became %d", len(log), len(again))
	}
}

func TestDamagedRecordStopsOnlyItsTable(t *testing.T) {
	t.Parallel()
	metrics := freeAddr(t)
	p := serve(t, "--metrics", metrics)
	damage := map[*servertest.Seat]string{}
	for _, query := range []string{
		`UPDATE records SET body = '{"at": 1, "eve' WHERE table_id = ? AND seq = 2`,
		`DELETE FROM records WHERE table_id = ? AND seq = 2`,
		// This one can be read, and panics when it is applied.
		`UPDATE records SET body = '{"events": [{"type": "table.left", "data": {"member": 9}}]}' WHERE table_id = ? AND seq = 2`,
	} {
		seat := p.Open("last-breath", "Gil")
		seat.Move(hello)
		seat.Move(hello)
		damage[seat] = query
	}
	load := startLoad(t, 2, p.Server)
	load.during(10, p.kill)
	db, err := sql.Open("sqlite", filepath.Join(p.Data, store.FileName))
	must(t, err)
	for seat, query := range damage {
		_, err := db.Exec(query, seat.Table)
		must(t, err)
	}
	must(t, db.Close())
	p.start()
	for seat := range damage {
		load.during(5, func() { seat.Try(hello).Refused(http.StatusServiceUnavailable, "table_damaged") })
	}
	load.finish(p.Server)
	if faults := metric(t, metrics, "vigil_table_faults_total"); faults != 3 {
		t.Fatalf("%v faults were counted", faults)
	}
	if list := vigil(t, "tables", "list", "--data", p.Data); strings.Count(list, "damaged") != 3 || strings.Count(list, "over") != 2 {
		t.Fatal(list)
	}
	for seat := range damage {
		vigil(t, "tables", "delete", seat.Table, "--data", p.Data)
		seat.Try(hello).Refused(http.StatusNotFound, "unknown_table")
	}
}

// refusedUnseen checks that a move is refused, that a socket never has it, and that it can be made after the fault.
func refusedUnseen(t *testing.T, p *process, begin, end func()) {
	t.Helper()
	gil := p.Open("last-breath", "Gil")
	ann := p.Join(gil.Invite, "Ann")
	load := startLoad(t, 4, p.Server)
	socket := ann.Socket("")
	socket.Next()
	load.during(30, begin)
	servertest.Eventually(t, "the server says that its storage has failed", func() bool {
		reply := gil.Try(object{"type": "say", "text": "Lost words"})
		reply.Want(http.StatusServiceUnavailable, nil)
		return strings.Contains(string(reply.Body), `"storage_failed"`)
	})
	end()
	servertest.Eventually(t, "play resumes", func() bool { return gil.Try(hello, "Idempotency-Key", "k").Status == http.StatusOK })
	heard := socket.Heard("Hello")
	for _, entry := range ann.Log() {
		heard += entry.Text
	}
	if strings.Contains(heard, "Lost words") || !strings.HasSuffix(heard, "Ann sits down.Hello") {
		t.Fatal(heard)
	}
	load.finish(p.Server)
}

func TestPlayResumesWhenPostgresComesBack(t *testing.T) {
	t.Parallel()
	db := storetest.StartPostgres(t)
	refusedUnseen(t, serve(t, "--postgres", db.URL), db.Stop, db.Start)
}

func TestClientThatStopsReadingIsDropped(t *testing.T) {
	t.Parallel()
	metrics := freeAddr(t)
	p := serve(t, "--metrics", metrics)
	gil := p.Open("last-breath", "Gil")
	p.Join(gil.Invite, "Ann").Socket("")
	socket := gil.Socket("")
	// Far more than the system will hold for Ann. Each is answered while her socket is stuck.
	for range 1000 {
		if answer := socket.Send(object{"move": object{"type": "say", "text": strings.Repeat("𝔞", 4000)}}); answer.Error != nil {
			t.Fatal(answer.Error)
		}
	}
	servertest.Eventually(t, "Ann is dropped", func() bool { return metric(t, metrics, "vigil_sockets") == 1 })
	if seats := gil.View().Seats; !seats[0].Connected || seats[1].Connected {
		t.Fatalf("%+v", seats)
	}
}
