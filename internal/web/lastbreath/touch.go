package lastbreath

import (
	"strconv"
	"unicode/utf8"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
)

// touch is what touching a card does: one move, or a choice among several.
type touch struct {
	verb string
	// spends is true if a penny goes from the hand to the card.
	spends bool
	offers []game.Offer
	// cancel takes a doom penny off it.
	cancel *game.Offer
}

// opensSheet reports whether there is a choice to make, and not one move.
func (t touch) opensSheet() bool { return t.verb == "" && len(t.offers) > 0 }

// touchOf gathers the listed moves that are about a card.
func (p *page) touchOf(card *lb.CardView) touch {
	var t touch
	for i := range len(p.Moves) + len(p.SideMoves) {
		offer := p.offer(i)
		var about lb.ID
		var verb string
		switch m := offer.Move.(type) {
		case *lb.CancelDoom:
			if m.Card == card.ID {
				t.cancel = offer
			}
		case *lb.Place:
			about = m.Card
			if about == card.ID {
				verb = card.Spending().Verb
			}
		case *lb.ClearCorpse:
			about = m.Card
			if about == card.ID {
				verb = card.Spending().Verb
			}
		case *lb.Buy:
			about, verb = m.Card, "Take a die"
		case *lb.Pledge:
			about, verb = m.Card, "Offer one"
		case *lb.OpenSurvival:
			about = m.Card
			if about == card.ID {
				verb = card.Aiming().Verb
			}
		case *lb.Strengthen:
			about = m.Card
		case *lb.Doom:
			about = m.Card
		case *lb.Memory:
			about = m.Card
		case *lb.Attack:
			// An attack is found from either end.
			about = m.Target
			if m.Card == card.ID || m.Using == card.ID {
				about = card.ID
			}
		}
		if about == card.ID && len(offer.Move.Common().From()) == 0 {
			t.verb, t.offers = verb, append(t.offers, *offer)
		}
	}
	t.spends = p.Phase == lb.Spending && len(t.offers) > 0
	return t
}

// offer counts through the moves and then the side moves.
func (p *page) offer(i int) *game.Offer {
	if i < len(p.Moves) {
		return &p.Moves[i]
	}
	return &p.SideMoves[i-len(p.Moves)]
}

// look is how a card is dressed.
type look struct {
	kind, kindClass, icon string
	hint                  string
	warn                  bool
}

var storeIcons = map[lb.ID]string{lb.Food: "food", lb.Water: "water", lb.Shelter: "shelter", lb.Clean: "clean"}

func lookOf(card *lb.CardView) look {
	var l look
	switch {
	case card.Kind == lb.Store:
		l.icon = storeIcons[card.ID]
	case card.Kind == lb.Crisis:
		l = look{kind: "Crisis", icon: "fire", hint: "Can attack the stores"}
	case card.Kind == lb.Corpse:
		l = look{kind: "Corpse", kindClass: "plain", icon: "grave", hint: "Costs 1 Clean a scene"}
	case card.Hostile():
		l = look{kind: "Wary survivor", icon: "person", hint: "Can attack the stores"}
	case card.Friend():
		l = look{kind: "Friend", kindClass: "friend", icon: "heart"}
	case card.GM:
		l = look{kind: "Found object", kindClass: "plain", icon: "box", hint: "Can stir a painful memory"}
	default:
		l = look{kind: "Kept", kindClass: "friend", icon: "box"}
	}
	switch {
	case card.Wanting:
		l.hint, l.warn = "All lose 1 Fight", true
	case card.Pledged > 0:
		l.hint, l.warn = strconv.Itoa(card.Pledged)+" offered", true
	case card.Absent:
		l.hint = "Not in this scene"
	case card.Claim > 0 && card.Pennies == 0:
		l.hint = "Changes sides as the turn ends"
	case card.Doom > 0:
		l.hint = "No pennies for protection"
	case card.Change != "":
		l.hint = card.Change
	case card.OpenToDoom():
		l.hint = "Open to a doom penny"
	}
	return l
}

func doomWords(card *lb.CardView) string {
	what := map[lb.Fate]string{lb.Dies: "Dies", lb.Flees: "Flees", "": "Lost"}[card.Fate]
	if card.Due {
		return what + " as this turn ends"
	}
	return what + " after the next turn"
}

func cardID(id lb.ID) string { return "card-" + strconv.Itoa(int(id)) }

func long(name string) bool { return utf8.RuneCountInString(name) > 13 }

// buysDie reports whether a move takes a penny from a card for one more die.
func buysDie(offer game.Offer) bool {
	switch offer.Move.(type) {
	case *lb.Buy, *lb.Pledge:
		return true
	}
	return false
}

var (
	bringIcons  = map[lb.Kind]string{lb.Crisis: "fire", lb.Object: "box", lb.NPC: "person"}
	bringLabels = map[lb.Kind]string{lb.Crisis: "Crisis", lb.Object: "Object", lb.NPC: "Survivor"}
)
