package sim

import (
	"slices"

	"vigil/internal/game"
)

// visiting is a slow table. Only the GM, one visitor and the standing orders move.
type visiting struct {
	*table
	visitor game.Seat
}

func (v *visiting) Choose(view game.View, mind game.Mind) game.Move {
	if mind.Seat == game.GM || mind.Seat == v.visitor {
		return v.table.Choose(view, mind)
	}
	if _, covered := v.Game.Covering(view, func(key game.Word) bool { return slices.Contains(v.Orders, key) }); covered {
		return v.Bot.Suggest(view, mind)
	}
	return nil
}

// playSlowly has one of those whom the game waits for come, at random, and move until it waits for them no longer.
func (t *table) playSlowly() (moves int, err error) {
	v, visits := &visiting{table: t}, 0
	for err == nil && moves < MoveLimit {
		var made int
		made, err = game.Drive(v, v.visitor, MoveLimit-moves)
		moves += made
		viewer := t.Look()
		awaited := game.Without(t.minds, func(m game.Mind) bool { return m.Seat == game.GM || len(viewer.Glance(m.Seat).Common().Moves) == 0 })
		if len(awaited) == 0 || made == 0 && visits > 0 {
			break
		}
		v.visitor = awaited[t.rng.IntN(len(awaited))].Seat
		visits++
	}
	t.figures["visits_each"] = float64(visits) / float64(t.Players)
	return moves, err
}
