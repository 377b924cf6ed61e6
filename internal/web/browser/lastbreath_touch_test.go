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
