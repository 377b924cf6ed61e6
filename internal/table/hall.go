// Package table runs tables: their seats, invitations, talk, clocks and storage. It knows no game's rules.
package table

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/store"
)

// Hall holds the tables that one server owns. They come into memory when asked for, and leave when idle.
type Hall struct {
	store *store.Store
	log   *slog.Logger
	// Set these before the hall is used. Now is the wall clock, and Random the source of every secret.
	Now     func() time.Time
	Random  func([]byte)
	Library games.Library
	// Rate is how many moves a second a seat may keep up, or 0 for any number.
	Rate int
	// Idle is how long a table that nobody is watching stays in memory.
	Idle time.Duration

	Counts Counts

	courier courier

	mu     sync.Mutex
	tables map[string]*table
	opened time.Time
	closed bool
}

// Counts are a hall's figures, for its operator.
type Counts struct {
	// Tables and Sockets are those in memory now.
	Tables, Sockets atomic.Int64
	// Records have been stored, and movers have waited Waited nanoseconds for that in all.
	Records, Waited atomic.Int64
	// Failures are those of the store, and Faults are panics and damaged records.
	Failures, Faults atomic.Int64
}

// NewHall makes a hall whose tables are kept in a store.
func NewHall(s *store.Store, log *slog.Logger) *Hall {
	random := func(b []byte) { _, _ = rand.Read(b) } // It never fails.
	return &Hall{store: s, log: log, Now: time.Now, Random: random, Idle: LongGone, tables: map[string]*table{}, opened: time.Now()}
}

// Clear takes every table out of memory, and ends its sockets and timers.
func (h *Hall) Clear() {
	h.mu.Lock()
	tables := slices.Collect(maps.Values(h.tables))
	h.mu.Unlock()
	for _, t := range tables {
		t.mu.Lock()
		t.drop()
		t.unlock()
	}
}

// Close lets the moves in hand finish, and clears the hall for good.
func (h *Hall) Close() {
	h.mu.Lock()
	h.closed = true
	h.mu.Unlock()
	h.Clear()
}

func unavailable(code, detail string) *game.Refusal {
	return &game.Refusal{Class: game.ClassUnavailable, Code: code, Detail: detail}
}

var (
	errNoTable     = &game.Refusal{Class: game.ClassNotFound, Code: "unknown_table", Detail: "There is no such table here."}
	errBadToken    = &game.Refusal{Class: game.ClassUnknownCaller, Code: "bad_token", Detail: "That does not open a seat at this table."}
	errUnavailable = unavailable("storage_failed", "The server cannot use its storage, so nothing was changed. Try again in a moment.")
	errUnsure      = unavailable("storage_unsure", "The server lost its storage as it saved that, and cannot tell whether it was saved. Look again in a moment.")
	errDamaged     = unavailable("table_damaged", "This table has met a fault and cannot go on. The server’s log has the cause.")
	// ErrMoved means that the table has left this server's memory. Asking again brings it back.
	ErrMoved = unavailable("table_moving", "This table is between servers. Try again in a moment.")
)

// failed logs a failure of the store, and gives what to tell the caller.
func (h *Hall) failed(what, table string, err error) error {
	if errors.Is(err, store.ErrFull) {
		return h.overQuota()
	}
	h.Counts.Failures.Add(1)
	h.log.Error(what, "table", table, "error", err)
	if errors.Is(err, store.ErrUnsure) {
		return errUnsure
	}
	return errUnavailable
}

// use runs f as the one owner of a table, whose clock and bots are running. If another server owns it,
// the error is also that *store.Owner.
func (h *Hall) use(ctx context.Context, id string, f func(*table) error) error {
	return h.hold(ctx, id, func(t *table) error { return t.run(f) })
}

func (t *table) run(f func(*table) error) error {
	if !t.running {
		t.running = true
		t.arm()
		t.drive() // The server may have stopped between a move and the bots' answer.
	}
	if t.dropped {
		return errUnavailable
	}
	return f(t)
}

// hold is use that sets nothing going.
func (h *Hall) hold(ctx context.Context, id string, f func(*table) error) (err error) {
	t, err := h.claim(id)
	if err != nil {
		return err
	}
	defer t.unlock()
	defer t.contain(&err)
	if t.game == nil {
		if err := t.load(ctx); err != nil {
			t.drop()
			return err
		}
	}
	return f(t)
}

// read is hold for an f that changes nothing, and so can do with a copy of a table that is someone else's.
func (h *Hall) read(ctx context.Context, id string, f func(*table) error) error {
	err := h.hold(ctx, id, f)
	if errors.Is(err, ErrMoved) {
		return h.peek(ctx, id, f)
	}
	return err
}

// peek runs f on a copy of a table, as it is in the store.
func (h *Hall) peek(ctx context.Context, id string, f func(*table) error) (err error) {
	t := h.detached(id)
	defer t.contain(&err)
	if err := t.load(ctx); err != nil {
		return err
	}
	return f(t)
}

// detached makes an empty table that the hall does not hold.
func (h *Hall) detached(id string) *table {
	return &table{id: id, hall: h, keys: map[string]*member{}, dropped: true}
}

// claim gives the table's one entry, owned and locked. It may not have been loaded yet.
func (h *Hall) claim(id string) (*table, error) {
	if !isTableID(id) {
		return nil, errNoTable
	}
	t := h.lock(id)
	if t == nil {
		return nil, ErrMoved
	}
	if t.used = time.Now(); t.idle != nil {
		return t, nil
	}
	err := h.store.Claim(id)
	if err == nil {
		t.idle, t.arrived = time.AfterFunc(h.Idle, t.rest), h.Now()
		return t, nil
	}
	t.drop()
	t.unlock()
	if owner, elsewhere := errors.AsType[*store.Owner](err); elsewhere {
		return nil, errors.Join(ErrMoved, owner)
	}
	return nil, h.failed("cannot claim a table", id, err)
}

// lock gives the table's one entry, locked, or nil if the hall has closed.
func (h *Hall) lock(id string) *table {
	for {
		h.mu.Lock()
		t := h.tables[id]
		if t == nil && !h.closed {
			t = h.detached(id)
			t.dropped, h.tables[id] = false, t
			h.Counts.Tables.Add(1)
		}
		h.mu.Unlock()
		if t == nil {
			return nil
		}
		t.mu.Lock()
		if !t.dropped {
			return t
		}
		t.unlock()
	}
}

// rest drops a table that is idle: nobody has used it or watches it, and no countdown is running.
func (t *table) rest() {
	t.mu.Lock()
	defer t.unlock()
	switch left := t.hall.Idle - time.Since(t.used); {
	case t.dropped:
	case left > 0:
		t.idle.Reset(left)
	case len(t.watchers) > 0 || t.timer != nil:
		t.idle.Reset(t.hall.Idle)
	default:
		t.drop()
	}
}

// drop takes the table out of memory and gives it up. Its sockets close, and the next use loads it afresh.
func (t *table) drop() {
	if t.dropped {
		return
	}
	t.dropped = true
	for _, timer := range []*time.Timer{t.timer, t.retry, t.idle} {
		if timer != nil {
			timer.Stop()
		}
	}
	if t.idle != nil {
		t.hall.store.Release(t.id)
	}
	t.hall.mu.Lock()
	delete(t.hall.tables, t.id)
	t.hall.mu.Unlock()
	t.hall.Counts.Tables.Add(-1)
	t.wake()
}
