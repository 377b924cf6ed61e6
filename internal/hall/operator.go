package hall

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"vigil/internal/table"
)

// What follows needs no token. It is for whoever runs the server.

// List sums up every table in the store, the most recently played first.
func (h *Hall) List(ctx context.Context) ([]table.Summary, error) {
	ids, err := h.store.Tables(ctx)
	if err != nil {
		return nil, err
	}
	list := []table.Summary{}
	for _, id := range ids {
		s := table.Summary{Table: id, State: "damaged"}
		err := h.Peek(ctx, id, func(t *table.Table) error {
			s = t.Summary()
			return nil
		})
		if err == nil || errors.Is(err, errDamaged) {
			list = append(list, s)
		} else if !errors.Is(err, errNoTable) {
			return nil, err
		}
	}
	slices.SortStableFunc(list, func(a, b table.Summary) int { return b.Played.Compare(a.Played) })
	return list, nil
}

// Export gives a table's archive, with its secrets and its host's notes.
func (h *Hall) Export(ctx context.Context, id string) (archive table.Archive, err error) {
	err = h.Peek(ctx, id, func(t *table.Table) error {
		archive, err = t.Export()
		return err
	})
	return archive, err
}

// Relink makes a new token for a member's seat, or the host's if that is 0: see table.Table.Relink.
func (h *Hall) Relink(ctx context.Context, id string, of int) (token string, err error) {
	token = h.NewToken()
	return token, h.hold(ctx, id, func(r *room) error { return r.table.Relink(of, table.Hash(token)) })
}

// Delete removes a table for good, even one that is damaged.
func (h *Hall) Delete(ctx context.Context, id string) error {
	return h.own(id, func(r *room) error {
		if bodies, err := h.store.Records(ctx, id); len(bodies) == 0 && err == nil {
			r.close()
			return errNoTable
		}
		return r.delete(ctx)
	})
}

// Upgrade brings every table that nobody else is using to the latest format.
func (h *Hall) Upgrade(ctx context.Context) error {
	ids, err := h.store.Opening(ctx, table.Outdated)
	for _, id := range ids {
		if ctx.Err() != nil {
			break
		}
		// A fault is logged where it arises, and must not hold up the other tables.
		_ = h.hold(ctx, id, func(r *room) error {
			if !r.running && len(r.watchers) == 0 {
				r.close()
			}
			return nil
		})
	}
	return cmp.Or(err, ctx.Err())
}
