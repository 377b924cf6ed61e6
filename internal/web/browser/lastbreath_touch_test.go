package browser

import (
	"fmt"
	"slices"
	"testing"

	lb "vigil/internal/games/lastbreath"
)

func TestLastBreathIsPlayedByTouchWithTheStoryAndTheFirstChoiceInSight(t *testing.T) {
	t.Parallel()
	for _, gm := range []string{"alone", "led"} {
		for _, size := range []screen{phone, {320, 568}} {
			t.Run(fmt.Sprintf("%s/%d", gm, size.width), func(t *testing.T) {
				t.Parallel()
				s := newStage(t, 3)
				made := s.playByTouch(s.seatsFor(lb.Game, gm == "led"), size, "meaning")
				for _, kind := range []string{"character", "plan", "spend", "survival", "meaning"} {
					if !slices.Contains(made, kind) {
						t.Errorf("no %s move among %v", kind, made)
					}
				}
			})
		}
	}
}

func TestARollIsSharedOutOnTilesAndSentInOneMove(t *testing.T) {
	t.Parallel()
	gm, ann := spending(newStage(t, 2))
	v := ann.current().Play.(*lb.View)
	held := v.Character(v.Me).Hand.Pennies
	const button = `document.querySelector(".finish .primary")`
	ann.click(`driver.css("[data-lift]")`)
	ann.until(button + `.disabled && ` + button + `.textContent == "Place 1 more"`)
	for range held {
		ann.click(`driver.css('[data-tile="1"]')`)
	}
	ann.until(fmt.Sprintf(`%s.textContent == "+%d\u00a0Water" && document.querySelector('[data-due="1"]').textContent == "+%[2]d"`, button, held))
	ann.audit("lb tiles")
	ann.play(`{type: "spend"}`)
	gm.sees(fmt.Sprintf("Water goes from 0 to %d", held))
}

func TestATapOnATileTakesAPennyThatCanBeSpared(t *testing.T) {
	t.Parallel()
	_, ann := spending(newStage(t, 2))
	ann.until(`document.querySelector("[data-held]")`)
	// As if the rules had suggested two for Food and one for each of the next, with every store empty.
	eval[bool](ann, `{
	  const board = document.querySelector("[data-held]");
	  board.querySelectorAll("input").forEach((share, at) => (share.value = [2, 0, 1, 1][at] ?? 0));
	  board.dataset.held = 4;
	}; true`)
	ann.click(`driver.css('[data-tile="1"]')`)
	ann.until(`[...document.querySelectorAll("[data-held] input")].slice(0, 4).every((share) => share.value == 1)`)
}

func TestAStoreCountsThePenniesThatAnotherTilePassesToIt(t *testing.T) {
	t.Parallel()
	_, ann := spending(newStage(t, 2))
	ann.until(`document.querySelector("[data-held]")`)
	// As if two pennies lay on a card that has been seen to, and a third were in hand.
	eval[bool](ann, `{
	  const board = document.querySelector("[data-held]");
	  board.querySelectorAll("input").forEach((share, at) => (share.value = at == 2 ? 2 : 0));
	  board.querySelector('[data-tile="2"]').dataset.pays = 1;
	  board.dataset.held = 3;
	}; true`)
	ann.click(`driver.css('[data-tile="1"]')`)
	ann.until(`document.querySelector('[data-due="1"]').textContent == "+3" && /^0\s→\s3\sof\s20$/.test(document.querySelector('[data-tile="1"] small').textContent)`)
}
