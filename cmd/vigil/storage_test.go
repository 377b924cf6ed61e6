package main

import (
	"bytes"
	"database/sql"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"vigil/internal/server/servertest"
	"vigil/internal/store"
)

func TestAKilledServersDatabaseIsRestoredWithItsLog(t *testing.T) {
	t.Parallel()
	p, spare := serve(t), serve(t)
	gil := p.Open("last-breath", "Gil")
	gil.Move(hello)
	log := gil.Log()
	p.kill()
	vigil(t, "restore", filepath.Join(p.Data, store.FileName), "--data", spare.Data)
	if restored := spare.Seat(gil.Table, gil.Token).Log(); !reflect.DeepEqual(restored, log) {
		t.Fatalf("got %+v, want %+v", restored, log)
	}
}

func TestOneTableIsRolledBackAndDeletedOnesStayDeleted(t *testing.T) {
	t.Parallel()
	p, file := serve(t), filepath.Join(t.TempDir(), "copy.db")
	gil, gone := p.Open("last-breath", "Gil"), p.Open("last-breath", "Gil")
	gone.Move(object{"type": "say", "text": "Words to forget"})
	log := gil.Log()
	vigil(t, "backup", file, "--data", p.Data)
	gil.Move(hello)
	vigil(t, "tables", "delete", gone.Table, "--data", p.Data)
	for _, name := range []string{store.FileName, store.FileName + store.LogSuffix} {
		data, err := os.ReadFile(filepath.Join(p.Data, name))
		must(t, err)
		if bytes.Contains(data, []byte("Words to forget")) {
			t.Fatalf("%s has a deleted table's words", name)
		}
	}
	for table, want := range map[string]string{gone.Table + ",mistyped": `no table "mistyped"`, "": "--table"} {
		said, err := exec.Command(binary, "restore", file, "--table", table, "--data", p.Data).CombinedOutput()
		if err == nil || !strings.Contains(string(said), want) {
			t.Fatalf("--table %q: %v, %s", table, err, said)
		}
	}
	vigil(t, "tables", "delete", gil.Table, "--data", p.Data)
	if said := vigil(t, "restore", file, "--table", strings.ToUpper(gil.Table), "--data", p.Data); said != "Restored 1 table." || !reflect.DeepEqual(gil.Log(), log) {
		t.Fatal(said, gil.Log())
	}
	gone.Try(hello).Refused(http.StatusNotFound, "unknown_table")
}

func TestAFullStoreRefusesNewTablesButNotPlayOrARestore(t *testing.T) {
	t.Parallel()
	p, other, file := serve(t, "--quota", "1MiB"), serve(t), filepath.Join(t.TempDir(), "copy.db")
	gil, ann := p.Open("last-breath", "Gil"), other.Open("last-breath", "Ann")
	for range 70 {
		gil.Move(object{"type": "say", "text": strings.Repeat("𝔞", 4000)})
	}
	plan := object{"game": "last-breath"}
	p.Call("POST", "/tables", plan).Refused(http.StatusServiceUnavailable, "store_full")
	p.Call("POST", "/archives", vigil(t, "tables", "export", ann.Table, "--data", other.Data)).Refused(http.StatusServiceUnavailable, "store_full")
	p.Join(gil.Invite, "Ben").Move(hello)
	vigil(t, "backup", file, "--data", other.Data)
	vigil(t, "restore", file, "--data", p.Data)
	p.Seat(ann.Table, ann.Token).Move(hello)
	vigil(t, "tables", "delete", gil.Table, "--data", p.Data)
	p.Call("POST", "/tables", plan).Want(http.StatusCreated, nil)
}

func TestOldTablesAreDeletedOnlyIfTheOperatorAsks(t *testing.T) {
	t.Parallel()
	p := serve(t)
	old, recent := p.Open("last-breath", "Gil"), p.Open("last-breath", "Ann")
	recent.Move(hello)
	p.kill()
	db, err := sql.Open("sqlite", filepath.Join(p.Data, store.FileName))
	must(t, err)
	// Both were opened 31 days ago.
	_, err = db.Exec(`UPDATE records SET body = json_set(body, '$.at', ?) WHERE seq = 1`, time.Now().AddDate(0, 0, -31).UnixMilli())
	must(t, err)
	must(t, db.Close())
	p.start()
	old.View()
	p.kill()
	p.args = append(p.args, "--expire-days", "30")
	p.start()
	servertest.Eventually(t, "the old table goes", func() bool { return old.Call("GET", "/view", nil).Status == http.StatusNotFound })
	recent.View()
}
