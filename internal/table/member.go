package table

import (
	"time"

	"vigil/internal/game"
	"vigil/internal/notice"
)

// Member is a person at the table. Members count from 1, and keep their number when roles change hands.
type Member struct {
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
	sent map[digest]digest
	// acted is when they last did anything themselves, and caughtUp the length of the logbook when that visit ended.
	acted    time.Time
	caughtUp int32
	wait     wait
	orders   []game.Word
	word     Word
	devices  []notice.Subscription
	// mention is their Discord id, and pinged the table's step when the channel was last told that it waits for them.
	mention string
	pinged  int

	seen    time.Time
	sockets int
	// secretMoves counts those that they made, ran or were told of.
	secretMoves int
	// ready is true once they would go on after a pause. It is never stored.
	ready bool
	// lifts are the lines and veils that they would lift. They are never stored.
	lifts []string
}

// playing reports whether a person is making this member's moves.
func (m *Member) playing() bool { return !m.away && !m.standIn }

// ErrBadToken refuses a key that opens no seat.
var ErrBadToken = &game.Refusal{Class: game.ClassUnknownCaller, Code: "bad_token", Detail: "That does not open a seat at this table."}

var errSpectator = game.Forbidden("spectator", "The shared screen can only watch.")

// Opens gives the member whose seat a key opens, or nil.
func (t *Table) Opens(key string) *Member { return t.keys.opens(key) }

// Visit is Opens for someone who has come to the table, and so is in touch.
func (t *Table) Visit(key string) (*Member, error) {
	m := t.keys.opens(key)
	if m == nil {
		return nil, ErrBadToken
	}
	m.seen = t.env.Now()
	return m, nil
}

// MayAct refuses the shared screen.
func (t *Table) MayAct(m *Member) error {
	if m == t.spectator {
		return errSpectator
	}
	return nil
}

// MustHost refuses anyone but the host.
func (t *Table) MustHost(m *Member) error {
	if m.id != t.host {
		return errHostOnly
	}
	return nil
}

// Connect counts a socket that a member has opened.
func (t *Table) Connect(m *Member) error {
	if m.sockets >= maxScreens || m.sockets >= maxSockets && m != t.spectator {
		return errSockets
	}
	m.sockets++
	if m.sockets == 1 {
		t.revision++
	}
	return nil
}

// Disconnect counts a socket that has closed.
func (t *Table) Disconnect(m *Member) {
	m.seen = t.env.Now()
	m.sockets--
	if m.sockets == 0 {
		t.revision++
	}
}

// ID is the member's number at the table.
func (m *Member) ID() int { return m.id }
