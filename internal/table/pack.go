package table

import (
	"strings"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/story"
)

var (
	errPackIsGMs   = game.Forbidden("gm_only", "Only the GM can have or replace the table’s pack.")
	errNoPack      = &game.Refusal{Class: game.ClassNotFound, Code: "no_pack", Detail: "Nobody has brought a pack to this table."}
	errPackInScene = game.Conflict("in_scene", "A pack can be replaced between scenes. Finish this one first.")
	errTwoPacks    = game.Invalid("two_packs", "Bring a pack, or choose one of the server’s, but not both.")
)

// PackBrought gives the table a pack of its own, in place of any other.
type PackBrought struct {
	Text string `json:"text"`
	// From is a scene that is told as soon as its moment comes.
	From game.Word `json:"from,omitempty"`

	// read is nil until the text has been parsed.
	read *games.Brought
}

func (e *PackBrought) apply(t *Table) {
	if t.pack != nil {
		t.pack.read = nil
	}
	t.pack, t.limited = e, nil
}

// bringing checks that a pack suits the table.
func (t *Table) bringing(brought *games.Brought) (*PackBrought, error) {
	if brought.Game != t.game {
		return nil, game.Invalid("wrong_game", "That pack is for "+brought.Game.Title+", and this table plays "+t.game.Title+".")
	}
	return &PackBrought{Text: brought.Text, read: brought}, nil
}

// packBot plays the table's pack. If this release cannot read one that was brought, Vigil's own steps in.
func (t *Table) packBot() game.Bot {
	if t.pack != nil && t.pack.read == nil {
		read, err := games.Bring(strings.NewReader(t.pack.Text))
		if err == nil && read.Game == t.game {
			t.pack.read = read
		} else {
			t.env.Logger.Warn("a table's own pack cannot be used", "table", t.id)
		}
	}
	switch {
	case t.pack == nil || t.pack.read == nil:
		return t.env.Library.Bot(t.game, t.setup)
	case t.pack.From != "":
		return t.pack.read.Bot.(story.Bot).Tried(&story.Trial{Start: string(t.pack.From)})
	}
	return t.pack.read.Bot
}

// scenario is the title of the pack that was brought, for the person who runs it or hosts Vigil's telling of it.
func (t *Table) scenario(m *Member) string {
	if t.pack == nil || t.pack.read == nil || m.seat != game.GM && (m.id != t.host || !t.inSeat(game.GM).bot) {
		return ""
	}
	return t.pack.read.Title
}

// MayReplacePack refuses anyone but the GM, and them in the middle of a scene.
func (t *Table) MayReplacePack(m *Member) error {
	switch {
	case m.seat != game.GM:
		return errPackIsGMs
	case t.Over():
		return game.ErrOver
	case !t.state.BetweenScenes() || game.Choosing(t.state) || t.call != nil:
		return errPackInScene
	}
	return nil
}

// ReplacePack gives the table another pack. What has been told and remembered stays, and no player sees the change.
func (t *Table) ReplacePack(m *Member, brought *games.Brought) error {
	if err := t.MayReplacePack(m); err != nil {
		return err
	}
	event, err := t.bringing(brought)
	if err != nil {
		return err
	}
	return t.commit(&record{By: m.id, events: []game.Event{event}})
}

// Pack is the YAML of the pack that was brought. It is the GM's secret until the game is over.
func (t *Table) Pack(m *Member) (string, error) {
	switch {
	case !t.mayExport(m):
		return "", errPackIsGMs
	case t.pack == nil:
		return "", errNoPack
	}
	return t.pack.Text, nil
}

// bringsPack reports whether a record holds a pack, and so may be far larger than any other.
func (r *record) bringsPack() bool {
	if len(r.events) != 1 {
		return false
	}
	_, brings := r.events[0].(*PackBrought)
	return brings
}
