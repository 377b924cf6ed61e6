package table

import (
	"vigil/internal/game"
	"vigil/internal/games"
)

// Plan is what a host asks for in a new table.
type Plan struct {
	Game    game.Word         `json:"game"`
	GM      game.Word         `json:"gm,omitempty" enum:"human,auto"`
	Name    game.Name         `json:"name,omitempty"`
	Options map[string]string `json:"options,omitempty"`
}

var errBadGM = game.Invalid("bad_gm", `"gm" can be human or auto.`)

// Open makes a table, and seats its host under a key.
func Open(id string, env Env, plan Plan, key string, past Past) (*Table, error) {
	g, err := games.Find(string(plan.Game))
	if err != nil {
		return nil, err
	}
	automated := plan.GM == "auto"
	if plan.GM != "" && plan.GM != "human" && !automated {
		return nil, errBadGM
	}
	setup, err := env.Library.Setup(g, plan.Options, automated)
	if err != nil {
		return nil, err
	}
	opened := &Opened{Version: Version, Game: g.ID, Setup: setup, Invite: env.Random.invite(), Seeded: env.Random.seed()}
	t := blank(id, env)
	t.start(g, opened)
	host := &Joined{Member: 1, Name: t.freeName(plan.Name, g.GM), Seat: game.GM}
	r := &record{events: []game.Event{opened, host, &KeyAdded{Member: 1, Hash: key}}}
	if automated {
		host.Name, host.Seat = t.freeName(plan.Name, "Player 1"), 1
		r.add(&Joined{Member: 2, Name: vigilName, Seat: game.GM, Bot: true})
		if err := t.decide(r, host.Seat, &game.Sit{Name: host.Name}); err != nil {
			return nil, err
		}
	}
	t.meet(r, past)
	return t, t.commit(r)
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

// Invites reports whether a code, as ReadInvite gives it, is the table's own.
func (t *Table) Invites(code string) bool { return code != "" && code == t.invite }

// Invitation describes the table to someone who has its code.
func (t *Table) Invitation() Invitation {
	inv := Invitation{Table: t.id, Code: t.shownInvite, Game: t.game, Host: t.member(t.host).name, Refusal: t.admits()}
	for _, m := range t.members {
		if !m.away && !m.bot {
			inv.Seated = append(inv.Seated, m.name)
		}
	}
	return inv
}
