package lastbreath

import "slices"

// Slot is a card as it lay when the turn's dice were rolled. Players spend at once, and a form that keeps to these
// keeps what was put on it, whatever the others do meanwhile.
type Slot struct {
	ID    ID
	Name  string
	Needs int
}

// Needs is how many pennies would deal with a card: cancel its doom, end it, win it over or bury it.
func (c *Card) Needs() int {
	switch {
	case c.Kind == Corpse:
		return 1
	case c.GM:
		return c.Doom + c.Pennies + only(c.Kind != Crisis && c.Claim == 0, 1)
	}
	return c.Doom
}

func (s *State) slots() []Slot {
	slots := make([]Slot, len(s.Cards))
	for i := range s.Cards {
		slots[i] = Slot{s.Cards[i].ID, s.Cards[i].Name, s.Cards[i].Needs()}
	}
	return slots
}

// SeenTo reports whether the card in a slot has gone since the roll, or has had all that it needed.
func (v *View) SeenTo(slot Slot) bool {
	card := v.Card(slot.ID)
	return card == nil || slot.Needs > 0 && card.Needs() == 0
}

// InSlots is the listed spend with a place for each slot, and then for each newer card. The place of a card that has been
// seen to stands for the lowest store. Only the places that a form began with are filled in, or it would hold too many.
func (v *View) InSlots(listed *Spend) *Spend {
	spend := &Spend{Head: listed.Head}
	add := func(id ID, pennies int) {
		spend.Cards, spend.Pennies, spend.Needs = append(spend.Cards, id), append(spend.Pennies, pennies), append(spend.Needs, v.Card(id).Needs())
	}
	spare := 0
	for _, n := range listed.Pennies {
		spare += n
	}
	for _, slot := range v.Slots {
		if v.SeenTo(slot) {
			add(v.Neediest, 0)
			continue
		}
		n := listed.Pennies[slices.Index(listed.Cards, slot.ID)]
		add(slot.ID, n)
		spare -= n
	}
	for _, id := range listed.Cards {
		if !slices.ContainsFunc(v.Slots, func(slot Slot) bool { return slot.ID == id }) {
			add(id, 0)
		}
	}
	spend.Pennies[v.Neediest-Food] += spare
	return spend
}
