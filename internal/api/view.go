package api

import (
	"bytes"
	"encoding/json"
	"hash/maphash"
	"reflect"
	"strings"
	"sync"

	"vigil/internal/game"
	"vigil/internal/live"
	"vigil/internal/table"
)

// member is a top-level member of a view.
type member struct {
	// head is its name, quoted, and a colon.
	head     string
	index    []int
	optional bool
}

var layouts sync.Map

// layout lists the members of a view's type.
func layout(t reflect.Type) []member {
	if known, ok := layouts.Load(t); ok {
		return known.([]member)
	}
	var members []member
	for _, field := range reflect.VisibleFields(t) {
		if name, options, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			members = append(members, member{`"` + name + `":`, field.Index, options != ""})
		}
	}
	layouts.Store(t, members)
	return members
}

// painter writes the members of a view that have changed since it last did.
type painter struct {
	// sent has the hash of each member as it was last sent, or 0 if it was left out.
	sent []uint64
}

var hashSeed = maphash.MakeSeed()

// Paint writes the view's changes and the new entries.
func (p *painter) Paint(buf []byte, view *table.View, entries []game.Entry) ([]byte, error) {
	start := len(buf)
	buf, changed, err := p.changes(append(buf, `"view":`...), view)
	if buf = append(buf, ','); !changed {
		buf = buf[:start]
	}
	if len(entries) > 0 {
		buf = live.Member(buf, "entries", entries)
	}
	return buf, err
}

// changes appends the table's and the game's part of a view as one object. A member that has gone is null.
func (p *painter) changes(buf []byte, view *table.View) (_ []byte, changed bool, _ error) {
	stamp(view)
	out := bytes.NewBuffer(append(buf, '{'))
	encoder, n := json.NewEncoder(out), 0
	for _, part := range []any{view, view.Play} {
		value := reflect.ValueOf(part).Elem()
		for _, m := range layout(value.Type()) {
			if n == len(p.sent) {
				p.sent = append(p.sent, 0)
			}
			start, field, sum := out.Len(), value.FieldByIndex(m.index), uint64(0)
			out.WriteString(m.head)
			if m.optional && field.IsZero() {
				out.WriteString("null\n")
			} else if err := encoder.Encode(field.Addr().Interface()); err != nil {
				return buf, false, err
			} else {
				sum = maphash.Bytes(hashSeed, out.Bytes()[start:]) | 1
			}
			if out.Bytes()[out.Len()-1] = ','; sum == p.sent[n] {
				out.Truncate(start)
			}
			p.sent[n] = sum
			n++
		}
	}
	if changed = out.Len() > len(buf)+1; changed {
		out.Truncate(out.Len() - 1)
	}
	return append(out.Bytes(), '}'), changed, nil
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

func wholeView(view *table.View) (encoded, error) {
	data, _, err := new(painter).changes(make([]byte, 0, 8<<10), view)
	return data, err
}
