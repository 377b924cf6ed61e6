package memo

import "sync"

// Shelf keeps the bytes that were last made, by the sum of all that they were made from. Whoever finds
// some would have made the same, so it tells them nothing. The newest are written over the oldest, so a
// shelf makes no garbage.
type Shelf struct{ rows [8]row }

type row struct {
	mu   sync.Mutex
	ring []byte
	// end counts the bytes that have been put in the ring, or skipped at the end of a lap.
	end   uint64
	slots []slot
}

// slot finds one thing in a ring. at is what the ring's end was then.
type slot struct{ from, sum, at, size uint64 }

// bytesPerSlot leaves most slots empty, so that two things seldom want the same one.
const bytesPerSlot = 256

// NewShelf makes a shelf for a number of bytes.
func NewShelf(size int) *Shelf {
	s := &Shelf{}
	for i := range s.rows {
		s.rows[i].ring, s.rows[i].slots = make([]byte, size/len(s.rows)), make([]slot, size/len(s.rows)/bytesPerSlot)
	}
	return s
}

func (s *Shelf) lock(from uint64) (*row, *slot) {
	r := &s.rows[from%uint64(len(s.rows))]
	r.mu.Lock()
	return r, &r.slots[(from>>32)*uint64(len(r.slots))>>32]
}

// Append appends what was made from a sum, and gives the sum of those bytes, or 0 if it does not have them.
func (s *Shelf) Append(buf []byte, from uint64) ([]byte, uint64) {
	r, found := s.lock(from)
	defer r.mu.Unlock()
	if found.from != from || r.end-found.at > uint64(len(r.ring)) {
		return buf, 0
	}
	return append(buf, r.ring[found.at%uint64(len(r.ring)):][:found.size]...), found.sum
}

// Keep takes a copy of some bytes, unless they would fill too much of the shelf, and gives their sum.
func (s *Shelf) Keep(from uint64, data []byte) uint64 {
	sum := Text(data)
	r, free := s.lock(from)
	defer r.mu.Unlock()
	size, lap := uint64(len(data)), uint64(len(r.ring))
	if size > lap/2 {
		return sum
	}
	if left := lap - r.end%lap; size > left {
		r.end += left
	}
	*free = slot{from, sum, r.end, size}
	r.end += uint64(copy(r.ring[r.end%lap:], data))
	return sum
}
