package table

import (
	"slices"

	"vigil/internal/game"
)

// A table keeps copies of its state, so that a take-back costs as little late in a campaign as early.
const (
	// checkpointEvery is how many records lie between two copies.
	checkpointEvery = 128
	// maxCheckpoints bounds their memory. A take-back that goes behind them all starts from nothing.
	maxCheckpoints = 8
)

// checkpoint is the game as it was before a record.
type checkpoint struct {
	at    int
	state game.State
}

// checkpoint keeps the state, if the record at this place in the history is to have one before it.
func (t *Table) checkpoint(at int) {
	if at%checkpointEvery != 0 {
		return
	}
	t.checkpoints = append(t.checkpoints, checkpoint{at, t.state.Copy()})
	t.checkpoints = slices.Delete(t.checkpoints, 0, max(0, len(t.checkpoints)-maxCheckpoints))
}

// rebuild makes the game's state again from the events that still stand, since a record has changed.
func (t *Table) rebuild(changed int) {
	if t.rework > 2*maxRework { // Only a forged archive comes this far.
		panic(errReworked)
	}
	t.checkpoints = slices.DeleteFunc(t.checkpoints, func(c checkpoint) bool { return c.at > changed })
	from := checkpoint{0, t.game.Start(t.setup)}
	if len(t.checkpoints) > 0 {
		from = t.checkpoints[len(t.checkpoints)-1]
	}
	t.state = from.state.Copy()
	for at := from.at; at < len(t.history); at++ {
		t.rework++
		for _, e := range t.history[at].events {
			if _, own := e.(event); !own && !t.history[at].undone {
				game.Record(t.state, e, nil)
			}
		}
		t.checkpoint(at + 1)
	}
}
