package lastbreath

import (
	"slices"

	"vigil/internal/game"
)

var orders = []game.Order{
	{Key: "spend", Label: "Spend my pennies where they are needed most", Covers: during(Spending)},
	{Key: "search", Label: "Go along with a Search that someone else calls", Covers: during(Agreeing, Dividing, Weighing)},
	{Key: "give", Label: "Share my successes with a partner who needs them", Covers: during(Giving)},
	{Key: "evening", Label: "Spend my evening with whoever would help me most", Covers: during(Sharing)},
}

func during(phases ...Phase) func(game.View) bool {
	return func(view game.View) bool { return slices.Contains(phases, view.(*View).Phase) }
}
