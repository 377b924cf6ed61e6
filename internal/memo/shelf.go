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
type Shelf struct {
	size int
	rows [16]row
}

// row has two generations. When the new one is full, what is still only in the old one goes.
type row struct {
	mu       sync.Mutex
	new, old map[uint64]Made
	held     int
}

// NewShelf makes a shelf for about a number of bytes.
func NewShelf(size int) *Shelf { return &Shelf{size: size} }

func (s *Shelf) lock(from uint64) *row {
	r := &s.rows[from%uint64(len(s.rows))]
	r.mu.Lock()
	return r
}

// overhead is about what a map spends on each thing.
const overhead = 64

func (s *Shelf) put(r *row, from uint64, made Made) {
	if r.held += len(made.Bytes) + overhead; r.new == nil || r.held > s.size/len(s.rows)/2 {
		r.new, r.old, r.held = make(map[uint64]Made, len(r.new)), r.new, len(made.Bytes)
	}
	r.new[from] = made
}

// Find gives what was made from a sum.
func (s *Shelf) Find(from uint64) (made Made, found bool) {
	r := s.lock(from)
	defer r.mu.Unlock()
	if made, found = r.new[from]; found {
		return made, true
	}
	if made, found = r.old[from]; found {
		s.put(r, from, made)
	}
	return made, found
}

// Keep takes a copy of some bytes.
func (s *Shelf) Keep(from uint64, data []byte) Made {
	made := Made{bytes.Clone(data), Text(data)}
	r := s.lock(from)
	defer r.mu.Unlock()
	s.put(r, from, made)
	return made
}
