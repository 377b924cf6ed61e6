package table

import (
	"encoding/json"
	"slices"

	"vigil/internal/dice"
	"vigil/internal/game"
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
	Version int    `json:"vigil_archive"`
	Game    string `json:"game"`
	// Seat is the number of whoever saved it, who gets that seat again on opening it.
	Seat    int               `json:"seat"`
	Records []json.RawMessage `json:"records"`
}

var errNoArchive = game.Forbidden("archive_secret", "This seat may not have the archive until the game is over.")

// mayExport lets the host and the GM have the archive, or only a person who is GM while the game keeps
// secrets. Once it is over, anyone may.
func (t *Table) mayExport(m *Member) bool {
	return m != t.spectator && (t.Over() || m.seat == game.GM || m.id == t.host && !t.secretive())
}

// Archive writes the table out. It holds no token, invitation, webhook or subscription, no seed until the game is over, no
// note or whisper that this seat could not see, and nothing of anyone's other games.
func (t *Table) Archive(m *Member) (Archive, error) {
	if !t.mayExport(m) {
		return Archive{}, errNoArchive
	}
	return t.archive(m, m.sealedAt)
}

// archive leaves out the notes and whispers before the record at sealedAt.
func (t *Table) archive(asker *Member, sealedAt int) (Archive, error) {
	archive := Archive{Version: Version, Game: t.game.ID, Seat: asker.id}
	for at, past := range t.history {
		r := &record{At: past.At, By: past.By, Play: past.Play, Automated: past.Automated, Hidden: past.Hidden, Real: past.Real, Void: past.Void, Dice: past.Dice}
		for _, e := range past.events {
			if kept := t.exported(e, asker, at < sealedAt); kept != nil {
				r.add(kept)
			}
		}
		if len(r.events) == 0 {
			continue
		}
		body, err := t.encode(r)
		if err != nil {
			return Archive{}, err
		}
		archive.Records = append(archive.Records, body)
	}
	return archive, nil
}

// local reports whether an event belongs to this server's dealings with the table's people, and so is in no archive.
func local(e game.Event) bool {
	switch e.(type) {
	case *Asked, *WordSet, *Subscribed, *Pushed, *ChannelSet, *MentionSet, *Greeted, *Posted, *Pinged:
		return true
	}
	return false
}

// exported is an event as it may leave the server, or nil.
func (t *Table) exported(e game.Event, asker *Member, sealed bool) game.Event {
	seed := func(s Seeded) Seeded {
		if !t.Over() {
			s.Seed = dice.Seed{}
		}
		return s
	}
	if local(e) {
		return nil
	}
	switch e := e.(type) {
	case *Opened:
		return &Opened{Version: e.Version, Game: e.Game, Setup: e.Setup, Seeded: seed(e.Seeded)}
	case *Imported:
		return &Imported{Seeded: seed(e.Seeded)}
	case *InviteChanged:
		return &InviteChanged{}
	case *KeyAdded, *game.Met:
		return nil
	case *Noted:
		if sealed || e.Member != asker.id {
			return nil
		}
	case *OrdersLeft:
		if e.Member != asker.id {
			return nil
		}
	case *Whispered:
		if sealed || e.Member != asker.id && e.To != asker.id {
			return nil
		}
	case *Struck:
		if len(e.Readers) > 0 && !slices.Contains(e.Readers, asker.id) {
			return nil
		}
	}
	return e
}
