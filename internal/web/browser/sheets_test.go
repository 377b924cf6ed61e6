package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestASheetFillsAsItOpensAndKeepsItsDraft(t *testing.T) {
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
