package lastbreath

import (
	"slices"

	"vigil/internal/game"
)

// These moves let the GM keep to a line that is drawn in mid-scene. They cost nobody anything, and the log
// does not name what goes.

var errNotInPlay = game.Conflict("not_in_play", "No approach or obstacle in play has those words.")

// WriteOut takes a card, or someone who is missing, out of the story.
type WriteOut struct {
	game.Head
	Card ID `json:"card"`
	// Doom leaves the card, and takes only the doom pennies beside it.
	Doom bool `json:"doom,omitempty"`
}

// Check allows it at any time, for anything but the four stores.
func (m *WriteOut) Check(s *State, seat game.Seat) *game.Refusal {
	switch card := s.card(m.Card); {
	case seat != game.GM:
		return errGMOnly
	case card == nil && s.missing(m.Card) == nil:
		return errUnknownCard
	case card != nil && card.Kind == Store:
		return errStoreStays
	case m.Doom && (card == nil || card.Doom == 0):
		return errNoDoom
	}
	return nil
}

func (m *WriteOut) Play(d *draft) {
	if m.Doom {
		d.Emit(&DoomChanged{Card: m.Card, Delta: -d.State.card(m.Card).Doom, Free: true})
		return
	}
	if d.State.Scene.Intent.Card == m.Card {
		d.Emit(&IntentSet{Quiet: true})
	}
	d.Emit(&WrittenOut{Card: m.Card})
}

// WrittenOut is a card's going, with every Attachment to it and any pledge of its pennies.
type WrittenOut struct {
	Card ID `json:"card"`
	// Quiet is true where another entry tells of it.
	Quiet bool `json:"quiet,omitempty"`
}

func (e *WrittenOut) Apply(s *State) {
	it := func(c Card) bool { return c.ID == e.Card }
	s.Cards, s.Missing = slices.DeleteFunc(s.Cards, it), game.Without(s.Missing, it)
	s.Untold = game.Without(s.Untold, func(n News) bool { return n.Who == e.Card || n.Other == e.Card })
	for i := range s.Cards {
		if card := &s.Cards[i]; card.last != nil && card.last.By == e.Card {
			card.last = nil
		}
	}
	for i := range s.Characters {
		c := &s.Characters[i]
		c.Attachments = game.Without(c.Attachments, func(a Attachment) bool { return a.ID == e.Card })
	}
	if search := &s.Search; purchases(search.Pledged, e.Card) > 0 {
		search.Pledged = game.Without(search.Pledged, func(p Purchase) bool { return p.Card == e.Card })
		search.Required = game.Without(search.Required, func(id ID) bool { return id == e.Card })
		s.unsettle()
	}
}

func (e *WrittenOut) Tell(s *State, story *game.Story) {
	switch card := s.card(e.Card); {
	case e.Quiet:
	case card == nil || card.Kind == NPC:
		story.Event("Someone finds a safe home elsewhere, and leaves the story unharmed.")
	default:
		story.Event("A card leaves the story, and does nothing more.")
	}
}

// Reword gives an approach or an obstacle other words. Its dice and bonuses stay.
type Reword struct {
	game.Head
	Old game.Line `json:"old"`
	New game.Name `json:"new"`
}

// wordings lists the approaches on offer, and then the obstacles of the Search.
func (s *State) wordings() []game.Line {
	var all []game.Line
	for _, a := range s.Scene.Approaches {
		all = append(all, a.Words)
	}
	for _, o := range s.Search.Obstacles {
		all = append(all, game.Line(o.Name))
	}
	return all
}

// Check allows it whenever there is one.
func (m *Reword) Check(s *State, seat game.Seat) *game.Refusal {
	switch all := s.wordings(); {
	case seat != game.GM:
		return errGMOnly
	case !slices.Contains(all, m.Old):
		return errNotInPlay
	case m.New == "" || slices.ContainsFunc(all, func(other game.Line) bool { return game.Same(other, m.New) }):
		return errUnnamed
	}
	return nil
}

func (m *Reword) Play(d *draft) {
	d.Emit(&Reworded{At: slices.Index(d.State.wordings(), m.Old), Name: string(m.New)})
}

// Reworded is a new name for the approach or obstacle at a place in wordings.
type Reworded struct {
	At   int    `json:"at"`
	Name string `json:"name"`
}

func (e *Reworded) Apply(s *State) {
	if e.At < len(s.Scene.Approaches) {
		s.Scene.Approaches = slices.Clone(s.Scene.Approaches)
		a := &s.Scene.Approaches[e.At]
		a.Words, a.Source, a.Choice, a.Price = game.Line(e.Name), Plain, "", ""
		return
	}
	search := &s.Search
	search.Obstacles, search.Outcomes = slices.Clone(search.Obstacles), slices.Clone(search.Outcomes)
	obstacle := &search.Obstacles[e.At-len(s.Scene.Approaches)]
	for i, outcome := range search.Outcomes {
		if outcome.Obstacle == *obstacle {
			search.Outcomes[i] = new(*outcome)
			search.Outcomes[i].Obstacle = Obstacle{e.Name, obstacle.Dice, Plain}
		}
	}
	obstacle.Name, obstacle.Source = e.Name, Plain
}

func (e *Reworded) Tell(s *State, story *game.Story) {
	if e.At >= len(s.Scene.Approaches) {
		story.Event("Something else is in the way instead: " + game.Sentence(e.Name))
	}
}
