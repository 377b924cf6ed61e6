package hall

import (
	"context"
	"errors"
	"time"

	"vigil/internal/notice"
	"vigil/internal/table"
)

// Notices go out from goroutines that hold no table, so no service can delay a move.

// background runs a job until it is done or the hall closes.
func (h *Hall) background(job func(context.Context)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.open.Err() == nil {
		h.jobs.Go(func() { job(h.open) })
	}
}

// pause reports whether it waited for as long as it was asked to.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

// PushKey is the one that the servers on this store share.
func (h *Hall) PushKey(ctx context.Context) (notice.Key, error) {
	if key := h.pushKey.Load(); key != nil {
		return *key, nil
	}
	offered, err := notice.NewKey()
	if err != nil {
		return "", err
	}
	kept, err := h.store.Secret(ctx, "push", string(offered))
	if err != nil {
		return "", h.failed("cannot read the key for pushes", "", err)
	}
	h.pushKey.Store(new(notice.Key(kept)))
	return notice.Key(kept), nil
}

// pushTries is how often a push is sent to a service that fails.
const pushTries = 3

func (h *Hall) push(ctx context.Context, id string, p table.Push) {
	key, err := h.PushKey(ctx)
	if err != nil {
		return
	}
	p.Base = h.Base()
	for try := 1; ; try++ {
		err := h.Notices.Push(ctx, key, p.To, p.Push, p.Keep)
		if errors.Is(err, notice.ErrGone) {
			_ = h.hold(ctx, id, func(r *room) error { return r.table.DropDevice(p) }) // If this fails, so will the next push.
			return
		}
		if err == nil || ctx.Err() != nil {
			return
		}
		h.log.Warn("cannot send a push", "table", id, "error", err)
		if wait := notice.Backoff(err, try); try == pushTries || errors.Is(err, notice.ErrRefused) || wait > p.Keep || !pause(ctx, wait) {
			return
		}
	}
}

// startPosting has one goroutine send a table's channel all that it is owed, in order.
func (h *Hall) startPosting(id string) {
	if _, already := h.posting.LoadOrStore(id, true); !already {
		h.background(func(ctx context.Context) { h.post(ctx, id) })
	}
}

func (h *Hall) post(ctx context.Context, id string) {
	for failures := 0; ; {
		var post *table.Post
		err := h.hold(ctx, id, func(r *room) error {
			post, _ = r.table.NextPost(h.Base())
			if post == nil {
				h.posting.Delete(id) // The table is held, so nothing can have come due meanwhile.
				r.carryOn()
			}
			return nil
		})
		if err != nil {
			h.posting.Delete(id) // Its alarm brings it back.
		}
		if post == nil {
			return
		}
		rest, err := h.send(ctx, id, post)
		if err == nil {
			failures = 0
		} else if ctx.Err() == nil {
			failures++
			rest = max(rest, notice.Backoff(err, failures))
			h.log.Warn("cannot post to Discord", "table", id, "error", err)
		}
		if !pause(ctx, rest) {
			return
		}
	}
}

// send records what came of a post, unless it is to be tried again. It gives how long the channel must then be left.
func (h *Hall) send(ctx context.Context, id string, post *table.Post) (time.Duration, error) {
	sent, err := h.Notices.Send(ctx, post.To, post.Message)
	record := func(r *room) error { return r.table.Posted(post, sent.ID) }
	switch {
	case errors.Is(err, notice.ErrGone):
		record = func(r *room) error { return r.table.DropChannel(post) }
	case errors.Is(err, notice.ErrRefused):
		h.log.Warn("Discord refused a message", "table", id, "error", err)
	case err != nil:
		return sent.Rest, err
	}
	// Sending it again would tell it twice, so only the recording is repeated.
	for failures := 1; ; failures++ {
		err := h.hold(context.WithoutCancel(ctx), id, record)
		if err == nil || errors.Is(err, ErrMoved) || errors.Is(err, errNoTable) || !pause(ctx, notice.Backoff(err, failures)) {
			return sent.Rest, nil
		}
	}
}
