package main

import (
	"net/http"
	"path"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"vigil/internal/store/storetest"
)

func TestTablesGoOnWhenTheirOwnerIsKilled(t *testing.T) {
	t.Parallel()
	db := storetest.StartPostgres(t)
	a, b := serve(t, "--postgres", db.URL), serve(t, "--postgres", db.URL)
	load := startLoad(t, 4, a.Server, b.Server) // A opens them, and each has a player at either server.
	load.during(40, a.kill)
	load.during(20, a.start)
	load.during(20, b.kill)
	load.finish(a.Server)
}

func TestAnyServerAnswersForAnyTable(t *testing.T) {
	t.Parallel()
	db, metrics := storetest.StartPostgres(t), freeAddr(t)
	a, b := serve(t, "--postgres", db.URL), serve(t, "--postgres", db.URL, "--metrics", metrics)
	gil := a.Open("last-breath", "Gil")
	ann := b.Join(gil.Invite, "Ann")
	socket := ann.Socket("")
	socket.Next()
	gil.Move(hello)
	if heard := socket.Heard("Hello"); !strings.Contains(heard, "Hello") || socket.Send(object{"move": hello}).Error != nil {
		t.Fatal(heard)
	}
	ann.Try(strings.Repeat(" ", 100<<10)).Refused(http.StatusRequestEntityTooLarge, "too_large")

	// A browser joins by the form, and finds the table on its home page.
	joined := b.Request("POST", "/join/"+gil.Invite, "name=Cat", "Content-Type", "application/x-www-form-urlencoded", "Origin", b.URL, "Cookie", b.Cookie())
	joined.Want(http.StatusSeeOther, nil)
	if cookies := joined.Header.Values("Set-Cookie"); len(cookies) != 1 || len(joined.Header.Values("Content-Security-Policy")) != 1 {
		t.Fatal(joined.Header)
	}
	cookie, _, _ := strings.Cut(joined.Header.Get("Set-Cookie"), ";")
	for page, want := range map[string]string{"/": "/t/" + gil.Table, "/t/" + gil.Table: "Who were you?"} {
		if reply := b.Request("GET", page, nil, "Cookie", cookie); !strings.Contains(string(reply.Body), want) {
			t.Fatalf("%s: %s", page, reply.Body)
		}
	}
	if owned := metric(t, metrics, "vigil_tables"); owned != 0 {
		t.Fatalf("the second server has %v tables", owned)
	}

	token := path.Base(vigil(t, "tables", "link", gil.Table, "--postgres", db.URL))
	gil.Try(hello).Refused(http.StatusUnauthorized, "bad_token")
	log := b.Seat(gil.Table, token).Log()
	a.kill()
	socket.Closed()
	vigil(t, "backup", filepath.Join(a.Data, "copy.db"), "--postgres", db.URL)
	c := serve(t)
	vigil(t, "restore", filepath.Join(a.Data, "copy.db"), "--data", c.Data)
	if !reflect.DeepEqual(c.Seat(gil.Table, token).Log(), log) {
		t.Fatal("the table changed on its way from PostgreSQL to SQLite")
	}
}

func TestBackupDuringPlayCanBeRestoredAndPlayedOn(t *testing.T) {
	t.Parallel()
	p, spare := serve(t), serve(t)
	load, file := startLoad(t, 4, p.Server), filepath.Join(t.TempDir(), "copy.db")
	load.during(40, func() { vigil(t, "backup", file, "--data", p.Data) })
	load.finish(p.Server)
	if said := vigil(t, "restore", file, "--data", spare.Data); said != "Restored 4 tables." {
		t.Fatal(said)
	}
	for _, m := range load.matches {
		copied := spare.Seat(m.seats[0].Table, m.seats[0].Token)
		copied.Finish()
		if !reflect.DeepEqual(copied.Log(), m.seats[0].Log()) {
			t.Fatal("the restored table came to another end")
		}
	}
}
