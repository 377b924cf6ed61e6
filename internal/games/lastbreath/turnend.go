package lastbreath

import (
	"slices"

	"vigil/internal/game"
)

// EndTurn ends the GM's step, and runs the checks in the order of LB-18 to LB-25.
type EndTurn struct{ game.Head }

// Check is LB-16.
func (*EndTurn) Check(s *State, seat game.Seat) *game.Refusal { return s.gmMay(seat, Menacing) }

func (*EndTurn) Play(d *draft) {
	s := d.State
	if s.GM.Pennies > 0 { // LB-3
		d.Emit(&HandDropped{})
	}
	payForBlanks(d)
	goWithout(d)
	ranOut := s.empty() != 0 && !s.Scene.Intent.Restock && !s.twelveDays()                    // LB-20, LB-40
	bereft := s.storied() && s.holds(func(c *Card) bool { return c.Kind == NPC && s.due(c) }) // LB-40
	doomsFallDue(d)
	changeSides(d)
	captureObjects(d)
	if checkEnd(d) {
		return
	}
	switch {
	case ranOut:
		closeSurvival(d, RanOut)
	case !s.unfinished():
		closeSurvival(d, Finished)
	case bereft, s.twelveDays() && s.Scene.Turn >= TurnsPerDay:
		closeSurvival(d, Nightfall)
	case s.count((*Character).acts) == 0:
		closeSurvival(d, NobodyAble)
	}
	passHours(d)
	if s.Phase == Menacing {
		d.Emit(&TurnBegan{})
	}
}

// payForBlanks is LB-18.
func payForBlanks(d *draft) {
	for c := range d.State.group() {
		for range c.Blanks {
			loseFight(d, c, ByBlank, "")
		}
	}
}

// wanting is the primary resources that will cost Fight if the turn ends as things stand (LB-19).
func (s *State) wanting() emptyStores {
	if s.alone() && s.Scene.Number == 1 { // LB-43
		return 0
	}
	if s.Turns == 0 || s.Turns == 1 && s.Phase != Planning && s.Phase != Rolling {
		return 0
	}
	return s.Scene.emptyAtStart & s.empty()
}

// goWithout is LB-19.
func goWithout(d *draft) {
	s := d.State
	if wanting := s.wanting(); wanting != 0 {
		for c := range s.group() {
			loseFight(d, c, ByWant, s.storeNames(wanting))
		}
	}
}

// due reports whether the card's doom penny falls due at the end of the turn in play (LB-11).
func (s *State) due(card *Card) bool {
	return card.Doom > 0 && (card.doomed < s.Turns || s.Phase == Planning || s.Phase == Rolling)
}

// doomsFallDue is LB-21.
func doomsFallDue(d *draft) {
	for {
		i := slices.IndexFunc(d.State.Cards, func(c Card) bool { return d.State.due(&c) })
		if i < 0 {
			return
		}
		card := d.State.Cards[i]
		d.Emit(&CardRemoved{Card: card.ID, Cause: ByDoom})
		if card.Kind == NPC {
			grieve(d, card.ID, card.Name, card.Fate)
		}
		if card.Fate == Dies && !d.State.storied() { // LB-40: the rest of the day goes to the burial.
			leaveCorpse(d, card.Name, card.Source)
		}
	}
}

// CorpseName is that of the card which someone leaves when they die.
func CorpseName(name string) string { return name + "’s body" }

func leaveCorpse(d *draft, name string, source game.Word) {
	d.Emit(&CardAdded{Card: Card{ID: d.State.nextID, Name: CorpseName(name), Kind: Corpse, Identity: Identity{Source: source}}, Cause: ByDoom})
}

// changeSides is LB-22, and the same for objects (LB-23).
func changeSides(d *draft) {
	for i := range d.State.Cards {
		if card := &d.State.Cards[i]; card.GM && card.Pennies == 0 && card.Claim > 0 {
			d.Emit(&CardTurned{Card: card.ID})
		}
	}
}

// captureObjects is LB-23.
func captureObjects(d *draft) {
	s := d.State
	oldest := slices.IndexFunc(s.Cards, func(c Card) bool { return c.GM })
	if oldest < 0 || s.holds(func(c *Card) bool { return c.GM && c.Kind != Object }) {
		return
	}
	spared := func(c *Character) bool { return c.Fight > 0 && c.rememberedAt <= s.Cards[oldest].ID }
	stirred := func(c *Character) bool { return c.rememberedAt > s.Cards[oldest].ID }
	enough := s.count(spared) == 0 || s.storied() && s.count(stirred) > 0 // LB-49
	if !enough || s.count(anyone) == 0 {
		return
	}
	for i := range s.Cards {
		if s.Cards[i].GM {
			d.Emit(&CardTurned{Card: s.Cards[i].ID})
		}
	}
}

// closeSurvival ends the scene. The GM's cards and doom pennies wait for the next one (LB-24), and a
// corpse that lay through the last turn costs Clean (LB-25).
func closeSurvival(d *draft, why Closing) {
	s := d.State
	for c := range s.group() {
		refund(d, c.ID)
	}
	refund(d, 0)
	lay := s.Scene.rolled && s.holds(func(c *Card) bool { return c.Kind == Corpse && c.arrived < s.Turns })
	leaveCrises(d)
	d.Emit(&SceneClosed{Why: why})
	if lay && s.card(Clean).Pennies > 0 {
		d.Emit(&PenniesMoved{Card: Clean, Delta: -1, Cause: ByCorpse})
	}
}

// leaveCrises keeps a crisis from following the group to the next day's place (LB-40).
func leaveCrises(d *draft) {
	for _, card := range slices.Clone(d.State.Cards) {
		if card.Kind == Crisis && d.State.storied() {
			d.Emit(&CardRemoved{Card: card.ID, Cause: ByDusk})
		}
	}
}
