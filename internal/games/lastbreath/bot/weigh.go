package bot

import (
	"slices"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
)

// What a careful player thinks things are worth, in pennies.
const (
	// Fight and Pain change every roll that is left, so theirs is for each day to come.
	fightWorth  = 0.8
	painWorth   = 0.5
	friendWorth = 8.0
	// emptyWorth is that of a penny which keeps a store from running out.
	emptyWorth = 2.0
	// bookDays is how far ahead a player looks when there is no last day.
	bookDays = 4
	// troubleWorth is that of one of the GM's dice.
	troubleWorth = 0.5
	// whim is how much the story itself can be worth, so that a choice that costs a little is sometimes made.
	whim = 3.0
)

// ahead is how many days are left to play, counting this one.
func (s *seat) ahead() float64 {
	if s.Day.Number == 0 {
		return bookDays
	}
	return float64(s.Day.Last - s.Day.Number + 1)
}

// worth is what some effects are worth to a character. The lowest store counts for most, and Clean for little.
func (s *seat) worth(me *lb.CharacterView, effects []game.Effect) (sum float64) {
	for _, effect := range effects {
		if whose := s.Character(lb.ID(effect.Who)); whose != nil && effect.What == lb.OnComfort {
			effect = whose.Comfort()
		}
		each := -friendWorth
		switch store := s.Card(lb.StoreOf(effect.What)); {
		case store != nil && store.Pennies+effect.By <= 0:
			each = emptyWorth
		case store != nil && store.ID == lb.Clean:
			each = 0.2
		case store != nil && store.Pennies > s.Goal.Size:
			each = 0.5
		case store != nil:
			each = 1
		case effect.What == lb.OnFight && me != nil && me.Fight <= me.Pain+1:
			each = 2 * fightWorth * s.ahead()
		case effect.What == lb.OnFight:
			each = fightWorth * s.ahead()
		case effect.What == lb.OnPain:
			each = -painWorth * s.ahead()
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

// beside is how many dice the others are likely to roll. An approach usually adds one.
func (s *seat) beside(me *lb.CharacterView) (dice int) {
	for _, other := range s.group() {
		if other.ID != me.ID && !other.Low() {
			dice += other.Hand.Dice + 1
		}
	}
	return dice
}

// approachWorth is what an approach brings on average. The GM's dice do harm only through a crisis: a new one, or one that
// is left standing to take the whole of the next roll.
func (s *seat) approachWorth(me *lb.CharacterView, a *lb.Approach) float64 {
	pool, risked, harm := poolOf(me, a), s.worth(me, a.Risks), game.Figure(!s.late())
	fails := 1 - lb.WellOdds(pool, a.Need())
	if card := s.Card(a.Against); card != nil {
		fails = 1 - lb.WellOdds(pool+s.beside(me), card.Standing())
		if card.Kind == lb.NPC {
			risked -= friendWorth
		} else {
			risked, harm = risked-troubleWorth*float64(s.GM.Dice), fails
		}
	}
	blank := 1 - lb.WellOdds(pool, 1)
	return float64(pool)/2 - harm*troubleWorth*float64(a.Trouble) + s.worth(me, a.Sure) + fails*risked - blank*fightWorth*s.ahead()
}

// bestApproach is the number of the one that is worth most on average.
func (s *seat) bestApproach(me *lb.CharacterView) (best int) {
	most := 0.0
	for i := range s.Scene.Approaches {
		value := s.approachWorth(me, &s.Scene.Approaches[i])
		if best == 0 || value > most {
			best, most = i+1, value
		}
	}
	return best
}

// deed answers one of the story's choices. A stand-in leaves the group's to the people in it.
func (s *seat) deed() (best game.Move) {
	if s.ForAll && s.Automated && s.Company {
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
