package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"vigil/internal/game"
	"vigil/internal/games"
)

// tellAtLength has the GM tell passages, of which a phone has room for two or three, each with its own number.
func tellAtLength(gm *player, from, to int) {
	for n := from; n <= to; n++ {
		gm.do(object{"type": "narrate", "text": fmt.Sprintf("Passage %d. %s", n, strings.Repeat("The rain comes on over the hill. ", 6))})
	}
}

func (p *page) has(words string) bool {
	return eval[bool](p, "document.body.textContent.includes("+quoted(words)+")")
}

func TestAPauseAndAReloadLeaveTheReaderWhereTheyWere(t *testing.T) {
	t.Parallel()
	s := newStage(t, 3)
	ann := s.seatsFor(games.All[1], false)[0]
	p := s.open(ann, screen{320, 568})
	p.press("Begin the story")
	p.until(`driver.shown(document.getElementById("read-on"))`)
	const shown = `driver.onPage("#entries .entry").length + " " + document.getElementById("entries").innerText.length`
	const last = `Math.max(...driver.onPage(".entry").map((e) => e.dataset.n))`
	before, read := eval[string](p, shown), eval[int](p, last)
	if read >= ann.view().Entries {
		t.Fatal("the whole opening fits on the screen, so this would test nothing")
	}

	p.press("Pause")
	p.inSight("#pause h2")
	if now := eval[string](p, shown); now != before || eval[bool](p, `driver.css("#read-on, #move").some(driver.shown)`) {
		t.Errorf("the pause took the story from %s to %s, or offers a way on", before, now)
	}
	p.press("I’m ready")
	p.until(`driver.shown(document.getElementById("read-on"))`)

	p.do(chromedp.Reload())
	p.seated()
	if now := eval[int](p, last); now != read {
		t.Errorf("had read %d entries of %d, and a reload shows %d", read, ann.view().Entries, now)
	}
	if eval[bool](p, `driver.onPage("#top *, #strip *, #threats *, #move").some(driver.shown)`) {
		t.Error("the table as it is now shows before the story has come to it")
	}
	p.readOn(ann)
	p.do(chromedp.Reload())
	p.seated()
	p.inSight("#move")
}

func TestSomeoneWhoScrollsBackIsLeftThere(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	seats := s.seatsFor(games.All[0], true)
	ann, gm := seats[0], seats[1]
	tellAtLength(gm, 1, 8)
	p := s.open(ann, phone)
	// A finger scrolls over many frames. One jump can be undone by the page's first update, before its event is sent.
	eval[bool](p, `(async () => {
	  for (let frame = 0; frame < 10; frame++) {
	    document.getElementById("scroll").scrollTop = 130 - 10 * frame;
	    await new Promise(requestAnimationFrame);
	  }
	  return true;
	})()`)
	tellAtLength(gm, 9, 9)
	p.inSight("#latest button")
	if top := eval[int](p, `document.getElementById("scroll").scrollTop`); top != 40 {
		t.Errorf("the reader was moved from 40 to %d", top)
	}
	p.press("New words below")
	p.until(`driver.outOfSight().length === 0`)
	if !p.has("Passage 9.") {
		t.Error("the new passage is not there")
	}
}

func TestTheGMPicksAPictureAndAPlayerAFaceAndBothOutlastARestart(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	seats := s.seatsFor(games.All[0], true)
	for range 5 {
		advance(seats)
	}
	ann, gm := s.open(seats[0], phone), s.open(seats[1], laptop)
	gm.click(`driver.css("#pictures .plates button", (e) => e.dataset.move.includes("lighthouse"))`)
	const lighthouse = `(e => e.src.includes("lighthouse") && e.naturalWidth && e.alt)(document.querySelector("#scene > img"))`
	ann.until(lighthouse)
	gm.press("Picture")
	gm.audit("pictures")

	const face = `document.querySelector("#side .cameo")?.src`
	gm.until(face)
	dealt := eval[string](gm, face)
	ann.press("Faces")
	ann.audit("faces")
	chosen := eval[string](ann, `document.querySelector(".gallery button img").src`)
	ann.click(`driver.css(".gallery button")`)
	gm.until(face + " === " + quoted(chosen))
	if chosen == dealt {
		t.Error("the face on offer was the one that she had")
	}
	if seats[1].may(viaJSON[object](t, game.NewChooseFace(seats[0].view().Play.People()[0].ID, 5))) {
		t.Error("the GM may choose a player's face")
	}

	television := s.device(screen{1920, 1080})
	television.visit(s.url + "/t/" + seats[1].Table + "~" + seats[1].view().Screen)
	television.until(lighthouse + ` && document.querySelector(".company .cameo").src === ` + quoted(chosen))
	television.audit("television")

	s.stop()
	s.start()
	gm.do(chromedp.Reload())
	gm.until(lighthouse + " && " + face + " === " + quoted(chosen))
}

func TestADeedsAnswerComesBeforeItsChips(t *testing.T) {
	t.Parallel()
	s := newStage(t, 3)
	seats := s.seatsFor(games.All[0], false)
	p := s.open(seats[0], phone)
	for range 12 {
		advance(seats)
		p.readOn(seats[0])
	}
	p.until(`document.querySelector(".deed + .gm + .ledger > .fact") && !document.querySelector(".deed + .ledger + .gm")`)
}

func TestALongStoryIsBoundIntoSheavesAndLosesNothing(t *testing.T) {
	t.Parallel()
	s := newStage(t, 3)
	seats := s.seatsFor(games.All[0], false)
	p := s.open(seats[0], phone)
	for range 20 {
		advance(seats)
	}
	p.caughtUp()
	advance(seats) // This begins a new page.
	p.caughtUp()
	const story = `JSON.stringify([document.getElementById("entries").textContent, document.getElementById("scroll").scrollHeight])`
	before := eval[string](p, story)
	p.click(`driver.css("#move")`)
	p.until(`document.querySelector(".sheaf") && document.querySelectorAll("#entries > :not(.sheaf)").length < 36`)
	if after := eval[string](p, story); after != before {
		t.Errorf("the story and its height were %s, and are %s", before, after)
	}
}
