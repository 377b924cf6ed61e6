package lastbreath

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"vigil/internal/game"
)

// Pennies gives "1 penny" or "3 pennies".
var Pennies = game.Counter("penny", "pennies")

// The causes of a change to a card.
const (
	BySpending Cause = "spending"
	ByClaim    Cause = "claim"
	ByBuying   Cause = "buying"
	ByRefund   Cause = "refund"
	ByAttack   Cause = "attack"
	ByEffort   Cause = "effort"
	ByHour     Cause = "hour"
	ByCorpse   Cause = "corpse"
	BySearch   Cause = "search"
	ByMoving   Cause = "moving"
	ByDusk     Cause = "dusk"
	ByDoom     Cause = "doom"
	ByFinding  Cause = "finding"
	ByTakeOver Cause = "take-over"
)

// PenniesMoved changes the pennies on a card.
type PenniesMoved struct {
	Card  ID    `json:"card"`
	Delta int   `json:"delta"`
	Cause Cause `json:"cause"`
	// By is whoever spent or bought, or the card that attacked.
	By ID `json:"by,omitempty"`

	// attacker is By's name, once that card has left play. Only a card's own copy of the event has it.
	attacker string
}

// drain takes pennies from a card. A crisis is gone at 0 (LB-10).
func drain(d *draft, e *PenniesMoved) {
	d.Emit(e)
	if card := d.State.card(e.Card); card.Kind == Crisis && card.Pennies == 0 {
		d.Emit(&CardRemoved{Card: card.ID, Cause: BySpending})
	}
}

func (e *PenniesMoved) Apply(s *State) {
	card := s.card(e.Card)
	if e.Cause == ByClaim {
		card.Claim += e.Delta
	} else {
		card.Pennies += e.Delta
	}
	card.last = e
	switch e.Cause {
	case BySpending, ByClaim:
		s.hand(e.By).Pennies -= max(e.Delta, -e.Delta)
	case ByBuying:
		hand := s.hand(e.By)
		hand.Bought = game.With(hand.Bought, Purchase{e.Card, card.Name})
	case ByRefund:
		s.hand(e.By).Bought = nil
	default:
	}
}

// why gives the reason for the change in a few words.
func (e *PenniesMoved) why(s *State) string {
	switch e.Cause {
	case ByBuying:
		return "an extra die for " + s.called(e.By)
	case ByRefund:
		return "put back unused"
	case ByAttack:
		if by := s.card(e.By); by != nil && by.Kind == Object { // A keepsake does no harm of itself.
			return "taken by the GM, with a penny from " + Within(by.Name)
		}
		return "lost to " + Within(cmp.Or(e.attacker, s.nameOf(e.By)))
	case ByEffort:
		return "spent by the GM"
	case ByHour:
		return "used up in an hour"
	case ByCorpse:
		return "the dead lie unburied"
	case BySearch:
		return "spent on the Search"
	case ByStory:
		return "from the story"
	case ByMoving:
		return "left behind"
	default:
		return "by " + s.called(e.By)
	}
}

// called is nameOf for the middle of a sentence.
func (s *State) called(id ID) string {
	if id == 0 {
		return "the GM"
	}
	return s.nameOf(id)
}

// Within is a name for the middle of a sentence. Only an article is lowered, since any other first word may be a proper name.
func Within(name string) string {
	if first, rest, more := strings.Cut(name, " "); more && slices.Contains([]string{"The", "A", "An"}, first) {
		return strings.ToLower(first) + " " + rest
	}
	return name
}

func (e *PenniesMoved) Tell(s *State, story *game.Story) {
	card := s.card(e.Card)
	change := fmt.Sprintf("%s goes from %d to %d", card.Name, card.Pennies, card.Pennies+e.Delta)
	if card.Kind != Store { // Its name may be a plural, or a person's.
		change = fmt.Sprintf("the pennies on %s go from %d to %d", Within(card.Name), card.Pennies, card.Pennies+e.Delta)
	}
	chip := card.Name + " " + signed(e.Delta)
	switch e.Cause {
	case ByEffort:
		story.Event(fmt.Sprintf("That takes %s off %s, leaving %d.", Pennies(-e.Delta), Within(card.Name), card.Pennies+e.Delta))
	case ByClaim:
		story.Event(fmt.Sprintf("%s spends %s to %s", s.nameOf(e.By), Pennies(e.Delta), game.Sentence(card.winning())))
	case BySpending:
		spends := s.nameOf(e.By) + " spends " + Pennies(max(e.Delta, -e.Delta))
		switch {
		case card.Kind == Store:
			story.Change(spends+": "+change+".", chip, game.Good)
		case e.Delta < 0:
			story.Event(fmt.Sprintf("%s against %s, leaving %d.", spends, Within(card.Name), card.Pennies+e.Delta))
		default:
			story.Event(fmt.Sprintf("%s on %s, making %d.", spends, Within(card.Name), card.Pennies+e.Delta))
		}
	case ByStory:
		story.Change(change+".", chip, toneOf(e.Delta))
	case ByAttack, ByCorpse:
		setback(story, game.Capital(change)+": "+game.Sentence(e.why(s)), chip+": "+e.why(s))
	case ByHour, ByMoving:
		story.Change(game.Capital(change)+": "+game.Sentence(e.why(s)), chip+": "+e.why(s), game.Bad)
	default:
		story.Event(game.Capital(change) + ": " + game.Sentence(e.why(s)))
	}
}
