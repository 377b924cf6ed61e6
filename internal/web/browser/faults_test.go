package browser

import (
	"strings"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	lb "vigil/internal/games/lastbreath"
)

// spending brings a GM and a player to the first pennies in the player's hand.
func spending(s *stage) (gm, ann *page) {
	gm = s.host("last-breath")
	ann = s.join(gm, "Ann", laptop)
	ann.play(`{type: "character"}`)
	gm.play(`{type: "begin"}`)
	gm.play(`{type: "frame"}`)
	gm.play(`{type: "meet"}`)
	ann.play(`{type: "plan"}`)
	gm.play(`{type: "roll"}`)
	if held := ann.current().Play.(*lb.View).Characters[0].Hand.Pennies; held < 3 {
		s.t.Fatalf("this seed gives only %d pennies", held)
	}
	return gm, ann
}

func food(p *page) int { return p.view().Play.(*lb.View).Card(lb.Food).Pennies }

func TestOthersMovesLeaveMyTypingAndFocusAlone(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	gm := s.host("last-breath")
	ann := s.join(gm, "Ann", phone)
	for _, field := range []string{"[name=background]", "#say"} {
		ann.write(field, "lighthouse keeper")
		ann.do(chromedp.KeyEvent(kb.ArrowLeft + kb.ArrowLeft))
		newcomer := s.join(gm, "Ben", phone)
		newcomer.play(`{type: "character"}`)
		gm.press("Pause")
		ann.sees("Nobody can see who paused")
		got := eval[string](ann, `(e => [e.matches(`+quoted(field)+`), e.value, e.selectionStart].join())(document.activeElement)`)
		if got != "true,lighthouse keeper,15" {
			t.Errorf("after the others moved, the focused control is %s", got)
		}
		for _, p := range []*page{gm, ann, newcomer} {
			p.press("I’m ready")
		}
		ann.until(`!document.querySelector("#pause .banner")`)
		newcomer.visit("about:blank")
	}
}

func TestAnOpenFormSurvivesOthersMoves(t *testing.T) {
	t.Parallel()
	gm, ann := spending(newStage(t, 2))
	gm.write("#frame [name=place]", "The ferry")
	ann.play(`{type: "place"}`)
	gm.sees("Food goes from 0 to 1")
	gm.do(chromedp.KeyEvent(" house" + kb.Enter))
	ann.sees("Where: The ferry house.")
}

func TestARestartLosesNeitherMySeatNorMyMove(t *testing.T) {
	t.Parallel()
	s := newStage(t, 2)
	gm, ann := spending(s)
	s.stop()
	ann.until(`!document.getElementById("offline").hidden`)
	ann.click(`driver.move({type: "place", card: 1})`)
	s.start()
	gm.sees("Food goes from 0 to 1")
	ann.until(`document.getElementById("offline").hidden`)
	ann.visit(s.url)
	ann.sees("Your move: Spend your")
	ann.audit("home with a table")
}

// deafSockets lets a test make the page's socket lose what it hears, as a sleeping phone's does, while
// it still looks open.
const deafSockets = `{
  const Real = WebSocket;
  window.WebSocket = class extends Real {
    constructor(url) {
      super(url);
      window.latestSocket = this;
      this.addEventListener("message", (event) => this.deaf && event.stopImmediatePropagation());
    }
  };
}`

func deafen(p *page) {
	must(chromedp.Call(p.ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: deafSockets}))(p.t)
	p.do(chromedp.Reload())
	p.until("window.latestSocket?.readyState === 1")
	eval[bool](p, "latestSocket.deaf = true")
}

func TestAPhoneThatSleptCatchesUp(t *testing.T) {
	t.Parallel()
	gm, ann := spending(newStage(t, 2))
	deafen(gm)
	ann.play(`{type: "place", card: 1}`)
	eval[bool](gm, `document.dispatchEvent(new Event("visibilitychange"))`)
	gm.sees("Food goes from 0 to 1")
	if n := strings.Count(gm.story(), "Food goes from 0 to 1"); n != 1 {
		t.Errorf("the entry shows %d times", n)
	}
}

func TestAMoveWhoseAnswerWasLostIsMadeOnce(t *testing.T) {
	t.Parallel()
	_, ann := spending(newStage(t, 2))
	deafen(ann)
	ann.click(`driver.move({type: "place", card: 1})`)
	ann.sees("Food goes from 0 to 1")
	ann.play(`{type: "place", card: 2}`)
	if food(ann) != 1 || eval[string](ann, `document.getElementById("toast").textContent`) != "" {
		t.Errorf("Food has %d pennies, or the resent move was refused", food(ann))
	}
}

func TestADoubleTapSpendsOnePenny(t *testing.T) {
	_, ann := spending(newStage(t, 2))
	// Both taps come from inside the page, the second as soon as the first is answered, so that a busy
	// machine cannot stretch the gap between them.
	eval[bool](ann, `new Promise((done) => {
	  const tap = () => driver.move({type: "place", card: 1})[0];
	  const second = new MouseEvent("click", {bubbles: true});
	  new MutationObserver((_, observer) => { observer.disconnect(); tap().dispatchEvent(second); done(true); })
	    .observe(document.getElementById("state"), {attributes: true});
	  tap().click();
	})`)
	ann.write("#say", "Done."+kb.Enter)
	ann.until(`document.getElementById("entries").textContent.includes("Done.")`)
	if food(ann) != 1 {
		t.Errorf("Food has %d pennies", food(ann))
	}
}

func TestCopyLinkWorksOnPlainHTTP(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	s.overPlainHTTP()
	gm := s.host("last-breath")
	if eval[bool](gm, "isSecureContext") {
		t.Fatal("the page is in a secure context, so this would test nothing")
	}
	gm.press("Copy link")
	gm.sees("Copied")
	gm.click(`driver.css("#say")`)
	gm.do(chromedp.KeyEvent(kb.Insert, chromedp.KeyModifiers(chromedp.ModifierShift)))
	gm.until(`document.getElementById("say").value === ` + quoted(s.url+"/join/"+gm.view().Invite))
}

func TestEightTabsOfOneBrowserAllStayLive(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	tabs := []*page{s.host("last-breath")}
	for range 7 {
		tab := tabs[0].anotherTab()
		tab.visit(eval[string](tabs[0], "location.href"))
		tabs = append(tabs, tab)
	}
	tabs[7].write("#say", "Is anyone there?"+kb.Enter)
	for _, tab := range tabs {
		tab.until(`document.getElementById("entries").textContent.includes("Is anyone there?")`)
	}
}

func TestATurnCanBePlayedByKeyboardAndIsAnnounced(t *testing.T) {
	t.Parallel()
	gm, ann := spending(newStage(t, 2))
	ann.do(chromedp.Reload())
	ann.seated()
	ann.do(chromedp.KeyEvent(kb.Tab + kb.Enter))
	ann.until(`document.activeElement.id === "move"`)
	ann.key(`driver.css("#moves .primary")`, kb.Enter)
	gm.until(`document.getElementById("announcer").textContent.includes("Food goes from 0 to 1")`)
	ann.current()
	if !eval[bool](ann, `!!document.activeElement.closest("#move-panel")`) {
		t.Error("the focus left the move")
	}
}

func TestTheRulesOpenAtTheRuleInPlay(t *testing.T) {
	t.Parallel()
	_, ann := spending(newStage(t, 2))
	ann.press("Rules")
	ann.until(`Math.abs(document.getElementById("rule-spending-pennies")?.getBoundingClientRect().top - 100) < 100`)
	ann.audit("rules")
	for _, sheet := range []string{"People", "Invite"} {
		ann.press(sheet)
		ann.audit(sheet)
	}
}

func TestAPrivateLinkMovesASeatAndRemovalEndsIt(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	gm := s.host("last-breath")
	ann, tablet := s.join(gm, "Ann", smallPhone), s.device(phone)
	ann.press("Move my seat")
	ann.sees("Ann’s private link")
	ann.audit("private link")
	tablet.visit(eval[string](ann, `document.querySelector(".copy input").value`))
	tablet.press("Sit down")
	tablet.sees("Who were you?")
	gm.press("People")
	gm.sees("Player · connected") // Until then her row has one more button, and Remove is about to move.
	gm.press("Remove")
	tablet.sees("This device has no seat at that table")
	tablet.audit("no seat")
}

func TestACodeCanBeTypedInAnyWay(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	gm, ann := s.host("last-breath"), s.device(smallPhone)
	ann.visit(s.url)
	ann.audit("home")
	ann.write("#code", " "+strings.ToLower(strings.ReplaceAll(gm.view().Invite, "-", " "))+kb.Enter)
	ann.sees("Gale has a seat for you")
	ann.audit("join")
	ann.visit(s.url + "/host/last-breath")
	ann.press("Table options")
	ann.audit("host")
}
