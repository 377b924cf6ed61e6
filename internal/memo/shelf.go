package memo

import "sync"

// Shelf is a Ring for many goroutines.
type Shelf struct {
	rows [8]struct {
		sync.Mutex
		Ring
	}
}

// NewShelf makes a shelf for a number of bytes.
func NewShelf(size int) *Shelf {
	s := &Shelf{}
	for i := range s.rows {
		s.rows[i].Ring = NewRing(size / len(s.rows))
	}
	return s
}

// Append is that of a Ring.
func (s *Shelf) Append(buf []byte, from uint64) ([]byte, uint64) {
	row := &s.rows[from%uint64(len(s.rows))]
	row.Lock()
	defer row.Unlock()
	return row.Append(buf, from)
}

// Keep is that of a Ring.
func (s *Shelf) Keep(from uint64, data []byte) uint64 {
	row := &s.rows[from%uint64(len(s.rows))]
	row.Lock()
	defer row.Unlock()
	return row.Keep(from, data)
}
