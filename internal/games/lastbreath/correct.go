package lastbreath

import (
	"cmp"
	"fmt"
	"strconv"

	"vigil/internal/game"
)

// Correct lets the GM set any number, rename a card or remove one, for a mistake or a house rule.
type Correct struct {
	game.Head
	// Target is a character or a card, or 0 for the GM's own hand.
	Target ID        `json:"target"`
	What   game.Word `json:"what" enum:"fight,pain,hand,pennies,doom,name,remove"`
	Value  int       `json:"value"`
	Name   game.Name `json:"name,omitempty"`
}

const maxCorrection = 99

var errCorrection = game.Invalid("bad_correction", "A character has fight and pain, and a hand while they are spending. A card has pennies, "+
	"and all but the four stores have doom, and can take a new name or be removed. A number runs from 0 to 99.")

// number finds what a correction is about, or nil.
func (s *State) number(target ID, what game.Word) *int {
	switch c, card := s.character(target), s.card(target); {
	case what == "hand" && (target == 0 && (s.Phase == Spending || s.Phase == Menacing) || c != nil && s.Phase == Spending && c.Hand.Rolled != nil):
		return &s.hand(target).Pennies
	case c != nil && what == "fight":
		return &c.Fight
	case c != nil && what == "pain":
		return &c.Pain
	case card != nil && card.Kind != Corpse && what == "pennies":
		return &card.Pennies
	case card != nil && card.Kind != Corpse && card.Kind != Store && what == "doom":
		return &card.Doom
	}
	return nil
}

// Check allows it once the story has begun, unless a roll to come counts on the card.
func (m *Correct) Check(s *State, seat game.Seat) *game.Refusal {
	switch card := s.card(m.Target); {
	case seat != game.GM:
		return errGMOnly
	case s.Phase == Lobby:
		return game.ErrNotNow
	case card != nil && (s.promised(m.Target) || s.GM.Rolled == nil && purchases(s.GM.Bought, m.Target) > 0):
		return errMidRoll
	case card != nil && card.Kind != Store && m.What == "remove":
		return nil
	case card != nil && card.Kind != Store && m.What == "name" && m.Name != "":
		if s.taken(string(m.Name)) {
			return errNameTaken
		}
		return nil
	case s.number(m.Target, m.What) == nil || m.Value < 0 || m.Value > maxCorrection:
		return errCorrection
	}
	return nil
}

func (m *Correct) play(d *draft) {
	d.Emit(&Corrected{Target: m.Target, What: m.What, Value: m.Value, Name: string(m.Name)})
	if card := d.State.card(m.Target); card != nil && (m.What == "remove" || card.Kind == Crisis && card.Pennies == 0) {
		d.Emit(&CardRemoved{Card: m.Target})
	}
}

// Corrected is the GM's change.
type Corrected struct {
	Target ID        `json:"target"`
	What   game.Word `json:"what"`
	Value  int       `json:"value"`
	Name   string    `json:"name,omitempty"`
}

func (e *Corrected) apply(s *State) {
	card := s.card(e.Target)
	if e.What == "doom" && card.Doom == 0 {
		if card.doomed = s.Turns; card.Kind == NPC {
			card.Fate = Dies
		}
	}
	if number := s.number(e.Target, e.What); number != nil {
		*number = e.Value
	} else if e.What == "name" {
		card.Name = e.Name
	}
}

func (e *Corrected) tell(s *State, story *game.Story) {
	change := "is removed"
	if number := s.number(e.Target, e.What); number != nil {
		now := map[game.Word]string{"pennies": Pennies(e.Value), "hand": Pennies(e.Value) + " in hand", "doom": game.Count(e.Value, "doom penny", "doom pennies")}[e.What]
		change = fmt.Sprintf("has %s, not %d", cmp.Or(now, game.Capital(string(e.What))+" "+strconv.Itoa(e.Value)), *number)
	} else if e.What == "name" {
		change = "is now " + e.Name
	}
	story.Event("A correction by the GM: " + s.called(e.Target) + " " + game.Sentence(change))
}

func (m menu) corrections() {
	s := m.State
	offer := m.Side(&Correct{Target: Clean, What: "pennies", Value: min(s.card(Clean).Pennies, maxCorrection)})
	if offer == nil {
		return
	}
	target := game.Field{Key: "target", Label: "Who or what", Kind: game.FieldOne, Picks: m.Picks(len(s.Characters) + len(s.Cards) + 1)}
	for i := range s.Characters {
		target.Picks = append(target.Picks, game.Pick{Value: s.Characters[i].ID, Label: s.Characters[i].Name})
	}
	for i := range s.Cards {
		target.Picks = append(target.Picks, game.Pick{Value: s.Cards[i].ID, Label: s.Cards[i].Name})
	}
	target.Picks = append(target.Picks, game.Pick{Value: ID(0), Label: theGM})
	offer.As("Make a correction", "Everyone sees it in the log.", m.Fields(target, game.Field{Key: "what", Label: "Change", Kind: game.FieldOne, Picks: correctable},
		game.Field{Key: "value", Label: "To this number", Kind: game.FieldNumber, Max: maxCorrection}, game.Field{Key: "name", Label: "Or to this name", Kind: game.FieldName})...)
}

var correctable = []game.Pick{
	{Value: "pennies", Label: "Pennies"}, {Value: "doom", Label: "Doom pennies"}, {Value: "fight", Label: "Fight"}, {Value: "pain", Label: "Pain"},
	{Value: "hand", Label: "Pennies in hand"}, {Value: "name", Label: "A card’s name"}, {Value: "remove", Label: "Remove the card"},
}
