package table

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"log/slog"
	"reflect"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"vigil/internal/dice"
	"vigil/internal/game"
	"vigil/internal/games"
)

// Imported marks where a table came to a new server. A game that is still running gets new dice.
type Imported struct {
	Seeded
	Invite string `json:"invite,omitempty"`
}

func (e *Imported) apply(t *Table) {
	t.setInvite(e.Invite)
	if e.Commitment != "" {
		t.seeded, t.cup = e.Seeded, dice.Cup{Seed: e.Seed}
	}
}

func damaged(format string, args ...any) error {
	return game.Invalid("bad_archive", "That archive cannot be used: "+game.Sentence(fmt.Sprintf(format, args...)))
}

// readArchive replays an archive on a table that belongs to no hall.
func readArchive(data []byte) (t *Table, err error) {
	bodies, err := splitArchive(game.TrimBOM(data))
	if err != nil {
		return nil, err
	}
	if _, err := upgrade(bodies, true); err != nil {
		return nil, damaged("it is not in the format that it names (%v)", err)
	}
	t = blank("", Env{Now: time.Now, Logger: slog.Default()})
	n := 0
	defer func() {
		if recover() != nil {
			t, err = nil, damaged("record %d does not follow from those before it", n+1)
		}
	}()
	for n = range bodies {
		if err := t.admit(bodies[n]); err != nil {
			return nil, damaged("record %d is damaged (%v)", n+1, err)
		}
	}
	t.limited = games.Library{}.Bot(t.game, t.setup) // Any pack of its own is parsed when the table is first used.
	for seat := range game.Seat(len(t.members)) {
		t.View(t.inSeat(seat))
	}
	_ = t.member(t.host).name // An archive must have its host.
	return t, nil
}

// splitArchive gives an archive's records. It looks at one at a time, so that a file of the wrong shape is refused
// before it has taken any memory.
func splitArchive(data []byte) (bodies [][]byte, err error) {
	var file struct {
		Version int `json:"vigil_archive"`
	}
	switch err := json.Unmarshal(data, &file); {
	case err != nil && strings.Contains(err.Error(), "unexpected end"):
		return nil, damaged("it is cut short")
	case err != nil:
		return nil, damaged("it is not valid JSON of the right shape (%v)", err)
	case file.Version > Version:
		return nil, damaged("it is in format %d, from a newer release of Vigil; this one reads up to %d", file.Version, Version)
	}
	for item := range recordsOf(data) {
		switch {
		case item[0] != '{':
			return nil, damaged("record %d is not an object", len(bodies)+1)
		case len(bodies) == maxRecords:
			return nil, damaged("it has more than %d records", maxRecords)
		case compactSize(item) > maxPackRecord:
			return nil, damaged("record %d is longer than %d KiB", len(bodies)+1, maxPackRecord>>10)
		}
		bodies = append(bodies, item)
	}
	if file.Version < 1 || len(bodies) == 0 {
		return nil, damaged("it is not a Vigil archive")
	}
	return bodies, nil
}

// compactSize is the size of valid JSON without the white space that someone may have laid it out with.
func compactSize(value []byte) int {
	var compact bytes.Buffer
	_ = json.Compact(&compact, value)
	return compact.Len()
}

// recordsOf finds the items of "records" in valid JSON. They are slices of it, and not copies.
func recordsOf(data []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		var item json.RawMessage
		file := json.NewDecoder(bytes.NewReader(data))
		_, err := file.Token() // It opens the object.
		for err == nil && file.More() {
			if key, _ := file.Token(); key != "records" {
				err = file.Decode(&item)
				continue
			}
			opening, _ := file.Token()
			for opening == json.Delim('[') && file.More() && file.Decode(&item) == nil {
				if end := int(file.InputOffset()); !yield(data[end-len(item) : end : end]) {
					return
				}
			}
			return
		}
	}
}

// admit checks and tidies a record that a stranger may have written, and applies it.
func (t *Table) admit(body []byte) error {
	if compactSize(body) > maxRecordSize && gjson.GetBytes(body, "events.#.type").Raw != `["`+events.Name(&PackBrought{})+`"]` {
		return fmt.Errorf("it is longer than %d KiB", maxRecordSize>>10)
	}
	r, err := t.decode(body)
	if err != nil {
		return err
	}
	for _, e := range r.events {
		if err := tidy(e); err != nil {
			return err
		}
	}
	r.Key, r.Digest = digest{}, digest{}
	// Its size is that of all that it was read into, which may be far more than was in the file.
	body, err = t.encode(r)
	if err != nil {
		return err
	}
	r.size = len(body)
	if r.size > r.sizeLimit() || t.size+r.size > MaxArchive || t.log.length > maxEntries {
		return errors.New("it is longer than a table can be")
	}
	t.apply(r)
	if len(t.members) > game.MaxSeats {
		return errors.New("it opens a seat")
	}
	return nil
}

// tidy refuses an event that no server would have written, and cleans its text as typed text is cleaned.
func tidy(e game.Event) (err error) {
	if local(e) {
		return errors.New("it belongs to another server")
	}
	switch e := e.(type) {
	case *KeyAdded:
		return errors.New("it opens a seat")
	case *PackBrought: // Its text is read as any stranger's pack is.
		e.From = game.Word(game.Tidy(string(e.From)))
		return nil
	case *game.Met:
		return errors.New("it tells of other tables")
	case *DeadlineSet:
		if game.Deadline(e.Within) == 0 {
			return errors.New("it sets no deadline")
		}
	case *Opened:
		for key, value := range e.Setup.Options {
			if key != game.Tidy(key) || value != game.Tidy(value) {
				return errors.New("an option has a control code in it")
			}
		}
	}
	game.Walk(e, func(name string, value reflect.Value) {
		switch kind := value.Kind(); {
		case kind == reflect.Int && (value.Int() > maxNumber || value.Int() < -maxNumber), kind == reflect.Int8 && (value.Int() < 1 || value.Int() > 6):
			err = fmt.Errorf("%q is out of range", name)
		case kind != reflect.String || value.Len() == 0:
		case game.IsProse(value):
			value.SetString(game.TidyLines(value.String()))
		default:
			value.SetString(cmp.Or(game.Tidy(value.String()), "?"))
		}
	})
	return err
}

// saver is the member whom an archive names as having saved it. One of format 1 names nobody, but while a game keeps
// secrets only its GM could have.
func (t *Table) saver(named int) *Member {
	if m, err := t.other(nil, named); err == nil {
		return m
	}
	if gm := t.inSeat(game.GM); t.keepsSecrets(gm) && !gm.bot && !gm.removed {
		return gm
	}
	return t.member(t.host)
}

// Import writes an archive to an empty Log, whole or not at all, and gives the new table's invitation. The key opens
// the seat of whoever saved the archive, who becomes the host.
func Import(env Env, data []byte, key string) (invite string, err error) {
	t, err := readArchive(data)
	if err != nil {
		return "", err
	}
	imported := &Imported{Invite: env.Random.invite()}
	if !t.Over() {
		imported.Seeded = env.Random.seed()
	}
	owner := t.saver(int(gjson.GetBytes(game.TrimBOM(data), "seat").Int()))
	last := &record{At: env.Now().UnixMilli(), events: []game.Event{imported, &KeyAdded{Member: owner.id, Hash: key}}}
	if owner.id != t.host {
		last.add(&HostChanged{To: owner.id, Claimed: true})
	}
	write := Write{Seq: 1, Keys: lookups(last.events), Timed: t.Timed()}
	for _, r := range append(t.history, last) {
		body, err := t.encode(r)
		if err != nil {
			return "", err
		}
		write.Bodies = append(write.Bodies, body)
	}
	return showInvite(imported.Invite), env.Log.Append(write)
}
