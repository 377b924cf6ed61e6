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

// seenTo reports whether the card in a slot has gone since the roll, or has had all that it needed.
func (s *State) seenTo(slot Slot) bool {
	card := s.card(slot.ID)
	return card == nil || slot.Needs > 0 && card.Needs() == 0
}

// slotted has a card for each slot, and then each newer card. The lowest store stands in for one that has been seen to.
func (s *State) slotted() []ID {
	ids := make([]ID, len(s.Slots), max(len(s.Slots), len(s.Cards)))
	for i, slot := range s.Slots {
		ids[i] = slot.ID
		if s.seenTo(slot) {
			ids[i] = s.lowestStore()
		}
	}
	for i := range s.Cards {
		if id := s.Cards[i].ID; !slices.ContainsFunc(s.Slots, func(slot Slot) bool { return slot.ID == id }) {
			ids = append(ids, id)
		}
	}
	return ids
}

// inSlots lays a spend out as slotted has the cards, and notes what each of them needs.
func (s *State) inSlots(spend *Spend) *Spend {
	if cards := s.slotted(); !slices.Equal(cards, spend.Cards) {
		pennies := make([]int, len(cards))
		for i, id := range spend.Cards {
			if !slices.Contains(cards, id) {
				id = s.lowestStore()
			}
			pennies[slices.Index(cards, id)] += spend.Pennies[i]
		}
		spend.Cards, spend.Pennies = cards, pennies
	}
	for i, id := range spend.Cards {
		if needs := s.card(id).Needs(); needs > 0 {
			if spend.Needs == nil {
				spend.Needs = make([]int, len(spend.Cards))
			}
			spend.Needs[i] = needs
		}
	}
	return spend
}
