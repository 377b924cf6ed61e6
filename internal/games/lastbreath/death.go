package lastbreath

import (
	"cmp"
	"slices"

	"vigil/internal/game"
)

const replacementDice = 5

// Sacrifice has an overwhelmed character roll Fight + Pain, spend the pennies and die (LB-37).
type Sacrifice struct{ game.Head }

// Check is LB-37.
func (*Sacrifice) Check(s *State, seat game.Seat) *game.Refusal {
	_, refusal := s.planner(seat, true)
	return refusal
}

func (*Sacrifice) Play(d *draft) { d.Emit(&Planned{Who: d.State.actor(d.Seat), Sacrifice: true}) }

// standEndsGame reports whether a character's death would leave nobody to carry on (LB-38, LB-39).
func (s *State) standEndsGame(c *Character) bool {
	for i := range s.Characters {
		if other := &s.Characters[i]; other.ID != c.ID && other.carriesOn() {
			return false
		}
	}
	return !s.holds(func(card *Card) bool { return card.Friend() && s.playable(card) && !s.due(card) })
}

// hasHeir reports whether there is a friend whom a bereft player could take over.
func (s *State) hasHeir() bool {
	return s.holds(func(c *Card) bool { return c.Friend() && s.playable(c) })
}

// settleStands has a sacrifice die when their pennies are gone (LB-37). The automated GM tells the stand first.
func settleStands(d *draft) {
	s := d.State
	for {
		i := slices.IndexFunc(s.Characters, func(c Character) bool { return c.Hand.Sacrifice && c.Hand.Pennies == 0 })
		if i < 0 {
			return
		}
		c := &s.Characters[i]
		if s.automated && !c.Hand.stood {
			d.Emit(&StandMade{Who: c.ID})
		}
		if s.awaitsStand() {
			return
		}
		die(d, c)
	}
}

// awaitsStand reports whether a death is waiting for the GM to tell how it came about.
func (s *State) awaitsStand() bool {
	return s.Phase == Spending && slices.ContainsFunc(s.Untold, func(n News) bool { return n.What == OfStand && s.character(n.Who) != nil })
}

// StandMade is the last penny of a last stand, before the death.
type StandMade struct {
	Who ID `json:"who"`
}

func (e *StandMade) Apply(s *State) {
	s.hand(e.Who).stood = true
	others := slices.ContainsFunc(s.Characters, func(c Character) bool { return !c.Hand.Sacrifice && c.Status != Away })
	s.report(News{What: OfStand, Who: e.Who, Well: others || s.hasHeir() || s.winsHeir()})
}

func (*StandMade) Tell(*State, *game.Story) {}

// winsHeir reports whether someone who could be taken over will change sides as the turn ends (LB-22).
func (s *State) winsHeir() bool {
	return s.holds(func(c *Card) bool { return c.Hostile() && s.playable(c) && c.Pennies == 0 && c.Claim > 0 })
}

func die(d *draft, c *Character) {
	id, name := c.ID, c.Name
	d.Emit(&StatusChanged{Who: id, To: Dead})
	grieve(d, id, name, Dies)
	leaveCorpse(d, name, "")
}

// carriesOn reports whether the character will be with the group, and have Fight, after this turn's last stands.
func (c *Character) carriesOn() bool {
	return (c.Status == Here || c.Status == Arriving) && c.Fight > 0 && !c.Hand.Sacrifice
}

// canStillSearch reports whether anyone is left who could find a new character (LB-38).
func (s *State) canStillSearch() bool {
	for i := range s.Characters {
		if s.Characters[i].carriesOn() {
			return true
		}
	}
	return false
}

// bereft reports whether a seat's character has died and no other has yet joined the group.
func (s *State) bereft(seat game.Seat) bool {
	c := s.characterOf(seat)
	return s.losses(seat) > 0 && (c == nil || c.Status == Lost)
}

// TakeOver makes a friendly NPC the character of a player who lost theirs (LB-38).
type TakeOver struct {
	game.Head
	Card       ID        `json:"card"`
	Gender     game.Name `json:"gender"`
	Background game.Name `json:"background"`
	Hobby      game.Name `json:"hobby"`
}

var (
	errNotBereft = game.Conflict("has_character", "Only a player whose character has died can take someone over.")
	errNotFriend = game.Conflict("not_a_friend", "Only a friendly survivor can be taken over.")
	errAnimal    = game.Conflict("not_a_person", "In Twelve Days only a person can be taken over.")
	errMidRoll   = game.Conflict("not_now", "Wait until these dice have been rolled.")
)

// Check is LB-38. It waits while dice may have been bought with the NPC's pennies.
func (m *TakeOver) Check(s *State, seat game.Seat) *game.Refusal {
	switch card := s.card(m.Card); {
	case seat == game.GM:
		return game.ErrPlayersOnly
	case !s.bereft(seat):
		return errNotBereft
	case card == nil:
		return errUnknownCard
	case !card.Friend():
		return errNotFriend
	case !s.playable(card):
		return errAnimal
	case s.promised(m.Card):
		return errMidRoll
	}
	return nil
}

// playable reports whether an NPC is of a kind that can be taken over. The story of Twelve Days is told of people (LB-43).
func (s *State) playable(npc *Card) bool { return npc.Animal == "" || !s.storied() }

// promised reports whether a roll still to be made counts on a penny from a card.
func (s *State) promised(id ID) bool {
	return s.Phase == Agreeing && purchases(s.Search.Pledged, id) > 0 ||
		s.count(func(c *Character) bool { return c.Hand.Rolled == nil && purchases(c.Hand.Bought, id) > 0 }) > 0
}

func (m *TakeOver) Play(d *draft) {
	s := d.State
	card := *s.card(m.Card)
	background, hobby := s.ideaFor(d.Seat).trades(&card)
	d.Emit(&CardRemoved{Card: card.ID, Cause: ByTakeOver})
	replace(d, &Created{Status: Here, Sheet: Sheet{
		ID: card.ID, Seat: d.Seat, Name: card.Name, Pain: startingPain, Gender: string(m.Gender),
		Background: string(cmp.Or(m.Background, background)), Hobby: string(cmp.Or(m.Hobby, hobby)),
		Identity: card.Identity,
	}})
	welcome(d, s.character(card.ID))
}

// heirs are the friends who can be taken over, people before animals.
func (s *State) heirs() []*Card {
	var people, animals []*Card
	for i := range s.Cards {
		switch card := &s.Cards[i]; {
		case card.Friend() && card.Animal == "":
			people = append(people, card)
		case card.Friend():
			animals = append(animals, card)
		}
	}
	return append(people, animals...)
}

// trades are the background and the hobby that are offered to an heir. An animal has had no job.
func (m *MakeCharacter) trades(heir *Card) (background, hobby game.Name) {
	if heir.Animal != "" {
		return "somebody’s animal", "foraging"
	}
	return cmp.Or(heir.Job, m.Background), m.Hobby
}

// replace brings in a replacement character, whose Fight is rolled (LB-38).
func replace(d *draft, made *Created) {
	rolled := &Rolled{Who: made.ID, Kind: ForReplacement, Pool: Pool{Flat: replacementDice}}
	rolled.Roll = d.Roll(made.Seat, replacementDice, made.Name+", "+rolled.why(d.State))
	made.Fight = replacementFight(rolled.Roll.Faces.Odd())
	d.Emit(made)
	d.Emit(rolled)
}

func replacementFight(successes int) int { return max(1, successes) }
