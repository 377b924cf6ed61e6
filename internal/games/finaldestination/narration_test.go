package finaldestination

import (
	"testing"

	"vigil/internal/game"
)

func TestNarrationIsPublicWhenWhatItGoesWithIs(t *testing.T) {
	const words = "A cold wind."
	prologue := func(t *testing.T) *table {
		g := lobby(t, nil)
		g.death(&Begin{}, &ChoosePattern{Rule: byVision.Rule})
		return g
	}
	between := func(t *testing.T) *table {
		g := begun(t)
		g.save(agnes)
		g.death(&GiveClue{To: agnes, Words: "Not by age."})
		return g
	}
	hearers := map[string]game.Seat{"a private vision": dave, "the assistant to one": agnes, "a clue": agnes, "telling one": brian}
	for name, c := range map[string]struct {
		from   func(*testing.T) *table
		seat   game.Seat
		move   game.Move
		public bool
	}{
		"a public vision":      {prologue, gm, &TellVision{Seer: dave, Order: visionOrder}, true},
		"a private vision":     {prologue, gm, &TellVision{Seer: dave, Order: visionOrder, Private: true}, false},
		"a pattern":            {prologue, gm, &ChoosePattern{Rule: Rules[2]}, false},
		"a stage":              {between, gm, &Advance{To: "crescendo"}, true},
		"the assistant to all": {between, gm, &Assistant{Nature: "hermit"}, true},
		"the assistant to one": {between, gm, &Assistant{Nature: "hermit", To: agnes}, false},
		"an open correction":   {between, gm, &Correct{Who: brian, What: Speed, Value: 1}, true},
		"a hidden correction":  {between, gm, &Correct{Who: brian, What: Signs, Value: 2}, false},
		"a clue":               {between, gm, &GiveClue{To: agnes, Words: "Not by name."}, false},
		"a conception":         {between, gm, &Conceive{}, false},
		"fate on a Sense":      {between, agnes, &SpendFate{Score: Sight}, true},
		"telling all":          {between, agnes, &PassOn{Number: 1}, true},
		"telling one":          {between, agnes, &PassOn{Number: 1, To: brian}, false},
	} {
		t.Run(name, func(t *testing.T) {
			g := c.from(t)
			c.move.Common().Text = words
			g.Do(c.seat, c.move)
			g.knows(gm, words, true)
			g.knows(cathy, words, c.public)
			g.knows(game.Spectator, words, c.public)
			g.knows(cathy, "Crescendo", false)
			if hearer, addressed := hearers[name]; addressed {
				g.knows(hearer, words, true)
			}
		})
	}
}
