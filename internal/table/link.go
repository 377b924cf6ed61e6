package table

import (
	"context"
	"maps"
	"slices"

	"vigil/internal/game"
)

// Link makes a token that opens a seat on any device, in place of that seat's last such token. With the
// number of another member it is the host replacing a lost link: all that opened their seat stops
// working, the log says so, and the new link does not open their notes and whispers so far.
func (s Seat) Link(ctx context.Context, of int) (token string, err error) {
	token = s.hall.NewToken()
	err = s.change(ctx, func(t *table, by *member) error {
		r := &record{By: by.id}
		if of == 0 || of == by.id {
			r.add(&KeyAdded{Member: by.id, Hash: hash(token), Link: true})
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
		r.add(&KeysRevoked{Member: of, Replaced: true, Sealed: true}, &KeyAdded{Member: of, Hash: hash(token), Link: true})
		return t.commit(r)
	})
	return token, err
}

var errSecretSeat = game.Forbidden("secret_seat", "That seat holds the game’s secrets, so until the game is over only whoever runs this server can make a link for it.")

// keepsSecrets reports whether a member's seat would show the secrets of a game that is still running.
func (t *table) keepsSecrets(m *member) bool { return t.game.Secretive && m.wasGM && !t.over() }

var errTokenInUse = game.Conflict("token_in_use", "That would take the place of another seat on this device. Try again.")

// Adopt lets another token open this seat too, as when a private link is followed on a new device.
// A token that opens some other seat is refused, since that may be the only way into it.
func (s Seat) Adopt(ctx context.Context, token string) error {
	return s.change(ctx, func(t *table, m *member) error {
		switch t.keys[hash(token)] {
		case m:
			return nil
		case nil:
			return t.commit(&record{By: m.id, events: []game.Event{&KeyAdded{Member: m.id, Hash: hash(token)}}})
		default:
			return errTokenInUse
		}
	})
}

// Members gives the number of the member whom each token opens at a table, or 0 where it opens nobody.
// Unlike a use of their seats, it does not count as hearing from them.
func (h *Hall) Members(ctx context.Context, id string, tokens []string) ([]int, error) {
	members := make([]int, len(tokens))
	err := h.use(ctx, id, func(t *table) error {
		for i, token := range tokens {
			if m := t.keys[hash(token)]; m != nil {
				members[i] = m.id
			}
		}
		return nil
	})
	return members, err
}

// KeyAdded lets a token open a member's seat.
type KeyAdded struct {
	Member int    `json:"member"`
	Hash   string `json:"hash"`
	// Link is true for a private link, of which a member has only one.
	Link bool `json:"link,omitempty"`
}

func (e *KeyAdded) apply(t *table) {
	m := t.member(e.Member)
	if e.Link {
		delete(t.keys, m.link)
		m.link = e.Hash
	}
	t.keys[e.Hash] = m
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

func (e *KeysRevoked) apply(t *table) {
	m := t.member(e.Member)
	maps.DeleteFunc(t.keys, func(_ string, owner *member) bool { return owner == m })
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
func (t *table) seal(m *member) {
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
