package api

import (
	"bytes"
	"hash/maphash"
	"reflect"
	"strconv"

	"vigil/internal/hall"
	"vigil/internal/live"
	"vigil/internal/table"
)

// painter writes the members of a view that have changed since it last did.
type painter struct {
	// sent has the hash of each one's JSON.
	sent []uint64
	// lists has a copy of each list that is the seat's own, by its member's number, since another seat's is no guide to it.
	lists []reflect.Value
}

// object writes the members of a JSON object, and nothing if it has none.
type object struct {
	out *bytes.Buffer
	// before comes before its first member.
	before string
	begun  bool
}

func (o *object) add(opening string, text []byte) {
	if o.begun {
		o.out.WriteByte(',')
	} else {
		o.out.WriteString(o.before)
	}
	o.begun = true
	o.out.WriteString(opening)
	o.out.Write(text)
}

func (o *object) end() {
	if o.begun {
		o.out.WriteByte('}')
	}
}

// Paint writes the view's changes and the new entries.
func (p *painter) Paint(message *bytes.Buffer, news *hall.News, answer *live.Answer) error {
	scratch, cache := encoders.Get().(*encoder), hall.Cache[encodings](news)
	defer encoders.Put(scratch)
	w := walk{painter: p, out: object{out: message, before: `{"view":{`}, cache: cache, scratch: scratch}
	if err := w.view(news.View); err != nil {
		return err
	}
	whole := object{out: message, before: "{", begun: w.out.begun}
	if len(news.Entries) > 0 {
		text, err := cache.ofEntries(news.Entries, scratch)
		if err != nil {
			return err
		}
		whole.add(`"entries":`, text)
	}
	if answer != nil {
		text, err := scratch.encode(answer)
		if err != nil {
			return err
		}
		whole.add("", text[1:len(text)-1])
	}
	whole.end()
	return nil
}

// walk is a painter on its way through a view.
type walk struct {
	*painter
	out     object
	cache   *encodings
	scratch *encoder
}

// view writes the changes in the table's and the game's part of a view as one object.
func (w *walk) view(view *table.View) error {
	view.Postable()
	l := layouts[view.Game]
	w.cache.fit(l)
	if w.sent == nil {
		w.sent, w.lists = make([]uint64, l.members), make([]reflect.Value, l.members)
	}
	parts := [...]reflect.Value{reflect.ValueOf(view).Elem(), reflect.ValueOf(view.Play).Elem()}
	for i := range l.groups {
		g, write := &l.groups[i], w.own
		if g.shared {
			write = w.shared
		}
		if err := write(g, &w.cache.groups[i], parts[g.part].FieldByIndex(g.path)); err != nil {
			return err
		}
	}
	w.out.end()
	return nil
}

// shared writes what has changed in a group that another seat may just have had.
func (w *walk) shared(g *group, latest *latestGroup, pointer reflect.Value) error {
	if latest.pointer != pointer.Interface() {
		latest.pointer = nil
		for i := range g.members {
			m := &g.members[i]
			if err := w.cache.update(m, latest, pointer.Elem().Field(m.field), w.scratch); err != nil {
				return err
			}
		}
		latest.pointer = pointer.Interface()
	}
	first := g.members[0].n
	for i, hash := range w.cache.hashes[first:][:len(g.members)] {
		if hash != w.sent[first+i] {
			w.send(&g.members[i], hash, w.cache.texts[first+i])
		}
	}
	return nil
}

// own writes what has changed in a group that is this seat's alone.
func (w *walk) own(g *group, latest *latestGroup, values reflect.Value) (err error) {
	for i := 0; err == nil && i < len(g.members); i++ {
		m := &g.members[i]
		switch value := values.Field(m.field); {
		case m.omitted(value):
			w.send(m, 0, nil)
		case value.Kind() == reflect.Int: // Each seat has its own numbers.
			w.sendNumber(m, value.Int())
		case m.offers && value.Len() > 0:
			var text []byte
			text, err = w.scratch.encode(value.Addr().Interface())
			w.send(m, maphash.Bytes(hashSeed, text), text)
		case value.Kind() == reflect.Slice && !m.offers && w.has(m, value):
		default:
			err = w.cache.update(m, latest, value, w.scratch)
			if hash := w.cache.hashes[m.n]; hash != w.sent[m.n] {
				w.send(m, hash, w.cache.texts[m.n])
			}
		}
	}
	return err
}

func (w *walk) sendNumber(m *member, n int64) {
	if hash := maphash.Comparable(hashSeed, n); hash != w.sent[m.n] {
		w.send(m, hash, strconv.AppendInt(w.scratch.out.AvailableBuffer(), n, 10))
	}
}

// has reports whether the socket has a list already, and notes that it will have.
func (w *walk) has(m *member, list reflect.Value) bool {
	before := w.lists[m.n]
	if !before.IsValid() {
		before = reflect.New(list.Type()).Elem()
		w.lists[m.n] = before
	}
	same := w.sent[m.n] != 0 && m.same(before, list)
	if !same {
		before.Set(list)
	}
	return same
}

// send writes a member, unless the socket has it. One that has gone is null.
func (w *walk) send(m *member, hash uint64, text []byte) {
	if hash == w.sent[m.n] {
		return
	}
	w.sent[m.n] = hash
	if hash == 0 {
		text = []byte("null")
	}
	w.out.add(m.opening, text)
}

func wholeView(view *table.View) (encoded, error) {
	w := walk{new(painter), object{out: new(bytes.Buffer), before: "{"}, new(encodings), encoders.Get().(*encoder)}
	defer encoders.Put(w.scratch)
	err := w.view(view)
	return w.out.out.Bytes(), err
}
