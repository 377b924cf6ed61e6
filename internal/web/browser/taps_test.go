package browser

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	lb "vigil/internal/games/lastbreath"
)

// answerQuestions has the page note each question that it asks in window.asked, and gives it one answer.
func (p *page) answerQuestions(yes bool) {
	eval[bool](p, `window.asked = ""; window.confirm = (question) => (window.asked = question, `+quoted(yes)+`); true`)
}

// holdMoves keeps what the page sends from the server, until the function that it returns is called.
func (p *page) holdMoves() (release func()) {
	eval[bool](p, `{
	  const send = WebSocket.prototype.send, held = [];
	  WebSocket.prototype.send = function (message) { held.push(() => send.call(this, message)); };
	  window.release = () => { WebSocket.prototype.send = send; held.forEach((go) => go()); };
	}; true`)
	return func() { eval[bool](p, "release(); true") }
}

func TestEveryQuickTapCountsOrSaysWhyNot(t *testing.T) {
	gm, ann := spending(newStage(t, 2))
	release := ann.holdMoves()
	ann.click(`driver.css('.touch[data-flies]')`)
	for range 2 {
		time.Sleep(100 * time.Millisecond)
		ann.do(chromedp.MouseClickXY(ann.reach(`driver.css('.touch[data-flies]')`)))
	}
	release()
	gm.sees("Food goes from 2 to 3")

	ann.current()
	ann.lastMove = time.Now()
	ann.answerQuestions(true)
	release = ann.holdMoves()
	ann.press("Take back")
	ann.until(`asked.includes("Food goes from 2 to 3")`)
	ann.press("Take back")
	ann.sees("Your last move is still on its way")
	ann.do(chromedp.MouseClickXY(ann.reach(`driver.text("Pause")`)))
	release()
	gm.sees("Nobody can see who paused")
	if food(ann) != 2 {
		t.Errorf("Food has %d pennies", food(ann))
	}
}

func TestReplacingALinkAsksFirst(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	gm := s.host("last-breath")
	ann := s.join(gm, "Ann", phone)
	gm.press("People")
	gm.sees("Player · connected")
	gm.answerQuestions(false)
	gm.press("Replace their lost link")
	gm.until(`asked.includes("that Ann has for this seat will stop working")`)
	gm.press("Move my seat")
	gm.until(`asked.includes("that you made before will stop working")`)
	ann.play(`{type: "character"}`)
}

func TestACorrectionThatWouldEndTheGameAsksFirst(t *testing.T) {
	t.Parallel()
	s := newStage(t, 2)
	gm := s.host("last-breath")
	ann := s.join(gm, "Ann", laptop)
	ann.play(`{type: "character"}`)
	for _, move := range []string{"begin", "frame", "meet"} {
		gm.play(`{type: "` + move + `"}`)
	}
	gm.answerQuestions(false)
	gm.tick("#correct", "target", ann.view().Play.(*lb.View).Characters[0].ID)
	gm.tick("#correct", "what", "fight")
	gm.click(`driver.move({type: "correct"})`)
	gm.until(`asked.includes("would end the game")`)
	if gm.view().Play.Common().Over {
		t.Fatal("a move was made though its question was answered with no")
	}
	gm.lastMove = time.Now()
	gm.answerQuestions(true)
	gm.play(`{type: "correct"}`)
	if !gm.view().Play.Common().Over {
		t.Error("the correction, as it was filled in, did not end the game")
	}
}

func TestAPauseClearsTheFacesTappedSoFar(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	p := s.device(phone)
	p.visit(s.url + "/host/last-breath")
	p.write("[name=name]", "Ann")
	for _, label := range []string{"Vigil is", "Real dice", "Open the table"} {
		p.press(label)
	}
	p.seated()
	p.press("Begin the story")
	p.sees("The outbreak")
	p.caughtUp()
	p.play(`{type: "plan"}`)
	p.caughtUp()
	tap := func(faces string) {
		for face := range strings.SplitSeq(faces, "") {
			p.click(`driver.css('[data-face="` + face + `"]')`)
		}
	}
	tap("22")
	p.press("Pause")
	p.press("I’m ready")
	tap("13546")
	p.until(`document.querySelector('#entries [aria-label="Rolled 1, 3, 5, 4 and 6"]')`)
}

func TestAFingerThatSlidesOffAChoiceMakesNoMoveAndOneThatLiftsMakesOne(t *testing.T) {
	t.Parallel()
	s := newStage(t, 3)
	seats := s.seatsFor(lb.Game, false)
	for v := seats[0].view().Play.(*lb.View); len(v.Scene.Places) == 0 || v.Choosing; v = seats[0].view().Play.(*lb.View) {
		advance(seats)
	}
	p := s.open(seats[0], phone)
	p.readOn(seats[0])
	time.Sleep(doubleTap)
	eval[bool](p, `window.clicks = []; addEventListener("click", (e) => clicks.push(e.isTrusted), true); true`)
	step := p.view().Step
	x, y := p.reach(`driver.css("#moves .choice")`)
	stroke := func(slide float64) {
		for _, touch := range []input.DispatchTouchEventParams{
			{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}},
			{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: x + slide, Y: y}}},
			{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
		} {
			must(chromedp.Call(p.ctx, input.DispatchTouchEvent, touch))(t)
		}
		time.Sleep(doubleTap)
	}
	stroke(60)
	if p.view().Step != step {
		t.Fatal("a slide made a move")
	}
	stroke(2)
	p.moved(step)
	if clicks := eval[[]bool](p, "clicks"); len(clicks) != 1 {
		t.Errorf("a tap made the clicks %v", clicks)
	}
}

func TestChipsThatMoveOneNumberAreAddedUp(t *testing.T) {
	t.Parallel()
	_, ann := spending(newStage(t, 2))
	for range 2 {
		step := ann.view().Step
		ann.click(`driver.css('.touch[data-flies]')`)
		ann.moved(step)
	}
	ann.until(`[...document.querySelectorAll(".ledger > .fact")].map((chip) => chip.textContent).filter((words) => words.startsWith("Food")).join() == "Food +2"`)
}
