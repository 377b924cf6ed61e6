package table

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"vigil/internal/game"
)

// What follows needs no token. It is for whoever runs the server.

// Summary is a table in a list.
type Summary struct {
	Table string `json:"table"`
	Game  string `json:"game,omitempty"`
	// State is open, over or damaged. A damaged table has only its id.
	State   string    `json:"state"`
	Host    string    `json:"host,omitempty"`
	People  int       `json:"people,omitempty"`
	Records int       `json:"records,omitempty"`
	Played  time.Time `json:"played,omitzero"`
}

// List sums up every table in the store, the most recently played first.
func (h *Hall) List(ctx context.Context) ([]Summary, error) {
	ids, err := h.store.Tables(ctx)
	if err != nil {
		return nil, err
	}
	list := []Summary{}
	for _, id := range ids {
		s := Summary{Table: id, State: "damaged"}
		err := h.peek(ctx, id, func(t *table) error {
			s = Summary{id, t.game.ID, "open", t.member(t.host).name, 0, len(t.history), t.clock.at.UTC()}
			s.People = len(game.Without(t.members, func(m *member) bool { return m.bot || m.away }))
			if t.over() {
				s.State = "over"
			}
			return nil
		})
		if err == nil || errors.Is(err, errDamaged) {
			list = append(list, s)
		} else if !errors.Is(err, errNoTable) {
			return nil, err
		}
	}
	slices.SortStableFunc(list, func(a, b Summary) int { return b.Played.Compare(a.Played) })
	return list, nil
}

// Export gives a table's archive, with its secrets and its host's notes.
func (h *Hall) Export(ctx context.Context, id string) (archive Archive, err error) {
	err = h.peek(ctx, id, func(t *table) error {
		archive, err = t.archive(t.member(t.host), 0)
		return err
	})
	return archive, err
}

// Relink makes a new token for a member's seat, or the host's if that is 0, in place of all that opened it.
// It opens all of the seat's notes and whispers. The table's log says so.
func (h *Hall) Relink(ctx context.Context, id string, of int) (token string, err error) {
	token = h.NewToken()
	return token, h.hold(ctx, id, func(t *table) error {
		m, err := t.other(nil, cmp.Or(of, t.host))
		if err != nil {
			return game.Invalid("unknown_seat", "That table has no such seat. It has "+game.List(t.roster())+".")
		}
		return t.commit(&record{events: []game.Event{
			&KeysRevoked{Member: m.id, Replaced: true, Operator: true}, &KeyAdded{Member: m.id, Hash: hash(token), Link: true},
		}})
	})
}

// roster names the people at the table, each with their number.
func (t *table) roster() (people []string) {
	for _, m := range t.members {
		if !m.removed && !m.bot {
			people = append(people, fmt.Sprintf("%d (%s)", m.id, m.name))
		}
	}
	return people
}

// Upgrade brings every table that nobody else is using to the latest format.
func (h *Hall) Upgrade(ctx context.Context) error {
	ids, err := h.store.Opening(ctx, func(first []byte) bool { return formatOf(first) < Version })
	for _, id := range ids {
		if ctx.Err() != nil {
			break
		}
		// A fault is logged where it arises, and must not hold up the other tables.
		_ = h.hold(ctx, id, func(t *table) error {
			if !t.running {
				t.drop()
			}
			return nil
		})
	}
	return cmp.Or(err, ctx.Err())
}
