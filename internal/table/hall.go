// Package table runs tables: their seats, invitations, talk, clocks and storage. It knows no game's rules.
package table

import (
	"context"
	"crypto/rand"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"time"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/store"
)

// Hall holds the tables of one server.
type Hall struct {
	store *store.Store
	log   *slog.Logger
	// Now is the wall clock, and Random the source of every secret. Tests replace them.
	Now    func() time.Time
	Random func([]byte)
	// Library has the story packs. Set it before the hall is used.
	Library games.Library

	mu     sync.Mutex
	tables map[string]*table
	opened time.Time
}

// NewHall makes a hall whose tables are kept in a store.
func NewHall(s *store.Store, log *slog.Logger) *Hall {
	random := func(b []byte) { _, _ = rand.Read(b) } // It never fails.
	return &Hall{store: s, log: log, Now: time.Now, Random: random, tables: map[string]*table{}, opened: time.Now()}
}

// Close ends every table's sockets and timers. The tables stay in the store.
func (h *Hall) Close() {
	for _, t := range h.loaded() {
		t.mu.Lock()
		t.drop()
		t.mu.Unlock()
	}
}

func (h *Hall) loaded() []*table {
	h.mu.Lock()
	defer h.mu.Unlock()
	tables := make([]*table, 0, len(h.tables))
	for _, t := range h.tables {
		tables = append(tables, t)
	}
	return tables
}

var (
	errNoTable     = &game.Refusal{Class: game.ClassNotFound, Code: "unknown_table", Detail: "There is no such table here."}
	errBadInvite   = &game.Refusal{Class: game.ClassNotFound, Code: "unknown_invite", Detail: "No table has that code. Check it, or ask the host for a fresh invitation."}
	errBadToken    = &game.Refusal{Class: game.ClassUnknownCaller, Code: "bad_token", Detail: "That does not open a seat at this table."}
	errUnavailable = &game.Refusal{Class: game.ClassUnavailable, Code: "storage_failed", Detail: "The server cannot reach its storage, so nothing was changed. Try again in a moment."}
	errDamaged     = &game.Refusal{Class: game.ClassUnavailable, Code: "table_damaged", Detail: "This table has met a fault and cannot go on. The server’s log has the cause."}
)

// use runs f as the one owner of a table, loading it first if need be.
func (h *Hall) use(ctx context.Context, id string, f func(*table) error) (err error) {
	t := h.lock(id)
	defer t.mu.Unlock()
	defer t.contain(&err)
	if t.game == nil {
		if err := t.load(ctx); err != nil {
			t.drop()
			return err
		}
	}
	return f(t)
}

// lock gives the table's one entry, locked. It may not have been loaded yet.
func (h *Hall) lock(id string) *table {
	for {
		h.mu.Lock()
		t := h.tables[id]
		if t == nil {
			t = &table{id: id, hall: h, keys: map[string]*member{}}
			h.tables[id] = t
		}
		h.mu.Unlock()
		t.mu.Lock()
		if !t.dropped {
			return t
		}
		t.mu.Unlock()
	}
}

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
	t := h.lock(strings.ToLower(h.secret(tableIDLength)))
	defer t.mu.Unlock()
	t.start(g, opened)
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
		return errBadInvite
	}
	return h.use(ctx, ids[0], func(t *table) error {
		if t.invite != code || code == "" {
			return errBadInvite
		}
		return f(t)
	})
}

func (h *Hall) find(ctx context.Context, key string) ([]string, error) {
	ids, err := h.store.Find(ctx, key)
	if err != nil {
		h.log.Error("cannot read the store", "error", err)
		return nil, errUnavailable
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
	ids, err := h.find(ctx, hash(token))
	var views []*View
	for _, id := range ids {
		// A seat that was taken away, or a table that will not open, must not hide the others.
		if view, err := h.Seat(id, token).View(ctx); err == nil {
			views = append(views, view)
		}
	}
	slices.SortFunc(views, func(a, b *View) int { return b.Played.Compare(a.Played) })
	return views, err
}
