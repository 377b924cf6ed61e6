package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/table"
)

// sightMoves is how far each game is played. It takes in every kind of scene.
const sightMoves = 40

// open shows a seat's page on a device of its own.
func (s *stage) open(seat *player, size screen) *page {
	p := s.device(size)
	must(chromedp.Call(p.ctx, network.SetCookie, network.SetCookieParams{Name: "vigil", Value: seat.token, URL: s.url}))(s.t)
	p.visit(s.url + "/t/" + seat.Table)
	p.seated()
	return p
}

// readOn taps through whatever is unread, as far as the seat's last entry.
func (p *page) readOn(seat *player) {
	p.t.Helper()
	view := seat.view()
	done := fmt.Sprintf(`document.getElementById("state").dataset.step == %d && document.getElementById("skip").hidden && !!document.querySelector('[data-n="%d"]')`, view.Step, view.Entries)
	for p.until(done + ` || driver.shown(document.getElementById("read-on"))`); !eval[bool](p, done); p.until(done + ` || driver.shown(document.getElementById("read-on"))`) {
		if !p.audited["reading"] {
			p.audit(view.GameID + " reading")
			p.audited["reading"] = true
		}
		p.do(chromedp.MouseClickXY(p.reach(`driver.css("#read-on")`)))
	}
	eval[bool](p, "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))")
}

func TestTheNewestPassageAndTheFirstChoiceAreInSightAtEveryMove(t *testing.T) {
	t.Parallel()
	for _, g := range games.All {
		for _, gm := range []string{"alone", "led"} {
			for _, size := range []screen{phone, {320, 568}, laptop} {
				t.Run(fmt.Sprintf("%s/%s/%d", g.ID, gm, size.width), func(t *testing.T) {
					t.Parallel()
					s := newStage(t, 3)
					seats := s.seatsFor(g, gm == "led")
					me := seats[0]
					p := s.open(me, size)
					for move := 0; move < sightMoves && !me.over(); move++ {
						p.readOn(me)
						if moves := me.view().Play.Common().Moves; len(moves) > 0 {
							p.audit(g.ID + " " + gm + " " + moves[0].Move.Common().Type)
						}
						if faults := eval[[]string](p, "driver.outOfSight()"); len(faults) > 0 {
							p.photograph(fmt.Sprint("fault ", g.ID, " ", gm, " ", move))
							t.Errorf("after %d moves, out of sight: %q", move, faults)
						}
						advance(seats)
					}
				})
			}
		}
	}
}

// seatsFor opens a table for one player, who comes first, with a person as GM or not.
func (s *stage) seatsFor(g *game.Game, led bool) []*player {
	if !led {
		ann, _ := s.openTable(table.Plan{Game: game.Word(g.ID), GM: "auto", Name: "Ann"}, "player")
		return []*player{ann}
	}
	gm, code := s.openTable(table.Plan{Game: game.Word(g.ID), Name: "Gale"}, "GM")
	return []*player{s.seatPlayer(code, "Ann", "player"), gm}
}

// advance has the first seat that is advised to move do so.
func advance(seats []*player) {
	for _, seat := range seats {
		if move := seat.advised(); move != nil {
			seat.do(move)
			return
		}
	}
}
