package lastbreath

import (
	"cmp"
	"fmt"
	"slices"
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

// What a correction can change.
const (
	correctFight   game.Word = "fight"
	correctPain    game.Word = "pain"
	correctHand    game.Word = "hand"
	correctPennies game.Word = "pennies"
	correctDoom    game.Word = "doom"
	correctName    game.Word = "name"
	correctRemove  game.Word = "remove"
)

const maxCorrection = 99

var errCorrection = game.Invalid("bad_correction", "A character has fight and pain, and a hand while they are spending. A card has pennies, "+
	"and all but the four stores have doom, and can take a new name or be removed. A number runs from 0 to 99.")

// number finds what a correction is about, or nil.
func (s *State) number(target ID, what game.Word) *int {
	switch c, card := s.character(target), s.card(target); {
	case what == correctHand && (target == 0 && (s.Phase == Spending || s.Phase == Menacing) || c != nil && s.Phase == Spending && c.Hand.Rolled != nil):
		return &s.hand(target).Pennies
	case c != nil && what == correctFight:
		return &c.Fight
	case c != nil && what == correctPain:
		return &c.Pain
	case card != nil && card.Kind != Corpse && what == correctPennies:
		return &card.Pennies
	case card != nil && card.Kind != Corpse && card.Kind != Store && what == correctDoom:
		return &card.Doom
	}
	return nil
}

// change is what the correction does. One that gives a name is a renaming, whatever else it holds, since a
// form always sends a number too.
func (m *Correct) change() game.Word {
	if m.Name != "" {
		return correctName
	}
	return m.What
}

// Check allows it once the story has begun, unless it would take away what a roll to come counts on.
func (m *Correct) Check(s *State, seat game.Seat) *game.Refusal {
	card, what := s.card(m.Target), m.change()
	switch {
	case seat != game.GM:
		return errGMOnly
	case s.Phase == Lobby:
		return game.ErrNotNow
	case what == correctName || what == correctRemove:
		return m.checkCard(s, card)
	case s.number(m.Target, what) == nil || m.Value < 0 || m.Value > maxCorrection:
		return errCorrection
	case what == correctPennies && s.Phase == Agreeing && m.Value < purchases(s.Search.Pledged, m.Target):
		return errMidRoll
	}
	return nil
}

// checkCard is Check for renaming a card or removing one.
func (m *Correct) checkCard(s *State, card *Card) *game.Refusal {
	switch {
	case card == nil || card.Kind == Store || m.What == correctName && m.Name == "":
		return errCorrection
	case s.promised(card.ID) || s.GM.Rolled == nil && purchases(s.GM.Bought, card.ID) > 0:
		return errMidRoll
	case m.Name != "" && s.taken(string(m.Name)) && !game.Same(m.Name, card.Name):
		return errNameTaken
	}
	return nil
}

func (m *Correct) Play(d *draft) {
	s, what := d.State, m.change()
	d.Emit(&Corrected{Target: m.Target, What: what, Value: m.Value, Name: string(m.Name)})
	switch card := s.card(m.Target); {
	case card == nil:
	case what == correctRemove || card.Kind == Crisis && card.Pennies == 0:
		d.Emit(&WrittenOut{Card: m.Target, Quiet: true})
	case what == correctName && s.Scene.Intent.Card == card.ID && !s.Scene.Intent.Restock:
		if intent, refusal := s.intent(Aim{Card: card.ID}); refusal == nil {
			d.Emit(&IntentSet{Intent: intent, Quiet: true})
		}
	}
}

// Corrected is the GM's change.
type Corrected struct {
	Target ID        `json:"target"`
	What   game.Word `json:"what"`
	Value  int       `json:"value"`
	Name   string    `json:"name,omitempty"`
}

func (e *Corrected) Apply(s *State) {
	card := s.card(e.Target)
	if e.What == correctDoom && card.Doom == 0 {
		card.doomed = s.Turns
		if card.Kind == NPC {
			card.Fate = Dies
		}
	}
	if number := s.number(e.Target, e.What); number != nil {
		*number = e.Value
	} else if e.What == correctName {
		s.rename(card, e.Name)
	}
	// The note of the latest change would no longer explain the number.
	switch e.What {
	case correctPennies:
		card.last = nil
	case correctFight, correctPain:
		s.character(e.Target).Last = nil
	}
}

// rename gives a card another name, on the table and on every list of Attachments.
func (s *State) rename(card *Card, name string) {
	card.Name = name
	for i := range s.Characters {
		c := &s.Characters[i]
		if at := slices.IndexFunc(c.Attachments, func(a Attachment) bool { return a.ID == card.ID }); at >= 0 {
			c.Attachments = slices.Clone(c.Attachments)
			c.Attachments[at].Name = name
		}
	}
}

func (e *Corrected) Tell(s *State, story *game.Story) {
	change := "is removed"
	if number := s.number(e.Target, e.What); number != nil {
		now := map[game.Word]string{correctPennies: Pennies(e.Value), correctHand: Pennies(e.Value) + " in hand", correctDoom: game.Count(e.Value, "doom penny", "doom pennies")}[e.What]
		change = fmt.Sprintf("has %s, not %d", cmp.Or(now, game.Capital(string(e.What))+" "+strconv.Itoa(e.Value)), *number)
	} else if e.What == correctName {
		change = "is now " + e.Name
	}
	story.Event("A correction by the GM: " + s.called(e.Target) + " " + game.Sentence(change))
}

func (m menu) corrections() {
	s := m.State
	offer := m.Side(&Correct{Target: Clean, What: correctPennies, Value: min(s.card(Clean).Pennies, maxCorrection)})
	if offer == nil {
		return
	}
	target := game.Field{Key: "target", Label: "Who or what", Kind: game.FieldOne, Picks: make([]game.Pick, 0, len(s.Characters)+len(s.Cards)+1)}
	for i := range s.Characters {
		target.Picks = append(target.Picks, game.Pick{Value: s.Characters[i].ID, Label: s.Characters[i].Name})
	}
	for i := range s.Cards {
		target.Picks = append(target.Picks, game.Pick{Value: s.Cards[i].ID, Label: s.Cards[i].Name})
	}
	target.Picks = append(target.Picks, game.Pick{Value: ID(0), Label: theGM})
	offer.As("Make a correction", "Everyone sees it in the log.", target, game.Field{Key: "what", Label: "Change", Kind: game.FieldOne, Picks: correctable},
		game.Field{Key: "value", Label: "To this number", Kind: game.FieldNumber, Max: maxCorrection}, game.Field{Key: "name", Label: "Or give the card this name", Kind: game.FieldName})
}

var correctable = []game.Pick{
	{Value: string(correctPennies), Label: "Pennies"}, {Value: string(correctDoom), Label: "Doom pennies"}, {Value: string(correctFight), Label: "Fight"}, {Value: string(correctPain), Label: "Pain"},
	{Value: string(correctHand), Label: "Pennies in hand"}, {Value: string(correctName), Label: "A card’s name"}, {Value: string(correctRemove), Label: "Remove the card"},
}
