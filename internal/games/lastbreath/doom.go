package lastbreath

import "vigil/internal/game"

// DoomChanged lays a doom penny beside a card or takes one away. Unless it is free, it costs By a penny.
type DoomChanged struct {
	Card  ID   `json:"card"`
	Delta int  `json:"delta"`
	Fate  Fate `json:"fate,omitempty"`
	By    ID   `json:"by,omitempty"`
	Free  bool `json:"free,omitempty"`
	// Threat is the scene that lays it.
	Threat game.Word `json:"threat,omitempty"`
}

func (e *DoomChanged) Apply(s *State) {
	card := s.card(e.Card)
	if card.Doom == 0 {
		card.doomed, card.Fate, card.Threat = s.Turns, e.Fate, e.Threat
	}
	card.Doom += e.Delta
	if card.Doom == 0 {
		card.Fate = ""
	}
	if e.Free && s.Phase != Spending { // It was called off, and nobody was saved.
		card.Threat = ""
	}
	if !e.Free {
		s.hand(e.By).Pennies -= max(e.Delta, -e.Delta)
	}
}

func (e *DoomChanged) Tell(s *State, story *game.Story) {
	switch card := s.card(e.Card); {
	case e.Delta > 1:
		story.Say(game.StyleLoss, game.Count(e.Delta, "doom penny", "doom pennies")+" land beside "+game.Sentence(card.Name)+" There is one turn to cancel every one.")
	case e.Delta > 0 && card.Doom > 0:
		story.Say(game.StyleLoss, "Another doom penny lands beside "+game.Sentence(card.Name))
	case e.Delta > 0:
		story.Say(game.StyleLoss, "A doom penny lands beside "+game.Sentence(card.Name)+" There is one turn to answer it.")
	case e.Free:
		story.Event("That cancels the doom penny beside " + game.Sentence(card.Name))
	case e.Delta < -1:
		story.Event(s.nameOf(e.By) + " spends " + Pennies(-e.Delta) + " to cancel as many doom pennies beside " + game.Sentence(card.Name))
	default:
		story.Event(s.nameOf(e.By) + " spends 1 penny to cancel a doom penny beside " + game.Sentence(card.Name))
	}
}

// fund puts pennies on a card, which cancels its doom penny (LB-11).
func fund(d *draft, e *PenniesMoved) {
	d.Emit(e)
	if card := d.State.card(e.Card); card.Doom > 0 && !d.State.twelveDays() { // LB-44
		d.Emit(&DoomChanged{Card: card.ID, Delta: -card.Doom, Free: true})
	}
}
