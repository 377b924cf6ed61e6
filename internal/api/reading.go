package api

import (
	"bytes"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"unsafe"

	"vigil/internal/game"
	"vigil/internal/live"
	"vigil/internal/memo"
)

// reading is a member of one view, and the means to encode it.
type reading struct {
	*member
	reader *memo.Reader
	at     unsafe.Pointer
	// step goes into each listed move.
	step int
	// items has the sums of a list's items, once it has been read.
	items []uint64
	// common has those of a list in the common view, and its own sum.
	common struct {
		sum   uint64
		items []uint64
	}
	// ring is rings[place].
	ring  *memo.Ring
	place int
}

// rings have the JSON of the latest members, and of the items of their lists. A reading stays with its processor,
// and moves to another ring only if its own is in use. So busy processors end up with one each.
var (
	readings = sync.Pool{New: func() any { return new(reading) }}
	rings    [4]struct {
		sync.Mutex
		*memo.Ring
	}
)

const ringSize = 8 << 20

func startReading(reader *memo.Reader, step int) *reading {
	r := readings.Get().(*reading)
	if !rings[r.place].TryLock() {
		r.place = (r.place + 1) % min(len(rings), runtime.GOMAXPROCS(0))
		rings[r.place].Lock()
	}
	if rings[r.place].Ring == nil {
		rings[r.place].Ring = new(memo.NewRing(ringSize))
	}
	r.reader, r.step, r.ring = reader, step, rings[r.place].Ring
	return r
}

func (r *reading) finish() {
	rings[r.place].Unlock()
	r.reader, r.at = nil, nil
	readings.Put(r)
}

// encode appends the value at an address, given its sum, and gives the sum of its JSON.
func (r *reading) encode(k *kind, buf []byte, at unsafe.Pointer, sum uint64) ([]byte, uint64) {
	start := len(buf)
	buf, text := r.ring.Append(buf, sum)
	if text == 0 {
		buf = live.Value(buf, k.value(at))
		text = r.ring.Keep(sum, buf[start:])
	}
	return buf, text
}

// alike reports whether two values are the same bit for bit, and so point to the same memory.
func alike(a, b unsafe.Pointer, size uintptr) bool {
	return unsafe.String((*byte)(a), size) == unsafe.String((*byte)(b), size)
}

// read gives the member's sum. What it shares with the common view's member is read only once for all seats:
// known is the sum of that, or 0.
func (r *reading) read(common unsafe.Pointer, known *uint64) uint64 {
	if alike(r.at, common, r.size) {
		if *known == 0 {
			*known = r.readAt(r.at, nil)
		}
		return *known
	}
	if r.item == nil || r.offers {
		return r.readAt(r.at, nil)
	}
	if *known == 0 || r.common.sum != *known {
		*known = r.readAt(common, nil)
		r.common.sum, r.common.items, r.items = *known, r.items, r.common.items[:0]
	}
	shared, _ := memo.Items(common)
	return r.readAt(r.at, shared)
}

// readAt reads the member at an address. shared, unless it is nil, is where the items of r.common start.
func (r *reading) readAt(at, shared unsafe.Pointer) uint64 {
	if r.item == nil {
		return r.sum(r.reader, at)
	}
	first, length := memo.Items(at)
	if length == 0 {
		return r.sum(r.reader, at)
	}
	total, size := r.salt, r.item.size
	if r.offers {
		total += uint64(r.step)
	}
	for i := range length {
		offset := uintptr(i) * size
		if item := unsafe.Add(first, offset); shared != nil && i < len(r.common.items) && alike(item, unsafe.Add(shared, offset), size) {
			r.items = append(r.items, r.common.items[i])
		} else {
			r.items = append(r.items, r.item.sum(r.reader, item))
		}
		total = memo.Mix(total, r.items[i])
	}
	return total
}

// write appends the member's value, and gives the sum of its JSON, or 0 if it is one to leave out.
func (r *reading) write(buf []byte, sum uint64) ([]byte, uint64) {
	if r.optional && reflect.ValueOf(r.value(r.at)).Elem().IsZero() {
		return append(buf, "null"...), 0
	}
	if r.item != nil && len(r.items) == 0 {
		if found, text := r.ring.Append(buf, sum); text != 0 {
			return found, text
		}
		r.readAt(r.at, nil)
	}
	if len(r.items) == 0 {
		return r.encode(&r.kind, buf, r.at, sum)
	}
	start := len(buf)
	first, _ := memo.Items(r.at)
	for i, sum := range r.items {
		from := len(buf) + len(",{")
		if buf, _ = r.encode(r.item, append(buf, ','), unsafe.Add(first, uintptr(i)*r.item.size), sum); r.offers {
			buf = stamp(buf, from, r.step)
		}
	}
	buf[start] = '['
	if buf = append(buf, ']'); r.offers {
		return buf, memo.Text(buf[start:])
	}
	return buf, r.ring.Keep(sum, buf[start:])
}

// stamp puts a step into the move of the offer that ends buf. A label cannot hold what is looked for, since
// its quotes are escaped.
func stamp(buf []byte, offer, step int) []byte {
	const move = `"move":{`
	member := append(strconv.AppendInt(append(make([]byte, 0, 32), `"step":`...), int64(step), 10), ',')
	at := offer
	for !bytes.HasSuffix(buf[:at], []byte(move)) {
		brace := bytes.IndexByte(buf[at:], '{')
		if brace < 0 {
			panic("an offer has no move")
		}
		at += brace + 1
	}
	return slices.Insert(buf, at, member...)
}

// appendEntries appends a list of entries. Seats number an entry differently, but share the rest of it.
func (r *reading) appendEntries(buf []byte, entries []game.Entry) []byte {
	const opening = `{"n":`
	start := len(buf)
	for i := range entries {
		e, n, at := &entries[i], entries[i].N, len(buf)+1+len(opening)
		e.N = 0
		buf, _ = r.encode(entryKind, append(buf, ','), unsafe.Pointer(e), entryKind.sum(r.reader, unsafe.Pointer(e)))
		buf, e.N = slices.Replace(buf, at, at+1, strconv.AppendInt(make([]byte, 0, 20), int64(n), 10)...), n
	}
	buf[start] = '['
	return append(buf, ']')
}
