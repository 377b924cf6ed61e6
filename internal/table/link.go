package table

import (
	"context"
	"maps"

	"vigil/internal/game"
)

// Link makes a token that opens a seat on any device, in place of that seat's last such token. With the
// number of another member it is the host replacing a lost link: all that opened their seat stops
// working, and the log says so.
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
		if _, err := t.other(by, of); err != nil {
			return err
		}
		r.add(&KeysRevoked{Member: of, Replaced: true}, &KeyAdded{Member: of, Hash: hash(token), Link: true})
		return t.commit(r)
	})
	return token, err
}

// Adopt lets another token open this seat too, as when a private link is followed on a new device.
func (s Seat) Adopt(ctx context.Context, token string) error {
	return s.change(ctx, func(t *table, m *member) error {
		if t.keys[hash(token)] == m {
			return nil
		}
		return t.commit(&record{By: m.id, events: []game.Event{&KeyAdded{Member: m.id, Hash: hash(token)}}})
	})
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
}

func (e *KeysRevoked) apply(t *table) {
	m := t.member(e.Member)
	maps.DeleteFunc(t.keys, func(_ string, owner *member) bool { return owner == m })
	if e.Replaced {
		by := "The host"
		if e.Operator {
			by = "Whoever runs this server"
		}
		t.announce(by + " makes a new private link for " + m.name + "’s seat. Whoever has it can see what that seat sees.")
	}
}
