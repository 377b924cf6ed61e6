package table

import (
	"fmt"
	"slices"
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

func (t *Table) holder(role game.Word) (*Member, error) {
	switch role {
	case RoleHost:
		return t.member(t.host), nil
	case RoleGM:
		return t.inSeat(game.GM), nil
	}
	return nil, errBadRole
}

// HandOver gives the sender's role to another member. A GM changes places with them. With no seat, the GM's role
// goes to Vigil, which anyone may ask for once the GM has been removed.
type HandOver struct {
	game.Head
	Role game.Word `json:"role" enum:"host,gm"`
	Seat int       `json:"seat,omitempty"`
}

func (m *HandOver) decide(t *Table, by *Member, r *record) error {
	holder, err := t.holder(m.Role)
	if err != nil {
		return err
	}
	toVigil := m.Role == RoleGM && m.Seat == 0
	switch {
	case toVigil && (holder == by || holder.removed):
		return t.passToVigil(r, holder)
	case holder != by:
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

func (m *Claim) decide(t *Table, by *Member, r *record) error {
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
	case holder.bot:
	case by.id != t.host && !by.seatedBeforeLoss(holder):
		return game.Forbidden("newcomer", "Only someone who was at the table before "+holder.name+" went can take over.")
	case holder.away:
	case holder.sockets > 0:
		return game.Conflict("holder_present", holder.name+" is still here. Ask them to hand it on.")
	default:
		now := t.env.Now()
		wait := max(t.longGone()-now.Sub(holder.seen), t.env.NoClaimsBefore.Sub(now))
		if wait > 0 {
			left := game.Count(int((wait+time.Minute-1)/time.Minute), "minute", "minutes")
			if wait > 2*time.Hour {
				left = game.Count(int((wait+time.Hour-1)/time.Hour), "hour", "hours")
			}
			return game.Conflict("holder_present", fmt.Sprintf("%s was here a short while ago. If they stay away, you can take over in %s.", holder.name, left))
		}
	}
	return t.pass(r, m.Role, holder, by, true)
}

// seatedBeforeLoss reports whether a member sat down before another left or fell silent. An invitation alone must
// not be enough to take a table over.
func (m *Member) seatedBeforeLoss(of *Member) bool {
	if of.away {
		return m.joined.at < of.left.at
	}
	return of.sockets > 0 || m.joined.time.Before(of.seen.Add(Patience))
}

// vigil is the automated GM, whether it has that role now or has been displaced. It is nil if the table never had one.
func (t *Table) vigil() *Member {
	if at := slices.IndexFunc(t.members, func(m *Member) bool { return m.bot }); at >= 0 {
		return t.members[at]
	}
	return nil
}

// passToVigil has the automated GM change places with a person, who becomes a player unless they have left.
func (t *Table) passToVigil(r *record, from *Member) error {
	id, seat := len(t.members)+1, game.Seat(len(t.members))
	if bot := t.vigil(); bot != nil {
		id, seat = bot.id, bot.seat
	} else if len(t.members) >= game.MaxSeats {
		return errCrowded
	} else {
		r.add(&Joined{Member: id, Name: vigilName, Seat: seat, Bot: true})
	}
	r.add(&GMChanged{To: id, Claimed: from.away})
	if from.away {
		return nil
	}
	if err := t.hasRoom(); err != nil {
		return err
	}
	return t.decide(r, seat, &game.Sit{Name: from.name})
}

const vigilName = "Vigil"

func (t *Table) pass(r *record, role game.Word, from, to *Member, claimed bool) error {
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

func (e *HostChanged) apply(t *Table) {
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

func (e *GMChanged) apply(t *Table) {
	from, to := t.inSeat(game.GM), t.member(e.To)
	from.seat, to.seat = to.seat, game.GM
	from.standIn, from.removed = false, from.removed || from.bot
	to.standIn, to.wasGM, to.away, to.removed = to.bot, true, false, false
	t.steps++
	if e.Claimed {
		if !from.away {
			from.away, from.left = true, t.now()
		}
		t.announce(to.name + " takes over the running of the game from " + from.name + ".")
	} else {
		t.announce(from.name + " and " + to.name + " change places: " + to.name + " runs the game now.")
	}
}
