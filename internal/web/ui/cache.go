package ui

import "slices"

// A Cache holds roughly this many bytes of parts, and of fleeting ones. All the pages of a table need a fraction of
// that at any moment.
const (
	cacheLimit    = 128 << 10
	fleetingLimit = 2 * blockSize
)

// Cache has the rendered parts of one table. The zero value is ready, and a nil Cache stores nothing. It is not safe for
// concurrent use.
type Cache struct{ lasting, fleeting renderings }

// renderings has parts by the hash of their props. When it is full it starts again empty.
type renderings struct {
	byProps map[uint64]rendering
	// blocks hold the HTML, so that nothing is copied as they grow, and the collector has few pointers to follow.
	blocks [][]byte
	// used counts the blocks that are in use, and size the bytes.
	used, size int
}

type rendering struct {
	hash            uint64
	block, from, to int32
}

const blockSize = 4 << 10

// roomFor gives the place among the blocks of one that has room for some bytes.
func (r *renderings) roomFor(bytes int) int {
	if last := r.used - 1; last >= 0 && cap(r.blocks[last])-len(r.blocks[last]) >= bytes {
		return last
	}
	if r.used == len(r.blocks) {
		r.blocks = append(r.blocks, nil)
	}
	r.blocks[r.used] = slices.Grow(r.blocks[r.used][:0], max(bytes, blockSize))
	r.size += cap(r.blocks[r.used])
	r.used++
	return r.used - 1
}

// of gives the place for a part's renderings, and its limit.
func (c *Cache) of(fleeting bool) (*renderings, int) {
	if fleeting {
		return &c.fleeting, fleetingLimit
	}
	return &c.lasting, cacheLimit
}

// find gives a fragment that lasts until the next is stored.
func (c *Cache) find(props uint64, fleeting bool) (fragment, bool) {
	if c == nil {
		return fragment{}, false
	}
	all, _ := c.of(fleeting)
	r, found := all.byProps[props]
	if !found {
		return fragment{}, false
	}
	return fragment{all.blocks[r.block][r.from:r.to], r.hash}, true
}

func (c *Cache) store(props uint64, fleeting bool, f fragment) {
	if c == nil {
		return
	}
	all, limit := c.of(fleeting)
	if all.byProps == nil {
		all.byProps = map[uint64]rendering{}
	}
	if all.size > limit {
		clear(all.byProps)
		all.used, all.size = 0, 0
	}
	at := all.roomFor(len(f.html))
	from := len(all.blocks[at])
	all.blocks[at], all.size = append(all.blocks[at], f.html...), all.size+entryCost
	all.byProps[props] = rendering{f.hash, int32(at), int32(from), int32(from + len(f.html))}
}

// entryCost allows for an entry's place in the map.
const entryCost = 32
