package hall

import (
	"context"
	"errors"
	"time"

	"vigil/internal/table"
)

// Expire deletes each table whose last record is older than an age, unless someone has it open. A table that
// another server owns is left to that server.
func (h *Hall) Expire(ctx context.Context, age time.Duration) {
	err := h.expireBefore(ctx, h.Now().Add(-age))
	if err != nil && ctx.Err() == nil {
		h.log.Error("cannot expire tables", "error", err)
	}
}

func (h *Hall) expireBefore(ctx context.Context, cutoff time.Time) error {
	ids, err := h.store.Tables(ctx)
	if err != nil {
		return err
	}
	for _, id := range ids {
		stale, err := h.stale(ctx, id, cutoff)
		if stale {
			err = h.expire(ctx, id, cutoff)
		}
		if err != nil && !errors.Is(err, ErrMoved) {
			return err
		}
	}
	return nil
}

func (h *Hall) expire(ctx context.Context, id string, cutoff time.Time) error {
	return h.own(id, func(r *room) error {
		// Only its owner can be sure that no move has been made since the first look.
		stale, err := h.stale(ctx, id, cutoff)
		if stale && len(r.watchers) == 0 {
			return r.delete(ctx)
		}
		if r.table == nil {
			r.close()
		}
		return err
	})
}

// stale reports whether a table's last record is from before a time. One whose time cannot be read is kept.
func (h *Hall) stale(ctx context.Context, id string, cutoff time.Time) (bool, error) {
	body, err := h.store.Last(ctx, id)
	if err != nil {
		return false, err
	}
	at, readable := table.TimeOf(body)
	return readable && at.Before(cutoff), nil
}
