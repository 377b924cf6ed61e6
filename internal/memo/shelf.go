package memo

import (
	"bytes"
	"sync/atomic"
)

// Made is bytes that were made from a value.
type Made struct {
	Bytes []byte
	// Sum is that of the bytes.
	Sum uint64

	from   uint64
	wanted atomic.Bool
}

// Shelf keeps a fixed number of things, by the sum of all that they were made from. Whoever finds one would
// have made the same, so it tells them nothing. The zero value is empty.
type Shelf struct {
	slots [1 << 13]atomic.Pointer[Made]
}

// largest keeps a few huge things from making a shelf huge.
const largest = 16 << 10

func (s *Shelf) pair(from uint64) (first, second *atomic.Pointer[Made]) {
	at := from % uint64(len(s.slots))
	return &s.slots[at], &s.slots[at^1]
}

// Find gives what was made from a sum, or nil.
func (s *Shelf) Find(from uint64) *Made {
	first, second := s.pair(from)
	for _, slot := range [...]*atomic.Pointer[Made]{first, second} {
		if made := slot.Load(); made != nil && made.from == from {
			if !made.wanted.Load() {
				made.wanted.Store(true)
			}
			return made
		}
	}
	return nil
}

// Keep takes a copy of some bytes. It spares what has been wanted since it last could have gone.
func (s *Shelf) Keep(from uint64, data []byte) *Made {
	made := &Made{Bytes: bytes.Clone(data), Sum: Text(data), from: from}
	slot, other := s.pair(from)
	if old := slot.Load(); old != nil && old.wanted.Swap(false) {
		slot = other
	}
	if len(data) <= largest {
		slot.Store(made)
	}
	return made
}
