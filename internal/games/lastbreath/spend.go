package lastbreath

import (
	"cmp"
	"slices"

	"vigil/internal/game"
)

var (
	errNoPennies   = game.Conflict("no_pennies", "You have no pennies left to spend.")
	errBadCount    = game.Invalid("bad_count", "Spend at least one penny.")
	errTooMany     = game.Conflict("not_enough_pennies", "You do not hold that many pennies.")
	errMoreThanLie = game.Conflict("too_many_pennies", "That card does not have that many of the GM’s pennies to take off.")
	errIsCorpse    = game.Conflict("corpse", "Pennies do not go on the dead. One penny clears a corpse away.")
	errNotCorpse   = game.Conflict("not_a_corpse", "That card is not a corpse.")
	errNoDoom      = game.Conflict("no_doom", "There is no doom penny beside that card.")
)

// afford checks that a hand holds count pennies. A count that was left out is 1.
func (h *Hand) afford(count *int) *game.Refusal {
	switch {
	case h.Pennies == 0:
		return errNoPennies
	case amount(count) < 1:
		return errBadCount
	case amount(count) > h.Pennies:
		return errTooMany
	}
	return nil
}

func amount(count *int) int {
	if count == nil {
		return 1
	}
	return *count
}

// spender checks that the seat's character may spend count pennies now.
func (s *State) spender(seat game.Seat, count *int) *game.Refusal {
	c, refusal := s.playerMay(seat, Spending)
	if refusal != nil {
		return refusal
	}
	return c.Hand.afford(count)
}

// spendOn is spender for a move that names a card.
func (s *State) spendOn(seat game.Seat, id ID, count *int) (*Card, *game.Refusal) {
	if refusal := s.spender(seat, count); refusal != nil {
		return nil, refusal
	}
	if card := s.card(id); card != nil {
		return card, nil
	}
	return nil, errUnknownCard
}

// Place spends pennies on a card: they fill one of the players', take the GM's pennies off one of the
// GM's, or lay claim to one of the GM's that has none (LB-9).
type Place struct {
	game.Head
	Card  ID   `json:"card"`
	Count *int `json:"count,omitempty"`
}

// Check is LB-9.
func (m *Place) Check(s *State, seat game.Seat) *game.Refusal {
	card, refusal := s.spendOn(seat, m.Card, m.Count)
	switch {
	case refusal != nil:
		return refusal
	case card.Kind == Corpse:
		return errIsCorpse
	case card.GM && card.Pennies > 0 && amount(m.Count) > card.Pennies:
		return errMoreThanLie
	}
	return nil
}

func (m *Place) Play(d *draft) {
	moved := &PenniesMoved{Card: m.Card, Delta: amount(m.Count), Cause: BySpending, By: d.State.actor(d.Seat)}
	switch card := d.State.card(m.Card); {
	case !card.GM:
		fund(d, moved)
	case card.Pennies > 0:
		moved.Delta = -moved.Delta
		drain(d, moved)
	default:
		moved.Cause = ByClaim
		fund(d, moved)
	}
}

// CancelDoom spends a penny to take away a doom penny (LB-9).
type CancelDoom struct {
	game.Head
	Card ID `json:"card"`
}

// Check is LB-9.
func (m *CancelDoom) Check(s *State, seat game.Seat) *game.Refusal {
	card, refusal := s.spendOn(seat, m.Card, nil)
	if refusal == nil && card.Doom == 0 {
		return errNoDoom
	}
	return refusal
}

func (m *CancelDoom) Play(d *draft) {
	d.Emit(&DoomChanged{Card: m.Card, Delta: -1, By: d.State.actor(d.Seat)})
}

// MakeFact spends a penny on a new, empty card of the players' (LB-9).
type MakeFact struct {
	game.Head
	Name game.Name `json:"name"`
}

// Check is LB-9.
func (m *MakeFact) Check(s *State, seat game.Seat) *game.Refusal {
	return cmp.Or(s.spender(seat, nil), s.roomFor(m.Name))
}

// factIdea is the card that the scene seeks, or else something useful.
func (s *State) factIdea() string {
	if seeks := s.Scene.Intent.Seeks; seeks != "" && !s.taken(seeks) {
		return seeks
	}
	return s.unused(resourceIdeas)
}

func (m *MakeFact) Play(d *draft) {
	s := d.State
	addCard(d, Card{Name: cmp.Or(string(m.Name), s.factIdea()), Kind: Resource}, s.actor(d.Seat))
}

// addCard pays a penny for a new card. If the scene was seeking it, it becomes the intent's card.
func addCard(d *draft, card Card, by ID) {
	card.ID = d.State.nextID
	d.Emit(&CardAdded{Card: card, Cause: BySpending, By: by})
	if intent := d.State.Scene.Intent; game.Same(intent.Seeks, card.Name) {
		intent.Seeks, intent.Card = "", card.ID
		d.Emit(&IntentSet{Intent: intent, Quiet: true})
	}
}

// ClearCorpse spends a penny to clear away a corpse (LB-9).
type ClearCorpse struct {
	game.Head
	Card ID `json:"card"`
}

// Check is LB-9.
func (m *ClearCorpse) Check(s *State, seat game.Seat) *game.Refusal {
	card, refusal := s.spendOn(seat, m.Card, nil)
	if refusal == nil && card.Kind != Corpse {
		return errNotCorpse
	}
	return refusal
}

func (m *ClearCorpse) Play(d *draft) {
	d.Emit(&CardRemoved{Card: m.Card, Cause: ByEffort, By: d.State.actor(d.Seat)})
}

// Done ends a player's step early. The pennies that they still hold are lost (LB-3).
type Done struct{ game.Head }

// Check is LB-3.
func (*Done) Check(s *State, seat game.Seat) *game.Refusal { return s.spender(seat, nil) }

func (*Done) Play(d *draft) { d.Emit(&HandDropped{Who: d.State.actor(d.Seat)}) }

// HandDropped loses the pennies that someone did not spend.
type HandDropped struct {
	Who ID `json:"who,omitempty"`
}

func (e *HandDropped) Apply(s *State) { s.hand(e.Who).Pennies = 0 }

func (e *HandDropped) Tell(s *State, story *game.Story) {
	story.Event(s.nameOf(e.Who) + " lets " + Pennies(s.hand(e.Who).Pennies) + " go unspent.")
}

func holding(c *Character) bool { return c.Hand.Pennies > 0 }

// settleSpending hands the turn to the GM once the players' pennies are gone, and any last stand is over (LB-16).
func settleSpending(d *draft) {
	s := d.State
	settleStands(d)
	if s.count(holding) == 0 && !s.awaitsStand() {
		judgeApproaches(d)
		d.Emit(&PhaseChanged{To: Menacing})
	}
}

// order is who goes first if the players ask: more dice, then more successes (LB-16).
func (s *State) order() []string {
	rolled := make([]*Character, 0, 8)
	for i := range s.Characters {
		if c := &s.Characters[i]; c.Hand.Rolled != nil {
			rolled = append(rolled, c)
		}
	}
	slices.SortStableFunc(rolled, func(a, b *Character) int {
		x, y := a.Hand.Rolled.Roll.Faces, b.Hand.Rolled.Roll.Faces
		return cmp.Or(len(y)-len(x), y.Odd()-x.Odd())
	})
	names := make([]string, len(rolled))
	for i, c := range rolled {
		names[i] = c.Name
	}
	return names
}
