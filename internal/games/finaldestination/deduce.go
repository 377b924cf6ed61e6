package finaldestination

import (
	"slices"
)

// Sorted is everyone in the order of one of the rules on offer, worked out from a view alone. vision is the
// First Vision's order of death.
func (v *View) Sorted(rule Rule, vision []ID) []ID {
	s := v.sortable(vision)
	return s.sorted(rule, s.everyone())
}

// sortable is a state with just enough in it to put the cast in order.
func (v *View) sortable(vision []ID) *State {
	s := &State{Stage: Beginning, People: make([]Person, len(v.Characters))}
	for i := range v.Characters {
		c, p := v.Characters[i], &s.People[i]
		p.ID, p.Age, p.Height, p.place = c.ID, c.Age, c.Height, place{c.keys, c.FirstSeat, slices.Index(vision, c.ID) + 1, c.Records}
		if v.Phase == Prologue {
			p.place.seat = int(c.Seat)
		}
	}
	return s
}

// Suspect is a rule that agrees with all that a seat has seen, and whom it would make the next Intended. That is nobody
// if it goes by a record that has not been found.
type Suspect struct {
	Rule
	Next ID
}

// Suspects are the rules on offer that a view does not rule out.
func (v *View) Suspects() []Suspect {
	if v.Vision == nil {
		return nil
	}
	var suspects []Suspect
	s := v.sortable(v.Vision.Order)
	for _, rule := range AllRules {
		excluded := func(secret Secret) bool { return slices.Contains(secret.RulesOut, rule.By) }
		if slices.Contains(v.Theory.Refuted, rule) || slices.ContainsFunc(v.Heard, excluded) ||
			v.Theory.Confirmed.By != "" && rule != v.Theory.Confirmed {
			continue
		}
		if slices.Contains(v.Board.Buried, rule.By) { // Nothing can be checked against it yet.
			suspects = append(suspects, Suspect{Rule: rule})
		}
		if !v.Board.Has(rule) {
			continue
		}
		if next, agrees := v.follow(s.sorted(rule, s.everyone()), 0, -1, nil); agrees {
			suspects = append(suspects, Suspect{rule, next})
		}
	}
	return suspects
}

// Foretell is whom an order puts next. If the past attempts do not bear the order out, it goes on from the latest
// victim, so that the answer does not do the players' deduction for them.
func (v *View) Foretell(order []ID) ID {
	next, agrees := v.follow(order, 0, -1, nil)
	if agrees {
		return next
	}
	last := -1
	for _, past := range v.Past {
		if struck := slices.Concat(past.Dead, past.Meant); len(struck) > 0 {
			last = slices.Index(order, struck[len(struck)-1])
		}
	}
	for step := 1; step <= len(order); step++ {
		if id := order[(last+step)%len(order)]; v.Character(id).Alive {
			return id
		}
	}
	return 0
}

// most is how many victims an attempt may have reached.
func (past *PastView) most() int {
	switch {
	case past.Among == nil:
		return 2
	case past.Several:
		return Beats
	}
	return 1
}

// follow walks an order through the past attempts from the nth on, with Death's place just after last. An
// attempt whose aftermath was not plain may have reached one victim or two.
func (v *View) follow(order []ID, n, last int, dead []ID) (next ID, agrees bool) {
	cast := len(v.Characters)
	if n < len(v.Past) {
		cast = v.Past[n].Cast
	}
	after := func(at int) int {
		for step := 1; step <= len(order); step++ {
			if i := (at + step) % len(order); int(order[i]) <= cast && !slices.Contains(dead, order[i]) {
				return i
			}
		}
		return -1
	}
	last = after(last)
	if last < 0 {
		return 0, n == len(v.Past)
	}
	if n == len(v.Past) {
		return order[last], true
	}
	past := v.Past[n]
	for reached := []ID{order[last]}; len(reached) <= past.most() && slices.Contains(past.Present, order[last]); reached = append(reached, order[last]) {
		possible := !slices.ContainsFunc(past.Dead, func(id ID) bool { return !slices.Contains(reached, id) })
		possible = possible && (past.Among == nil || slices.Contains(past.Among, order[last]))
		if possible && (!past.Several || len(reached) > 1) && (past.Meant == nil || slices.Equal(past.Meant, reached)) {
			next, agrees = v.follow(order, n+1, last, slices.Concat(dead, past.Dead))
			if agrees {
				return next, true
			}
		}
		last = after(last)
	}
	return 0, false
}
