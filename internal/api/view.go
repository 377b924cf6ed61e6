package api

import (
	"reflect"
	"strings"
	"sync"
	"unsafe"

	"vigil/internal/game"
	"vigil/internal/live"
	"vigil/internal/memo"
	"vigil/internal/table"
)

// member is a top-level member of a view.
type member struct {
	name         string
	typ          reflect.Type
	offset, size uintptr
	shape        *memo.Shape
	optional     bool
	// salt tells its sums from those of other members.
	salt uint64
}

var layouts sync.Map

// layout lists the members of a view's type.
func layout(t reflect.Type) []member {
	if known, ok := layouts.Load(t); ok {
		return known.([]member)
	}
	var members []member
	for field := range t.Fields() {
		if name, options, _ := strings.Cut(field.Tag.Get("json"), ","); field.Anonymous {
			for _, inner := range layout(field.Type) {
				inner.offset += field.Offset
				members = append(members, inner)
			}
		} else if name != "" && name != "-" {
			members = append(members, member{name, field.Type, field.Offset, field.Type.Size(), memo.ShapeOf(field.Type), options != "", memo.Text([]byte(t.String() + name))})
		}
	}
	layouts.Store(t, members)
	return members
}

// painter writes the members of a view that have changed since it last did.
type painter struct{ sent []sent }

// sent has the sums of a member's value and of its JSON, which is 0 if it was left out. A value can change
// in parts that are not sent, and then nothing must be.
type sent struct{ value, text uint64 }

// encodings has the latest members to be encoded, by their sums, for the other seats that see the same.
var encodings [256]struct {
	sync.Mutex
	sent
	json []byte
}

// Paint writes the view's changes and the new entries.
func (p *painter) Paint(buf []byte, view *table.View, entries []game.Entry) ([]byte, bool, error) {
	start := len(buf) + 1
	buf, changed := p.changes(append(buf, `{"view":`...), view)
	if buf = append(buf, ','); !changed {
		buf = buf[:start]
	}
	if len(entries) > 0 {
		buf = live.Member(buf, "entries", entries)
	}
	return buf, len(buf) > start, nil
}

// changes appends the table's and the game's part of a view as one object. A member that has gone is null.
func (p *painter) changes(buf []byte, view *table.View) (_ []byte, changed bool) {
	stamp(view)
	buf = append(buf, '{')
	n := 0
	for _, part := range [...][2]any{{view, view.Common.Table}, {view.Play, view.Common.Play}} {
		whole, common := reflect.ValueOf(part[0]), reflect.ValueOf(part[1])
		members := layout(whole.Type().Elem())
		if len(p.sent) == n {
			p.sent = append(p.sent, make([]sent, len(members))...)
		}
		for i := range members {
			m, before := &members[i], len(buf)
			at := unsafe.Add(whole.UnsafePointer(), m.offset)
			if sum := m.sum(at, unsafe.Add(common.UnsafePointer(), m.offset), &view.Common.Sums[n]); sum != p.sent[n].value {
				buf = m.change(buf, at, sum, &p.sent[n])
			}
			changed = changed || len(buf) > before
			n++
		}
	}
	if changed {
		buf = buf[:len(buf)-1]
	}
	return append(buf, '}'), changed
}

// sum reads the member at an address. One that is bit for bit the common view's points to the same memory,
// and is read only once for all seats.
func (m *member) sum(at, common unsafe.Pointer, known *uint64) uint64 {
	if unsafe.String((*byte)(at), m.size) != unsafe.String((*byte)(common), m.size) {
		return m.shape.Sum(m.salt, at)
	}
	if *known == 0 {
		*known = m.shape.Sum(m.salt, at)
	}
	return *known
}

// change appends the member, unless its JSON is as it was last sent.
func (m *member) change(buf []byte, at unsafe.Pointer, sum uint64, last *sent) []byte {
	e := &encodings[sum%uint64(len(encodings))]
	e.Lock()
	defer e.Unlock()
	if e.value != sum {
		if value := reflect.NewAt(m.typ, at); m.optional && value.Elem().IsZero() {
			e.json = live.Member(e.json[:0], m.name, nil)
			e.sent = sent{value: sum}
		} else {
			e.json = live.Member(e.json[:0], m.name, value.Interface())
			e.sent = sent{sum, memo.Text(e.json)}
		}
	}
	if e.text != last.text {
		buf = append(buf, e.json...)
	}
	*last = e.sent
	return buf
}

// stamp makes each listed move ready to be sent back: it carries its step, and none is listed in a pause.
func stamp(view *table.View) {
	frame := view.Play.Common()
	if view.Paused {
		frame.Moves, frame.SideMoves, frame.Prompt.Yours = []game.Offer{}, []game.Offer{}, false
	}
	for _, offers := range [][]game.Offer{frame.Moves, frame.SideMoves} {
		for _, offer := range offers {
			offer.Move.Common().Step = view.Step
		}
	}
}

func wholeView(view *table.View) encoded {
	data, _ := new(painter).changes(make([]byte, 0, 8<<10), view)
	return data
}
