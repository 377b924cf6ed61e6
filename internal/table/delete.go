package table

import "context"

// Delete removes the table for good. Only its host may.
func (s Seat) Delete(ctx context.Context) error {
	return s.use(ctx, func(t *table, m *member) error {
		if m.id != t.host {
			return errHostOnly
		}
		return t.delete(ctx)
	})
}

func (t *table) delete(ctx context.Context) error {
	defer t.drop()
	if err := t.hall.store.Delete(ctx, t.id); err != nil {
		return t.hall.failed("cannot delete a table", t.id, err)
	}
	t.hall.log.Info("deleted a table", "table", t.id)
	return nil
}

// Delete removes a table for good, even one that is damaged.
func (h *Hall) Delete(ctx context.Context, id string) error {
	t, err := h.claim(id)
	if err != nil {
		return err
	}
	defer t.unlock()
	if bodies, err := h.store.Records(ctx, id); len(bodies) == 0 && err == nil {
		t.drop()
		return errNoTable
	}
	return t.delete(ctx)
}
