package hall

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"vigil/internal/store"
	"vigil/internal/table"
)

// room is one table's place in the hall. Its mutex is held from deciding a move until the move is stored, applied and
// shown, and only do takes it.
type room struct {
	id   string
	hall *Hall

	mu sync.Mutex
	// table is nil until it has been loaded.
	table *table.Table
	// claimed is true once this server owns the table, and closed once the room has left the hall.
	claimed, closed bool
	// running is true once the table's timers are set, and while its bots owe no move.
	running bool
	used    time.Time
	paces   map[*table.Member]*rate.Limiter

	watchers []*Watcher
	// shown is the revision of the table that they have had, and mover one of them who has an answer coming.
	shown  int
	mover  *Watcher
	caches []any

	// ring is for the game's timer, retry for bots whose move could not be stored, patience for someone who keeps
	// the table waiting, and idle for a table that nobody uses.
	ring, retry, patience, idle timer
	// tend is for the next deadline or notice, which is due then.
	tend timer
	due  time.Time
	// guesses limits tries at the members' words.
	guesses *rate.Limiter
}

// do runs f alone at the table, and then shows the watchers what has changed.
func (r *room) do(f func()) {
	_ = r.try(func() error { // The only error is a panic, which has been logged.
		f()
		return nil
	})
}

// try is do for an f that can fail.
func (r *room) try(f func() error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	err := r.guard(f)
	if r.guard(r.show) != nil {
		_ = r.guard(r.show) // The room has closed, and its watchers must hear of that.
	}
	return err
}

func (r *room) guard(f func() error) (err error) {
	defer r.hall.recoverPanic(r.id, &err, r.close)
	return f()
}

// claim makes this server the table's owner.
func (r *room) claim() error {
	r.used = time.Now()
	if r.claimed {
		return nil
	}
	err := r.hall.store.Claim(r.id)
	if err == nil {
		r.claimed = true
		r.idle.set(r.hall.Idle, r.rest)
		return nil
	}
	r.close()
	if owner, elsewhere := errors.AsType[*store.Owner](err); elsewhere {
		return errors.Join(ErrMoved, owner)
	}
	return r.hall.failed("cannot claim a table", r.id, err)
}

// Append is the table's log.
func (r *room) Append(w table.Write) error {
	began := time.Now()
	write := store.Write{Table: r.id, Seq: w.Seq, Bodies: w.Bodies, Keys: w.Keys, Replace: w.Replace, Bulky: w.Bulky}
	if w.Timed {
		write.Alarm = r.hall.Now()
	}
	err := r.hall.store.Append(write)
	if errors.Is(err, store.ErrConflict) || errors.Is(err, store.ErrUnsure) {
		r.close() // The store may know more than this copy does.
	}
	if err != nil {
		return r.hall.failed("cannot store a move", r.id, err)
	}
	r.hall.Counts.Records.Add(int64(len(w.Bodies)))
	r.hall.Counts.Waited.Add(int64(time.Since(began)))
	return nil
}

// run calls f, and lets the bots and the timer answer whatever it changes.
func (r *room) run(f func(*room) error) error {
	if !r.running {
		r.carryOn() // The server may have stopped between a move and the bots' answer.
	}
	if r.closed {
		return errUnavailable
	}
	before := r.table.Records()
	err := f(r)
	if !r.closed && r.table.Records() != before {
		r.carryOn()
	}
	return err
}

// retryDelay is how soon a bot or a timer tries again if its move could not be stored.
const retryDelay = time.Second

func (r *room) carryOn() {
	// Any other failure has been logged, and trying again would not mend it.
	agenda, err := r.table.Tend()
	r.running = !errors.Is(err, errUnavailable)
	if r.closed {
		return
	}
	if r.table.Timed() || !r.due.IsZero() {
		r.attend(agenda, err != nil)
	}
	if !r.running {
		r.retry.set(retryDelay, r.wake)
	}
	if left, rings := r.table.NextRing(); rings {
		r.ring.set(left, r.timeUp)
	} else {
		r.ring.stop()
	}
}

func (r *room) wake() {
	_ = r.hall.use(context.Background(), r.id, func(*room) error { return nil }) // Faults are logged where they arise.
}

func (r *room) timeUp() {
	_ = r.hall.use(context.Background(), r.id, func(r *room) error { // Faults are logged where they arise.
		err := r.table.Ring()
		left, rings := r.table.NextRing()
		if errors.Is(err, errUnavailable) {
			left = retryDelay
		}
		if rings && !r.closed && (err == nil || errors.Is(err, errUnavailable)) {
			r.ring.set(left, r.timeUp)
		}
		return err
	})
}

// rest closes a room that is idle: nobody has used it or watches it, and no countdown is running.
func (r *room) rest() {
	r.do(func() {
		switch left := r.hall.Idle - time.Since(r.used); {
		case r.closed:
		case left > 0:
			r.idle.set(left, r.rest)
		case len(r.watchers) > 0 || r.ring.armed:
			r.idle.set(r.hall.Idle, r.rest)
		default:
			r.close()
		}
	})
}

// close takes the table out of memory and gives it up. Its sockets close, and the next use loads it afresh.
func (r *room) close() {
	if r.closed {
		return
	}
	r.closed = true
	for _, t := range []*timer{&r.ring, &r.retry, &r.patience, &r.idle, &r.tend} {
		t.stop()
	}
	if r.claimed {
		r.hall.store.Release(r.id)
	}
	r.hall.mu.Lock()
	defer r.hall.mu.Unlock()
	delete(r.hall.rooms, r.id)
	r.hall.Counts.Tables.Add(-1)
}

func (r *room) delete(ctx context.Context) error {
	defer r.close()
	if err := r.hall.store.Delete(ctx, r.id); err != nil {
		return r.hall.failed("cannot delete a table", r.id, err)
	}
	r.hall.log.Info("deleted a table", "table", r.id)
	return nil
}

// timer calls a function later. The zero value is stopped.
type timer struct {
	pending *time.Timer
	armed   bool
}

func (t *timer) set(delay time.Duration, f func()) {
	t.stop()
	t.pending, t.armed = time.AfterFunc(delay, f), true
}

func (t *timer) stop() {
	if t.armed {
		t.pending.Stop()
		t.armed = false
	}
}
