package memo

import (
	"bytes"
	"sync"
)

// Made is bytes that were made from a value.
type Made struct {
	Bytes []byte
	// Sum is that of the bytes.
	Sum uint64
}

// Shelf keeps the things that were last wanted, by the sum of all that they were made from. Whoever finds
// one would have made the same, so it tells them nothing.
type Shelf []row

// row has its things in the order in which they were last wanted.
type row struct {
	mu   sync.Mutex
	from [7]uint64
	made [7]Made
}

// largest keeps a few huge things from making a shelf huge.
const largest = 32 << 10

// NewShelf makes a shelf for about a number of things.
func NewShelf(things int) Shelf { return make(Shelf, things/len(row{}.from)) }

func (s Shelf) lock(from uint64) *row {
	r := &s[from%uint64(len(s))]
	r.mu.Lock()
	return r
}

// first puts something at the front, in place of what was at a place.
func (r *row) first(at int, from uint64, made Made) {
	copy(r.from[1:], r.from[:at])
	copy(r.made[1:], r.made[:at])
	r.from[0], r.made[0] = from, made
}

// Find gives what was made from a sum.
func (s Shelf) Find(from uint64) (made Made, found bool) {
	r := s.lock(from)
	defer r.mu.Unlock()
	for at := range r.from {
		if r.from[at] == from {
			if made = r.made[at]; at > 0 {
				r.first(at, from, made)
			}
			return made, true
		}
	}
	return made, false
}

// Keep takes a copy of some bytes.
func (s Shelf) Keep(from uint64, data []byte) Made {
	made := Made{bytes.Clone(data), Text(data)}
	if len(data) <= largest {
		r := s.lock(from)
		defer r.mu.Unlock()
		r.first(len(r.from)-1, from, made)
	}
	return made
}
