package browser

import (
	"slices"

	"github.com/chromedp/chromedp"

	"vigil/internal/game"
)

// touchMoves takes a player through two days, or three attempts.
const touchMoves = 22

// playByTouch taps out the first seat's moves on a phone, and gives their types. It takes the first move of each type that
// it seeks, or the advised move if that is listed, or else the first. The other seats play through the hall.
func (s *stage) playByTouch(seats []*player, size screen, seek ...string) (made []string) {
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
		for _, kind := range seek {
			at := slices.IndexFunc(moves, func(o game.Offer) bool { return o.Move.Common().Type == kind })
			if at >= 0 && !slices.Contains(made, kind) {
				advised = moves[at].Move
			}
		}
		at := slices.IndexFunc(moves, func(o game.Offer) bool { return quoted(o.Move) == quoted(advised) })
		o := viaJSON[offer](s.t, moves[max(at, 0)])
		u.check(u.choose(o, o.Move))
		made = append(made, o.Move["type"].(string))
	}
	return made
}
