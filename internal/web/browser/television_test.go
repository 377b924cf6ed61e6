package browser

import (
	"strconv"
	"strings"
	"testing"

	"vigil/internal/games"
)

func TestATelevisionTurnsItsOwnPagesAndKeepsUpWithTheTable(t *testing.T) {
	t.Parallel()
	s := newStage(t, 3)
	ann := s.seatsFor(games.All[1], false)[0]
	hurried, slow := s.device(laptop), s.device(laptop)
	for _, television := range []*page{hurried, slow} {
		television.visit(s.url + "/t/" + ann.Table + "~" + ann.view().Screen)
		television.seated()
	}
	eval[bool](hurried, `(() => {
	  const [later, now] = [setTimeout.bind(window), performance.now.bind(performance)];
	  window.setTimeout = (work, time) => later(work, time / 20);
	  performance.now = () => now() * 20;
	  return true;
	})()`)
	for !ann.view().Play.Common().Choosing {
		advance([]*player{ann})
	}
	const size, shown = `+document.getElementById("scroll").style.getPropertyValue("--fit")`, `Math.max(...driver.onPage(".entry").map((e) => e.dataset.n))`
	slow.until(`document.querySelector(".behind-story") && ` + size + ` >= 0.8 && !driver.css("#read-on").some(driver.shown)`)
	hurried.until(`document.querySelector(".gm") && !document.querySelector(".behind-story")`)
	opening := eval[int](hurried, shown)
	if eval[int](slow, shown) >= opening {
		t.Fatal("the whole opening fits on the screen, so this would test nothing")
	}
	advance([]*player{ann})
	slow.until(shown + " > " + strconv.Itoa(opening))
}

func TestATelevisionShowsTheWholeOfALongTelling(t *testing.T) {
	t.Parallel()
	s := newStage(t, 3)
	gm := s.seatsFor(games.All[0], true)[1]
	television := s.open(gm, laptop)
	television.visit(s.url + "/t/" + gm.Table + "/keep")
	link := eval[string](television, `document.querySelector(".copy input").value`)
	television = s.device(laptop)
	television.visit(link)
	television.seated()
	gm.do(object{"type": "narrate", "text": strings.Repeat("The river has come up another step in the night. ", 30) + "So it ends."})
	television.sees("So it ends.")
	television.until(`[...document.querySelectorAll("#entries > .entry")].pop().getBoundingClientRect().top >= document.getElementById("scroll").getBoundingClientRect().top`)
	television.audit("long telling")
}
