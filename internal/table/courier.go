package table

import (
	"runtime"
	"slices"
	"sync"
)

// courier lets go of tables at which a move has been made. The moves of one commit are ready at the same moment,
// and painting several tables and then sending for them all is quicker than each mover doing so by itself.
type courier struct {
	mu sync.Mutex
	// waiting are locked. busy counts the goroutines that are at work on them.
	waiting []*table
	busy    int
}

// round is the most tables that are painted before any is sent for.
const round = 24

// take is unlock, now or very soon. A mover who finds a processor free does the work itself.
func (c *courier) take(t *table) {
	c.mu.Lock()
	if c.busy > 0 && c.busy >= runtime.GOMAXPROCS(0)/2 {
		c.waiting = append(c.waiting, t)
		c.mu.Unlock()
		return
	}
	c.busy++
	c.mu.Unlock()
	t.unlock()
	if tables := c.next(nil); len(tables) > 0 {
		go c.deliver(tables)
	}
}

// next gives the next round of tables. If there is none, the caller's work is over.
func (c *courier) next(old []*table) []*table {
	c.mu.Lock()
	defer c.mu.Unlock()
	tables := append(old[:0], c.waiting[:min(round, len(c.waiting))]...)
	if c.waiting = slices.Delete(c.waiting, 0, len(tables)); len(tables) == 0 {
		c.busy--
	}
	return tables
}

func (c *courier) deliver(tables []*table) {
	for ; len(tables) > 0; tables = c.next(tables) {
		for _, t := range tables {
			t.show()
		}
		for _, t := range tables {
			t.sendAndUnlock()
		}
	}
}
