package dice

import (
	"math/bits"
	"sync"
)

// maxCacheBytes holds thousands of the Searches that games have, or some seventy of the largest that can be asked for.
const maxCacheBytes = 16 << 20

// searchCache is bounded by bytes, since anyone can ask the odds page for Searches of a quarter of a megabyte each.
// It starts afresh when it is full.
type searchCache struct {
	mu    sync.RWMutex
	odds  map[string]SearchOdds
	bytes int
}

var searches searchCache

func (c *searchCache) get(key string) (SearchOdds, bool) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	odds, known := c.odds[key]
	return odds, known
}

func (c *searchCache) put(key string, odds SearchOdds) {
	size := len(key) + odds.Chance.bytes()
	for _, placing := range odds.Best {
		size += cap(placing.Pennies)*wordBytes + placing.Chance.bytes()
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.odds == nil || c.bytes+size > maxCacheBytes {
		c.odds, c.bytes = map[string]SearchOdds{}, 0
	}
	c.odds[key] = odds
	c.bytes += size
}

const wordBytes = bits.UintSize / 8

// bytes is about how much memory a chance takes: its digits, and the structs and slices that hold them.
func (c Chance) bytes() int {
	const headerWords = 20
	return (headerWords + cap(c.exact.Num().Bits()) + cap(c.exact.Denom().Bits())) * wordBytes
}

// maxCacheEntries is far more than games ask for. It bounds what the odds page can be made to hold.
const maxCacheEntries = 1 << 14

// cache holds the results of a pure function, and starts afresh when it is full. The zero value is empty.
type cache[K comparable, V any] struct {
	mu      sync.RWMutex
	results map[K]V
}

func (c *cache[K, V]) get(key K, compute func() V) V {
	c.mu.RLock()
	result, known := c.results[key]
	c.mu.RUnlock()
	if known {
		return result
	}
	result = compute()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.results == nil || len(c.results) >= maxCacheEntries {
		c.results = map[K]V{}
	}
	c.results[key] = result
	return result
}
