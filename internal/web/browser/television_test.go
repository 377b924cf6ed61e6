package browser

import (
	"strings"
	"testing"

	"vigil/internal/games"
)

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
