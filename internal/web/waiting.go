package web

import (
	"cmp"
	"slices"

	"github.com/a-h/templ"

	"vigil/internal/game"
	"vigil/internal/table"
	"vigil/internal/web/ui"
)

// waitingLine says whom a table of several people is waiting for. It is there all through the game, so that the page
// does not move as turns pass.
func waitingLine(t ui.Table) templ.Component {
	slow := t.Slow
	if t.You == 0 {
		slow = nil
	}
	if t.Alone() || len(t.Seats) < 2 || t.Play.Common().Over {
		return nil
	}
	w := cmp.Or(t.Waiting, &table.Waiting{})
	var names []string
	var idle []table.SeatView
	for _, seat := range t.Seats {
		switch {
		case !slices.Contains(w.Seats, seat.ID):
		case seat.ID == t.You:
			// A game may list more seats than it waits for, to keep a secret. This one knows whether it is asked.
			if t.Play.Common().Prompt.Yours || len(w.Seats) == 1 {
				names = slices.Insert(names, 0, "you")
			}
		default:
			names = append(names, seat.Name)
			if slices.Contains(w.Idle, seat.ID) && t.You != 0 && !t.Me().Away {
				idle = append(idle, seat)
			}
		}
	}
	words := "Waiting for " + game.List(names)
	if w.Unsure {
		idle = game.WithoutIfAble(idle, func(seat table.SeatView) bool { return seat.Connected }) // It is likelier to be whoever has gone.
		words = "Waiting for " + game.Either(names)
	}
	if t.Paused {
		words = "The game is paused"
	} else if len(names) == 0 {
		words = "Nobody has a move just now"
	}
	asked := len(t.Lifting) > len(t.Lifts) && t.You != 0
	if len(idle) > 0 || asked || slow != nil {
		return waitingFor(words, idle, asked, slow)
	}
	return ui.While(words, waitingFor(words, nil, false, nil))
}
