package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"vigil/internal/games"
)

// Damage is a record that cannot be read.
type Damage struct {
	// Record counts from 1.
	Record int
	Cause  error
}

func (d *Damage) Error() string { return fmt.Sprintf("record %d: %v", d.Record, d.Cause) }

// Load replays a table's records, of which there must be some. Those of an older format are first upgraded, in the
// Log too. Its error is a *Damage, or the Log's.
func Load(id string, env Env, bodies [][]byte) (*Table, error) {
	upgraded, err := upgrade(bodies, false)
	if err != nil {
		return nil, &Damage{len(bodies), err}
	}
	t := blank(id, env)
	for i, body := range bodies {
		if err := t.replay(body); err != nil {
			return nil, &Damage{i + 1, err}
		}
	}
	if len(upgraded) > 0 {
		return t, env.Log.Append(Write{Replace: upgraded})
	}
	return t, nil
}

// TimeOf gives the time of a stored record, if it can be read.
func TimeOf(body []byte) (time.Time, bool) {
	var r record
	readable := json.Unmarshal(body, &r) == nil && r.At > 0
	return time.UnixMilli(r.At), readable
}

func (t *Table) replay(body []byte) error {
	r, err := t.decode(body)
	if err == nil {
		t.apply(r)
	}
	return err
}

// decode reads a record. The first also sets up the table's game.
func (t *Table) decode(body []byte) (r *record, err error) {
	r = &record{size: len(body)}
	if err := json.Unmarshal(body, r); err != nil {
		return nil, err
	}
	if t.game == nil {
		if err := t.startFrom(r); err != nil {
			return nil, err
		}
	}
	if len(r.Stored) > maxEvents {
		return nil, fmt.Errorf("it has more than %d events", maxEvents)
	}
	r.events, err = t.codec.Read(r.Stored)
	return r, err
}

// startFrom sets up the game that a first record names.
func (t *Table) startFrom(first *record) error {
	var opened Opened
	if len(first.Stored) == 0 || first.Stored[0].Type != events.Name(&opened) {
		return errors.New("the first record does not open a table")
	}
	if err := json.Unmarshal(first.Stored[0].Data, &opened); err != nil {
		return err
	}
	if opened.Version > Version {
		return fmt.Errorf("it is in format %d, from a newer release of Vigil; this one reads up to %d", opened.Version, Version)
	}
	g, err := games.Find(opened.Game)
	if err == nil {
		t.start(g, &opened)
	}
	return err
}
