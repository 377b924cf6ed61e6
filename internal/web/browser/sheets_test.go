package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"vigil/internal/games"
)

func TestASheetFillsAsItOpensAndKeepsItsDraft(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	gm := s.host("last-breath")
	const empty, draft = `!document.getElementById("limit")`, `document.querySelector("#limit [name=what]")?.value === "spiders"`
	gm.until(empty)
	gm.press("People")
	gm.until(`document.querySelector("#people:popover-open #limit")`)
	gm.do(chromedp.KeyEvent(kb.Escape))
	gm.until(empty)

	gm.write("#limit [name=what]", "spiders")
	s.join(gm, "Ann", phone)
	gm.until(`document.querySelector("#people:popover-open").textContent.includes("Whisper to Ann") && ` + draft)

	s.server.Hall.Clear() // This closes every socket.
	s.join(gm, "Ben", phone)
	gm.until(`document.querySelector("#people:popover-open").textContent.includes("Whisper to Ben") && ` + draft)

	gm.do(chromedp.KeyEvent(kb.Escape))
	gm.press("People")
	gm.until(`document.querySelector("#people:popover-open") && ` + draft)
}

func TestTheTableBesideTheStoryIsAskedForAsTheReaderCatchesUp(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	seats := s.seatsFor(games.All[0], true)
	ann, gm := seats[0], seats[1]
	p := s.open(ann, laptop)
	p.caughtUp()
	p.visit(s.url + "/")
	tellAtLength(gm, 1, 12)
	p.visit(s.url + "/t/" + ann.Table)
	p.until(`document.querySelector(".ready.behind-story")`)
	gm.do(object{"type": "say", "text": "Are you there?"})
	p.until(`document.getElementById("entries").textContent.includes("Are you there?") && document.querySelector("#table[aria-busy]")`)
	// Any later message would set it right, so this looks at what the tap itself sends.
	sent := eval[string](p, `(() => {
	  const [{ send }, sent] = [WebSocket.prototype, []];
	  WebSocket.prototype.send = function (data) { sent.push(data); send.call(this, data); };
	  document.getElementById("skip").click();
	  return sent.join();
	})()`)
	if want := `{"sheets":["table"]}`; sent != want {
		t.Errorf("the page sent %q, want %s", sent, want)
	}
	p.until(`document.querySelector("#table:not([aria-busy])")`)
}
