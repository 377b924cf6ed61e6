package store

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"sync"
	"testing"
)

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func open(t *testing.T, dir string) *Store {
	t.Helper()
	s, err := OpenSQLite(t.Context(), dir)
	same(t, "error", err, nil)
	t.Cleanup(func() { same(t, "error", s.Close(), nil) })
	return s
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

func numbered(table string, seq int) Write {
	return Write{Table: table, Seq: seq, Bodies: [][]byte{[]byte(strconv.Itoa(seq))}}
}

func TestRecordsComeInOrderOfNumber(t *testing.T) {
	s := open(t, t.TempDir())
	for _, seq := range []int{10, 1, 2} {
		same(t, "error", s.Append(numbered("a", seq)), nil)
	}
	same(t, "records", bodies(t, s, "a"), []string{"1", "2", "10"})
	same(t, "another table's", bodies(t, s, "b"), nil)
}

func TestConflictFailsOnlyItsOwnWrite(t *testing.T) {
	s := open(t, t.TempDir())
	same(t, "error", s.Append(numbered("a", 1)), nil)
	clash := Write{Table: "a", Seq: 1, Bodies: [][]byte{[]byte("clash")}, Keys: []string{"key"}}
	same(t, "alone", s.Append(clash), ErrConflict)
	batch := []*pending{{Write: numbered("b", 1)}, {Write: clash}, {Write: Write{Table: "c", Seq: 1, Keys: clash.Keys}}}
	same(t, "error", s.commit(batch), nil)
	same(t, "in a batch", []error{batch[0].err, batch[1].err, batch[2].err}, []error{nil, ErrConflict, nil})
	same(t, "records", append(bodies(t, s, "a"), bodies(t, s, "b")...), []string{"1", "1"})
	found, err := s.Find(t.Context(), "key")
	same(t, "error", err, nil)
	same(t, "tables with the key", found, []string{"c"})
}

func TestConcurrentAppendsAreAllKept(t *testing.T) {
	s := open(t, t.TempDir())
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
}

func TestFolderWithAwkwardNameKeepsItsRecords(t *testing.T) {
	parent := t.TempDir()
	dir := filepath.Join(parent, "my games? #1 100% é")
	s := open(t, dir)
	same(t, "error", s.Append(numbered("a", 1)), nil)
	same(t, "error", s.Close(), nil)
	same(t, "append after closing", s.Append(numbered("a", 2)), errClosed)
	same(t, "records", bodies(t, open(t, dir), "a"), []string{"1"})
	made, err := os.ReadDir(parent)
	same(t, "error", err, nil)
	same(t, "things made beside the folder", len(made)-1, 0)
}
