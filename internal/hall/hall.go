// Package hall owns a server's tables. It brings them into memory from the store, lets one caller at a time use each,
// runs their timers and bots, and tells those who are watching.
package hall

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

	"vigil/internal/games"
	"vigil/internal/notice"
	"vigil/internal/store"
	"vigil/internal/table"
)

// Hall holds the tables that one server owns. They come into memory when asked for, and leave when idle.
type Hall struct {
	store *store.Store
	log   *slog.Logger

	// Set these before the hall is used. Now is the wall clock, and Random the source of every secret.
	Now     func() time.Time
	Random  table.Random
	Library games.Library
	// Started is since when it could have heard from anyone.
	Started time.Time
	// Rate is how many moves a second a seat may keep up, or 0 for any number.
	Rate int
	// Idle is how long a table that nobody is watching stays in memory.
	Idle time.Duration
	// Notices reaches those who are away. Base starts a link that they can open, or is "" while there is none.
	Notices *notice.Client
	Base    func() string

	Counts Counts

	mu     sync.Mutex
	rooms  map[string]*room
	closed bool

	// open ends when the hall closes, and with it the jobs. posting has the tables whose channel has one.
	open    context.Context
	end     context.CancelFunc
	jobs    sync.WaitGroup
	posting sync.Map
	pushKey atomic.Pointer[notice.Key]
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

// New makes a hall whose tables are kept in a store.
func New(s *store.Store, log *slog.Logger) *Hall {
	random := func(b []byte) { _, _ = rand.Read(b) } // It never fails.
	h := &Hall{
		store: s, log: log, Now: time.Now, Random: random, Idle: table.LongGone, rooms: map[string]*room{}, Started: time.Now(),
		Notices: notice.New(nil), Base: func() string { return "" },
	}
	h.open, h.end = context.WithCancel(context.Background())
	return h
}

// NewToken makes a token for a seat or a device.
func (h *Hall) NewToken() string { return h.Random.Token() }

// Clear takes every table out of memory, and ends its sockets and timers.
func (h *Hall) Clear() {
	h.mu.Lock()
	rooms := slices.Collect(maps.Values(h.rooms))
	h.mu.Unlock()
	for _, r := range rooms {
		r.do(r.close)
	}
}

// Close lets the moves in hand finish, and clears the hall for good.
func (h *Hall) Close() {
	h.mu.Lock()
	h.end()
	h.mu.Unlock()
	h.jobs.Wait()
	h.mu.Lock()
	h.closed = true
	h.mu.Unlock()
	h.Clear()
}

// env is the world of a table whose records go to a log.
func (h *Hall) env(log table.Log) table.Env {
	// A server that has just started, or just taken a table from another, cannot know who was connected a moment ago.
	noClaims := h.Started.Add(table.LongGone)
	if arrived := h.Now().Add(time.Minute); h.store.Shared() && arrived.After(noClaims) {
		noClaims = arrived
	}
	return table.Env{
		Log: log, Now: func() time.Time { return h.Now() }, Random: func(b []byte) { h.Random(b) },
		Library: h.Library, Logger: h.log, NoClaimsBefore: noClaims,
	}
}

// own runs f as the one owner of a table, which may not have been loaded. If another server owns it, the error is
// also that *store.Owner.
func (h *Hall) own(id string, f func(*room) error) error {
	if !table.IsID(id) {
		return errNoTable
	}
	for {
		r := h.room(id)
		if r == nil {
			return ErrMoved
		}
		stale := false
		err := r.try(func() error {
			stale = r.closed // It closed while this caller waited for it.
			if stale {
				return nil
			}
			if err := r.claim(); err != nil {
				return err
			}
			return f(r)
		})
		if !stale {
			return err
		}
	}
}

// room gives a table's one room, or nil if the hall has closed.
func (h *Hall) room(id string) *room {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.rooms[id] == nil && !h.closed {
		h.rooms[id] = &room{id: id, hall: h}
		h.Counts.Tables.Add(1)
	}
	return h.rooms[id]
}

// hold is own for a table that is loaded. It sets nothing going.
func (h *Hall) hold(ctx context.Context, id string, f func(*room) error) error {
	return h.own(id, func(r *room) (err error) {
		if r.table == nil {
			r.table, err = h.load(ctx, id, r)
		}
		if err != nil {
			r.close()
			return err
		}
		return f(r)
	})
}

// use is hold for a table whose timers and bots are running.
func (h *Hall) use(ctx context.Context, id string, f func(*room) error) error {
	return h.hold(ctx, id, func(r *room) error { return r.run(f) })
}

// read runs an f that changes nothing, and so can do with a copy of a table that is someone else's.
func (h *Hall) read(ctx context.Context, id string, f func(*table.Table) error) error {
	err := h.hold(ctx, id, func(r *room) error { return f(r.table) })
	if errors.Is(err, ErrMoved) {
		return h.Peek(ctx, id, f)
	}
	return err
}

// Peek runs f on a copy of a table as it is in the store. Nothing that f does is kept.
func (h *Hall) Peek(ctx context.Context, id string, f func(*table.Table) error) (err error) {
	defer h.recoverPanic(id, &err, func() {})
	t, err := h.load(ctx, id, discard{})
	if err != nil {
		return err
	}
	return f(t)
}

type discard struct{}

func (discard) Append(table.Write) error { return nil }

func (h *Hall) load(ctx context.Context, id string, log table.Log) (*table.Table, error) {
	bodies, err := h.store.Records(ctx, id)
	switch {
	case errors.Is(err, store.ErrGap):
		return nil, h.damaged(id, &table.Damage{Record: len(bodies) + 1, Cause: err})
	case err != nil:
		return nil, h.failed("cannot read a table", id, err)
	case len(bodies) == 0:
		return nil, errNoTable
	}
	t, err := table.Load(id, h.env(log), bodies)
	if damage, ok := errors.AsType[*table.Damage](err); ok {
		return nil, h.damaged(id, damage)
	}
	return t, err
}
