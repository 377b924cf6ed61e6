package table

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/tidwall/gjson"

	"vigil/internal/game"
	"vigil/internal/table/format1"
)

// Outdated reports whether a table's first record names an older format.
func Outdated(first []byte) bool {
	version := gjson.GetBytes(first, "events.0.data.version")
	return version.Type == gjson.Number && version.Int() < Version
}

// upgrade brings a table's records to the latest format, in place. It gives those that it changed, by number.
// exported says that they come from an archive.
func upgrade(bodies [][]byte, exported bool) (changed map[int][]byte, err error) {
	if !Outdated(bodies[0]) {
		return nil, nil
	}
	before := slices.Clone(bodies)
	if err := format1.Upgrade(bodies, exported); err != nil {
		return nil, err
	}
	if err := mend(bodies, exported); err != nil {
		return nil, err
	}
	changed = map[int][]byte{}
	for i, body := range bodies {
		if !bytes.Equal(body, before[i]) {
			changed[i+1] = body
		}
	}
	return changed, nil
}

// maxMending bounds the records that mend may replay.
const maxMending = 300_000

// mend voids the moves that cannot follow from the records before them. In format 1 a take-back could bring back a
// state that had been undone, and play then went on from it.
func mend(bodies [][]byte, exported bool) error {
	takesBack := func(body []byte) bool { return bytes.Contains(body, []byte(`"table.took-back"`)) }
	first := slices.IndexFunc(bodies, takesBack)
	if first < 0 {
		return nil
	}
	for range maxMending / len(bodies) {
		at := misfit(bodies, exported)
		if at <= first {
			break
		}
		var r record
		if err := json.Unmarshal(bodies[at], &r); err != nil {
			return err
		}
		r.Void = true
		body, err := json.Marshal(&r)
		if err != nil {
			return err
		}
		bodies[at] = body
	}
	return nil
}

// misfit finds the first move that cannot be applied, or the last if the table cannot then be shown. It gives -1
// if there is none, or if the fault is of another sort.
func misfit(bodies [][]byte, exported bool) (at int) {
	t := blank("", Env{})
	apply := t.replay
	if exported {
		apply = t.admit
	}
	at = -1
	defer func() {
		if recover() == nil {
			at = -1
		}
	}()
	for i, body := range bodies {
		if gjson.GetBytes(body, "play").Bool() && !gjson.GetBytes(body, "void").Bool() {
			at = i
		}
		if apply(body) != nil {
			return -1
		}
	}
	for _, m := range t.members {
		game.Look(t.state).View(m.seat)
	}
	return -1
}
