package lastbreath

import (
	"fmt"

	"vigil/internal/dice"
	"vigil/internal/game"
)

func (m menu) obstacles() {
	s := m.State
	least, most := s.obstacleLimits()
	total := s.obstacleDice()
	fields := []game.Field{
		{Key: "names", Label: "Obstacles", Kind: game.FieldLines, Min: least, Max: most},
		{Key: "dice", Label: "Dice for each", Kind: game.FieldSpread, Min: 1, Max: total, Total: total},
	}
	require := game.Field{Key: "require", Label: "It takes a penny from", Kind: game.FieldMany}
	for i := range s.Cards {
		if card := &s.Cards[i]; (&SetObstacles{Require: []ID{card.ID}}).checkRequired(s) == nil {
			require.Picks = append(require.Picks, game.Pick{Value: card.ID, Label: card.Name})
		}
	}
	if len(require.Picks) > 0 {
		fields = append(fields, require)
	}
	m.Add(s.obstacleIdea()).As("Set the obstacles", fmt.Sprintf("Divide %s: 5 + Pain %d.", game.Dice(total), s.totalPain()), fields...)
}

func (m menu) searching() {
	s := m.State
	switch s.Phase {
	case Agreeing:
		pool := s.searchPool()
		size, strengths := pool.Size(), s.Search.strengths()
		odds := dice.Search(size, strengths).Chance.Percent() + " to clear every obstacle."
		rolls := m.Add(&RollSearch{})
		rolls.Risking(blankRisk(pool)).As("Roll "+game.Dice(size), odds)
		if rolls == nil {
			m.Add(&Agree{}).As("Agree to this", odds)
		} else if s.othersCanRoll() {
			m.Side(&Agree{}).As("Agree, but let another roll", "")
		}
		add := m.Main(rolls != nil || !m.me.Settled)
		better := "One more die: " + dice.Search(size+1, strengths).Chance.Percent() + " to clear every obstacle."
		for i := range s.Cards {
			card := &s.Cards[i]
			add(&Pledge{Card: card.ID}).As("Offer a penny from "+card.Name, better)
			m.Side(&Withdraw{Card: card.ID}).As("Keep a penny on "+card.Name, "")
		}
		add(&LeaveSearch{}).As("Call it off", "It costs nothing.")
	case Dividing:
		best, held := s.bestPlacing(), s.Search.Rolled.Roll.Faces.Odd()
		spread := game.Field{Key: "pennies", Label: "Pennies on each obstacle", Kind: game.FieldSpread, Max: held, Total: held}
		for i, o := range s.Search.Obstacles {
			spread.Picks = append(spread.Picks, game.Pick{Value: i, Label: o.Name})
		}
		m.Add(&Divide{Pennies: best.Pennies}).As("Place the pennies", "The best placing clears every obstacle with chance "+best.Chance.Percent()+".", spread)
	default:
		m.Add(&TryAgain{}).As("Try again", "The GM divides all the dice among what is left.")
		m.Add(&LeaveSearch{}).As("Leave it for later", "When you come back the GM may add an obstacle.")
	}
}
