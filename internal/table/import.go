package table

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"reflect"
	"strings"

	"vigil/internal/dice"
	"vigil/internal/game"
	"vigil/internal/store"
)

// Imported marks where a table came to a new server. A game that is still running gets new dice.
type Imported struct {
	Seeded
	Invite string `json:"invite,omitempty"`
}

func (e *Imported) apply(t *table) {
	if t.setInvite(e.Invite); e.Commitment != "" {
		t.seeded, t.cup = e.Seeded, dice.Cup{Seed: e.Seed}
	}
}

func damaged(format string, args ...any) error {
	return game.Invalid("bad_archive", "That archive cannot be used: "+game.Sentence(fmt.Sprintf(format, args...)))
}

// readArchive replays an archive on a table that belongs to no hall.
func readArchive(data []byte) (t *table, err error) {
	var file struct {
		Version int               `json:"vigil_archive"`
		Records []json.RawMessage `json:"records"`
	}
	switch err := json.Unmarshal(bytes.TrimSpace(game.TrimBOM(data)), &file); {
	case err != nil && strings.Contains(err.Error(), "unexpected end"):
		return nil, damaged("it is cut short")
	case err != nil:
		return nil, damaged("it is not valid JSON of the right shape (%v)", err)
	case file.Version > Version:
		return nil, damaged("it is in format %d, from a newer release of Vigil; this one reads up to %d", file.Version, Version)
	case file.Version < 1 || len(file.Records) == 0:
		return nil, damaged("it is not a Vigil archive")
	case len(file.Records) > maxRecords:
		return nil, damaged("it has more than %d records", maxRecords)
	}
	t = NewHall(nil, slog.Default()).detached("")
	n := 0
	defer func() {
		if recover() != nil {
			t, err = nil, damaged("record %d does not follow from those before it", n+1)
		}
	}()
	for n = range file.Records {
		if err := errors.Join(t.replay(file.Records[n]), t.plausible()); err != nil {
			return nil, damaged("record %d is damaged (%v)", n+1, err)
		}
	}
	for seat := range game.Seat(len(t.members)) {
		t.view(t.inSeat(seat))
	}
	_ = t.member(t.host).name // An archive must have its host.
	return t, nil
}

// plausible checks the latest record of an archive for what no server would have put there.
func (t *table) plausible() (err error) {
	if len(t.history) == 0 {
		return nil
	}
	for _, e := range t.history[len(t.history)-1].events {
		if _, key := e.(*KeyAdded); key || len(t.members) >= game.MaxSeats {
			return errors.New("it opens a seat")
		}
		game.Walk(e, func(name string, value reflect.Value) {
			if value.Kind() == reflect.Int && (value.Int() > maxNumber || value.Int() < -maxNumber) || value.Kind() == reflect.Int8 && (value.Int() < 1 || value.Int() > 6) {
				err = fmt.Errorf("%q is out of range", name)
			}
		})
	}
	return err
}

// Import makes a new table from an archive, with a token in the host's seat. It is stored whole or not at all.
func (h *Hall) Import(data []byte, token string) (Seat, string, error) {
	t, err := readArchive(data)
	if err != nil {
		return Seat{}, "", err
	}
	imported := &Imported{Invite: h.newInvite()}
	if !t.over() {
		imported.Seeded = h.newSeed()
	}
	seat := Seat{h, h.newTableID(), hash(token)}
	last := &record{At: h.Now().UnixMilli(), events: []game.Event{imported, &KeyAdded{Member: t.host, Hash: seat.key}}}
	write := store.Write{Table: seat.Table, Seq: 1, Keys: lookups(last.events)}
	size := 0
	for _, r := range append(t.history, last) {
		r.Key, r.Digest = "", ""
		body, err := t.encode(r)
		if err != nil {
			return Seat{}, "", err
		}
		if size += len(body); size > MaxArchive {
			return Seat{}, "", damaged("it is longer than a table can be")
		}
		write.Bodies = append(write.Bodies, body)
	}
	if err := h.store.Append(write); err != nil {
		return Seat{}, "", h.failed("cannot store an imported table", seat.Table, err)
	}
	return seat, showInvite(imported.Invite), nil
}
