package table

import (
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"vigil/internal/dice"
	"vigil/internal/game"
)

// table is one table in memory. Its mutex is its one owner: it is held from deciding a move until the
// move is stored and applied, so nobody can see a move that is not on disk.
type table struct {
	id   string
	hall *Hall

	mu      sync.Mutex
	dropped bool
	// running is true once its clock has been set going, and while its bots owe no move.
	running bool
	// arrived is when this server took it, and used when it was last asked for.
	arrived, used time.Time

	// All from here to the watchers follows from the records.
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
	limits game.Limits
	// spectator stands for every shared screen.
	spectator                   *member
	game                        *game.Game
	codec                       game.Codec
	setup                       game.Setup
	state                       game.State
	cup                         dice.Cup
	members                     []*member
	keys                        map[string]*member
	host                        int
	invite, shownInvite, screen string
	closed                      bool
	clock                       clock
	log                         logbook
	// steps counts the changes of step that all seats have seen.
	steps int
	// own counts the events that are the table's and not the game's.
	own int

	// limited is the bot within the limits, once it has been asked for.
	limited  game.Bot
	watchers []*Watcher
	// news is true until the watchers have been shown a change, and shown from then until they have sent it.
	news, shown bool
	// lens is borrowed until the next change.
	lens *lens
	// mover is a watcher that is to be shown, news or none.
	mover *Watcher
	// timer rings for the game, retry for bots whose move could not be stored, and idle for the hall.
	timer, retry, idle *time.Timer
	// patience rings when someone has kept the table waiting.
	patience *time.Timer
}

// member is a person at the table. Members count from 1, and keep their number when roles change hands.
type member struct {
	id      int
	name    string
	seat    game.Seat
	away    bool
	removed bool
	// standIn is true while a bot makes their moves, and bot if there is no person behind them.
	standIn, bot bool
	// link is the hash of their private link.
	link string
	// wasGM is true once they have had the GM's seat, and so its secrets.
	wasGM bool
	// joined and left are when they did, and the places in the history of those records.
	joined, left moment
	// spoke is when they last did or said anything in the open.
	spoke time.Time
	// entries are the places in the logbook of what they can read. sealed has their notes and whispers from before
	// the record at sealedAt, which a link made by the host does not open.
	entries, sealed []int32
	sealedAt        int
	told            time.Time
	// amended has the numbers of their entries that have changed since, in the order that they did.
	amended []int
	// moves counts their game moves.
	moves int
	// sent remembers their idempotency keys.
	sent map[sentKey]sentKey

	seen    time.Time
	sockets int
	pace    *rate.Limiter
	// ready is true once they would go on after a pause. It is never stored.
	ready bool
	// lifts are the lines and veils that they would lift. They are never stored.
	lifts []string
}

// moment is a record's time and its place in the history.
type moment struct {
	time time.Time
	at   int
}

// now is the moment of the record that is being applied.
func (t *table) now() moment { return moment{t.clock.at, len(t.history)} }

func (t *table) start(g *game.Game, opened *Opened) {
	t.game, t.codec, t.setup = g, g.Codec(events), opened.Setup
	t.state, t.cup = g.Start(opened.Setup), dice.Cup{Seed: opened.Seed}
	t.seeded, t.spectator = opened.Seeded, &member{name: "The shared screen", seat: game.Spectator}
}

// member gives a member by number, or nil.
func (t *table) member(id int) *member {
	if id < 1 || id > len(t.members) {
		return nil
	}
	return t.members[id-1]
}

func (t *table) inSeat(seat game.Seat) *member {
	for _, m := range t.members {
		if m.seat == seat {
			return m
		}
	}
	return nil
}

// step names the point that a member has reached. It grows when the game moves on in the open, and when
// they move, so a listed move can be made once and only now.
func (t *table) step(m *member) int { return 1 + t.steps + m.moves }

// contain, when deferred, keeps a panic to this table.
func (t *table) contain(err *error) {
	if cause := recover(); cause != nil {
		t.hall.Counts.Faults.Add(1)
		t.hall.log.Error("a table panicked", "table", t.id, "cause", cause, "stack", string(debug.Stack()))
		t.drop()
		*err = errDamaged
	}
}

// event is something that happened to the table and not in its game.
type event interface {
	apply(*table)
}

var events = game.NewCatalog(map[string]game.Event{
	"table.opened": &Opened{}, "table.joined": &Joined{}, "table.left": &Left{}, "table.returned": &Returned{},
	"table.key-added": &KeyAdded{}, "table.keys-revoked": &KeysRevoked{},
	"table.door-set": &DoorSet{}, "table.invite-changed": &InviteChanged{},
	"table.host-changed": &HostChanged{}, "table.gm-changed": &GMChanged{},
	"table.took-back": &TookBack{}, "table.passage-struck": &Struck{}, "table.limit-lifted": &LimitLifted{}, "table.limit-set": &LimitSet{}, "table.whispered": &Whispered{},
	"table.dice-called": &DiceCalled{}, "table.dice-settled": &DiceSettled{}, "table.imported": &Imported{},
	"table.stood-in": &StoodIn{},
	"table.paused":   &Paused{}, "table.resumed": &Resumed{}, "table.said": &Said{}, "table.noted": &Noted{},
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

func (e *Opened) apply(t *table) {
	t.host = 1
	t.setInvite(e.Invite)
}

// setInvite also changes the shared screen's code, which follows from the invitation but does not give it away.
func (t *table) setInvite(code string) {
	delete(t.keys, hash(t.screen))
	if t.invite, t.screen = code, hash("screen " + t.id + code)[:20]; code != "" {
		t.keys[hash(t.screen)], t.shownInvite = t.spectator, showInvite(code)
	}
}
