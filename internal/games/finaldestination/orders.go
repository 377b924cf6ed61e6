package finaldestination

import "vigil/internal/game"

var orders = []game.Order{
	{Key: "help", Label: "Act if I have the best chance, and otherwise hold back", Covers: func(view game.View) bool {
		return view.(*View).Phase == Acting && !view.(*View).inDanger()
	}},
	{Key: "struggle", Label: "When I am in danger, try the way with the best odds", Covers: func(view game.View) bool {
		return view.(*View).Phase == Acting && view.(*View).inDanger()
	}},
	{Key: "watch", Label: "Watch whatever my omens point to", Covers: func(view game.View) bool { return view.(*View).Phase == Watching }},
}

func (v *View) inDanger() bool { return v.Attempt.Beats[len(v.Attempt.Beats)-1].Who == v.Me }
