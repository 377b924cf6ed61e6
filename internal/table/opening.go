package table

import (
	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/pack"
	"vigil/internal/story"
)

// Plan is what a host asks for in a new table.
type Plan struct {
	Game    game.Word         `json:"game"`
	GM      game.Word         `json:"gm,omitempty" enum:"human,auto"`
	Name    game.Name         `json:"name,omitempty"`
	Options map[string]string `json:"options,omitempty"`
	// Brought is the host's own pack, or nil. With From, Vigil plays for the host until it has told that scene.
	Brought *games.Brought `json:"-"`
	From    game.Word      `json:"from,omitempty" doc:"The id of one of the pack's scenes. Vigil plays alone as far as that scene"`
}

var errBadGM = game.Invalid("bad_gm", `"gm" can be human or auto.`)

var errFromAlone = game.Invalid("bad_field", "“from” needs a pack, and “gm” must be auto.")

// rehearsals is how many games are played in search of one that comes to a scene.
const rehearsals = 30

// Open makes a table, and seats its host under a key. Its first records are written together, or not at all.
func Open(id string, env Env, plan Plan, key string, past Past) (*Table, error) {
	if plan.From != "" && (plan.Brought == nil || plan.GM != "auto") {
		return nil, errFromAlone
	}
	log := env.Log
	for range rehearsals {
		first := &heldLog{Seq: 1}
		env.Log = first
		t, err := begin(id, env, plan, key, past)
		if err != nil {
			return nil, err
		}
		if plan.From == "" || t.playTo(t.pack.From) {
			t.env.Log = log
			return t, log.Append(Write(*first))
		}
	}
	return nil, game.Conflict("never_told", "No game came to "+game.Quote(string(plan.From))+". Its moment may be rare, or nobody may fit its cast.")
}

// heldLog gathers writes into one.
type heldLog Write

func (l *heldLog) Append(w Write) error {
	l.Bodies, l.Keys = append(l.Bodies, w.Bodies...), append(l.Keys, w.Keys...)
	l.Timed = w.Timed
	return nil
}

// playTo has Vigil move for the host until a scene has been told, and reports whether it was.
func (t *Table) playTo(scene game.Word) bool {
	host := t.member(t.host)
	for range botRun {
		if t.Drive() != nil {
			return false
		}
		for told := range t.state.Shared().Memory.Told() {
			if told.Scene == scene {
				return true
			}
		}
		move := t.suggest(game.Look(t.state).Glance(host.seat), t.mind(host, false))
		if move == nil || (bots{t}).Make(host.seat, move) != nil {
			return false
		}
	}
	return false
}

func begin(id string, env Env, plan Plan, key string, past Past) (*Table, error) {
	g, err := games.Find(string(plan.Game))
	if err != nil {
		return nil, err
	}
	automated := plan.GM == "auto"
	if plan.GM != "" && plan.GM != "human" && !automated {
		return nil, errBadGM
	}
	// A scenario is written for the automated GM's game, in which every one of its moments comes.
	setup, err := env.Library.Setup(g, plan.Options, automated || plan.Brought != nil)
	if err != nil {
		return nil, err
	}
	setup.Automated = automated
	opened := &Opened{Version: Version, Game: g.ID, Setup: setup, Invite: env.Random.invite(), Seeded: env.Random.seed()}
	t := blank(id, env)
	t.start(g, opened)
	host := &Joined{Member: 1, Name: t.freeName(plan.Name, g.GM), Seat: game.GM}
	r := &record{events: []game.Event{opened, host, &KeyAdded{Member: 1, Hash: key}}}
	if automated {
		host.Name, host.Seat = t.freeName(plan.Name, standbyName(1)), 1
		r.add(&Joined{Member: 2, Name: vigilName, Seat: game.GM, Bot: true})
		if err := t.decide(r, host.Seat, &game.Sit{Name: host.Name}); err != nil {
			return nil, err
		}
	}
	t.meet(r, past)
	if err := t.commit(r); err != nil || plan.Brought == nil {
		return t, err
	}
	if setup.Options[games.PackOption] != pack.Default {
		return nil, errTwoPacks
	}
	brought, err := t.bringing(plan.Brought)
	if err != nil {
		return nil, err
	}
	if plan.From != "" {
		scene, err := plan.Brought.Bot.(story.Bot).Book().Find(string(plan.From))
		if err != nil {
			return nil, game.Invalid("unknown_scene", game.Sentence(game.Capital(err.Error())))
		}
		brought.From = game.Word(scene.ID)
	}
	return t, t.commit(&record{By: host.Member, events: []game.Event{brought}})
}

// Invitation is what someone may know before they take a seat.
type Invitation struct {
	Code  string
	Table string
	Game  *game.Game
	Host  string
	// Seated names those at the table.
	Seated []string
	// Words is true if any of them can get their seat back with one.
	Words bool
	// Deadline is a slow table's, as the option has it.
	Deadline string
	// Refusal says why no seat can be had, or is nil.
	Refusal error
}

// Invites reports whether a code, as ReadInvite gives it, is the table's own.
func (t *Table) Invites(code string) bool { return code != "" && code == t.invite }

// Invitation describes the table to someone who has its code.
func (t *Table) Invitation() Invitation {
	inv := Invitation{Table: t.id, Code: t.shownInvite, Game: t.game, Host: t.member(t.host).name, Deadline: t.deadline, Refusal: t.admits()}
	for _, m := range t.members {
		inv.Words = inv.Words || m.word != ""
		if !m.away && !m.bot {
			inv.Seated = append(inv.Seated, m.name)
		}
	}
	return inv
}
