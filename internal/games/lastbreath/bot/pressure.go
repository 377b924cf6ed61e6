package bot

import (
	"slices"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/story"
)

// paces is how fast the GM lets the stores of one to four characters climb before pressing harder, in hundredths of the
// pace that just reaches the goal (LB-41).
var paces = map[lb.Difficulty][4]int{
	lb.Gentle:   {100, 98, 94, 90},
	lb.Standard: {91, 91, 86, 78},
	lb.Grim:     {82, 86, 82, 77},
}

const (
	// A new crisis has one more penny for each perStretch that the group is ahead, and one fewer for each that it is behind.
	perStretch = 8
	// pileTenths is how much of the group's lead goes on a crisis that it has failed against.
	pileTenths = 6
)

// surplus is how many pennies the stores hold beyond a steady climb to the goal. It is below 0 for a group that is behind.
func (s *seat) surplus() int {
	held := s.Card(lb.Food).Pennies + s.Card(lb.Water).Pennies + s.Card(lb.Shelter).Pennies
	pace := paces[s.Day.Difficulty][max(1, min(len(s.group()), 4))-1]
	return held - 3*s.Goal.Size*s.Day.Number*pace/(100*s.Day.Last)
}

// unbeaten reports whether the players have had their turn against a crisis.
func (s *seat) unbeaten(crisis *lb.CardView) bool {
	return game.Offered(&s.Frame, func(m *lb.Attack) bool { return m.Card == crisis.ID }) != nil
}

// backfire sees a crisis that was not beaten to its end, before anything else is told. It grows once, and then strikes.
func (s *seat) backfire() game.Move {
	crises := s.cards(func(c *lb.CardView) bool { return c.Kind == lb.Crisis && s.unbeaten(c) })
	if s.Day.Number == 0 || len(crises) == 0 {
		return nil
	}
	count := min(s.GM.Pennies, len(s.group())+max(0, s.surplus()*pileTenths/10))
	if grown := s.GM.Roll == nil || s.GM.Pennies < s.GM.Roll.Successes; count > 0 && !grown {
		return &lb.Strengthen{Card: crises[0].ID, Count: &count}
	}
	return s.strike()
}

// worsen piles pennies on a crisis. In Twelve Days a new one is kept within the players' reach, so that meeting it is a
// choice, and is larger for a group that is ahead.
func (s *seat) worsen(crisis *lb.CardView) game.Move {
	count := s.GM.Pennies
	if s.Day.Number > 0 {
		n := len(s.group())
		stretch := max(-n, min(s.surplus()/perStretch, 1+3*n/4))
		count = min(count, s.reach()+stretch-crisis.Pennies)
	}
	if count <= 0 {
		return nil
	}
	return &lb.Strengthen{Card: crisis.ID, Count: &count}
}

// strike spends the pennies on old crises and wary survivors against the stores.
func (s *seat) strike() game.Move {
	for _, attacker := range s.cards(func(c *lb.CardView) bool { return c.GM && c.Kind != lb.Object && c.Pennies > 0 }) {
		target, count := s.target(attacker.Pennies)
		attack, ok := game.Find(&s.Frame, func(m *lb.Attack) bool {
			return target != nil && m.Card == attacker.ID && m.Target == target.ID && m.Using == 0
		})
		if ok {
			attack.Is.Count = &count
			s.teller().Set("store", story.Text(stores[target.ID-lb.Food]))
			if attacker.Kind != lb.Crisis || attacker.Pennies <= s.stocked() { // Its words see it out, so nothing of it may be left.
				s.sequel(&attack.Is.Head, s.again(attacker.Source), "strikes")
			}
			return attack.Is
		}
	}
	return nil
}

// stocked is how many pennies can be struck.
func (s *seat) stocked() int {
	return s.Card(lb.Food).Pennies + s.Card(lb.Water).Pennies + s.Card(lb.Shelter).Pennies
}

// target is the store that some pennies strike next, and how many do. By the book it is the one that the group can least
// afford. Twelve Days takes from the fullest until they are level, so that one bad turn does not undo a week.
func (s *seat) target(pennies int) (*lb.CardView, int) {
	lowest := s.neediest(1)
	if lowest == nil {
		return nil, 0
	}
	if s.Day.Number == 0 {
		return lowest, min(pennies, lowest.Pennies)
	}
	left := []int{s.Card(lb.Food).Pennies, s.Card(lb.Water).Pennies, s.Card(lb.Shelter).Pennies}
	fullest := func() int { return slices.Index(left, slices.Max(left)) }
	first := fullest()
	for ; pennies > 0 && slices.Max(left) > 0; pennies-- {
		left[fullest()]--
	}
	store := s.Card(lb.Food + lb.ID(first))
	return store, store.Pennies - left[first]
}
