package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"vigil/internal/store/storetest"
)

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// place is where a store is kept.
type place struct{ folder, postgres string }

func (p place) open(t *testing.T) *Store {
	t.Helper()
	s, err := Open(t.Context(), p.folder, p.postgres)
	same(t, "error", err, nil)
	t.Cleanup(func() { same(t, "error", s.Close(), nil) })
	return s
}

// onBoth runs a test on an empty SQLite and on an empty PostgreSQL.
func onBoth(t *testing.T, test func(*testing.T, place)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { test(t, place{folder: t.TempDir()}) })
	t.Run("postgres", func(t *testing.T) { test(t, place{postgres: storetest.StartPostgres(t).URL}) })
}

func bodies(t *testing.T, s *Store, table string) (texts []string) {
	t.Helper()
	records, err := s.Records(t.Context(), table)
	same(t, "error", err, nil)
	for _, record := range records {
		texts = append(texts, string(record))
	}
	return texts
}

func found(t *testing.T, s *Store, key string) []string {
	t.Helper()
	tables, err := s.Find(t.Context(), key)
	same(t, "error", err, nil)
	return tables
}

func numbered(table string, seq int) Write {
	return Write{Table: table, Seq: seq, Bodies: [][]byte{[]byte(strconv.Itoa(seq))}, Keys: []string{"key of " + table}}
}

func TestRecordsComeInOrderOfNumberAndAGapIsReported(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		s := p.open(t)
		for seq := 10; seq > 0; seq-- {
			same(t, "error", s.Append(numbered("a", seq)), nil)
		}
		same(t, "records", bodies(t, s, "a"), strings.Fields("1 2 3 4 5 6 7 8 9 10"))
		same(t, "another table's", bodies(t, s, "b"), nil)
		same(t, "error", s.Append(numbered("a", 12)), nil)
		_, err := s.Records(t.Context(), "a")
		same(t, "gap", errors.Is(err, ErrGap), true)
		same(t, "error", s.Delete(t.Context(), "a"), nil)
		same(t, "after deleting", append(bodies(t, s, "a"), found(t, s, "key of a")...), nil)
	})
}

func TestConflictFailsOnlyItsOwnWrite(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		s := p.open(t)
		same(t, "error", s.Append(numbered("a", 1)), nil)
		clash := Write{Table: "a", Seq: 1, Bodies: [][]byte{[]byte("clash"), []byte("too")}, Keys: []string{"key"}}
		same(t, "alone", s.Append(clash), ErrConflict)
		var batch []*pending
		for _, w := range []Write{numbered("b", 1), clash, {Table: "c", Seq: 1, Keys: clash.Keys}} {
			batch = append(batch, &pending{Write: w})
			batch[len(batch)-1].done.Add(1)
		}
		s.settle(batch)
		same(t, "in a batch", []error{batch[0].err, batch[1].err, batch[2].err}, []error{nil, ErrConflict, nil})
		same(t, "records", append(bodies(t, s, "a"), bodies(t, s, "b")...), []string{"1", "1"})
		same(t, "tables with the key", found(t, s, "key"), []string{"c"})
	})
}

func TestConcurrentAppendsAreAllKept(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		s := p.open(t)
		errs := make([]error, 32)
		var writers sync.WaitGroup
		for i := range errs {
			writers.Go(func() {
				for seq := range 4 {
					errs[i] = errors.Join(errs[i], s.Append(numbered(strconv.Itoa(i), seq+1)))
				}
			})
		}
		writers.Wait()
		for i, err := range errs {
			same(t, "error", err, nil)
			same(t, "records", bodies(t, s, strconv.Itoa(i)), []string{"1", "2", "3", "4"})
		}
	})
}

func TestATableHasOneOwnerUntilThatOneGoes(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		first, second, self := p.open(t), p.open(t), Owner{"http://first", "key"}
		same(t, "error", errors.Join(first.Announce(self, func() {}), first.Claim("a")), nil)
		same[error](t, "the second's claim", second.Claim("a"), &self)
		same(t, "error", first.Close(), nil)
		for start := time.Now(); second.Claim("a") != nil; time.Sleep(5 * time.Millisecond) {
			same(t, "in time", time.Since(start) < time.Minute, true)
		}
	})
}

func TestServersSharePostgresTableByTableAndHearOfLosingIt(t *testing.T) {
	t.Parallel()
	postgres, lost := storetest.StartPostgres(t), make(chan bool, 1)
	first, second := place{postgres: postgres.URL}.open(t), place{postgres: postgres.URL}.open(t)
	same(t, "error", errors.Join(first.Announce(Owner{"http://first", "key"}, func() { lost <- true }), first.Claim("a"), second.Claim("b")), nil)
	first.Release("a")
	same(t, "after a release", second.Claim("a"), nil)
	postgres.Stop()
	<-lost
	same(t, "refused while it is away", first.Claim("c") != nil && first.Append(numbered("c", 1)) != nil, true)
	postgres.Start()
	same(t, "when it is back", errors.Join(first.Claim("a"), first.Append(numbered("c", 1))), nil)
}

func TestServersThatStartTogetherAllOpenPostgres(t *testing.T) {
	t.Parallel()
	url, errs := storetest.StartPostgres(t).URL, make([]error, 4)
	var servers sync.WaitGroup
	for i := range errs {
		servers.Go(func() {
			var s *Store
			s, errs[i] = OpenPostgres(t.Context(), url)
			if s != nil {
				errs[i] = s.Close()
			}
		})
	}
	servers.Wait()
	same(t, "error", errors.Join(errs...), nil)
}

func TestADatabaseFromANewerReleaseIsRefusedUntouched(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		s := p.open(t)
		_, err := s.db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`)
		same(t, "error", errors.Join(err, s.Close()), nil)
		before, _ := os.ReadFile(filepath.Join(p.folder, FileName))
		_, err = Open(t.Context(), p.folder, p.postgres)
		same(t, "refused", err != nil && strings.Contains(err.Error(), "newer release"), true)
		after, _ := os.ReadFile(filepath.Join(p.folder, FileName))
		same(t, "unchanged", bytes.Equal(before, after), true)
	})
}

func TestABackupRestoresWhatIsMissingAndLeavesTheRest(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		s, file := p.open(t), filepath.Join(t.TempDir(), "backup.db")
		same(t, "error", errors.Join(s.Append(numbered("a", 1)), s.Append(numbered("a", 2)), s.Append(numbered("b", 1))), nil)
		copied, err := s.Backup(t.Context(), file)
		same(t, "error", err, nil)
		same(t, "backed up", copied, Copied{Tables: 2})
		_, err = s.Backup(t.Context(), file)
		same(t, "writing over it is refused", err != nil, true)
		same(t, "error", errors.Join(s.Delete(t.Context(), "a"), s.Append(numbered("b", 2))), nil)
		backup, err := os.ReadFile(file)
		same(t, "error", err, nil)
		copied, err = s.Restore(t.Context(), Source{Database: bytes.NewReader(backup)})
		same(t, "error", err, nil)
		same(t, "restored", copied, Copied{Tables: 1, Present: 1})
		same(t, "records", append(bodies(t, s, "a"), bodies(t, s, "b")...), []string{"1", "2", "1", "2"})
		same(t, "tables with the key", found(t, s, "key of a"), []string{"a"})
		for _, bad := range [][]byte{nil, []byte("not a database, and long enough to be taken for one"), backup[:len(backup)/2]} {
			_, err = s.Restore(t.Context(), Source{Database: bytes.NewReader(bad)})
			same(t, "a bad backup is refused", err != nil, true)
		}
	})
}

func TestFolderWithAwkwardNameKeepsItsRecords(t *testing.T) {
	parent := t.TempDir()
	p := place{folder: filepath.Join(parent, "my games? #1 100% é")}
	s := p.open(t)
	same(t, "error", s.Append(numbered("a", 1)), nil)
	same(t, "error", s.Close(), nil)
	same(t, "append after closing", s.Append(numbered("a", 2)), errClosed)
	same(t, "records", bodies(t, p.open(t), "a"), []string{"1"})
	made, err := os.ReadDir(parent)
	same(t, "error", err, nil)
	same(t, "things made beside the folder", len(made)-1, 0)
}
