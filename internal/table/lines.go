package table

import (
	"fmt"
	"slices"

	"vigil/internal/game"
)

// SetLimit sets a line, which never comes up, or a veil, which happens off screen. Nothing says by whom.
type SetLimit struct {
	game.Head
	Kind game.Word `json:"kind" enum:"line,veil"`
	// What is content tags or free words, with commas between. Tag and Tags are more.
	What game.Name   `json:"what,omitempty"`
	Tag  game.Word   `json:"tag,omitempty"`
	Tags []game.Word `json:"tags,omitempty"`
}

const maxLimits = 60

var (
	errBadLimit   = game.Invalid("bad_limit", "A limit is a line or a veil, with a tag or a few words for what it covers.")
	errManyLimits = game.Conflict("too_many_limits", fmt.Sprintf("A table can have at most %d lines and veils.", maxLimits))
)

func (m *SetLimit) decide(t *Table, _ *Member, r *record) error {
	*r = record{}
	if len(m.Tags) > maxLimits {
		return errManyLimits
	}
	var subjects []string
	for _, words := range game.With(m.Tags, m.Tag) {
		subjects = append(subjects, game.ReadLimits(string(words))...)
	}
	subjects = append(subjects, game.ReadLimits(string(m.What))...)
	if m.Kind != "line" && m.Kind != "veil" || len(subjects) == 0 {
		return errBadLimit
	}
	for i, what := range subjects {
		if !t.limits.Has(what, m.Kind == "line") && !slices.ContainsFunc(subjects[:i], sameAs(what)) {
			r.add(&LimitSet{Line: m.Kind == "line", What: what})
		}
	}
	if len(t.limits.Lines)+len(t.limits.Veils)+len(r.events) > maxLimits {
		return errManyLimits
	}
	for _, what := range subjects { // Drawing it again says that it is wanted.
		t.forgetLifts(what)
	}
	return nil
}

func sameAs(what string) func(string) bool {
	return func(other string) bool { return game.Same(other, what) }
}

// LimitSet adds a line or a veil.
type LimitSet struct {
	Line bool   `json:"line,omitempty"`
	What string `json:"what"`
}

func (e *LimitSet) apply(t *Table) {
	t.limited = nil
	if e.Line {
		t.limits.Lines, t.limits.Veils = game.With(t.limits.Lines, e.What), game.Without(t.limits.Veils, sameAs(e.What))
		t.announce("A line has been drawn, and this will not come up: " + game.Sentence(e.What))
	} else {
		t.limits.Veils = game.With(t.limits.Veils, e.What)
		t.announce("A veil has been drawn, and this stays off screen: " + game.Sentence(e.What))
	}
}

// Lift agrees to take a line or a veil away. It goes once everyone present has agreed. Nothing says who has.
type Lift struct {
	game.Head
	What game.Name `json:"what"`
}

var errNoLimit = game.Invalid("unknown_limit", "This table has no such line or veil.")

func (m *Lift) decide(t *Table, by *Member, r *record) error {
	*r = record{}
	limits := slices.Concat(t.limits.Lines, t.limits.Veils)
	at := slices.IndexFunc(limits, func(limit string) bool {
		return game.Same(limit, m.What) || slices.Equal(game.ReadLimits(string(m.What)), []string{limit})
	})
	if at < 0 {
		return errNoLimit
	}
	if by.away {
		return game.ErrAway
	}
	what := limits[at]
	// Someone whose phone is asleep still counts, since the line may be theirs.
	undecided := func(other *Member) bool {
		present := !other.away && (!other.standIn || other.sockets > 0)
		return present && other != by && !slices.Contains(other.lifts, what)
	}
	if !slices.ContainsFunc(t.members, undecided) {
		r.add(&LimitLifted{What: what})
	} else if !slices.Contains(by.lifts, what) {
		by.lifts = game.With(by.lifts, what)
		t.revision++
	}
	return nil
}

// lifting lists the limits that someone would lift, in an order that does not show who asked.
func (t *Table) lifting() []string {
	var asked []string
	for _, m := range t.members {
		asked = append(asked, m.lifts...)
	}
	slices.Sort(asked)
	return slices.Compact(asked)
}

func (t *Table) forgetLifts(what string) {
	for _, m := range t.members {
		if slices.ContainsFunc(m.lifts, sameAs(what)) {
			m.lifts = game.Without(m.lifts, sameAs(what))
			t.revision++
		}
	}
}

// LimitLifted takes a line or a veil away.
type LimitLifted struct {
	What string `json:"what"`
}

func (e *LimitLifted) apply(t *Table) {
	t.limits = game.Limits{Lines: game.Without(t.limits.Lines, sameAs(e.What)), Veils: game.Without(t.limits.Veils, sameAs(e.What))}
	t.limited = nil
	t.forgetLifts(e.What)
	t.announce("Everyone agrees to lift a line or veil: " + game.Sentence(e.What))
}
