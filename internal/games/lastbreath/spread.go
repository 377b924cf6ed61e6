package lastbreath

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vigil/internal/game"
)

// Spend shares out all of a hand's pennies in one move. On each card they do what they would one by one, after
// cancelling its doom. Any that a card has no use for go to the lowest store (LB-9).
type Spend struct {
	game.Head
	Cards []ID `json:"cards"`
	// Pennies has a number for each card.
	Pennies []int `json:"pennies"`
	// Needs, if it is given, has what each card needed when the move was offered. Pennies that were meant for that are not
	// put to another use, should someone else get there first.
	Needs []int `json:"needs,omitempty"`
}

// Check is LB-9.
func (m *Spend) Check(s *State, seat game.Seat) *game.Refusal {
	if refusal := s.spender(seat, nil); refusal != nil {
		return refusal
	}
	if held := s.characterOf(seat).Hand.Pennies; len(m.Pennies) != len(m.Cards) || len(m.Needs) > 0 && len(m.Needs) != len(m.Cards) || !game.Spreads(m.Pennies, held, 0, held) {
		return game.Invalid("bad_division", fmt.Sprintf("Share out exactly %s, with a number for each card.", Pennies(held)))
	}
	for i, id := range m.Cards {
		switch card := s.card(id); {
		case m.Pennies[i] == 0:
		case len(m.Needs) > 0 && (card == nil || card.Needs() < min(m.Pennies[i], m.Needs[i])):
			return s.overtaken(id)
		case card == nil:
			return errUnknownCard
		}
	}
	return nil
}

// overtaken refuses pennies for a card on which someone else has just spent theirs.
func (s *State) overtaken(id ID) *game.Refusal {
	name := s.nameOf(id)
	if at := slices.IndexFunc(s.Slots, func(slot Slot) bool { return slot.ID == id }); at >= 0 {
		name = s.Slots[at].Name
	} else if s.card(id) == nil {
		name = "one of those cards"
	}
	return game.Conflict("overtaken", "Someone else has just got to "+Within(name)+", so nothing was spent. Look at where your pennies lie, and send them again.")
}

func (m *Spend) Play(d *draft) {
	s, over := d.State, 0
	for _, stores := range []bool{false, true} { // A rescue is told before the shopping.
		for i, id := range m.Cards {
			left := only(stores == (id <= Clean), m.Pennies[i])
			for left > 0 && s.card(id) != nil {
				left -= spendSome(d, s.card(id), left)
			}
			over += left
		}
	}
	if over > 0 {
		(&Place{Card: s.lowestStore(), Count: &over}).Play(d)
	}
}

// spendSome spends up to some pennies on the first thing that a card needs, and says how many that took.
func spendSome(d *draft, card *Card, most int) int {
	switch {
	case card.Kind == Corpse:
		(&ClearCorpse{Card: card.ID}).Play(d)
		return 1
	case card.Doom > 0 && d.State.twelveDays():
		most = min(most, card.Doom)
		d.Emit(&DoomChanged{Card: card.ID, Delta: -most, By: d.State.actor(d.Seat)})
		return most
	case card.GM && card.Pennies > 0:
		most = min(most, card.Pennies)
	}
	(&Place{Card: card.ID, Count: &most}).Play(d)
	return most
}

// sensibleSpend saves whoever can be saved, ends a crisis, fills what is empty, clears what can be cleared, and levels up the stores.
func (s *State) sensibleSpend(c *Character) *Spend {
	spend, left, together := &Spend{Cards: make([]ID, len(s.Cards)), Pennies: make([]int, len(s.Cards))}, c.Hand.Pennies, 0
	for other := range s.group() {
		together += other.Hand.Pennies
	}
	whole := together
	for _, wants := range []func(*Card) int{
		func(c *Card) int { return only(c.Kind == NPC && c.Doom <= together, c.Doom) },
		// A crisis that is left would take whatever went on the stores.
		func(c *Card) int { return only(c.Kind == Crisis && s.twelveDays() && c.Pennies <= together, c.Pennies) },
		func(c *Card) int {
			return only(c.Empty() && c.Players() && (c.Kind == Store || c.ID == s.Scene.Intent.Card), 1)
		},
		func(c *Card) int { return only(c.Kind == Crisis && !s.twelveDays(), c.Pennies) },
		func(c *Card) int { return only(c.Kind == Corpse, 1) },
		// By the book a scene ends only when the GM holds nothing.
		func(c *Card) int {
			return only(c.Hostile() || c.GM && c.Kind == Object && !s.twelveDays(), c.Pennies+only(c.Claim == 0, 1))
		},
		// One that cannot be ended is still fought, since each penny off it is one that it will not take.
		func(c *Card) int { return only(c.Kind == Crisis && s.storied() && c.Pennies > whole, c.Pennies) },
	} {
		for i := range s.Cards {
			n := min(left, wants(&s.Cards[i]))
			spend.Cards[i], spend.Pennies[i], left, together = s.Cards[i].ID, spend.Pennies[i]+n, left-n, together-n
		}
	}
	for range left {
		level := func(i int) int { return s.Cards[i].Pennies + spend.Pennies[i] }
		spend.Pennies[slices.MinFunc([]int{0, 1, 2}, func(a, b int) int { return level(a) - level(b) })]++
	}
	return spend
}

func only[N ~int](holds bool, n N) N {
	if holds {
		return n
	}
	return 0
}

func (m menu) spendAll() {
	held, spend := m.me.Hand.Pennies, m.State.inSlots(m.State.sensibleSpend(m.me))
	spread := game.Field{Key: "pennies", Label: "Pennies on each card", Kind: game.FieldSpread, Max: held, Total: held, Picks: make([]game.Pick, 0, len(spend.Cards))}
	var parts []string
	for i, id := range spend.Cards {
		name := m.State.card(id).Name
		if i < len(m.State.Slots) && m.State.Slots[i].ID != id {
			name += ", in place of " + Within(m.State.Slots[i].Name)
		}
		spread.Picks = append(spread.Picks, game.Pick{Value: i, Label: name})
		if n := spend.Pennies[i]; n > 0 {
			parts = append(parts, name+" "+strconv.Itoa(n))
		}
	}
	m.Add(spend).As("Spend "+Pennies(held), game.Sentence(strings.Join(parts, ", ")), spread)
}
