package lastbreath

import (
	"fmt"
	"slices"

	"vigil/internal/game"
)

// The four primary resources (LB-7), which are the first four cards.
const (
	Food ID = iota + 1
	Water
	Shelter
	Clean
)

// MaxCards is how many cards pennies can put on the table.
const MaxCards = 60

// Kind is a sort of card.
type Kind string

// The kinds of card.
const (
	Store    Kind = "store"
	Resource Kind = "resource"
	NPC      Kind = "npc"
	Object   Kind = "object"
	Crisis   Kind = "crisis"
	Corpse   Kind = "corpse"
)

// Fate is what a doom penny will do to an NPC.
type Fate string

// The fates (LB-11).
const (
	Dies  Fate = "dies"
	Flees Fate = "flees"
)

// Card is an index card and the pennies on and beside it.
type Card struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
	Note string `json:"note,omitempty"`
	Kind Kind   `json:"kind" enum:"store,resource,npc,object,crisis,corpse"`
	Identity
	// Threat is the scene of the story pack that laid its doom pennies.
	Threat game.Word `json:"threat,omitempty"`
	// GM is true while the GM holds the card.
	GM      bool `json:"gm"`
	Absent  bool `json:"absent,omitempty"`
	Pennies int  `json:"pennies"`
	// Claim counts the players' pennies on a card of the GM's (LB-9).
	Claim int  `json:"claim,omitempty"`
	Doom  int  `json:"doom,omitempty"`
	Fate  Fate `json:"fate,omitempty"`

	// arrived is the turn in which it came into play, or 0 between scenes. doomed is the turn in which
	// its first doom penny fell.
	arrived, doomed int
	// stirred lists those in whom this object has called up a memory (LB-17).
	stirred []ID
	// last is the latest change to its pennies, or nil.
	last *PenniesMoved
}

// Friend reports whether the card is an NPC on the players' side.
func (c *Card) Friend() bool { return c.Kind == NPC && !c.GM }

// Hostile reports whether the card is an NPC of the GM's.
func (c *Card) Hostile() bool { return c.Kind == NPC && c.GM }

// Players reports whether the players hold the card.
func (c *Card) Players() bool { return !c.GM && c.Kind != Corpse }

// Empty reports whether nobody has a penny on the card.
func (c *Card) Empty() bool { return c.Pennies == 0 && c.Claim == 0 }

// winning is the words for taking the card from the GM: a survivor is won over, and a thing is claimed.
func (c *Card) winning() string {
	if c.Kind == NPC {
		return "win over " + Within(c.Name)
	}
	return "claim " + Within(c.Name)
}

func (s *State) card(id ID) *Card {
	for i := range s.Cards {
		if s.Cards[i].ID == id {
			return &s.Cards[i]
		}
	}
	return nil
}

func (s *State) missing(id ID) *Card {
	for i := range s.Missing {
		if s.Missing[i].ID == id {
			return &s.Missing[i]
		}
	}
	return nil
}

func (s *State) holds(test func(*Card) bool) bool {
	for i := range s.Cards {
		if test(&s.Cards[i]) {
			return true
		}
	}
	return false
}

// emptyStores is a set of primary resources, one bit for each.
type emptyStores uint8

func (s *State) empty() emptyStores {
	var set emptyStores
	for i := range Clean {
		if s.Cards[i].Pennies == 0 {
			set |= 1 << i
		}
	}
	return set
}

func (s *State) storeNames(set emptyStores) string {
	var names []string
	for i := range Clean {
		if set&(1<<i) != 0 {
			names = append(names, s.Cards[i].Name)
		}
	}
	return game.Either(names)
}

var (
	errUnknownCard = game.Invalid("unknown_card", "There is no such card on the table.")
	errCardEmpty   = game.Conflict("card_empty", "That card has no penny to take.")
	errTableFull   = game.Conflict("too_many_cards", fmt.Sprintf("The table is full: it holds at most %d cards.", MaxCards))
)

func named(cards []Card, name string) *Card {
	for i := range cards {
		if game.Same(cards[i].Name, name) {
			return &cards[i]
		}
	}
	return nil
}

// roomFor checks that a new card of this name can go on the table.
func (s *State) roomFor(name game.Name) *game.Refusal {
	if len(s.Cards) >= MaxCards {
		return errTableFull
	}
	if s.taken(string(name)) {
		return errNameTaken
	}
	return nil
}

// CardAdded puts a card on the table. With the cause BySpending it costs By a penny.
type CardAdded struct {
	Card  Card  `json:"card"`
	Cause Cause `json:"cause"`
	By    ID    `json:"by,omitempty"`
}

func (e *CardAdded) Apply(s *State) {
	card := e.Card
	if s.Scene.Kind == Survival {
		card.arrived = s.Turns
	}
	s.Cards = game.With(s.Cards, card)
	s.nextID = max(s.nextID, card.ID+1)
	if e.Cause == BySpending {
		s.hand(e.By).Pennies--
	}
	if e.Cause == ByFinding && s.missing(card.ID) != nil {
		s.report(News{What: OfFinding, Who: card.ID, Well: !card.GM})
		s.Missing = game.Without(s.Missing, func(c Card) bool { return c.ID == card.ID })
	}
}

func (e *CardAdded) Tell(s *State, story *game.Story) {
	name := game.Sentence(e.Card.Name)
	if e.Card.Note != "" && s.missing(e.Card.ID) == nil { // What an old friend first wanted may be long settled.
		name += " " + game.Sentence(e.Card.Note)
	}
	switch {
	case e.Card.Kind == Corpse && len(s.Characters) == 0 && !s.hasHeir():
		story.Event("Nobody is left to bury the body.")
	case e.Card.Kind == Corpse:
		story.Event("There is a body to bury. Until that is done, it will cost Clean.")
	case e.Cause == ByStory:
		story.Change("With the group now: "+name, "With you: "+e.Card.Name, game.Good)
	case e.Cause == ByFinding && e.Card.GM:
		story.Change("Found: "+name+" Trust will take a Survival Scene to win.", "Found: "+e.Card.Name, game.Good)
	case e.Cause == ByFinding:
		story.Change("Found, and glad of it: "+name, "Found: "+e.Card.Name, game.Good)
	case e.Card.Kind == NPC:
		story.Change("Someone else is alive: "+name, "A stranger: "+e.Card.Name, "")
	case e.Card.Kind == Crisis:
		story.Change("A crisis: "+name, "Crisis: "+e.Card.Name, game.Bad)
	case e.Card.Kind == Object:
		story.Change("Something turns up: "+name, "Found: "+e.Card.Name, "")
	default:
		story.Change(s.nameOf(e.By)+" spends 1 penny on a new card: "+name, "New: "+e.Card.Name, game.Good)
	}
}

// CardRemoved takes a card out of play. With the cause ByEffort it costs By a penny.
type CardRemoved struct {
	Card  ID    `json:"card"`
	Cause Cause `json:"cause"`
	By    ID    `json:"by,omitempty"`
}

func (e *CardRemoved) Apply(s *State) {
	if card := s.card(e.Card); e.Cause == ByDoom && card.Kind == NPC {
		s.report(News{What: OfLoss, Who: card.ID, Source: card.Threat})
		s.noteVisit(func(v *Visit) { v.Lost = card.ID })
		if lost := card.remains(); card.Fate == Flees {
			s.Missing = game.With(s.Missing, lost)
		} else {
			lost.Fate = Dies
			s.Gone = game.With(s.Gone, lost)
		}
	}
	if e.Cause == ByEffort {
		s.report(News{What: OfBurial, Who: e.By, Body: s.card(e.Card).Name})
		s.hand(e.By).Pennies--
	}
	for i := range s.Cards {
		if card := &s.Cards[i]; card.last != nil && card.last.By == e.Card {
			card.last = new(*card.last)
			card.last.attacker = s.nameOf(e.Card)
		}
	}
	s.Cards = slices.DeleteFunc(s.Cards, func(c Card) bool { return c.ID == e.Card })
}

func (e *CardRemoved) Tell(s *State, story *game.Story) {
	card := s.card(e.Card)
	due := game.Verb(card.Doom, "The doom penny falls due. ", "The doom pennies fall due. ")
	if s.storied() { // There the story says how.
		due = ""
	}
	switch {
	case e.Cause == ByEffort:
		story.Change(s.nameOf(e.By)+" spends 1 penny to lay the dead to rest.", "Laid to rest: "+card.Name, "")
	case e.Cause == BySpending && s.Phase == Menacing: // It has spent itself on the stores.
		story.Change("The crisis has run its course: "+game.Sentence(card.Name), "Ran its course: "+card.Name, "")
	case e.Cause == BySpending:
		story.Change("The crisis is over: "+game.Sentence(card.Name), "Over: "+card.Name, game.Good)
	case e.Cause == ByDusk:
		story.Change("Left behind: "+game.Sentence(card.Name), "Left: "+card.Name, "")
	case e.Cause != ByDoom:
	case card.Fate == Flees:
		story.Say(game.StyleLoss, due+card.Name+" runs, and does not come back.")
	case card.Fate == Dies:
		story.Say(game.StyleLoss, due+card.Name+" dies.")
	default:
		story.Say(game.StyleLoss, due+"Lost for good: "+game.Sentence(card.Name))
	}
}

// CardTurned passes a card of the GM's to the players, with all the pennies on it (LB-22, LB-23).
type CardTurned struct {
	Card ID `json:"card"`
}

func (e *CardTurned) Apply(s *State) {
	card := s.card(e.Card)
	card.GM, card.Pennies, card.Claim, card.last = false, card.Pennies+card.Claim, 0, nil
	if card.Kind == NPC {
		s.report(News{What: OfWelcome, Who: card.ID})
		s.noteVisit(func(v *Visit) { v.Met = card.ID })
	}
}

func (e *CardTurned) Tell(s *State, story *game.Story) {
	if card := s.card(e.Card); card.Kind == NPC {
		story.Change(card.Name+" comes over to the group.", card.Name+" joins", game.Good)
	} else {
		story.Change("The group keeps this now: "+game.Sentence(card.Name), "Kept: "+card.Name, game.Good)
	}
}
