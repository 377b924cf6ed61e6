package bot

import (
	"cmp"
	"slices"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
)

// player is a careful player: saves those who can be saved, keeps every store filled, and then works
// towards the goal.
func (s *seat) player() game.Move {
	me := s.Character(s.Me)
	if s.Choosing {
		return s.deed()
	}
	if heir := game.Offered[*lb.TakeOver](&s.Frame); heir != nil {
		return heir
	}
	if me == nil {
		return s.makeCharacter()
	}
	first := s.Moves[0].Move
	switch s.Phase {
	case lb.Planning:
		return s.plan(me)
	case lb.Sharing:
		return s.share(me)
	case lb.Spending, lb.Giving:
		return first
	default:
	}
	// The rest are the group's decisions.
	if s.Automated && s.Company {
		return game.Offered[*lb.Agree](&s.Frame)
	}
	switch {
	case s.Phase == lb.Between:
		return s.nextScene()
	case s.Phase == lb.Weighing && s.Search.Tries >= 3:
		return game.Offered[*lb.LeaveSearch](&s.Frame)
	}
	return first
}

func (s *seat) nextScene() game.Move {
	group, friends := s.group(), s.friends()
	search := game.Offered(&s.Frame, func(m *lb.OpenSearch) bool { return m.For != 0 })
	lonely := len(friends) == 0 && !slices.ContainsFunc(s.Cards, func(c lb.CardView) bool { return c.Hostile() })
	if s.Goal.Kind == lb.GoalPeople || lonely && (len(group) == 1 || s.Day.Number > 0) {
		search = cmp.Or(search, game.Offered[*lb.OpenSearch](&s.Frame))
	}
	if s.Day.Number > 0 {
		return cmp.Or(search, game.Offered[*lb.OpenMeaning](&s.Frame), game.Offered[*lb.Rest](&s.Frame), s.Moves[0].Move)
	}
	// By the book any scene can come next, so the kinds take turns, which also keeps the stores in mind.
	weary := slices.ContainsFunc(group, func(c *lb.CharacterView) bool {
		return c.Fight < 5 || slices.ContainsFunc(friends, func(f *lb.CardView) bool { return !loves(c, f.ID) })
	})
	stuck := !slices.ContainsFunc(group, func(c *lb.CharacterView) bool { return c.Fight > 0 && !c.Overwhelmed })
	switch turn := s.Scene.Number % 3; {
	case stuck:
		return cmp.Or(game.Offered[*lb.OpenMeaning](&s.Frame), search, s.Moves[0].Move)
	case turn == 1 && search != nil:
		return search
	case turn != 0 && weary:
		return cmp.Or(game.Offered[*lb.OpenMeaning](&s.Frame), s.Moves[0].Move)
	case s.Goal.Kind == lb.GoalNone && s.Scene.Number >= 3*lb.Days:
		return cmp.Or(game.Offered(&s.Frame, func(m *game.Stop) bool { return !m.Withdraw }), s.Moves[0].Move)
	}
	return s.Moves[0].Move
}

func (s *seat) plan(me *lb.CharacterView) game.Move {
	if me.Overwhelmed {
		// Only with nobody left to help is a life worth less than its pennies.
		if len(s.group()) == 1 && len(s.friends()) == 0 && s.Day.Number == s.Day.Last && s.Day.Number > 0 && !s.limits.Lines.Tagged(game.TagSuicide) {
			return game.Offered[*lb.Sacrifice](&s.Frame)
		}
		return game.Offered[*lb.SitOut](&s.Frame)
	}
	if buy := s.purchase(me); buy != nil {
		return buy
	}
	if len(s.Scene.Approaches) > 0 && game.Offered[*lb.Plan](&s.Frame) != nil {
		best := s.bestApproach(me)
		return game.Offered(&s.Frame, func(m *lb.Plan) bool { return m.Approach == best })
	}
	// With no approaches on offer, a player who is honest finds that the job fits about every other turn.
	if len(s.Scene.Approaches) == 0 && s.Turns%2 == 1 {
		return game.Offered(&s.Frame, func(m *lb.Plan) bool { return m.Bonus == lb.Background })
	}
	return s.Moves[0].Move
}

// purchase is a die that is worth buying, or nil. A die is worth half a penny, so one is bought only with a penny that the
// goal does not count, or when it is likely enough to be the one that saves a friend.
func (s *seat) purchase(me *lb.CharacterView) game.Move {
	saving := slices.ContainsFunc(s.Cards, func(c lb.CardView) bool {
		if c.Doom == 0 || !s.loved(c.ID) {
			return false
		}
		pool := me.Hand.Dice + 1 + s.beside(me)
		return (lb.WellOdds(pool+1, c.Doom)-lb.WellOdds(pool, c.Doom))*friendWorth > 1
	})
	return game.Offered(&s.Frame, func(m *lb.Buy) bool {
		card := s.Card(m.Card)
		return card.Kind == lb.Object || card.Kind == lb.Store && saving && card.Pennies > 2 && me.Hand.Dice < me.Fight+2
	})
}

// share wins back Fight, unless there is Pain to ease with a new Attachment.
func (s *seat) share(me *lb.CharacterView) game.Move {
	worth := func(with lb.ID) int {
		switch partner := s.Character(with); {
		case partner != nil:
			return 50 + partner.Fight - partner.Pain
		case loves(me, with):
			return 50
		case me.Pain > 0:
			return 100
		}
		return 0
	}
	shares := game.All[*lb.Share](&s.Frame)
	if len(shares) == 0 {
		return s.Moves[0].Move
	}
	// Among friends who would help as much, each has a turn.
	turn := s.tick() % len(shares)
	shares = slices.Concat(shares[turn:], shares[:turn])
	return slices.MaxFunc(shares, func(a, b game.Listed[*lb.Share]) int { return worth(a.Is.With) - worth(b.Is.With) }).Is
}
