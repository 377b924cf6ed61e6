package table

import (
	"context"
	"slices"

	"vigil/internal/game"
	"vigil/internal/games"
)

// ErrBadInvite refuses a code that no table has.
var ErrBadInvite = &game.Refusal{Class: game.ClassNotFound, Code: "unknown_invite", Detail: "No table has that code. Check it, or ask the host for a fresh invitation."}

// Plan is what a host asks for in a new table.
type Plan struct {
	Game    game.Word         `json:"game"`
	GM      game.Word         `json:"gm,omitempty" enum:"human,auto"`
	Name    game.Name         `json:"name,omitempty"`
	Options map[string]string `json:"options,omitempty"`
}

var errBadGM = game.Invalid("bad_gm", `"gm" can be human or auto.`)

// Open makes a table, and seats its host under a token. It also gives the invitation's code.
func (h *Hall) Open(plan Plan, token string) (Seat, string, error) {
	g, err := games.Find(string(plan.Game))
	if err != nil {
		return Seat{}, "", err
	}
	automated := plan.GM == "auto"
	if plan.GM != "" && plan.GM != "human" && !automated {
		return Seat{}, "", errBadGM
	}
	opened := &Opened{Version: Version, Game: g.ID, Invite: h.newInvite(), Seeded: h.newSeed()}
	if opened.Setup, err = h.Library.Setup(g, plan.Options, automated); err != nil {
		return Seat{}, "", err
	}
	t, err := h.claim(h.newTableID())
	if err != nil {
		return Seat{}, "", err
	}
	defer t.unlock()
	t.start(g, opened)
	t.running = true
	seat := Seat{h, t.id, hash(token)}
	host := &Joined{Member: 1, Name: t.freeName(plan.Name, g.GM), Seat: game.GM}
	r := &record{events: []game.Event{opened, host, &KeyAdded{Member: 1, Hash: seat.key}}}
	if automated {
		host.Name, host.Seat = t.freeName(plan.Name, "Player 1"), 1
		r.add(&Joined{Member: 2, Name: "Vigil", Seat: game.GM, Bot: true})
		err = t.decide(r, host.Seat, &game.Sit{Name: host.Name})
	}
	if err == nil {
		err = t.commit(r)
	}
	if err != nil {
		t.drop()
		return Seat{}, "", err
	}
	return seat, showInvite(opened.Invite), nil
}

// Invitation is what someone may know before they take a seat.
type Invitation struct {
	Code  string
	Table string
	Game  *game.Game
	Host  string
	// Seated names those at the table.
	Seated []string
	// Refusal says why no seat can be had, or is nil.
	Refusal error
}

// invited runs f on the table that a code invites to. The code may be typed in any way, or be a whole link.
func (h *Hall) invited(ctx context.Context, code string, f func(*table) error) error {
	code = readInvite(code)
	ids, err := h.find(ctx, hash(code))
	if err != nil {
		return err
	}
	if len(ids) == 0 {
		return ErrBadInvite
	}
	return h.use(ctx, ids[0], func(t *table) error {
		if t.invite != code || code == "" {
			return ErrBadInvite
		}
		return f(t)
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
func (h *Hall) Invitation(ctx context.Context, code string) (inv Invitation, err error) {
	err = h.invited(ctx, code, func(t *table) error {
		inv = Invitation{Table: t.id, Code: showInvite(t.invite), Game: t.game, Host: t.member(t.host).name, Refusal: t.admits()}
		for _, m := range t.members {
			if !m.away && !m.bot {
				inv.Seated = append(inv.Seated, m.name)
			}
		}
		return nil
	})
	return inv, err
}

// Join takes a player's seat under a token. A token that already has a seat there keeps it.
func (h *Hall) Join(ctx context.Context, code string, name game.Name, token string) (seat Seat, err error) {
	err = h.invited(ctx, code, func(t *table) error {
		seat = Seat{h, t.id, hash(token)}
		if t.keys[seat.key] != nil {
			return nil
		}
		return t.join(name, seat.key)
	})
	return seat, err
}

// Seat is the seat that a token opens at a table. Each use of it checks the token afresh.
func (h *Hall) Seat(table, token string) Seat { return Seat{h, table, hash(token)} }

// Views gives what a token sees at each table where it has a seat, the most recently played first.
func (h *Hall) Views(ctx context.Context, token string) ([]*View, error) {
	key := hash(token)
	ids, err := h.find(ctx, key)
	var views []*View
	for _, id := range ids {
		// A seat that was taken away, or a table that will not open, must not hide the others.
		_ = h.read(ctx, id, func(t *table) error {
			if m := t.keys[key]; m != nil {
				views = append(views, t.view(m))
			}
			return nil
		})
	}
	slices.SortFunc(views, func(a, b *View) int { return b.Played.Compare(a.Played) })
	return views, err
}
