package api

import (
	"bytes"
	"hash/maphash"
	"reflect"
	"slices"
	"sync"

	"github.com/goccy/go-json"

	"vigil/internal/game"
)

// encodings has the latest value of each member of a table's views, with its JSON. Most members are the same for every
// seat and from one move to the next, and so are seldom encoded.
type encodings struct {
	groups []latestGroup
	// texts and hashes go by the member's number. One that is left out has the hash 0.
	texts  [][]byte
	hashes []uint64
	// items has the JSON of each item of a member that is itemized.
	items [][][]byte

	entries     []game.Entry
	entriesText []byte
}

// latestGroup has the values in a struct of the group's type. They lie together, since most of the time of comparing
// them goes in fetching them from memory.
type latestGroup struct {
	values reflect.Value
	// pointer is the shared group that they all came from, if they did.
	pointer any
}

func (e *encodings) fit(l *layout) {
	if e.groups != nil {
		return
	}
	e.texts, e.hashes, e.items = make([][]byte, l.members), make([]uint64, l.members), make([][][]byte, l.members)
	for _, g := range l.groups {
		e.groups = append(e.groups, latestGroup{values: reflect.New(g.of).Elem()})
	}
}

var hashSeed = maphash.MakeSeed()

// update encodes a member, unless it has the value already.
func (e *encodings) update(m *member, latest *latestGroup, value reflect.Value, scratch *encoder) error {
	if m.omitted(value) {
		e.hashes[m.n] = 0
		return nil
	}
	before := latest.values.Field(m.field)
	if m.itemized && value.Len() > 0 {
		return e.updateItems(m.n, before, value, scratch)
	}
	if e.hashes[m.n] != 0 && m.same(before, value) {
		return nil
	}
	text, err := scratch.encode(value.Addr().Interface())
	if err == nil {
		before.Set(value)
		e.texts[m.n], e.hashes[m.n] = append(e.texts[m.n][:0], text...), maphash.Bytes(hashSeed, text)
	}
	return err
}

// updateItems encodes only the items that differ from those before. Most moves change one.
func (e *encodings) updateItems(n int, before, list reflect.Value, scratch *encoder) error {
	changed := e.hashes[n] == 0 || before.Len() != list.Len()
	for i := range list.Len() {
		now := item(list, i)
		if i < before.Len() && now.Equal(item(before, i)) {
			continue
		}
		text, err := scratch.encode(now)
		if err != nil {
			e.hashes[n] = 0
			before.SetZero()
			return err
		}
		if i == len(e.items[n]) {
			e.items[n] = append(e.items[n], nil)
		}
		e.items[n][i], changed = append(e.items[n][i][:0], text...), true
	}
	before.Set(list)
	if changed {
		text, lead := e.texts[n][:0], byte('[')
		for _, encoded := range e.items[n][:list.Len()] {
			text, lead = append(append(text, lead), encoded...), ','
		}
		e.texts[n] = append(text, ']')
		e.hashes[n] = maphash.Bytes(hashSeed, e.texts[n])
	}
	return nil
}

// keptEntries is the most entries whose JSON is kept. A move tells few, and most seats get the same ones.
const keptEntries = 32

// ofEntries gives JSON that lasts until scratch is next used.
func (e *encodings) ofEntries(entries []game.Entry, scratch *encoder) ([]byte, error) {
	if slices.Equal(entries, e.entries) {
		return e.entriesText, nil
	}
	text, err := scratch.encode(entries)
	if err == nil && len(entries) <= keptEntries {
		e.entries, e.entriesText = append(e.entries[:0], entries...), append(e.entriesText[:0], text...)
	}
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
