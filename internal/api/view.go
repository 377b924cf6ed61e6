package api

import (
	"bytes"
	"cmp"
	"hash/maphash"
	"reflect"
	"strings"
	"sync"

	"github.com/goccy/go-json"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/hall"
	"vigil/internal/live"
	"vigil/internal/table"
)

// member is a top-level member of a view.
type member struct {
	// index leads to its field.
	index []int
	// opening is its name, as JSON has it.
	opening string
	// omit is the option of its tag that leaves it out when it is empty or zero, if it has one.
	omit string
	// shared is true if it lies behind an embedded pointer, as what several seats see does.
	shared bool
	// tellsZero is true if its type has an IsZero method.
	tellsZero bool
}

type zeroer interface{ IsZero() bool }

// membersOf lists the members that a struct has in JSON.
func membersOf(t reflect.Type) (members []member) {
	for _, field := range reflect.VisibleFields(t) {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.IsExported() && !field.Anonymous && name != "-" {
			holder := t.Field(field.Index[0])
			shared := holder.Anonymous && holder.Type.Kind() == reflect.Pointer
			tellsZero := reflect.PointerTo(field.Type).Implements(reflect.TypeFor[zeroer]())
			members = append(members, member{field.Index, `"` + cmp.Or(name, field.Name) + `":`, options, shared, tellsZero})
		}
	}
	return members
}

var (
	tableMembers = membersOf(reflect.TypeFor[table.View]())
	gameMembers  = func() map[*game.Game][]member {
		all := map[*game.Game][]member{}
		for _, g := range games.All {
			all[g] = membersOf(reflect.TypeOf(g.View).Elem())
		}
		return all
	}()
)

// encodings has the latest value of each member of a table's views, with its JSON. Most members are the same for every
// seat and from one move to the next, and so are seldom encoded.
type encodings struct{ latest []encoding }

type encoding struct {
	value reflect.Value
	// holder is the embedded pointer that led to the value, or nil.
	holder any
	text   []byte
	hash   uint64
}

// leftOut stands for a member that a view does not have. It displaces nothing, since another seat's may have it.
var leftOut = &encoding{text: []byte("null")}

var hashSeed = maphash.MakeSeed()

// update gives the encoding of a view's member. holder is the embedded pointer that leads to it, or nil.
func (e *encoding) update(m *member, view reflect.Value, holder any, scratch *encoder) (*encoding, error) {
	if holder != nil && holder == e.holder {
		return e, nil
	}
	value := view.FieldByIndex(m.index)
	if m.omitted(value) {
		return leftOut, nil
	}
	same := e.value.IsValid() && identical(e.value, value)
	e.value, e.holder = value, holder
	if same {
		return e, nil
	}
	text, err := scratch.encode(value.Addr().Interface())
	if err != nil {
		*e = encoding{}
		return nil, err
	}
	e.text, e.hash = append(e.text[:0], text...), maphash.Bytes(hashSeed, text)
	return e, nil
}

// encoder has a buffer that is used again.
type encoder struct {
	*json.Encoder
	out bytes.Buffer
}

var encoders = sync.Pool{New: func() any {
	e := &encoder{}
	e.Encoder = json.NewEncoder(&e.out)
	return e
}}

// encode gives JSON that lasts until the next call.
func (e *encoder) encode(value any) ([]byte, error) {
	e.out.Reset()
	err := e.Encode(value)
	return bytes.TrimSuffix(e.out.Bytes(), []byte("\n")), err
}

func (m *member) omitted(value reflect.Value) bool {
	switch kind := value.Kind(); {
	case m.omit == "":
		return false
	case m.omit == "omitempty" && (kind == reflect.Slice || kind == reflect.Map):
		return value.Len() == 0
	case m.tellsZero:
		return value.Addr().Interface().(zeroer).IsZero()
	}
	return value.IsZero()
}

// identical reports whether two values of one type are copies of each other. It follows no pointer, so it is quick,
// and false for values that are only equal.
func identical(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.Struct:
		for i := range a.NumField() {
			if !identical(a.Field(i), b.Field(i)) {
				return false
			}
		}
		return true
	case reflect.Slice:
		return a.Len() == b.Len() && a.Pointer() == b.Pointer()
	case reflect.Map, reflect.Pointer:
		return a.Pointer() == b.Pointer()
	case reflect.String:
		return a.String() == b.String()
	case reflect.Int:
		return a.Int() == b.Int()
	case reflect.Bool:
		return a.Bool() == b.Bool()
	default:
		return a.Comparable() && a.Equal(b)
	}
}

// painter writes the members of a view that have changed since it last did.
type painter struct {
	// sent has the hash of each one's JSON.
	sent []uint64
}

// Paint writes the view's changes and the new entries.
func (p *painter) Paint(message *bytes.Buffer, news *hall.News, answer *live.Answer) error {
	message.WriteString(`{"view":`)
	changed, err := p.changes(message, news.View, hall.Cache[encodings](news))
	if err != nil {
		return err
	}
	if !changed {
		message.Reset()
	}
	if len(news.Entries) == 0 && answer == nil {
		if changed {
			message.WriteByte('}')
		}
		return nil
	}
	scratch := encoders.Get().(*encoder)
	defer encoders.Put(scratch)
	rest, err := scratch.encode(&struct {
		Entries []game.Entry `json:"entries,omitempty"`
		*live.Answer
	}{news.Entries, answer})
	if err != nil {
		return err
	}
	if changed {
		rest[0] = ',' // It carries on the object that has the view.
	}
	message.Write(rest)
	return nil
}

// changes writes the table's and the game's part of a view as one object. A member that has gone is null.
func (p *painter) changes(out *bytes.Buffer, view *table.View, cache *encodings) (changed bool, err error) {
	view.Postable()
	ofGame := gameMembers[view.Game]
	if p.sent == nil {
		p.sent = make([]uint64, len(tableMembers)+len(ofGame))
	}
	if cache.latest == nil {
		cache.latest = make([]encoding, len(p.sent))
	}
	scratch := encoders.Get().(*encoder)
	defer encoders.Put(scratch)
	out.WriteByte('{')
	parts := []reflect.Value{reflect.ValueOf(view).Elem(), reflect.ValueOf(view.Play).Elem()}
	n := -1
	for part, members := range [][]member{tableMembers, ofGame} {
		var holder any
		for i := range members {
			n++
			m := &members[i]
			if !m.shared {
				holder = nil
			} else if holder == nil || m.index[0] != members[i-1].index[0] {
				holder = parts[part].Field(m.index[0]).Interface()
			}
			e, err := cache.latest[n].update(m, parts[part], holder, scratch)
			if err != nil {
				return false, err
			}
			if e.hash == p.sent[n] {
				continue
			}
			p.sent[n] = e.hash
			if changed {
				out.WriteByte(',')
			}
			out.WriteString(m.opening)
			out.Write(e.text)
			changed = true
		}
	}
	out.WriteByte('}')
	return changed, nil
}

func wholeView(view *table.View) (encoded, error) {
	var out bytes.Buffer
	_, err := new(painter).changes(&out, view, new(encodings))
	return out.Bytes(), err
}
