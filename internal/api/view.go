package api

import (
	"bytes"
	"cmp"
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
}

// membersOf lists the members that a struct has in JSON.
func membersOf(t reflect.Type) (members []member) {
	for _, field := range reflect.VisibleFields(t) {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.IsExported() && !field.Anonymous && name != "-" {
			members = append(members, member{field.Index, `"` + cmp.Or(name, field.Name) + `":`, options})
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
// seat, and so are encoded once for each revision of the table.
type encodings struct {
	revision int
	latest   []encoding
}

type encoding struct {
	value reflect.Value
	// text is nil for a member that is left out.
	text []byte
}

// encode gives the JSON of a view's nth member. If that is what was sent before, it is that same slice, which is then
// quick to compare for the next seat.
func (e *encodings) encode(n int, m member, value reflect.Value, sent []byte) (text []byte, err error) {
	if n == len(e.latest) {
		e.latest = append(e.latest, encoding{})
	} else if identical(e.latest[n].value, value) {
		return e.latest[n].text, nil
	}
	if !m.omitted(value) {
		scratch := encoders.Get().(*encoder)
		defer encoders.Put(scratch)
		text, err = scratch.encode(value.Addr().Interface())
		if !bytes.Equal(text, sent) {
			sent = bytes.Clone(text)
		}
		text = sent
	}
	e.latest[n] = encoding{value, text}
	return text, err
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

func (m member) omitted(value reflect.Value) bool {
	switch kind := value.Kind(); {
	case m.omit == "":
		return false
	case m.omit == "omitempty" && (kind == reflect.Slice || kind == reflect.Map):
		return value.Len() == 0
	}
	if own, ok := value.Addr().Interface().(interface{ IsZero() bool }); ok {
		return own.IsZero()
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
	case reflect.Map:
		return a.Pointer() == b.Pointer()
	default:
		return a.Comparable() && a.Equal(b)
	}
}

// painter writes the members of a view that have changed since it last did.
type painter struct {
	// sent has the JSON of each.
	sent [][]byte
}

// Paint writes the view's changes and the new entries.
func (p *painter) Paint(message *bytes.Buffer, news *hall.News, answer *live.Answer) error {
	cache := hall.Cache[encodings](news)
	if cache.revision != news.Revision {
		cache.revision, cache.latest = news.Revision, cache.latest[:0]
	}
	message.WriteString(`{"view":`)
	changed, err := p.changes(message, news.View, cache)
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
		p.sent = make([][]byte, len(tableMembers)+len(ofGame))
	}
	out.WriteByte('{')
	parts := []reflect.Value{reflect.ValueOf(view).Elem(), reflect.ValueOf(view.Play).Elem()}
	n := -1
	for part, members := range [][]member{tableMembers, ofGame} {
		for _, m := range members {
			n++
			text, err := cache.encode(n, m, parts[part].FieldByIndex(m.index), p.sent[n])
			if err != nil {
				return false, err
			}
			same := bytes.Equal(text, p.sent[n])
			p.sent[n] = text
			if same {
				continue
			}
			if changed {
				out.WriteByte(',')
			}
			out.WriteString(m.opening)
			out.Write(text)
			if text == nil {
				out.WriteString("null")
			}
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
