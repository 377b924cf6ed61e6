package bot

import (
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
)

// overwhelm plays on until a test passes, and then until the first player's character has chosen a last stand.
func (p *played) overwhelm(when func(*lb.View) bool) (stands bool) {
	for v := p.view(1); !v.Over; v = p.view(1) {
		stand := game.Offered[*lb.Sacrifice](&v.Frame)
		switch me := v.Character(v.Me); {
		case stand != nil:
			p.Do(1, stand)
			return true
		case me != nil && v.Phase == lb.Planning && !v.Choosing && !me.Low() && when(v):
			p.Do(game.GM, &lb.Correct{Target: v.Me, What: "pain", Value: me.Fight + 1})
		default:
			p.step()
		}
	}
	return false
}

func secondScene(v *lb.View) bool { return v.Scene.Number > 1 }

// toldBeforeDeath checks that the entry before the first death is the passage of a last stand.
func (p *played) toldBeforeDeath() {
	p.T.Helper()
	var passage string
	for len(p.view(1).Fallen) == 0 {
		move, view := p.step()
		if _, answer := move.(*lb.Answer); answer && view.Untold[0].What == lb.OfStand {
			passage = string(move.Common().Text)
		}
	}
	entries := p.Entries(1)
	death := slices.IndexFunc(entries, func(e game.Entry) bool { return strings.Contains(e.Text, " dies, ") })
	if passage == "" || entries[death-1].Text != passage {
		p.T.Errorf("seed %d has the death after %q", p.seed, entries[death-1].Text)
	}
}

func TestALastStandIsToldBeforeTheDeath(t *testing.T) {
	for seed := range uint64(12) {
		p := begin(t, Kit.Embedded().Bot, 1+int(seed%3), seed, "campaign="+[]string{"twelve-days", "book"}[seed%2])
		if !p.overwhelm(secondScene) {
			t.Fatalf("seed %d has no last stand", seed)
		}
		p.toldBeforeDeath()
	}
}

func TestALastStandIsToldFirstThoughItsPlayerLeaves(t *testing.T) {
	p := begin(t, Kit.Embedded().Bot, 2, 1)
	p.overwhelm(secondScene)
	for p.view(1).Phase != lb.Spending {
		p.step()
	}
	p.Do(1, &game.Rise{})
	p.toldBeforeDeath()
}
