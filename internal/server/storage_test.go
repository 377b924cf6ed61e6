package server_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"vigil/internal/server"
	"vigil/internal/server/servertest"
	"vigil/internal/store"
	"vigil/internal/store/storetest"
)

func TestHealthFollowsTheDatabase(t *testing.T) {
	t.Parallel()
	db := storetest.StartPostgres(t)
	s := servertest.StartWith(t, server.Config{Postgres: db.URL})
	s.Request("GET", "/healthz", nil).Want(http.StatusOK, nil)
	db.Stop()
	s.Request("GET", "/healthz", nil).Want(http.StatusServiceUnavailable, nil)
	db.Start()
	servertest.Eventually(t, "it is healthy", func() bool { return s.Request("GET", "/healthz", nil).Status == http.StatusOK })
}

// After a power cut PostgreSQL keeps the dead server's session for a while, and names its address as the owner's.
func TestARestartedServerDoesNotRelayToItselfForEver(t *testing.T) {
	t.Parallel()
	db := storetest.StartPostgres(t)
	s := servertest.StartWith(t, server.Config{Postgres: db.URL})
	gil := s.Open("last-breath", "Gil")
	s.Restart()
	dead, err := store.OpenPostgres(t.Context(), db.URL)
	same(t, "error", err, nil)
	same(t, "error", dead.Announce(store.Owner{URL: s.URL, Key: "the key that it had"}, func() {}), nil)
	servertest.Eventually(t, "the dead server has the table", func() bool { return dead.Claim(gil.Table) == nil })
	reply := gil.Call("GET", "/view", nil)
	reply.Refused(http.StatusServiceUnavailable, "table_moving")
	same(t, "it answered itself: "+string(reply.Body), strings.Contains(string(reply.Body), "between servers"), true)
	same(t, "error", dead.Close(), nil)
	servertest.Eventually(t, "the table opens", func() bool { return gil.Call("GET", "/view", nil).Status == http.StatusOK })
}

func TestAServerExpiresOnlyIdleTablesThatNoOtherOwns(t *testing.T) {
	t.Parallel()
	db := storetest.StartPostgres(t)
	a, b := servertest.StartWith(t, server.Config{Postgres: db.URL}), servertest.StartWith(t, server.Config{Postgres: db.URL})
	unowned := a.Open("last-breath", "Gil")
	a.Hall.Clear()
	atA, watched := a.Open("last-breath", "Gil"), a.Open("last-breath", "Gil")
	watched.Socket("").Next()
	kept := func() (ids []bool) {
		for _, seat := range []*servertest.Seat{unowned, atA, watched} {
			_, err := b.Hall.Export(t.Context(), seat.Table)
			ids = append(ids, err == nil)
		}
		return ids
	}
	b.Hall.Expire(t.Context(), time.Hour)
	same(t, "kept while they are new", kept(), []bool{true, true, true})
	same(t, "tables that it took", b.Hall.Counts.Tables.Load(), 0)
	b.Hall.Expire(t.Context(), -time.Hour)
	same(t, "kept by the other server", kept(), []bool{false, true, true})
	a.Hall.Expire(t.Context(), -time.Hour)
	same(t, "kept by their owner", kept(), []bool{false, false, true})
}
