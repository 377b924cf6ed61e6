package store

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

func TestReplacementsAreMadeWithTheirWriteOrNotAtAll(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		s := p.open(t)
		same(t, "error", errors.Join(s.Append(numbered("a", 1)), s.Append(numbered("a", 2)), s.Append(numbered("b", 1))), nil)
		third := numbered("a", 3)
		third.Replace = map[int][]byte{1: []byte("one")}
		same(t, "with a record", s.Append(third), nil)
		same(t, "alone", s.Append(Write{Table: "a", Replace: map[int][]byte{2: []byte("two")}}), nil)
		third.Replace = map[int][]byte{1: []byte("late")}
		same(t, "with a record that is there", s.Append(third), ErrConflict)
		fourth := numbered("a", 4)
		fourth.Replace = map[int][]byte{1: []byte("late"), 9: []byte("nine")}
		same(t, "of a record that is not there", s.Append(fourth), ErrConflict)
		same(t, "records", append(bodies(t, s, "a"), bodies(t, s, "b")...), []string{"one", "two", "3", "1"})
	})
}

// onDisk gives the bytes of a database and its log. Another process reads them, because closing the files
// here would drop SQLite's locks.
func onDisk(t *testing.T, folder string) []byte {
	t.Helper()
	file := filepath.Join(folder, FileName)
	both, err := exec.Command("cat", file, file+"-wal").Output()
	same(t, "error", err, nil)
	return both
}

// keepBusy writes and reads other tables until the test ends.
func keepBusy(t *testing.T, s *Store) {
	var others sync.WaitGroup
	var stop atomic.Bool
	for i := range 2 {
		others.Go(func() {
			for seq := 1; !stop.Load(); seq++ {
				table := "busy" + strconv.Itoa(i)
				_, err := s.Records(t.Context(), table)
				if err := errors.Join(err, s.Append(numbered(table, seq))); err != nil && t.Context().Err() == nil {
					t.Error(err)
				}
			}
		})
	}
	t.Cleanup(func() {
		stop.Store(true)
		others.Wait()
	})
}

// Records of many sizes are removed in a shuffled order, so that SQLite moves those that remain between pages.
func TestRemovedWordsAreInNoFileOfAnOpenStore(t *testing.T) {
	const tables, records = 12, 40
	p, rng := place{folder: t.TempDir()}, rand.New(rand.NewPCG(1, 2))
	s := p.open(t)
	words := func(table, seq int) string { return fmt.Sprintf("<secret %d.%d>", table, seq) }
	for seq := 1; seq <= records; seq++ {
		for table := range tables {
			body := strings.Repeat(words(table, seq), 1+rng.IntN(1<<rng.IntN(9)))
			same(t, "error", s.Append(Write{Table: strconv.Itoa(table), Seq: seq, Bodies: [][]byte{[]byte(body)}}), nil)
		}
	}
	keepBusy(t, s)
	same(t, "there at first", bytes.Contains(onDisk(t, p.folder), []byte(words(0, 1))), true)
	for table := range tables {
		for _, i := range rng.Perm(records)[:records/3] {
			struck := map[int][]byte{i + 1: bytes.Repeat([]byte("-"), 1+rng.IntN(300))}
			same(t, "error", s.Append(Write{Table: strconv.Itoa(table), Replace: struck}), nil)
			same(t, "copies of "+words(table, i+1), bytes.Count(onDisk(t, p.folder), []byte(words(table, i+1))), 0)
		}
		same(t, "error", s.Delete(t.Context(), strconv.Itoa(table)), nil)
		same(t, "words of a deleted table", bytes.Count(onDisk(t, p.folder), fmt.Appendf(nil, "<secret %d.", table)), 0)
	}
	verdict, err := s.column(t.Context(), `PRAGMA integrity_check`)
	same(t, "error", err, nil)
	same(t, "the database", verdict, []string{"ok"})
}
