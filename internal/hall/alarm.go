package hall

import (
	"context"
	"errors"
	"time"

	"vigil/internal/table"
)

// Each write at a timed table sets its alarm in the store to now. Once it has been tended for that alarm, the alarm
// is put off until it is next needed. So a table that leaves memory, or whose server dies, is never forgotten.

// errand is how soon a table is looked at again while its channel is owed something, or if it could not be tended.
const errand = time.Minute

// Wake tends each table whose alarm is due by a time, unless another server owns it.
func (h *Hall) Wake(ctx context.Context, by time.Time) {
	ids, err := h.store.Due(ctx, by)
	if err != nil && ctx.Err() == nil {
		h.log.Error("cannot read the alarms", "error", err)
	}
	for _, id := range ids {
		if ctx.Err() != nil {
			return
		}
		err := h.hold(ctx, id, func(r *room) error {
			r.carryOn()
			if r.closed {
				return errUnavailable
			}
			return h.store.SetAlarm(id, r.due)
		})
		// The cause has been logged. If the store is what failed, the alarm stays as it is.
		if errors.Is(err, errDamaged) {
			_ = h.store.SetAlarm(id, h.Now().Add(time.Hour))
		}
	}
}

// attend sends what a table has to tell, and sets the time at which it is tended next.
func (r *room) attend(agenda table.Agenda, failed bool) {
	h := r.hall
	for _, push := range agenda.Pushes {
		h.background(func(ctx context.Context) { h.push(ctx, r.id, push) })
	}
	post, next := r.table.NextPost(h.Base())
	if post != nil {
		h.startPosting(r.id)
	}
	if post != nil || failed {
		next = h.Now().Add(errand)
	}
	r.due = agenda.Next
	if r.due.IsZero() || !next.IsZero() && next.Before(r.due) {
		r.due = next
	}
	if r.due.IsZero() {
		r.tend.stop()
	} else {
		r.tend.set(r.due.Sub(h.Now()), r.tendNow)
	}
}

func (r *room) tendNow() {
	r.do(func() {
		if !r.closed {
			r.carryOn()
		}
	})
}
