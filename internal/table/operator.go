package table

import (
	"context"
	"errors"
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
		archive, err = t.archive(t.member(t.host))
		return err
	})
	return archive, err
}

// Rehost makes a new token for the host's seat, in place of all that opened it. The table's log says so.
func (h *Hall) Rehost(ctx context.Context, id string) (token string, err error) {
	token = h.NewToken()
	return token, h.hold(ctx, id, func(t *table) error {
		return t.commit(&record{events: []game.Event{
			&KeysRevoked{Member: t.host, Replaced: true, Operator: true}, &KeyAdded{Member: t.host, Hash: hash(token), Link: true},
		}})
	})
}
