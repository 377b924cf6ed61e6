package browser

import (
	"strings"
	"testing"

	"vigil/internal/games"
)

func TestAGMSearchesTheScenesAndTellsOne(t *testing.T) {
	for _, g := range games.All {
		t.Run(g.ID, func(t *testing.T) {
			gm, ann := newStage(t, 1).begun(g, laptop)
			found := must(gm.seat().Scenes(gm.ctx, ""))(t)
			wanted := found.Scenes[len(found.Scenes)-1]
			words := strings.Join(strings.Fields(wanted.Hint)[:4], " ")
			gm.caughtUp()
			gm.click(`driver.css("#open-scenes")`)
			gm.until(`document.querySelectorAll("#scene-list button").length == ` + quoted(len(found.Scenes)))
			gm.audit(g.ID + " scenes")
			gm.write("#scene-search", strings.ToUpper(wanted.Label))
			gm.until(`document.querySelectorAll("#scene-list button").length < ` + quoted(len(found.Scenes)))
			gm.click(`driver.css("#scene-list button").filter(b => b.firstChild.textContent == ` + quoted(wanted.Label) + `)`)
			ann.until(`document.getElementById("entries").textContent.includes(` + quoted(words) + `)`)
			gm.until(`!document.querySelector("#scene-list button")`)
			if eval[bool](ann, `!!document.querySelector("[popovertarget=scenes]:not([popovertargetaction])")`) {
				t.Error("a player is offered the scenes")
			}
		})
	}
}
