package browser

import (
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/games"
)

const theTin = `{"type": "tell-scene", "text": "There is a tin of peaches.", "scenes": [{"scene": "tin", "because": "Search the <cellar>", "deeds": [
	{"id": "open", "label": "Open it now", "price": "It will not be there later.", "answer": "There are five halves."},
	{"id": "name", "label": "Write on it", "asks": {"name": "label"}, "answer": "The ink runs."}]}]}`

// followAdvice makes the advised move, if there is one, without the page.
func (p *page) followAdvice() {
	if offer := must(p.seat().Suggestion(p.ctx))(p.t); offer.Move != nil {
		must(0, p.seat().Send(p.ctx, "", []byte(quoted(offer.Move))))(p.t)
	}
}

// begun is a table whose GM and one player have played on advice until its story is under way.
func (s *stage) begun(g *game.Game, size screen) (gm, player *page) {
	gm = s.host(g.ID)
	player = s.join(gm, "Ann", size)
	for range 4 {
		player.followAdvice()
		gm.followAdvice()
	}
	if gm.view().Play.Common().Choosing {
		must(0, gm.seat().Send(gm.ctx, "", []byte(`{"type": "drop-choices"}`)))(s.t)
	}
	return gm, player
}

func TestTheStorysChoicesAreMadeOnEitherGamesPage(t *testing.T) {
	t.Parallel()
	for _, g := range games.All {
		t.Run(g.ID, func(t *testing.T) {
			gm, ann := newStage(t, 1).begun(g, phone)
			tell := func() {
				must(0, gm.seat().Send(gm.ctx, "", []byte(theTin)))(t)
				ann.caughtUp()
				ann.sees("It will not be there later.")
			}
			tell()
			ann.sees("Because of an earlier choice: Search the <cellar>")
			ann.audit(g.ID + " choosing")
			if strings.Contains(eval[string](ann, "document.body.textContent"), "five halves") {
				t.Error("the answer is on the page before the choice")
			}
			ann.play(`{"deed": "open"}`)
			ann.until(`document.getElementById("entries").textContent.includes("There are five halves.")`)

			tell()
			ann.write("#moves [name=answer]", "For Rosa")
			ann.click(`driver.move({deed: "name"})`)
			ann.until(`/For Rosa.*The ink runs/s.test(document.getElementById("entries").textContent)`)

			tell()
			gm.caughtUp()
			gm.audit(g.ID + " awaiting a choice")
			gm.play(`{"type": "drop-choices"}`)
			ann.until(`!document.querySelector('[data-move*=deed]')`)
		})
	}
}
