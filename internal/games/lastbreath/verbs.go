package lastbreath

import "vigil/internal/game"

// Deed words something that is done to a card: as a Verb that stands on the card, and as a Label that names it.
type Deed struct{ Verb, Label string }

var (
	storeVerbs   = [...]string{"Add food", "Add water", "Repair", "Clean up"}
	storeIntents = [...]string{"Find food", "Find water", "Mend the shelter", "Clean up"}
)

// Spending is what a player's penny does to the card, apart from any doom on it.
func (c *Card) Spending() Deed {
	switch {
	case c.Kind == Corpse:
		return Deed{"Bury", "Bury " + Within(c.Name)}
	case c.Kind == Store:
		return Deed{storeVerbs[c.ID-Food], "Add to " + Within(c.Name)}
	case c.Friend():
		return Deed{"Look after", "Add to " + Within(c.Name)}
	case !c.GM:
		return Deed{"Add to it", "Add to " + Within(c.Name)}
	case c.Pennies == 0 && c.Kind == NPC:
		return Deed{"Win over", game.Capital(c.winning())}
	case c.Pennies == 0:
		return Deed{"Claim it", game.Capital(c.winning())}
	case c.Kind == Crisis:
		return Deed{"Beat it back", "Beat back " + Within(c.Name)}
	case c.Kind == NPC:
		return Deed{"Talk down", "Calm " + Within(c.Name)}
	}
	return Deed{"Loosen its hold", "Loosen the hold of " + Within(c.Name)}
}

// Aiming is what a Survival Scene about the card is for.
func (c *Card) Aiming() Deed {
	switch {
	case c.Kind == Store:
		return Deed{"Restock", storeIntents[c.ID-Food]}
	case c.Kind == Corpse:
		return c.Spending()
	case c.Kind == Crisis:
		return Deed{"Deal with it", "Beat back " + Within(c.Name)}
	case c.GM:
		return Deed{"Go after", game.Capital(c.winning())}
	}
	return Deed{"See to", "See to " + Within(c.Name)}
}
