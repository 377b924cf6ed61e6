// Package table is one table: its records, seats, talk, take-backs and safety. It knows no game's rules, and does no
// I/O but through its Log. It has no lock and no timer: package hall owns tables, and serves them.
package table

import (
	"log/slog"
	"time"

	"vigil/internal/dice"
	"vigil/internal/game"
	"vigil/internal/games"
)

// Log keeps a table's records.
type Log interface {
	// Append returns once the write is durable. Its error is one that the mover may be shown.
	Append(Write) error
}

// Write is a change to a table's records, to be made whole or not at all.
type Write struct {
	// Seq is the number of the first of Bodies. A table's records count from 1.
	Seq    int
	Bodies [][]byte
	// Keys are hashes by which the table can be found from now on.
	Keys []string
	// Replace has new bodies for earlier records, by number.
	Replace map[int][]byte
	// Bulky is true if the write needs room in the store, as a new table does.
	Bulky bool
	// Timed is true if the table must be tended afterwards, even if this server stops first.
	Timed bool
}

// Env is all that a table takes from the world.
type Env struct {
	Log     Log
	Now     func() time.Time
	Random  Random
	Library games.Library
	Logger  *slog.Logger
	// NoClaimsBefore is when the server will have had the table for long enough to know who is out of touch.
	NoClaimsBefore time.Time
}

// Table is a table in memory. Its methods must not be called at the same time. A change is in the Log before it is
// applied, so nobody can see a move that is not on disk.
type Table struct {
	id  string
	env Env
	// revision grows with every change that a view could show.
	revision int
	// secretMoves counts those of the changes that most members cannot see.
	secretMoves int
	looked      look
	shownSeats  []SeatView
	// story is where an event is told before its entries are written.
	story game.Story

	// The rest follows from the records.
	history []*record
	// size counts the records' bytes, and rework the records that take-backs and strikes have gone over again.
	size, rework int
	// plays has the place in history of each move of the game.
	plays       []int32
	checkpoints []checkpoint
	// reseated is the place in history of the last time that someone came or went. The game cannot be wound back past it.
	reseated int
	// moved is when the game last moved in the open.
	moved time.Time
	// call is the move that is waiting for real dice.
	call   *DiceCalled
	seeded Seeded
	// origin is the first commitment, which an import does not replace.
	origin string
	limits game.Limits
	// spectator stands for every shared screen.
	spectator                   *Member
	game                        *game.Game
	codec                       game.Codec
	setup                       game.Setup
	state                       game.State
	cup                         dice.Cup
	members                     []*Member
	keys                        keyring
	host                        int
	invite, shownInvite, screen string
	closed                      bool
	clock                       clock
	log                         logbook
	// steps counts the changes of step that all seats have seen.
	steps int
	// deadline is a value of that option, or "" if play is not slow. missed counts those that have passed since anyone came.
	deadline string
	missed   int
	// channel is nil if there is none.
	channel *channel
	// pack is the one that was brought, or nil. marks has the GM's mark on each of its scenes that has one.
	pack  *PackBrought
	marks map[game.Word]game.Word
	// limited is the bot within the limits, once it has been asked for.
	limited game.Bot
}

func blank(id string, env Env) *Table { return &Table{id: id, env: env} }

// Over reports whether the game has ended.
func (t *Table) Over() bool { return t.state.Over() }

// moment is a record's time and its place in the history.
type moment struct {
	time time.Time
	at   int
}

// now is the moment of the record that is being applied.
func (t *Table) now() moment { return moment{t.clock.at, len(t.history)} }

func (t *Table) start(g *game.Game, opened *Opened) {
	t.game, t.codec, t.setup = g, g.Codec(events), opened.Setup
	t.state, t.cup = g.Start(opened.Setup), dice.Cup{Seed: opened.Seed}
	t.origin = opened.Commitment
	if opened.Setup.Slow() {
		t.deadline = opened.Setup.Options[game.DeadlineOption.Key]
	}
	t.seeded, t.spectator = opened.Seeded, &Member{name: "The shared screen", seat: game.Spectator}
}

// member gives a member by number, or nil.
func (t *Table) member(id int) *Member {
	if id < 1 || id > len(t.members) {
		return nil
	}
	return t.members[id-1]
}

func (t *Table) inSeat(seat game.Seat) *Member {
	for _, m := range t.members {
		if m.seat == seat {
			return m
		}
	}
	return nil
}

// step names the point that a member has reached. It grows when the game moves on in the open, and when
// they move, so a listed move can be made once and only now.
func (t *Table) step(m *Member) int { return 1 + t.steps + m.moves }

// event is something that happened to the table and not in its game.
type event interface {
	apply(*Table)
}

var events = game.NewCatalog(map[string]game.Event{
	"table.opened": &Opened{}, "table.joined": &Joined{}, "table.left": &Left{}, "table.returned": &Returned{},
	"table.key-added": &KeyAdded{}, "table.keys-revoked": &KeysRevoked{},
	"table.door-set": &DoorSet{}, "table.invite-changed": &InviteChanged{},
	"table.host-changed": &HostChanged{}, "table.gm-changed": &GMChanged{},
	"table.took-back": &TookBack{}, "table.passage-struck": &Struck{}, "table.limit-lifted": &LimitLifted{}, "table.limit-set": &LimitSet{}, "table.whispered": &Whispered{},
	"table.dice-called": &DiceCalled{}, "table.dice-settled": &DiceSettled{}, "table.imported": &Imported{},
	"table.stood-in": &StoodIn{}, "table.pack-brought": &PackBrought{}, "table.scene-marked": &SceneMarked{},
	"table.paused": &Paused{}, "table.resumed": &Resumed{}, "table.said": &Said{}, "table.noted": &Noted{},
	"table.deadline-set": &DeadlineSet{}, "table.orders-left": &OrdersLeft{}, "table.played-for": &PlayedFor{}, "table.deserted": &Deserted{},
	"table.asked": &Asked{}, "table.word-set": &WordSet{}, "table.subscribed": &Subscribed{}, "table.pushed": &Pushed{},
	"table.channel-set": &ChannelSet{}, "table.mention-set": &MentionSet{}, "table.greeted": &Greeted{}, "table.posted": &Posted{}, "table.pinged": &Pinged{},
})

// Opened is a table's first event.
type Opened struct {
	// Version is that of the stored format.
	Version int        `json:"version"`
	Game    string     `json:"game"`
	Setup   game.Setup `json:"setup"`
	Seeded
	Invite string `json:"invite,omitempty"`
}

func (e *Opened) apply(t *Table) {
	t.host = 1
	t.setInvite(e.Invite)
}

// setInvite also changes the shared screen's code, which follows from the invitation but does not give it away.
func (t *Table) setInvite(code string) {
	t.keys.remove(Hash(t.screen))
	t.invite, t.screen = code, Hash("screen " + t.id + code)[:20]
	if code != "" {
		t.keys.add(Hash(t.screen), t.spectator)
		t.shownInvite = showInvite(code)
	}
}

// Records counts the table's records.
func (t *Table) Records() int { return len(t.history) }
