package api

import (
	"reflect"
	"unsafe"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/memo"
	"vigil/internal/table"
)

// layouts has, for each game, the members of the table's part of a view and of the game's.
var layouts = func() map[*game.Game]*[2][]member {
	all, ofTable := map[*game.Game]*[2][]member{}, layout(reflect.TypeFor[table.View]())
	for _, g := range games.All {
		all[g] = &[2][]member{ofTable, layout(reflect.TypeOf(g.View).Elem())}
	}
	return all
}()

// painter writes the members of a view that have changed since it last did. It has the sums of their values
// and of their JSON, since a value can change in parts that are not sent, and then nothing must be.
type painter struct {
	reader        memo.Reader
	values, texts [table.MaxMembers]uint64
}

// Paint writes the view's changes and the new entries.
func (p *painter) Paint(buf []byte, view *table.View, entries []game.Entry) ([]byte, bool, error) {
	start, r := len(buf)+1, startReading(&p.reader, view.Step)
	defer r.finish()
	buf, changed := p.changes(append(buf, `{"view":`...), r, view)
	if buf = append(buf, ','); !changed {
		buf = buf[:start]
	}
	if len(entries) > 0 {
		buf = append(r.appendEntries(append(buf, `"entries":`...), entries), ',')
	}
	return buf, len(buf) > start, nil
}

// changes appends the table's and the game's part of a view as one object. A member that has gone is null.
func (p *painter) changes(buf []byte, r *reading, view *table.View) (_ []byte, changed bool) {
	if frame := view.Play.Common(); view.Paused {
		frame.Moves, frame.SideMoves, frame.Prompt.Yours = []game.Offer{}, []game.Offer{}, false
	}
	buf = append(buf, '{')
	n, start := 0, len(buf)
	for part, views := range [...][2]unsafe.Pointer{
		{unsafe.Pointer(view), unsafe.Pointer(view.Common.Table)},
		{reflect.ValueOf(view.Play).UnsafePointer(), reflect.ValueOf(view.Common.Play).UnsafePointer()},
	} {
		members := layouts[view.Game][part]
		for i := range members {
			if members[i].lasting && p.values[n] != 0 {
				n++
				continue
			}
			r.member, r.at, r.items = &members[i], unsafe.Add(views[0], members[i].offset), r.items[:0]
			if sum := r.read(unsafe.Add(views[1], r.offset), &view.Common.Sums[n]); sum != p.values[n] {
				longer, text := r.write(append(buf, r.opening...), sum)
				if text != p.texts[n] {
					buf = append(longer, ',')
				}
				p.values[n], p.texts[n] = sum, text
			}
			n++
		}
	}
	if changed = len(buf) > start; changed {
		buf = buf[:len(buf)-1]
	}
	return append(buf, '}'), changed
}

func wholeView(view *table.View) encoded {
	p := new(painter)
	r := startReading(&p.reader, view.Step)
	defer r.finish()
	data, _ := p.changes(make([]byte, 0, 8<<10), r, view)
	return data
}
