package hall

import (
	"context"
	"slices"

	"vigil/internal/game"
	"vigil/internal/table"
)

// ErrBadInvite refuses a code that no table has.
var ErrBadInvite = &game.Refusal{Class: game.ClassNotFound, Code: "unknown_invite", Detail: "No table has that code. Check it, or ask the host for a fresh invitation."}

// Open makes a table, and seats its host under a token. It also gives the invitation's code. The story will
// avoid what has been told at the tables of that token, and of any earlier ones.
func (h *Hall) Open(plan table.Plan, token string, earlier ...string) (seat Seat, invite string, err error) {
	past := h.past(context.Background(), game.With(earlier, token))
	seat = h.Seat(h.Random.ID(), token)
	err = h.own(seat.Table, func(r *room) (err error) {
		r.table, err = table.Open(r.id, h.env(r), plan, seat.key, past)
		if err != nil {
			r.close()
			return err
		}
		invite = r.table.Invitation().Code
		return nil
	})
	return seat, invite, err
}

// Import makes a table from an archive, with a token in the seat of whoever saved it.
func (h *Hall) Import(data []byte, token string) (seat Seat, invite string, err error) {
	seat = h.Seat(h.Random.ID(), token)
	err = h.own(seat.Table, func(r *room) error {
		defer r.close() // It is loaded from its records when it is first used.
		invite, err = table.Import(h.env(r), data, seat.key)
		return err
	})
	return seat, invite, err
}

// invited runs f on the table that a code invites to. The code may be typed in any way, or be a whole link.
func (h *Hall) invited(ctx context.Context, code string, f func(*room) error) error {
	code = table.ReadInvite(code)
	ids, err := h.find(ctx, table.Hash(code))
	if err != nil {
		return err
	}
	if len(ids) == 0 {
		return ErrBadInvite
	}
	return h.use(ctx, ids[0], func(r *room) error {
		if !r.table.Invites(code) {
			return ErrBadInvite
		}
		return f(r)
	})
}

func (h *Hall) find(ctx context.Context, key string) ([]string, error) {
	ids, err := h.store.Find(ctx, key)
	if err != nil {
		return nil, h.failed("cannot read the store", "", err)
	}
	return ids, nil
}

// Invitation looks up a code without taking a seat.
func (h *Hall) Invitation(ctx context.Context, code string) (inv table.Invitation, err error) {
	err = h.invited(ctx, code, func(r *room) error {
		inv = r.table.Invitation()
		return nil
	})
	return inv, err
}

// Join takes a player's seat under a token. A token that already has a seat there keeps it. earlier is as for Open.
func (h *Hall) Join(ctx context.Context, code string, name game.Name, token string, earlier ...string) (seat Seat, err error) {
	past := h.past(ctx, game.With(earlier, token))
	err = h.invited(ctx, code, func(r *room) error {
		seat = h.Seat(r.id, token)
		return r.table.Join(name, seat.key, past)
	})
	return seat, err
}

// Views gives what a token sees at each table where it has a seat, the most recently played first.
func (h *Hall) Views(ctx context.Context, token string) ([]*table.View, error) {
	key := table.Hash(token)
	ids, err := h.find(ctx, key)
	var views []*table.View
	for _, id := range ids {
		// A seat that was taken away, or a table that will not open, must not hide the others.
		_ = h.read(ctx, id, func(t *table.Table) error {
			if m := t.Opens(key); m != nil {
				views = append(views, t.View(m))
			}
			return nil
		})
	}
	slices.SortFunc(views, func(a, b *table.View) int { return b.Played.Compare(a.Played) })
	return views, err
}

// Members gives the number of the member whom each token opens at a table, or 0 where it opens nobody.
// Unlike a use of their seats, it does not count as hearing from them.
func (h *Hall) Members(ctx context.Context, id string, tokens []string) ([]int, error) {
	members := make([]int, len(tokens))
	err := h.use(ctx, id, func(r *room) error {
		for i, token := range tokens {
			if m := r.table.Opens(table.Hash(token)); m != nil {
				members[i] = m.ID()
			}
		}
		return nil
	})
	return members, err
}
