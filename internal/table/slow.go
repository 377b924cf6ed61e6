package table

import (
	"slices"
	"time"

	"vigil/internal/game"
)

// Slow is what a seat sees of slow play.
type Slow struct {
	// Deadline is how long each wait may last, as the option has it.
	Deadline string `json:"deadline"`
	// Due is when the advice will be played for this seat, in Unix milliseconds, if the table is waiting for it.
	Due int64 `json:"due,omitempty"`
	// Orders are the keys of the standing orders that it has left.
	Orders []game.Word `json:"orders"`
	// Since has a few lines on what has happened since its last visit.
	Since []string `json:"since,omitempty"`
}

func (t *Table) slow() bool { return t.deadline != "" }

func (t *Table) slowView(m *Member) *Slow {
	if !t.slow() {
		return nil
	}
	view := &Slow{Deadline: t.deadline, Orders: append([]game.Word{}, m.orders...), Since: t.recap(m)}
	if m.wait.open() && !t.clock.paused {
		view.Due = m.wait.since.Add(game.Deadline(t.deadline)).UnixMilli()
	}
	return view
}

// longGone is how long someone must be out of touch before their role can be claimed.
func (t *Table) longGone() time.Duration {
	if !t.slow() {
		return LongGone
	}
	return max(3*24*time.Hour, 2*game.Deadline(t.deadline))
}

var (
	errNotSlow     = game.Conflict("not_slow", "That is for slow play, which is chosen when a table is made.")
	errBadDeadline = game.Invalid("bad_deadline", "“within” can be 1h, 8h, 1d, 3d or 7d.")
)

// SetDeadline is the host changing how long each wait may last. Those that have begun start again.
type SetDeadline struct {
	game.Head
	Within game.Word `json:"within" enum:"1h,8h,1d,3d,7d"`
}

func (m *SetDeadline) decide(t *Table, by *Member, r *record) error {
	switch {
	case by.id != t.host:
		return errHostOnly
	case !t.slow():
		return errNotSlow
	case game.Deadline(string(m.Within)) == 0:
		return errBadDeadline
	case string(m.Within) != t.deadline:
		r.add(&DeadlineSet{Within: string(m.Within)})
	}
	return nil
}

// DeadlineSet changes the length of a wait.
type DeadlineSet struct {
	Within string `json:"within"`
}

func (e *DeadlineSet) apply(t *Table) {
	t.deadline = e.Within
	t.restartWaits()
	t.announce("The host changes the time for each move to " + game.DeadlineWords(e.Within) + ".")
}

// LeaveOrders replaces the sender's standing orders. Nobody else sees them.
type LeaveOrders struct {
	game.Head
	Orders []game.Word `json:"orders"`
}

func (m *LeaveOrders) decide(t *Table, by *Member, r *record) error {
	if !t.slow() {
		return errNotSlow
	}
	r.add(&OrdersLeft{Member: by.id, Orders: slices.Compact(slices.Sorted(slices.Values(m.Orders)))})
	return t.game.CheckOrders(m.Orders)
}

// OrdersLeft is a member's standing orders from now on.
type OrdersLeft struct {
	Member int         `json:"member"`
	Orders []game.Word `json:"orders"`
}

func (e *OrdersLeft) apply(t *Table) { t.member(e.Member).orders = e.Orders }

// PlayedFor comes with a move that Vigil made for a person: by a standing order, or else because their time was up.
type PlayedFor struct {
	Member int `json:"member"`
	// Order is the order's words.
	Order string `json:"order,omitempty"`
	// Hidden is true if the others may not know that there was a move to make.
	Hidden bool `json:"hidden,omitempty"`
}

func (e *PlayedFor) apply(t *Table) {
	m := t.member(e.Member)
	if e.Order != "" {
		t.write(game.Only(m.seat), game.Entry{Style: game.StyleEvent, Text: "By your standing order: " + game.Sentence(e.Order), Chip: "Standing order", Secret: true})
		return
	}
	t.missed++
	to := game.Everyone
	if e.Hidden {
		to = game.Only(m.seat, game.GM)
	}
	t.write(to, game.Entry{Style: game.StyleTable, Text: lateWords(m), Secret: e.Hidden})
}

func lateWords(m *Member) string {
	return "Time is up for " + m.name + ", so Vigil plays the advice for them."
}

// Deserted is told with the pause of a table to which nobody comes, so that its story is not played out unread.
type Deserted struct{}

func (*Deserted) apply(t *Table) {
	t.missed = 0
	t.announce("Nobody has come for several deadlines, so Vigil stops making their moves.")
}

// patientRounds is how many deadlines each person can miss, with nobody coming, before the table is Deserted.
const patientRounds = 3

// playLate makes the moves that a wait was for.
func (t *Table) playLate(m *Member) error {
	if t.missed >= patientRounds*len(game.Without(t.members, func(m *Member) bool { return !m.playing() })) {
		return t.commit(&record{events: []game.Event{&Deserted{}, &Paused{}}})
	}
	steps := t.steps
	err := t.playAdvice(m, &PlayedFor{Member: m.id})
	// One question can take several moves, and a GM's next steps would each take another deadline.
	again := func() bool {
		alone := !slices.ContainsFunc(t.members, func(other *Member) bool { return other != m && t.asks(other) })
		return t.asks(m) && (t.steps == steps || t.call != nil || m.seat == game.GM && alone)
	}
	for moves := 0; err == nil && moves < botRun && again(); moves++ {
		err = t.playAdvice(m, nil)
	}
	return err
}

// playAdvice makes one move for a member whom the table asks. why is told before it, unless it is nil.
func (t *Table) playAdvice(m *Member, why *PlayedFor) error {
	start := func() *record {
		r := &record{By: m.id, Automated: true}
		if why != nil {
			r.add(why)
		}
		return r
	}
	if t.call != nil {
		r := start()
		t.settle(r, nil)
		return t.commit(r)
	}
	view := t.look().Glance(m.seat)
	var err error
	for _, move := range []game.Move{t.suggest(view, t.mind(m, false)), view.Common().Moves[0].Move} {
		if move == nil {
			continue
		}
		if why != nil {
			_, why.Hidden = move.(game.SecretMove)
		}
		r := start()
		err = t.play(r, m, move)
		if err == nil {
			return t.commit(r)
		}
	}
	return err
}
