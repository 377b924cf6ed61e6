package table

import (
	"context"
	"encoding/json"
	"errors"
	"time"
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
	t, err := h.claim(id)
	if err != nil {
		return err
	}
	defer t.unlock()
	// Only its owner can be sure that no move has been made since the first look.
	stale, err := h.stale(ctx, id, cutoff)
	if stale && len(t.watchers) == 0 {
		return t.delete(ctx)
	}
	if t.game == nil {
		t.drop()
	}
	return err
}

// stale reports whether a table's last record is from before a time. One whose time cannot be read is kept.
func (h *Hall) stale(ctx context.Context, id string, cutoff time.Time) (bool, error) {
	body, err := h.store.Last(ctx, id)
	if err != nil {
		return false, err
	}
	var last record
	readable := json.Unmarshal(body, &last) == nil && last.At > 0
	return readable && last.At < cutoff.UnixMilli(), nil
}
