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
	card := s.card(e.Card)
	name, chip := game.Sentence(card.Name), "In danger: "+card.Name
	if card.Doom+e.Delta == 0 {
		chip = "Safe: " + card.Name
	} else if e.Delta < 0 {
		chip = ""
	}
	switch {
	case e.Delta > 1:
		setback(story, game.Count(e.Delta, "doom penny", "doom pennies")+" land beside "+name+" There is one turn to cancel every one.", chip)
	case e.Delta > 0 && card.Doom > 0:
		setback(story, "Another doom penny lands beside "+name, "More doom: "+card.Name)
	case e.Delta > 0:
		setback(story, "A doom penny lands beside "+name+" There is one turn to answer it.", chip)
	case e.Free:
		story.Change("That cancels the doom penny beside "+name, chip, game.Good)
	case e.Delta < -1:
		story.Change(s.nameOf(e.By)+" spends "+Pennies(-e.Delta)+" to cancel as many doom pennies beside "+name, chip, game.Good)
	default:
		story.Change(s.nameOf(e.By)+" spends 1 penny to cancel a doom penny beside "+name, chip, game.Good)
	}
}

// fund puts pennies on a card, which cancels its doom penny (LB-11).
func fund(d *draft, e *PenniesMoved) {
	d.Emit(e)
	if card := d.State.card(e.Card); card.Doom > 0 && !d.State.twelveDays() { // LB-44
		d.Emit(&DoomChanged{Card: card.ID, Delta: -card.Doom, Free: true})
	}
}
