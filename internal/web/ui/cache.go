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
	// byPart has a *partCache[P], or nil, at the number of each *part[P].
	byPart []any
	size   int
}

// partCache has what a Cache holds of one part.
type partCache[P comparable] struct {
	byProps map[P]*fragment
	size    int
}

// cached gives the rendering that a cache has for a call, or nil.
func cached[P comparable](c *Cache, call *partCall[P]) *fragment {
	if c == nil || c.byPart == nil || c.byPart[call.part.number] == nil {
		return nil
	}
	return c.byPart[call.part.number].(*partCache[P]).byProps[call.props]
}

func store[P comparable](c *Cache, call *partCall[P], f *fragment) {
	if c == nil {
		return
	}
	cost := len(f.html) + entryCost
	if c.byPart == nil || c.size+cost > cacheLimit {
		*c = Cache{byPart: make([]any, partCount)}
	}
	own, _ := c.byPart[call.part.number].(*partCache[P])
	if own == nil {
		own = &partCache[P]{byProps: map[P]*fragment{}}
		c.byPart[call.part.number] = own
	}
	if len(own.byProps) >= call.part.most {
		clear(own.byProps)
		c.size, own.size = c.size-own.size, 0
	}
	own.byProps[call.props] = f
	c.size, own.size = c.size+cost, own.size+cost
}
