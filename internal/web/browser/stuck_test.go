package browser

import (
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"vigil/internal/table"
)

func TestAFriendWhoWalksAwayGetsAStandInFromTheMainScreen(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	var ahead atomic.Int64
	s.server.Hall.Now = func() time.Time { return time.Now().Add(time.Duration(ahead.Load())) }
	gm := s.host("last-breath")
	ann, ben := s.join(gm, "Ann", phone), s.join(gm, "Ben", phone)
	ann.play(`{type: "character"}`)
	ann.until(`document.getElementById("waiting").textContent.includes("Waiting for Ben")`)
	ahead.Store(int64(table.Patience))
	ann.write("#say", "Ben?"+kb.Enter)
	ann.sees("Start a stand-in for Ben")
	ann.audit("waiting")
	ann.press("Start a stand-in for Ben")
	ben.press("Take over again")
	ann.sees("Ben takes over again.")

	gm.play(`{type: "begin"}`)
	gm.press("Leave the game")
	ann.sees("Nobody is running the game")
	ann.audit("no gm")
	ann.click(`driver.css("#pause .btn")`)
	ben.sees("Vigil runs the game for Gale")
}

func TestALineKeepsItsTagAndItsWordsAndCanBeLifted(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	gm := s.host("last-breath")
	ann := s.join(gm, "Ann", phone)
	ann.press("Vermin")
	ann.write(`#limit [type=text]`, "spidres")
	ann.press("Draw a line")
	gm.sees("will not come up: vermin.")
	ann.click(`driver.move({type: "lift", what: "spidres"})`)
	ann.sees("You would lift it.")
	ann.audit("lifting")
	gm.press("Someone would lift")
	gm.click(`driver.move({type: "lift", what: "spidres"})`)
	ann.sees("Everyone agrees to lift a line or veil: spidres.")
}
