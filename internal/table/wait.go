package table

import (
	"slices"
	"time"

	"vigil/internal/game"
)

// A table that is slow, or sends notices, stores when each wait begins. So deadlines and notices follow from the
// records alone, and come once whichever server has the table.

// visit is how long after someone's last move they count as still being at a slow table.
const visit = 5 * time.Minute

// wait is the table waiting for one member. The zero value is none.
type wait struct {
	since time.Time
	// steps is the table's count when it began.
	steps int
	// pushed is true once their devices have been told.
	pushed bool
}

func (w wait) open() bool { return !w.since.IsZero() }

// Asked notes whose waits begin, and whose have ended without a move of theirs.
type Asked struct {
	Begun []int `json:"begun,omitempty"`
	Ended []int `json:"ended,omitempty"`
}

func (e *Asked) apply(t *Table) {
	for _, id := range e.Begun {
		// Someone who has yet to come for the last question is not told again.
		t.member(id).wait.since, t.member(id).wait.steps = t.clock.at, t.steps
	}
	for _, id := range e.Ended {
		t.member(id).wait = wait{}
	}
}

func (t *Table) restartWaits() {
	for _, m := range t.members {
		if m.wait.open() {
			m.wait.since = t.clock.at
		}
	}
}

// asks reports whether the table is waiting for a person, in the open or not.
func (t *Table) asks(m *Member) bool {
	if t.call != nil {
		return m.playing() && t.call.Roller == m.id
	}
	return m.playing() && !t.Over() && len(t.look().Glance(m.seat).Common().Moves) > 0
}

// Timed reports whether the table can have something to do when nobody is at it.
func (t *Table) Timed() bool {
	return t.slow() || t.channel != nil || slices.ContainsFunc(t.members, func(m *Member) bool { return len(m.devices) > 0 })
}

// Agenda is what a table wants from its owner.
type Agenda struct {
	// Pushes are to be sent now. They will not be asked for again.
	Pushes []Push
	// Next is when it must be tended again, or the zero time.
	Next time.Time
}

// due reports whether a time has come, and otherwise has the table tended then.
func (a *Agenda) due(at, now time.Time) bool {
	if at.After(now) && (a.Next.IsZero() || at.Before(a.Next)) {
		a.Next = at
	}
	return !at.After(now)
}

// Tend has the bots move, plays standing orders and the advice for those who are late, and says who must be told.
func (t *Table) Tend() (Agenda, error) {
	for range botRun {
		if err := t.Drive(); err != nil || !t.Timed() || t.clock.paused || !t.state.Begun() {
			return Agenda{}, err
		}
		var agenda Agenda
		now := t.env.Now()
		if m, order := t.ordered(&agenda, now); m != nil {
			if err := t.playAdvice(m, &PlayedFor{Member: m.id, Order: order.Label}); err != nil {
				return Agenda{}, err
			}
			continue
		}
		if err := t.noteWaits(); err != nil {
			return Agenda{}, err
		}
		late := slices.IndexFunc(t.members, func(m *Member) bool {
			return t.slow() && m.wait.open() && agenda.due(m.wait.since.Add(game.Deadline(t.deadline)), now)
		})
		if late < 0 {
			err := t.addPushes(&agenda, now)
			return agenda, err
		}
		if err := t.playLate(t.members[late]); err != nil {
			return Agenda{}, err
		}
	}
	return Agenda{Next: t.env.Now().Add(visit)}, nil
}

// order finds the standing order that covers what a member is being asked.
func (t *Table) order(m *Member) (game.Order, bool) {
	if len(m.orders) == 0 || !m.playing() || m.seat == game.GM || t.call != nil {
		return game.Order{}, false
	}
	return t.game.Covering(t.look().Glance(m.seat), func(key game.Word) bool { return slices.Contains(m.orders, key) })
}

// ordered finds someone whose standing order is due. It waits while they are still here to choose for themselves.
func (t *Table) ordered(agenda *Agenda, now time.Time) (*Member, game.Order) {
	for _, m := range t.members {
		if order, covered := t.order(m); covered && agenda.due(m.acted.Add(visit), now) {
			return m, order
		}
	}
	return nil, game.Order{}
}

func (t *Table) noteWaits() error {
	asked := &Asked{}
	for _, m := range t.members {
		switch asks := (t.slow() || len(m.devices) > 0) && t.asks(m); {
		case asks && (!m.wait.open() || m.wait.steps != t.steps):
			asked.Begun = append(asked.Begun, m.id)
		case !asks && m.wait.open():
			asked.Ended = append(asked.Ended, m.id)
		}
	}
	if len(asked.Begun)+len(asked.Ended) == 0 {
		return nil
	}
	return t.commit(&record{events: []game.Event{asked}})
}
