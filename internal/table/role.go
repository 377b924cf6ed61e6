package table

import (
	"fmt"
	"time"

	"vigil/internal/game"
)

// LongGone is how long a host or a GM must be out of touch before a player can claim their role.
const LongGone = 10 * time.Minute

// The roles that can change hands.
const (
	RoleHost game.Word = "host"
	RoleGM   game.Word = "gm"
)

var (
	errBadRole   = game.Invalid("bad_role", "The role can be host or gm.")
	errNotHolder = game.Forbidden("not_holder", "Only the one who has a role can hand it on.")
	errHolder    = game.Conflict("already_holder", "That role is already yours.")
	errTheyLeft  = game.Conflict("seat_away", "They have left the game.")
)

func (t *table) holder(role game.Word) (*member, error) {
	switch role {
	case RoleHost:
		return t.member(t.host), nil
	case RoleGM:
		return t.inSeat(game.GM), nil
	}
	return nil, errBadRole
}

// HandOver gives the sender's role to another member. A GM changes places with them.
type HandOver struct {
	game.Head
	Role game.Word `json:"role" enum:"host,gm"`
	Seat int       `json:"seat"`
}

func (m *HandOver) decide(t *table, by *member, r *record) error {
	holder, err := t.holder(m.Role)
	if err != nil {
		return err
	}
	if holder != by {
		return errNotHolder
	}
	heir, err := t.other(by, m.Seat)
	if err != nil {
		return err
	}
	if heir.away {
		return errTheyLeft
	}
	return t.pass(r, m.Role, holder, heir, false)
}

// Claim takes a role whose holder has left, or has long been out of touch.
type Claim struct {
	game.Head
	Role game.Word `json:"role" enum:"host,gm"`
}

func (m *Claim) decide(t *table, by *member, r *record) error {
	holder, err := t.holder(m.Role)
	switch {
	case err != nil:
		return err
	case holder == by:
		return errHolder
	case by.away:
		return game.ErrAway
	case holder.bot && by.id != t.host:
		return errHostOnly
	case holder.away || holder.bot:
	case holder.sockets > 0:
		return game.Conflict("holder_present", holder.name+" is still here. Ask them to hand it on.")
	default:
		// A server that has just started, or just taken the table from another, cannot know who was
		// connected a moment ago.
		now := t.hall.Now()
		wait := LongGone - min(now.Sub(holder.seen), now.Sub(t.hall.opened))
		if t.hall.store.Shared() {
			wait = max(wait, time.Minute-now.Sub(t.arrived))
		}
		if wait > 0 {
			minutes := game.Count(int((wait+time.Minute-1)/time.Minute), "minute", "minutes")
			return game.Conflict("holder_present", fmt.Sprintf("%s was here a short while ago. If they stay away, you can take over in %s.", holder.name, minutes))
		}
	}
	return t.pass(r, m.Role, holder, by, true)
}

func (t *table) pass(r *record, role game.Word, from, to *member, claimed bool) error {
	if role == RoleHost {
		r.add(&HostChanged{To: to.id, Claimed: claimed})
		return nil
	}
	r.add(&GMChanged{To: to.id, Claimed: claimed})
	if claimed || from.away {
		return t.decide(r, to.seat, &game.Rise{})
	}
	return t.decide(r, to.seat, &game.Sit{Name: from.name})
}

// HostChanged makes another member the host.
type HostChanged struct {
	To      int  `json:"to"`
	Claimed bool `json:"claimed,omitempty"`
}

func (e *HostChanged) apply(t *table) {
	from, to := t.member(t.host), t.member(e.To)
	t.host = e.To
	if e.Claimed {
		t.announce(to.name + " takes over as host, since " + from.name + " has gone.")
	} else {
		t.announce(from.name + " makes " + to.name + " the host.")
	}
}

// GMChanged has the GM and a player change seats. After a claim the old GM is away until they return.
type GMChanged struct {
	To      int  `json:"to"`
	Claimed bool `json:"claimed,omitempty"`
}

func (e *GMChanged) apply(t *table) {
	from, to := t.inSeat(game.GM), t.member(e.To)
	from.seat, to.seat = to.seat, game.GM
	from.standIn, to.standIn, from.removed = false, false, from.removed || from.bot
	t.steps++
	if e.Claimed {
		from.away = true
		t.announce(to.name + " takes over the running of the game from " + from.name + ".")
	} else {
		t.announce(from.name + " and " + to.name + " change places: " + to.name + " runs the game now.")
	}
}
