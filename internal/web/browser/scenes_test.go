package browser

import (
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/games"
)

func TestAGMSearchesTheScenesAndTellsOne(t *testing.T) {
	for _, g := range games.All {
		t.Run(g.ID, func(t *testing.T) {
			gm, ann := newStage(t, 1).begun(g, laptop)
			search := func(words string) []game.Offer { return must(gm.seat().Scenes(gm.ctx, words))(t).Scenes }
			told := func(o game.Offer) bool { return o.Move.Common().Type == game.TellMove }
			for n := 0; n < 300 && !slices.ContainsFunc(search("you"), told); n++ {
				[]*page{ann, gm}[n%2].followAdvice()
			}
			wanted := search("you")[slices.IndexFunc(search("you"), told)]
			listed := quoted(len(search("")))
			words := strings.Join(strings.Fields(wanted.Hint)[:4], " ")
			gm.caughtUp()
			gm.click(`driver.css("#open-scenes")`)
			gm.until(`document.querySelectorAll("#scene-list button").length == ` + listed)
			gm.audit(g.ID + " scenes")
			gm.write("#scene-search", strings.ToUpper(wanted.Label))
			gm.until(`document.querySelectorAll("#scene-list button").length < ` + listed)
			gm.click(`driver.css("#scene-list button").filter(b => b.firstChild.textContent == ` + quoted(wanted.Label) + `)`)
			gm.until(`!document.querySelector("#scene-list button")`)
			ann.caughtUp()
			ann.until(`document.getElementById("entries").textContent.includes(` + quoted(words) + `)`)
			if eval[bool](ann, `!!document.querySelector("[popovertarget=scenes]:not([popovertargetaction])")`) {
				t.Error("a player is offered the scenes")
			}
		})
	}
}
