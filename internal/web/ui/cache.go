package ui

// A Cache holds roughly this many bytes of parts, and of fleeting ones. All the pages of a table need a fraction of
// that at any moment.
const (
	cacheLimit    = 128 << 10
	fleetingLimit = 4 << 10
)

// Cache has the rendered parts of one table. The zero value is ready, and a nil Cache stores nothing. It is not safe for
// concurrent use.
type Cache struct{ lasting, fleeting renderings }

// renderings has parts by the hash of their props. It has no pointers for the collector to follow, and when it is full
// it starts again empty.
type renderings struct {
	byProps map[uint64]rendering
	html    []byte
}

type rendering struct {
	hash     uint64
	from, to int32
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
	return fragment{all.html[r.from:r.to], r.hash}, found
}

func (c *Cache) store(props uint64, fleeting bool, f fragment) {
	if c == nil {
		return
	}
	all, limit := c.of(fleeting)
	if all.byProps == nil {
		all.byProps = map[uint64]rendering{}
	}
	if len(all.html)+len(all.byProps)*entryCost+len(f.html) > limit {
		clear(all.byProps)
		all.html = all.html[:0]
	}
	all.byProps[props] = rendering{f.hash, int32(len(all.html)), int32(len(all.html) + len(f.html))}
	all.html = append(all.html, f.html...)
}

// entryCost allows for an entry's place in the map.
const entryCost = 32
