package browser

import (
	"errors"
	"math"
	"slices"
	"testing"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/table"
)

// recklessly is the offer that a player takes who wants a short game: they give up what they can, and otherwise
// take the first.
func recklessly(p *player) offer {
	offers := viaJSON[[]offer](p.t, p.view().Play.Common().Moves)
	for _, kind := range []string{"sacrifice", "done", "hold", "pass"} {
		if at := slices.IndexFunc(offers, func(o offer) bool { return o.Move["type"] == kind }); at >= 0 {
			return offers[at]
		}
	}
	return offers[0]
}

// playAlone plays a game with the automated GM to its end, or for a number of moves, and counts those made.
func (s *stage) playAlone(g *game.Game, seed uint64, most int, choose func(*player, offer, object)) (p *player, moves int) {
	s.reseed(seed)
	p, _ = s.openTable(table.Plan{Game: game.Word(g.ID), GM: "auto", Name: "Ann"}, "player")
	for ; moves < most && !p.over(); moves++ {
		o := recklessly(p)
		choose(p, o, vary(o, o.Fields, p.may))
	}
	return p, moves
}

// shortestGame finds, without a browser, the seed of a game that ends soon, and its length.
func shortestGame(t *testing.T, g *game.Game) (seed uint64, moves int) {
	const seeds, tooLong = 20, 60
	s, moves := newServer(t, 1), math.MaxInt
	for candidate := range uint64(seeds) {
		p, n := s.playAlone(g, candidate, min(moves, tooLong), func(p *player, _ offer, move object) { p.do(move) })
		if p.over() && n < moves {
			seed, moves = candidate, n
		}
	}
	if moves > tooLong {
		t.Fatalf("no game of %s ended in %d moves", g.Title, tooLong)
	}
	return seed, moves
}

func TestAWholeGameIsPlayedByItsControlsInEachEngine(t *testing.T) {
	if testing.Short() {
		t.Skip("Browser tests are not short.")
	}
	t.Parallel()
	for _, g := range games.All {
		t.Run(g.ID, func(t *testing.T) {
			t.Parallel()
			seed, length := shortestGame(t, g)
			t.Logf("the game takes %d moves", length)
			inEach(t, []setup{firefoxByTouch, webKitByMouse, chromiumByTouch}, func(u *user) {
				u.undecorated = u.setup.name == webKitByMouse.name // It paints in software, slowly.
				p, _ := u.playAlone(g, seed, length, func(p *player, o offer, move object) {
					u.sit(p)
					err := u.choose(o, move)
					if errors.Is(err, errNotShown) {
						err = u.choose(o, o.Move)
					}
					if err != nil {
						u.t.Fatalf("%q: %v", o.Label, err)
					}
				})
				if !p.over() {
					u.t.Fatalf("the game is not over after the %d moves that ended it without a browser", length)
				}
				u.sit(p)
				must(u.reach(`driver.text("Back to the games")`))(u.t)
			})
		})
	}
}
