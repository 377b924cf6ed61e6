package ui

const (
	// cacheLimit is roughly the most bytes that a Cache holds. All the pages of a table need a fraction of it at any moment.
	cacheLimit = 256 << 10
	// entryCost allows for an entry's props, name and place in a map.
	entryCost = 256
)

// Cache has the rendered parts of one table. When it is full it starts again empty. The zero value is ready, and a nil
// Cache stores nothing. It is not safe for concurrent use.
type Cache struct {
	// byPart has a map[P]*fragment for each *part[P].
	byPart map[any]any
	size   int
}

// cached gives what a cache has of one part, which may be nil.
func cached[P comparable](c *Cache, p *part[P]) map[P]*fragment {
	if c == nil {
		return nil
	}
	byProps, _ := c.byPart[p].(map[P]*fragment)
	return byProps
}

func store[P comparable](c *Cache, call partCall[P], f *fragment) {
	if c == nil {
		return
	}
	cost := len(f.html) + entryCost
	if c.byPart == nil || c.size+cost > cacheLimit {
		*c = Cache{byPart: map[any]any{}}
	}
	byProps := cached(c, call.part)
	if byProps == nil {
		byProps = map[P]*fragment{}
		c.byPart[call.part] = byProps
	}
	byProps[call.props] = f
	c.size += cost
}
