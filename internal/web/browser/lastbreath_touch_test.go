package browser

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
)

// touchMoves takes a player through the first two days.
const touchMoves = 22

func TestLastBreathIsPlayedByTouchWithTheStoryAndTheFirstChoiceInSight(t *testing.T) {
	for _, gm := range []string{"alone", "led"} {
		for _, size := range []screen{phone, {320, 568}} {
			t.Run(fmt.Sprintf("%s/%d", gm, size.width), func(t *testing.T) {
				t.Parallel()
				s := newStage(t, 3)
				made := s.playByTouch(s.seatsFor(lb.Game, gm == "led"), size)
				for _, kind := range []string{"character", "plan", "spend", "survival", "meaning"} {
					if !slices.Contains(made, kind) {
						t.Errorf("no %s move among %v", kind, made)
					}
				}
			})
		}
	}
}

// playByTouch taps out the first seat's moves on a phone, and gives their types. It takes the first Meaning Scene on
// offer, or the advised move if that is listed, or else the first. The other seats play through the hall.
func (s *stage) playByTouch(seats []*player, size screen) (made []string) {
	u, me := s.user(chromiumByTouch), seats[0]
	u.check(chromedp.Do(u.window.(chromiumWindow).ctx, chromedp.EmulateViewport(size.width, size.height, chromedp.EmulateTouch)))
	for turns := 0; len(made) < touchMoves && !me.over(); turns++ {
		if turns > 10*touchMoves {
			s.t.Fatalf("the game is stuck after %v", made)
		}
		u.sit(me)
		const look = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(driver.outOfSight()))))"
		if faults := must(ask[[]string](u, look))(s.t); len(faults) > 0 {
			s.t.Errorf("after %v, out of sight: %q", made, faults)
		}
		moves, advised := me.view().Play.Common().Moves, me.advised()
		if len(moves) == 0 || advised == nil {
			advance(seats[1:])
			continue
		}
		if rest, ok := game.Find[*lb.OpenMeaning](&game.Frame{Moves: moves}); ok && !slices.Contains(made, "meaning") {
			advised = rest.Move
		}
		at := slices.IndexFunc(moves, func(o game.Offer) bool { return quoted(o.Move) == quoted(advised) })
		o := viaJSON[offer](s.t, moves[max(at, 0)])
		u.check(u.choose(o, o.Move))
		made = append(made, o.Move["type"].(string))
	}
	return made
}

func TestARollIsSharedOutOnTilesAndSentInOneMove(t *testing.T) {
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
