package memo

// Ring keeps the bytes that were last made, by the sum of all that they were made from. Whoever finds
// some would have made the same, so it tells them nothing. The newest are written over the oldest, so a
// ring makes no garbage. It is for one goroutine at a time.
type Ring struct {
	data []byte
	// end counts the bytes that have been put in, or skipped at the end of a lap.
	end   uint64
	slots []slot
}

// slot finds one thing in a ring. at is what the ring's end was then.
type slot struct{ from, sum, at, size uint64 }

// bytesPerSlot leaves most slots empty, so that two things seldom want the same one.
const bytesPerSlot = 128

// NewRing makes a ring for a number of bytes.
func NewRing(size int) Ring {
	return Ring{data: make([]byte, size), slots: make([]slot, size/bytesPerSlot)}
}

func (r *Ring) slot(from uint64) *slot { return &r.slots[(from>>32)*uint64(len(r.slots))>>32] }

// Append appends what was made from a sum, and gives the sum of those bytes, or 0 if it does not have them.
func (r *Ring) Append(buf []byte, from uint64) ([]byte, uint64) {
	found, lap := r.slot(from), uint64(len(r.data))
	if found.from != from || r.end-found.at > lap {
		return buf, 0
	}
	return append(buf, r.data[found.at%lap:][:found.size]...), found.sum
}

// Keep takes a copy of some bytes, unless they would fill too much of the ring, and gives their sum.
func (r *Ring) Keep(from uint64, data []byte) uint64 {
	sum, size, lap := Text(data), uint64(len(data)), uint64(len(r.data))
	if size > lap/2 {
		return sum
	}
	if left := lap - r.end%lap; size > left {
		r.end += left
	}
	*r.slot(from) = slot{from, sum, r.end, size}
	r.end += uint64(copy(r.data[r.end%lap:], data))
	return sum
}
