package lastbreath

import (
	"slices"

	"vigil/internal/game"
)

// View is what a seat sees. The rules have no secrets, so seats differ only in their moves and prompt, and in what the GM knows of the story.
type View struct {
	game.Frame
	*Public
	// Me is this seat's character, or 0.
	Me ID `json:"me"`
	// Untold is the news that the GM has not answered, for the GM alone.
	Untold []News `json:"untold,omitempty"`
}

// Public is the part of a view that is the same for every seat.
type Public struct {
	Phase Phase `json:"phase"`
	Scene Scene `json:"scene"`
	Day   Day   `json:"day,omitzero"`
	// Neediest is the store that most needs filling.
	Neediest ID `json:"-"`
	// Visits are the places that the group chose on each morning so far.
	Visits []Visit `json:"-"`
	// Turns counts the Survival turns rolled so far.
	Turns int `json:"turns"`
	// Automated is true if the table began with no person as GM.
	Automated  bool            `json:"-"`
	Goal       GoalView        `json:"goal"`
	Characters []CharacterView `json:"characters"`
	Fallen     []Sheet         `json:"fallen"`
	Cards      []CardView      `json:"cards"`
	Missing    []Card          `json:"missing"`
	GM         HandView        `json:"gm"`
	// Gone are NPCs who have died, or left for good.
	Gone []Card `json:"gone,omitempty"`
	// Lead is the character on whom the story opens today.
	Lead ID `json:"lead,omitempty"`
	// NextID is the one that the next card will have.
	NextID    ID          `json:"-"`
	ReadyMade []ReadyMade `json:"-"`
	// Avoided are the ideas that the rules do not offer.
	Avoided []game.Name `json:"-"`
	// Slots are the cards as they lay at the roll, while its pennies are being spent.
	Slots []Slot `json:"-"`
	// Order is who spends first, should the players want an order (LB-16).
	Order []string `json:"order,omitempty"`
	// TurnsLeft counts down the hour, where turns make the hours (LB-8).
	TurnsLeft int         `json:"turns_left,omitempty"`
	Search    *SearchView `json:"search,omitempty"`
	Moment    *MomentView `json:"moment,omitempty"`
	Ending    *Ending     `json:"ending,omitempty"`
}

// GoalView is the goal and how near it is.
type GoalView struct {
	Goal
	Text     string `json:"text"`
	Progress int    `json:"progress"`
}

// CharacterView is a character as everyone sees them.
type CharacterView struct {
	*Sheet
	Player      string       `json:"player"`
	Status      Status       `json:"status"`
	Absent      bool         `json:"absent,omitempty"`
	Overwhelmed bool         `json:"overwhelmed,omitempty"`
	Attachments []Attachment `json:"attachments"`
	Hand        HandView     `json:"hand"`
	// Stirred is true if a memory has been called up in them in this turn.
	Stirred bool `json:"stirred,omitempty"`
	// Doing says where they stand in this step.
	Doing string `json:"doing,omitempty"`
	// Trouble is true if Doing is bad news.
	Trouble bool `json:"trouble,omitempty"`
	// Change says why a score last changed.
	Change string `json:"change,omitempty"`
}

// Equal makes it a game.Comparable.
func (c *CharacterView) Equal(other any) bool {
	o := other.(*CharacterView)
	return c.Hand == o.Hand && c.Doing == o.Doing && c.Trouble == o.Trouble && c.Change == o.Change && c.Player == o.Player && c.Status == o.Status &&
		c.Absent == o.Absent && c.Overwhelmed == o.Overwhelmed && c.Stirred == o.Stirred && *c.Sheet == *o.Sheet && slices.Equal(c.Attachments, o.Attachments)
}

// HandView is one side's dice and pennies in this turn.
type HandView struct {
	// Pool tells how the dice are made up, before the roll or after it.
	Pool    string     `json:"pool,omitempty"`
	Dice    int        `json:"dice,omitempty"`
	Roll    *game.Roll `json:"roll,omitempty"`
	Pennies int        `json:"pennies"`
	// Bonus is the training that is claimed for the roll to come.
	Bonus Bonus `json:"bonus,omitempty"`
	// Approach is the number of the one that was taken. Well says how it went, once the pennies are spent.
	Approach int  `json:"approach,omitempty"`
	Well     bool `json:"well,omitempty"`
	// Sacrifice is true during a last stand (LB-37).
	Sacrifice bool `json:"-"`
}

// CardView is a card as everyone sees it.
type CardView struct {
	*Card
	// Due is true if its doom penny falls due when this turn ends.
	Due bool `json:"due,omitempty"`
	// Wanting is true if it will cost everyone Fight unless it is filled in this turn (LB-19).
	Wanting bool `json:"wanting,omitempty"`
	// Stirred lists those in whom this object has called up a memory (LB-17).
	Stirred []ID `json:"stirred,omitempty"`
	// Pledged counts its pennies that are offered for the Search.
	Pledged int `json:"pledged,omitempty"`
	// Change says why its pennies last changed.
	Change string `json:"change,omitempty"`
}

// Equal makes it a game.Comparable.
func (c *CardView) Equal(other any) bool {
	o := other.(*CardView)
	return c.Pennies == o.Pennies && c.Change == o.Change && c.Due == o.Due && c.Wanting == o.Wanting && c.Pledged == o.Pledged &&
		c.ID == o.ID && c.Name == o.Name && c.Note == o.Note && c.Kind == o.Kind && c.Identity == o.Identity && c.Threat == o.Threat &&
		c.GM == o.GM && c.Claim == o.Claim && c.Doom == o.Doom && c.Fate == o.Fate && c.Absent == o.Absent && slices.Equal(c.Stirred, o.Stirred)
}

// SearchView is the open Search.
type SearchView struct {
	Way       Way            `json:"way"`
	For       string         `json:"for"`
	Tries     int            `json:"tries"`
	Obstacles []ObstacleView `json:"obstacles"`
	// GMDice is the number of dice that the GM divides.
	GMDice int      `json:"gm_dice"`
	Hand   HandView `json:"hand"`
	// Chance is that of clearing every obstacle in this try, with the pennies placed at best.
	Chance float64 `json:"chance"`
	Odds   string  `json:"odds,omitempty"`
}

// ObstacleView is an obstacle before or after its roll.
type ObstacleView struct {
	Obstacle
	// Odds gives the chance of overcoming it with no penny, one, two and so on.
	Odds     []string   `json:"odds,omitempty"`
	Pennies  int        `json:"pennies,omitempty"`
	Roll     *game.Roll `json:"roll,omitempty"`
	Overcome bool       `json:"overcome,omitempty"`
}

// MomentView is the Meaning turn in play, or the latest.
type MomentView struct {
	Who     string      `json:"who"`
	Partner string      `json:"partner"`
	Rolls   []NamedRoll `json:"rolls"`
}

// NamedRoll is a roll and who made it.
type NamedRoll struct {
	Who string `json:"who"`
	HandView
}

// Card finds a card.
func (v *View) Card(id ID) *CardView {
	for i := range v.Cards {
		if v.Cards[i].ID == id {
			return &v.Cards[i]
		}
	}
	return nil
}

// Character finds a character.
func (v *View) Character(id ID) *CharacterView {
	for i := range v.Characters {
		if v.Characters[i].ID == id {
			return &v.Characters[i]
		}
	}
	return nil
}

// OpenToDoom reports whether the card is empty, and of a kind that the GM can doom.
func (c *CardView) OpenToDoom() bool { return c.Empty() && c.Kind != Corpse && c.Kind != Store }
