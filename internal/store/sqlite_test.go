package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
)

func TestSQLiteHasTheSettingsThatItIsGiven(t *testing.T) {
	s := place{folder: t.TempDir()}.open(t)
	for pragma, want := range map[string]string{"page_size": "1024", "journal_mode": "wal", "synchronous": "2", "fullfsync": "1", "secure_delete": "1"} {
		got, err := s.column(t.Context(), "PRAGMA "+pragma)
		same(t, "error", err, nil)
		same(t, pragma, got, []string{want})
	}
}

func TestEraseClearsWhatAnEarlierReleaseLeft(t *testing.T) {
	p, rng := place{folder: t.TempDir()}, rand.New(rand.NewPCG(1, 2))
	same(t, "error", p.open(t).Close(), nil)
	old, err := sql.Open("sqlite", filepath.Join(p.folder, FileName)+"?_pragma=secure_delete(ON)&_pragma=synchronous(OFF)")
	same(t, "error", err, nil)
	for seq := range 3000 {
		_, err := old.Exec(`INSERT INTO records VALUES (?, ?, ?)`, rng.IntN(10), seq, strings.Repeat("<secret>", 1+rng.IntN(40)))
		same(t, "error", err, nil)
	}
	_, err = old.Exec(`UPDATE records SET body = replace(body, 'secret', 'public') WHERE table_id >= '5'`)
	for table := range 5 {
		_, deleted := old.Exec(fmt.Sprintf(`DELETE FROM records WHERE table_id = '%d'`, table))
		err = errors.Join(err, deleted)
	}
	same(t, "error", errors.Join(err, old.Close()), nil)
	s := p.open(t)
	same(t, "left by secure_delete", bytes.Contains(onDisk(t, p.folder), []byte("<secret>")), true)
	same(t, "error", s.Erase(), nil)
	same(t, "copies left", bytes.Count(onDisk(t, p.folder), []byte("<secret>")), 0)
}
