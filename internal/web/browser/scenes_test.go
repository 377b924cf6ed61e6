package browser

import (
	"slices"
	"strings"
	"testing"
	"time"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/table"
)

func TestAGMMakesUpAThreadAndFindsEditsKeepsAndTellsAScene(t *testing.T) {
	t.Parallel()
	for _, g := range games.All {
		t.Run(g.ID, func(t *testing.T) {
			gm, ann := newStage(t, 1).begun(g, laptop)
			search := func(words string) []game.Offer { return must(gm.seat().Scenes(gm.ctx, words))(t).Scenes }
			told := func(o game.Offer) bool { return o.Move.Common().Type == game.TellMove }
			for n := 0; n < 300 && !slices.ContainsFunc(search("you"), told); n++ {
				[]*page{ann, gm}[n%2].followAdvice()
			}
			wanted := search("you")[slices.IndexFunc(search("you"), told)]
			gm.caughtUp()
			gm.click(`driver.css("#open-scenes")`)
			gm.until(`document.querySelectorAll("#scene-list .told[open]").length == 3`)
			gm.write("#improvise [name=words]", "Who locked the cellar")
			gm.click(`driver.css("#improvise .chip").slice(-1)`)
			gm.click(`driver.css("#improvise [type=submit]")`)
			gm.until(`document.querySelector("#scene-list .threads")?.textContent.includes("Who locked the cellar")`)
			gm.audit(g.ID + " scenes")
			gm.write("#scene-search", strings.ToUpper(string(table.SceneOf(wanted))))
			gm.until(`!document.getElementById("improvise")`)
			card := `driver.css("#scene-list .told").find((card) => card.querySelector("bdi").textContent == ` + quoted(wanted.Label) + `)`
			form := "#" + eval[string](gm, card+`.querySelector("form").id`)
			gm.write(form+" textarea", "Words of my own.")
			gm.click(`driver.css("` + form + ` [data-stay] button")`)
			gm.until(card + `.querySelector("summary small").textContent.endsWith(" · kept")`)
			time.Sleep(doubleTap)
			gm.click(`driver.css("` + form + ` [type=submit]")`)
			gm.until(`!document.querySelector("#scene-list button")`)
			ann.caughtUp()
			ann.until(`document.getElementById("entries").textContent.includes("Words of my own.")`)
			if eval[bool](ann, `!!document.querySelector("[popovertarget=scenes]:not([popovertargetaction])")`) {
				t.Error("a player is offered the scenes")
			}
		})
	}
}
