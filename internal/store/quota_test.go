package store

import (
	"errors"
	"testing"

	"vigil/internal/store/storetest"
)

func sized(table string, seq, kib int) Write {
	return Write{Table: table, Seq: seq, Bodies: [][]byte{make([]byte, kib<<10)}, Keys: []string{"key of " + table}}
}

func TestTheQuotaRefusesOnlyNewTablesAndADeletionMakesRoom(t *testing.T) {
	onBoth(t, func(t *testing.T, p place) {
		s := p.open(t)
		s.Quota = 1 << 20
		same(t, "one too large for an empty store", s.Append(sized("a", 1, 1025)), ErrFull)
		same(t, "one that fits", s.Append(sized("a", 1, 600)), nil)
		same(t, "a second", s.Append(sized("b", 1, 600)), ErrFull)
		same(t, "what is kept of it", append(bodies(t, s, "b"), found(t, s, "key of b")...), nil)
		same(t, "a move past the quota", s.Append(sized("a", 2, 600)), nil)
		same(t, "a small table", s.Append(numbered("b", 1)), ErrFull)
		same(t, "a replacement", s.Append(Write{Table: "a", Replace: map[int][]byte{1: []byte("struck")}}), nil)
		same(t, "after a deletion", errors.Join(s.Delete(t.Context(), "a"), s.Append(sized("b", 1, 600))), nil)
		other := p.open(t)
		other.Quota = s.Quota
		same(t, "at another server", other.Append(sized("c", 1, 600)), ErrFull)
	})
}

func TestNewTablesThatShareACommitShareTheQuota(t *testing.T) {
	s := place{folder: t.TempDir()}.open(t)
	s.Quota = 1 << 20
	first, second := &pending{Write: sized("a", 1, 600)}, &pending{Write: sized("b", 1, 600)}
	first.done.Add(1)
	second.done.Add(1)
	s.settle(s.admit([]*pending{first, second}))
	same(t, "errors", []error{first.err, second.err}, []error{nil, ErrFull})
}

func TestTablesFromBeforePostgresCountedThemFillTheQuota(t *testing.T) {
	t.Parallel()
	p := place{postgres: storetest.StartPostgres(t).URL}
	old := p.open(t)
	same(t, "error", old.Append(sized("a", 1, 600)), nil)
	_, err := old.db.Exec(`DROP TABLE sizes, alarms, secrets; DROP FUNCTION forget_sizes CASCADE; DELETE FROM goose_db_version WHERE version_id > 1`)
	same(t, "error", errors.Join(err, old.Close()), nil)
	s := p.open(t)
	s.Quota = 1 << 20
	same(t, "a second table", s.Append(sized("b", 1, 600)), ErrFull)
}
