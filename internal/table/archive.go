package table

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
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

// Limits of an archive.
const (
	MaxArchive = 32 << 20
	// maxNumber is far above any count in a real game, and keeps a forged one from being drawn or rolled.
	maxNumber = 100_000
)

// Archive is a whole table as one file.
type Archive struct {
	// Version is that of the format.
	Version int       `json:"vigil_archive"`
	Game    string    `json:"game"`
	Records []*record `json:"records"`
}

var errNoArchive = game.Forbidden("archive_secret", "This seat may not have the archive until the game is over.")

// mayExport lets the host and the GM have the archive, or only a person who is GM while the game keeps
// secrets. Once it is over, anyone may.
func (t *table) mayExport(m *member) bool {
	return m != t.spectator && (t.over() || m.seat == game.GM || m.id == t.host && !t.game.Secretive)
}

// Archive writes the table out. It holds no token, no invitation, no seed until the game is over, and no
// note or whisper that this seat could not see.
func (s Seat) Archive(ctx context.Context) (archive Archive, err error) {
	err = s.use(ctx, func(t *table, m *member) error {
		if !t.mayExport(m) {
			return errNoArchive
		}
		archive, err = t.archive(m)
		return err
	})
	return archive, err
}

func (t *table) archive(asker *member) (_ Archive, err error) {
	archive := Archive{Version: Version, Game: t.game.ID}
	for _, past := range t.history {
		r := &record{At: past.At, By: past.By, Play: past.Play, Automated: past.Automated, Hidden: past.Hidden, Real: past.Real, Dice: past.Dice}
		for _, e := range past.events {
			if e = t.exported(e, asker); e != nil {
				r.add(e)
			}
		}
		if r.Stored, err = t.codec.Write(r.events); err != nil {
			return Archive{}, err
		}
		if len(r.events) > 0 {
			archive.Records = append(archive.Records, r)
		}
	}
	return archive, nil
}

// exported is an event as it may leave the server, or nil.
func (t *table) exported(e game.Event, asker *member) game.Event {
	seed := func(s Seeded) Seeded {
		if !t.over() {
			s.Seed = dice.Seed{}
		}
		return s
	}
	switch e := e.(type) {
	case *Opened:
		return &Opened{Version: e.Version, Game: e.Game, Setup: e.Setup, Seeded: seed(e.Seeded)}
	case *Imported:
		return &Imported{Seeded: seed(e.Seeded)}
	case *InviteChanged:
		return &InviteChanged{}
	case *KeyAdded:
		return nil
	case *Noted:
		if e.Member != asker.id {
			return nil
		}
	case *Whispered:
		if e.Member != asker.id && e.To != asker.id {
			return nil
		}
	}
	return e
}

// Seeded is the source of a table's dice, and the hash by which it can be checked.
type Seeded struct {
	// Seed is all zeros where it is withheld.
	Seed       dice.Seed `json:"seed"`
	Commitment string    `json:"commitment"`
}

func commitment(seed dice.Seed) string {
	sum := sha256.Sum256(seed[:])
	return hex.EncodeToString(sum[:])
}

func (h *Hall) newSeed() (s Seeded) {
	h.Random(s.Seed[:])
	s.Commitment = commitment(s.Seed)
	return s
}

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

// Delete removes the table for good. Only its host may.
func (s Seat) Delete(ctx context.Context) error {
	return s.use(ctx, func(t *table, m *member) error {
		if m.id != t.host {
			return errHostOnly
		}
		return t.delete(ctx)
	})
}

func (t *table) delete(ctx context.Context) error {
	defer t.drop()
	if err := t.hall.store.Delete(ctx, t.id); err != nil {
		return t.hall.failed("cannot delete a table", t.id, err)
	}
	t.hall.log.Info("deleted a table", "table", t.id)
	return nil
}
