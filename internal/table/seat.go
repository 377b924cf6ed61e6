package table

import (
	"context"

	"vigil/internal/game"
)

// Seat is someone's way to a table: all that a page, a program or a terminal can do goes through it.
type Seat struct {
	hall  *Hall
	Table string
	key   string
}

// deed is something done at a table by one of its members.
type deed func(*table, *member) error

// seated finds the member that a key opens.
func seated(key string, f deed) func(*table) error {
	return func(t *table) error {
		m := t.keys[key]
		if m == nil {
			return errBadToken
		}
		m.seen = t.hall.Now()
		return f(t, m)
	}
}

var errSpectator = game.Forbidden("spectator", "The shared screen can only watch.")

// acting guards what a spectator may not do.
func acting(f deed) deed {
	return func(t *table, m *member) error {
		if m == t.spectator {
			return errSpectator
		}
		if !t.running { // Nobody gets ahead of a bot whose move could not be stored.
			return errUnavailable
		}
		return f(t, m)
	}
}

// changing guards what may add a record.
func changing(f deed) deed {
	return acting(func(t *table, m *member) error {
		if err := t.keepPace(m); err != nil {
			return err
		}
		return f(t, m)
	})
}

func (s Seat) use(ctx context.Context, f deed) error {
	return s.hall.use(ctx, s.Table, seated(s.key, f))
}

func (s Seat) change(ctx context.Context, f deed) error { return s.use(ctx, changing(f)) }

// View is what the seat sees now.
func (s Seat) View(ctx context.Context) (view *View, err error) {
	err = s.use(ctx, func(t *table, m *member) error {
		view = t.view(m)
		return nil
	})
	return view, err
}

// LogPage is the most entries that are given at once.
const LogPage = 200

// Log gives a page of the seat's entries after a number, and says whether more follow.
func (s Seat) Log(ctx context.Context, after int) (entries []game.Entry, more bool, err error) {
	err = s.use(ctx, func(t *table, m *member) error {
		entries, more = t.read(nil, m, after, LogPage), len(m.entries)-LogPage > after
		return nil
	})
	return entries, more, err
}
