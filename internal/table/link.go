package table

import (
	"slices"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/pack"
)

// Link lets a key open a seat on any device, in place of that seat's last such key. With the number of another member
// it is the host replacing a lost link: all that opened their seat stops working, the log says so, and the new link
// does not open their notes and whispers so far.
func (t *Table) Link(by *Member, of int, key string) error {
	r := &record{By: by.id}
	if of == 0 || of == by.id {
		r.add(&KeyAdded{Member: by.id, Hash: key, Link: true})
		return t.commit(r)
	}
	if by.id != t.host {
		return errHostOnly
	}
	other, err := t.other(by, of)
	if err != nil {
		return err
	}
	if t.keepsSecrets(other) {
		return errSecretSeat
	}
	r.add(&KeysRevoked{Member: of, Replaced: true, Sealed: true}, &KeyAdded{Member: of, Hash: key, Link: true})
	return t.commit(r)
}

var errSecretSeat = game.Forbidden("secret_seat", "That seat holds the game’s secrets, so until the game is over only whoever runs this server can make a link for it.")

// keepsSecrets reports whether a member's seat would show the secrets of a game that is still running.
func (t *Table) keepsSecrets(m *Member) bool { return t.secretive() && m.wasGM && !t.Over() }

// secretive reports whether the GM keeps secrets from the players: by the game's rules, or in a story of this table's
// own. What Vigil's own stories hold, anyone can read.
func (t *Table) secretive() bool {
	vigils := t.setup.Automated && t.setup.Options[games.PackOption] == pack.Default
	return t.game.Secretive || t.pack != nil || !vigils && t.state.Shared().Memory.HasSecrets()
}

var errTokenInUse = game.Conflict("token_in_use", "That would take the place of another seat on this device. Try again.")

// Adopt lets another key open a member's seat too. A key that opens some other seat is refused, since that may be the
// only way into it.
func (t *Table) Adopt(m *Member, key string) error {
	switch t.keys.opens(key) {
	case m:
		return nil
	case nil:
		return t.commit(&record{events: []game.Event{&KeyAdded{Member: m.id, Hash: key}}})
	default:
		return errTokenInUse
	}
}

// KeyAdded lets a token open a member's seat.
type KeyAdded struct {
	Member int    `json:"member"`
	Hash   string `json:"hash"`
	// Link is true for a private link, of which a member has only one.
	Link bool `json:"link,omitempty"`
	// ByWord is true if it was got with their word. Only they are told, which shows them if someone else has it.
	ByWord bool `json:"by_word,omitempty"`
}

func (e *KeyAdded) apply(t *Table) {
	m := t.member(e.Member)
	if e.Link {
		t.keys.remove(m.link)
		m.link = e.Hash
	}
	t.keys.add(e.Hash, m)
	if e.ByWord {
		t.write(game.Only(m.seat), game.Entry{Style: game.StyleTable, Text: "Your seat was opened with your word.", Secret: true})
	}
}

// KeysRevoked stops every token of a member's from working.
type KeysRevoked struct {
	Member   int  `json:"member"`
	Replaced bool `json:"replaced,omitempty"`
	// Operator is true if whoever runs the server did it.
	Operator bool `json:"operator,omitempty"`
	// Sealed closes the seat's notes and whispers so far, until the operator gives it a link.
	Sealed bool `json:"sealed,omitempty"`
}

func (e *KeysRevoked) apply(t *Table) {
	m := t.member(e.Member)
	t.keys.revoke(m)
	m.word, m.devices = "", nil
	switch {
	case e.Operator:
		m.entries, m.sealed, m.sealedAt, m.amended = slices.Sorted(slices.Values(slices.Concat(m.entries, m.sealed))), nil, 0, nil
		t.announce("Whoever runs this server makes a new private link for " + m.name + "’s seat. Whoever has it can see what that seat sees.")
	case e.Sealed:
		t.seal(m)
		t.announce("The host makes a new private link for " + m.name + "’s seat. It does not open that seat’s notes and whispers so far.")
	case e.Replaced:
		t.announce("The host makes a new private link for " + m.name + "’s seat. Whoever has it can see what that seat sees.")
	}
}

// seal takes a member's notes and whispers out of their log, whose entries are then numbered afresh.
func (t *Table) seal(m *Member) {
	var open []int32
	for _, at := range m.entries {
		if style := t.log.entry(at).Style; style == game.StyleNote || style == game.StyleWhisper {
			m.sealed = append(m.sealed, at)
		} else {
			open = append(open, at)
		}
	}
	m.entries, m.sealedAt, m.amended = open, len(t.history), nil
}
