package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"vigil/internal/game"
)

var (
	errClosed   = game.Forbidden("table_closed", "The host has closed this table to newcomers.")
	errHostOnly = game.Forbidden("host_only", "Only the host can do that.")
	errNoMember = game.Invalid("unknown_seat", "Nobody else at this table has that number.")
	errCrowded  = game.Conflict("table_full", fmt.Sprintf("This table has had %d people, which is the most.", game.MaxSeats))
	errNotAway  = game.Conflict("not_away", "You have not left.")
)

// admits says why a newcomer can have no seat, if that is so.
func (t *Table) admits() error {
	switch {
	case t.closed:
		return errClosed
	case t.Over():
		return game.ErrOver
	case len(t.members) >= game.MaxSeats:
		return errCrowded
	}
	return t.hasRoom()
}

func (t *Table) hasRoom() error {
	players := 0
	for _, m := range t.members {
		if m.seat != game.GM && !m.away {
			players++
		}
	}
	if players >= t.game.MaxPlayers {
		return game.Conflict("table_full", fmt.Sprintf("The table is full: %s takes at most %d players.", t.game.Title, t.game.MaxPlayers))
	}
	return nil
}

// standbyName is for a player who gives none.
func standbyName(seat game.Seat) string { return "Player " + strconv.Itoa(int(seat)) }

// freeName is the name asked for, or a stand-by, numbered if someone here already has it.
func (t *Table) freeName(asked game.Name, standby string) string {
	base := cmp.Or(string(asked), standby)
	name := base
	for n := 2; slices.ContainsFunc(t.members, func(m *Member) bool { return !m.removed && game.Same(m.name, name) }); n++ {
		name = base + " " + strconv.Itoa(n)
	}
	return name
}

// Join gives a player's seat to a key. One that has a seat already keeps it.
func (t *Table) Join(name game.Name, key string, past Past) error {
	if t.keys.opens(key) != nil {
		return nil
	}
	if err := t.admits(); err != nil {
		return err
	}
	joined := &Joined{Member: len(t.members) + 1, Seat: game.Seat(len(t.members))}
	joined.Name = t.freeName(name, standbyName(joined.Seat))
	r := &record{events: []game.Event{joined, &KeyAdded{Member: joined.Member, Hash: key}}}
	if err := t.decide(r, joined.Seat, &game.Sit{Name: joined.Name}); err != nil {
		return err
	}
	t.meet(r, past)
	return t.commit(r)
}

// Joined seats a new member, who can read the public story so far.
type Joined struct {
	Member int       `json:"member"`
	Name   string    `json:"name"`
	Seat   game.Seat `json:"seat"`
	// Bot is true for the automated GM of a table that has no person in that seat.
	Bot bool `json:"bot,omitempty"`
}

func (e *Joined) apply(t *Table) {
	t.members = append(t.members, &Member{id: e.Member, name: e.Name, seat: e.Seat, entries: slices.Clone(t.log.public), seen: t.clock.at, joined: t.now(), wasGM: e.Seat == game.GM, bot: e.Bot, standIn: e.Bot})
	switch {
	case e.Member == t.host && e.Name == standbyName(e.Seat):
		t.announce("The table is set.")
	case e.Member == t.host:
		t.announce(e.Name + " opens the table.")
	case !e.Bot:
		t.announce(e.Name + " sits down.")
	}
}

// Leave takes the sender out of the game. They keep their seat, and can return.
type Leave struct{ game.Head }

func (*Leave) decide(t *Table, by *Member, r *record) error {
	if by.away {
		return game.ErrAway
	}
	return t.leave(r, by, &Left{Member: by.id})
}

func (t *Table) leave(r *record, m *Member, left *Left) error {
	r.add(left)
	if m.away || m.seat == game.GM {
		return nil
	}
	return t.decide(r, m.seat, &game.Rise{})
}

// Remove is the host sending someone from the table for good.
type Remove struct {
	game.Head
	Seat int `json:"seat"`
}

func (m *Remove) decide(t *Table, by *Member, r *record) error {
	if by.id != t.host {
		return errHostOnly
	}
	other, err := t.other(by, m.Seat)
	if err != nil {
		return err
	}
	// The old invitation would let them straight back in.
	r.add(&KeysRevoked{Member: other.id})
	if err := t.leave(r, other, &Left{Member: other.id, Removed: true}); err != nil {
		return err
	}
	r.add(&InviteChanged{Invite: t.env.Random.invite()})
	return nil
}

// other gives a member who is still at the table and is not the one asking.
func (t *Table) other(by *Member, id int) (*Member, error) {
	if m := t.member(id); m != nil && m != by && !m.removed && !m.bot {
		return m, nil
	}
	return nil, errNoMember
}

// Left is a member going away, or being removed.
type Left struct {
	Member  int  `json:"member"`
	Removed bool `json:"removed,omitempty"`
}

func (e *Left) apply(t *Table) {
	m := t.member(e.Member)
	if !m.away {
		m.left = t.now()
	}
	m.away, m.removed = true, e.Removed
	if e.Removed {
		t.announce("The host removes " + m.name + " from the table.")
	} else {
		t.announce(m.name + " leaves the game.")
	}
}

// Return brings the sender back to the seat that they left.
type Return struct{ game.Head }

func (*Return) decide(t *Table, by *Member, r *record) error {
	if !by.away {
		return errNotAway
	}
	r.add(&Returned{Member: by.id})
	if by.seat == game.GM {
		return nil
	}
	if err := t.hasRoom(); err != nil {
		return err
	}
	return t.decide(r, by.seat, &game.Sit{Name: by.name})
}

// Returned is a member coming back.
type Returned struct {
	Member int `json:"member"`
}

func (e *Returned) apply(t *Table) {
	m := t.member(e.Member)
	m.away = false
	t.announce(m.name + " is back.")
}

// SetDoor closes the table to newcomers, or opens it again.
type SetDoor struct {
	game.Head
	Closed bool `json:"closed"`
}

func (m *SetDoor) decide(t *Table, by *Member, r *record) error {
	if by.id != t.host {
		return errHostOnly
	}
	if m.Closed != t.closed {
		r.add(&DoorSet{Closed: m.Closed})
	}
	return nil
}

// DoorSet closes or opens the table.
type DoorSet struct {
	Closed bool `json:"closed"`
}

func (e *DoorSet) apply(t *Table) {
	t.closed = e.Closed
	if e.Closed {
		t.announce("The host closes the table to newcomers.")
	} else {
		t.announce("The host opens the table to newcomers.")
	}
}

// NewInvite replaces the invitation, so that the old link and code stop working.
type NewInvite struct{ game.Head }

func (*NewInvite) decide(t *Table, by *Member, r *record) error {
	if by.id != t.host {
		return errHostOnly
	}
	r.add(&InviteChanged{Invite: t.env.Random.invite()})
	return nil
}

// InviteChanged gives the table a new code.
type InviteChanged struct {
	Invite string `json:"invite,omitempty"`
}

func (e *InviteChanged) apply(t *Table) {
	t.setInvite(e.Invite)
	t.announce("The table has a new invitation. The old link and code no longer work.")
}
