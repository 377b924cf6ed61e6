package api

import (
	"bytes"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unsafe"

	"vigil/internal/game"
	"vigil/internal/live"
	"vigil/internal/memo"
)

// shelf has the JSON of the latest members, and of the items of their lists.
var shelf = memo.NewShelf(2 << 20)

// kind is a type of value that is encoded once, for all who see it.
type kind struct {
	typ   reflect.Type
	size  uintptr
	shape *memo.Shape
	// salt tells its sums from those of other kinds.
	salt uint64
}

func kindOf(t reflect.Type) *kind {
	return &kind{t, t.Size(), memo.ShapeOf(t), memo.Text([]byte(t.String()))}
}

var offerType, entryKind = reflect.TypeFor[game.Offer](), kindOf(reflect.TypeFor[game.Entry]())

func (k *kind) sum(r *memo.Reader, at unsafe.Pointer) uint64 { return r.Sum(k.shape, k.salt, at) }

// encode appends the value at an address, given its sum, and gives the sum of its JSON.
func (k *kind) encode(buf []byte, at unsafe.Pointer, sum uint64) ([]byte, uint64) {
	start := len(buf)
	buf, text := shelf.Append(buf, sum)
	if text == 0 {
		buf = live.Value(buf, reflect.NewAt(k.typ, at).Interface())
		text = shelf.Keep(sum, buf[start:])
	}
	return buf, text
}

// member is a top-level member of a view.
type member struct {
	kind
	offset uintptr
	// opening is its name, as JSON has it.
	opening string
	// A lasting member never changes once the table is open.
	optional, lasting bool
	// item is set for a list whose items change one at a time, and offers if they are listed moves.
	item   *kind
	offers bool
}

// layout lists the members of a view's type.
func layout(t reflect.Type) (members []member) {
	for field := range t.Fields() {
		if name, options, _ := strings.Cut(field.Tag.Get("json"), ","); field.Anonymous {
			for _, inner := range layout(field.Type) {
				inner.offset += field.Offset
				members = append(members, inner)
			}
		} else if name != "" && name != "-" {
			m := member{kind: *kindOf(field.Type), offset: field.Offset, opening: `"` + name + `":`, optional: options != "", lasting: field.Tag.Get("view") == "lasting"}
			if list := field.Type; list.Kind() == reflect.Slice && list.Elem().Kind() == reflect.Struct && !list.Elem().Implements(reflect.TypeFor[memo.Settled]()) {
				m.item, m.offers = kindOf(list.Elem()), list.Elem() == offerType
			}
			members = append(members, m)
		}
	}
	return members
}

// reading is a member of one view.
type reading struct {
	*member
	reader *memo.Reader
	at     unsafe.Pointer
	// step goes into each listed move.
	step int
	// items has the sums of a list's items, once it has been read.
	items []uint64
}

var readings = sync.Pool{New: func() any { return new(reading) }}

func (r *reading) read() uint64 {
	if r.item == nil {
		return r.sum(r.reader, r.at)
	}
	first, length := memo.Items(r.at)
	if length == 0 {
		return r.sum(r.reader, r.at)
	}
	total := r.salt
	if r.offers {
		total += uint64(r.step)
	}
	for i := range uintptr(length) {
		sum := r.item.sum(r.reader, unsafe.Add(first, i*r.item.size))
		r.items, total = append(r.items, sum), memo.Mix(total, sum)
	}
	return total
}

// write appends the member's value, and gives the sum of its JSON, or 0 if it is one to leave out.
func (r *reading) write(buf []byte, sum uint64) ([]byte, uint64) {
	if r.optional && reflect.NewAt(r.typ, r.at).Elem().IsZero() {
		return append(buf, "null"...), 0
	}
	if r.item != nil && len(r.items) == 0 {
		if found, text := shelf.Append(buf, sum); text != 0 {
			return found, text
		}
		r.read()
	}
	if len(r.items) == 0 {
		return r.encode(buf, r.at, sum)
	}
	start := len(buf)
	first, _ := memo.Items(r.at)
	for i, sum := range r.items {
		from := len(buf) + len(",{")
		if buf, _ = r.item.encode(append(buf, ','), unsafe.Add(first, uintptr(i)*r.item.size), sum); r.offers {
			buf = stamp(buf, from, r.step)
		}
	}
	buf[start] = '['
	if buf = append(buf, ']'); r.offers {
		return buf, memo.Text(buf[start:])
	}
	return buf, shelf.Keep(sum, buf[start:])
}

// stamp puts a step into the move of the offer that ends buf. A label cannot hold what is looked for, since
// its quotes are escaped.
func stamp(buf []byte, offer, step int) []byte {
	const move = `"move":{`
	member := append(strconv.AppendInt(append(make([]byte, 0, 32), `"step":`...), int64(step), 10), ',')
	at := offer
	for !bytes.HasSuffix(buf[:at], []byte(move)) {
		at += bytes.IndexByte(buf[at:], '{') + 1
	}
	return slices.Insert(buf, at, member...)
}

// appendEntries appends a list of entries. Seats number an entry differently, but share the rest of it.
func appendEntries(buf []byte, r *memo.Reader, entries []game.Entry) []byte {
	const opening = `{"n":`
	start := len(buf)
	for i := range entries {
		e, n, at := &entries[i], entries[i].N, len(buf)+1+len(opening)
		e.N = 0
		buf, _ = entryKind.encode(append(buf, ','), unsafe.Pointer(e), entryKind.sum(r, unsafe.Pointer(e)))
		buf, e.N = slices.Replace(buf, at, at+1, strconv.AppendInt(make([]byte, 0, 20), int64(n), 10)...), n
	}
	buf[start] = '['
	return append(buf, ']')
}
