package bot

import (
	"slices"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	fd "vigil/internal/games/finaldestination"
)

func TestWhoeverIsPromisedAnOmenGetsOne(t *testing.T) {
	gametest.Long(t)
	kept := 0
	for seed := range uint64(12) {
		for _, s := range wholeGame(t, Kit.Embedded().Bot, 3, seed) {
			if _, sets := s.move.(*fd.SetScene); !sets {
				continue
			}
			v := s.death
			teller := slices.ContainsFunc(v.Characters, func(c *fd.CharacterView) bool {
				return c.Alive && npc(c) && !c.Cursed && !slices.Contains(v.Secrets.Plot.Targets, c.ID)
			})
			for _, errand := range game.Without(v.Errands.Chosen, func(e fd.Errand) bool { return e.Kind != oblige || !teller }) {
				kept++
				if !slices.ContainsFunc(v.Signs, func(sign fd.SignView) bool {
					return sign.After == len(v.Past) && sign.Passed && (sign.Who == errand.Who || npc(v.Character(sign.Who)))
				}) {
					t.Errorf("seed %d: %s has no omen of attempt %d", seed, v.Character(errand.Who).Name, len(v.Past)+1)
				}
			}
		}
	}
	if kept < 20 {
		t.Errorf("only %d omens were promised", kept)
	}
}
