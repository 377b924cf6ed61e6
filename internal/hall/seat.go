package hall

import (
	"context"

	"golang.org/x/time/rate"

	"vigil/internal/chronicle"
	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/table"
)

// Seat is someone's way to a table: all that a page, a program or a terminal can do goes through it.
type Seat struct {
	hall  *Hall
	Table string
	key   string
}

// Seat is the seat that a token opens at a table. Each use of it checks the token afresh.
func (h *Hall) Seat(id, token string) Seat { return Seat{h, id, table.Hash(token)} }

// action is something done at a table by one of its members.
type action func(*room, *table.Member) error

// as has an action done by the member whom the seat's key opens.
func (s Seat) as(f action) func(*room) error {
	return func(r *room) error {
		m, err := r.table.Visit(s.key)
		if err != nil {
			return err
		}
		return f(r, m)
	}
}

// acting guards what a spectator may not do.
func acting(f action) action {
	return func(r *room, m *table.Member) error {
		if err := r.table.MayAct(m); err != nil {
			return err
		}
		if !r.running { // Nobody gets ahead of a bot whose move could not be stored.
			return errUnavailable
		}
		return f(r, m)
	}
}

// changing guards what may add a record.
func changing(f action) action {
	return acting(func(r *room, m *table.Member) error {
		if err := r.limitRate(m); err != nil {
			return err
		}
		return f(r, m)
	})
}

// burst is how many seconds' worth of moves a seat may make at once.
const burst = 10

func (r *room) limitRate(m *table.Member) error {
	limit := r.hall.Rate
	if limit == 0 {
		return nil
	}
	if r.paces == nil {
		r.paces = map[*table.Member]*rate.Limiter{}
	}
	if r.paces[m] == nil {
		r.paces[m] = rate.NewLimiter(rate.Limit(limit), limit*burst)
	}
	if r.paces[m].Allow() {
		return nil
	}
	return &game.Refusal{Class: game.ClassTooFast, Code: "too_fast", Detail: "A seat can make " + game.Count(limit, "move", "moves") + " a second. Wait a moment."}
}

func (s Seat) use(ctx context.Context, f action) error { return s.hall.use(ctx, s.Table, s.as(f)) }

// Read calls f while nothing else can happen at the table. f must keep neither of its arguments.
func (s Seat) Read(ctx context.Context, f func(*table.Table, *table.Member) error) error {
	return s.use(ctx, func(r *room, m *table.Member) error { return f(r.table, m) })
}

// View is what the seat sees now.
func (s Seat) View(ctx context.Context) (view *table.View, err error) {
	err = s.Read(ctx, func(t *table.Table, m *table.Member) error {
		view = t.View(m)
		return nil
	})
	return view, err
}

// LogPage is the most entries that are given at once.
const LogPage = 200

// Log gives a page of the seat's entries after a number, and says whether more follow.
func (s Seat) Log(ctx context.Context, after int) (entries []game.Entry, more bool, err error) {
	err = s.Read(ctx, func(t *table.Table, m *table.Member) error {
		entries, more = t.Entries(m, after, LogPage), m.Entries()-LogPage > after
		return nil
	})
	return entries, more, err
}

// Chronicle is the game as a story, as far as this seat knows it.
func (s Seat) Chronicle(ctx context.Context) (c chronicle.Chronicle, err error) {
	err = s.Read(ctx, func(t *table.Table, m *table.Member) error {
		c = t.Chronicle(m)
		return nil
	})
	return c, err
}

// Archive is the table as one file, if this seat may have it.
func (s Seat) Archive(ctx context.Context) (archive table.Archive, err error) {
	err = s.Read(ctx, func(t *table.Table, m *table.Member) error {
		archive, err = t.Archive(m)
		return err
	})
	return archive, err
}

// Suggestion is what a good player or GM would do in this seat now. It is the zero Offer if there is nothing.
func (s Seat) Suggestion(ctx context.Context) (offer game.Offer, err error) {
	err = s.use(ctx, acting(func(r *room, m *table.Member) error {
		offer = r.table.Suggestion(m)
		return nil
	}))
	return offer, err
}

// Scenes searches the pack, for the GM.
func (s Seat) Scenes(ctx context.Context, search string) (scenes table.Scenes, err error) {
	err = s.Read(ctx, func(t *table.Table, m *table.Member) error {
		scenes, err = t.Scenes(m, search)
		return err
	})
	return scenes, err
}

// Pack is the YAML of the table's own pack, if this seat may have it.
func (s Seat) Pack(ctx context.Context) (text string, err error) {
	err = s.Read(ctx, func(t *table.Table, m *table.Member) error {
		text, err = t.Pack(m)
		return err
	})
	return text, err
}

// ReplacePack calls read only for a seat that may bring one now, and not while it holds the table.
func (s Seat) ReplacePack(ctx context.Context, read func() (*games.Brought, error)) error {
	if err := s.Read(ctx, (*table.Table).MayReplacePack); err != nil {
		return err
	}
	brought, err := read()
	if err != nil {
		return err
	}
	return s.use(ctx, changing(func(r *room, m *table.Member) error { return r.table.ReplacePack(m, brought) }))
}

// Send makes a move, given as JSON. If key is not empty, sending the move again under it does nothing more.
func (s Seat) Send(ctx context.Context, key string, data []byte) error {
	return s.use(ctx, sending(key, data))
}

func sending(key string, data []byte) action {
	return changing(func(r *room, m *table.Member) error { return r.table.Send(m, key, data) })
}

// Link makes the token of a private link, for this seat or, by its number, for another: see table.Table.Link.
func (s Seat) Link(ctx context.Context, of int) (token string, err error) {
	token = s.hall.NewToken()
	return token, s.use(ctx, changing(func(r *room, m *table.Member) error { return r.table.Link(m, of, table.Hash(token)) }))
}

// Adopt lets another token open this seat too, as when a private link is followed on a new device.
func (s Seat) Adopt(ctx context.Context, token string) error {
	return s.use(ctx, changing(func(r *room, m *table.Member) error { return r.table.Adopt(m, table.Hash(token)) }))
}

// Delete removes the table for good. Only its host may.
func (s Seat) Delete(ctx context.Context) error {
	return s.use(ctx, func(r *room, m *table.Member) error {
		if err := r.table.MustHost(m); err != nil {
			return err
		}
		return r.delete(ctx)
	})
}
