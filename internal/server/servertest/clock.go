package servertest

import (
	"sync/atomic"
	"time"
)

// Clock runs with the real one, and can be put forward. The zero value is ready.
type Clock struct{ ahead atomic.Int64 }

// Now is for server.Config.
func (c *Clock) Now() time.Time { return time.Now().Add(time.Duration(c.ahead.Load())) }

// Pass puts it forward, and has some servers tend the tables that are then due.
func (c *Clock) Pass(d time.Duration, servers ...*Server) {
	c.ahead.Add(int64(d))
	for _, s := range servers {
		s.Hall.Wake(s.t.Context(), c.Now())
	}
}
