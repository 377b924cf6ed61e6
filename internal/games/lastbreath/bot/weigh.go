package bot

import (
	"slices"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
)

// What a careful player thinks things are worth, in pennies.
const (
	fightWorth  = 2.0
	painWorth   = 3.0
	friendWorth = 8.0
	// troubleWorth is that of one of the GM's dice, not all of whose pennies do harm.
	troubleWorth = 0.4
	// whim is how much the story itself can be worth, so that a choice that costs a little is sometimes made.
	whim = 5.0
)

// worth is what some effects are worth to a character. The lowest store counts for most, and Clean for little.
func (s *seat) worth(me *lb.CharacterView, effects []game.Effect) (sum float64) {
	for _, effect := range effects {
		each := -friendWorth
		switch store := s.Card(lb.StoreOf(effect.What)); {
		case store != nil && store.Pennies+effect.By <= 0:
			each = fightWorth
		case store != nil && store.ID == lb.Clean:
			each = 0.2
		case store != nil && store.Pennies > s.Goal.Size:
			each = 0.5
		case store != nil:
			each = 1
		case effect.What == lb.OnFight && me != nil && me.Fight <= me.Pain+1:
			each = 2 * fightWorth
		case effect.What == lb.OnFight:
			each = fightWorth
		case effect.What == lb.OnPain:
			each = -painWorth
		}
		sum += each * float64(effect.By)
	}
	return sum
}

// poolOf is how many dice a character would roll with an approach.
func poolOf(me *lb.CharacterView, a *lb.Approach) int {
	n := me.Hand.Dice + a.Dice
	if slices.Contains(a.Backgrounds, me.ID) {
		n += 2
	} else if slices.Contains(a.Hobbies, me.ID) {
		n++
	}
	return max(1, n)
}

// bestApproach is the number of the one that is worth most on average.
func (s *seat) bestApproach(me *lb.CharacterView) (best int) {
	most := 0.0
	for i := range s.Scene.Approaches {
		a := &s.Scene.Approaches[i]
		pool, needs, risked := poolOf(me, a), a.Need(), s.worth(me, a.Risks)
		if card := s.Card(a.Against); card != nil {
			share := len(s.group())
			needs = (card.Standing() + share - 1) / share
			if card.Kind == lb.NPC {
				risked -= friendWorth
			}
		}
		value := float64(pool)/2 - troubleWorth*float64(a.Trouble) + s.worth(me, a.Sure) + (1-lb.WellOdds(pool, needs))*risked - (1-lb.WellOdds(pool, 1))*fightWorth
		if best == 0 || value > most {
			best, most = i+1, value
		}
	}
	return best
}

// deed answers one of the story's choices. A stand-in leaves the group's to the people in it.
func (s *seat) deed() (best game.Move) {
	if s.ForAll && s.Mind.Automated && s.Company {
		return nil
	}
	rng, most := s.RNG(s.tick(), s.Turns, len(s.Facts)), 0.0
	for _, offer := range game.All[*game.Do](&s.Frame) {
		value := whim * rng.Float64()
		if scene := s.book.Scene(string(offer.Is.Scene)); scene != nil && s.Phase != lb.Reckoning { // After the count, the stores are for spending.
			for _, choice := range scene.Choices {
				if choice.ID == string(offer.Is.Deed) {
					value += s.worth(s.Character(s.Me), choice.Effects())
				}
			}
		}
		if best == nil || value > most {
			best, most = offer.Is, value
		}
	}
	return best
}
