package store

import (
	"errors"
	"testing"
	"time"

	"vigil/internal/store/storetest"
)

func TestTablesAreOwnedThroughPgBouncer(t *testing.T) {
	t.Parallel()
	p := place{postgres: storetest.StartPostgres(t).Pooled(t)}
	first, second, self := p.open(t), p.open(t), Owner{"http://first", "key"}
	same(t, "error", errors.Join(first.Announce(self, func() {}), first.Claim("a"), first.Append(numbered("a", 1))), nil)
	same[error](t, "the second's claim", second.Claim("a"), &self)
	keys, err := second.OwnerKeys(t.Context())
	same(t, "error", err, nil)
	same(t, "owners", keys, []string{"key"})

	l := first.Owners.(*locks)
	var timeout string
	l.mu.Lock()
	err = l.session.QueryRow(t.Context(), `SHOW idle_session_timeout`).Scan(&timeout)
	l.mu.Unlock()
	same(t, "error", err, nil)
	same(t, "how long a silent owner keeps its tables", timeout, silence)

	same(t, "error", first.Close(), nil)
	for start := time.Now(); second.Claim("a") != nil; time.Sleep(5 * time.Millisecond) {
		same(t, "in time", time.Since(start) < time.Minute, true)
	}
	same(t, "records", bodies(t, second, "a"), []string{"1"})
}
