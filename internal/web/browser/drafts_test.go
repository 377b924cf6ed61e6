package browser

import (
	"slices"
	"strings"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/web/ui"
)

func (p *page) beforeEachPage(script string) {
	must(chromedp.Call(p.ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script}))(p.t)
}

// send makes a move for the page's seat, as from another tab.
func (p *page) send(move string) {
	p.t.Helper()
	before := p.current().Step
	eval[bool](p, `new Promise((done) => {
	  const socket = new WebSocket(location.href.replace("http", "ws") + "/live");
	  socket.onopen = () => done(socket.send(JSON.stringify({key: String(Math.random()), move: `+move+`})) ?? true);
	})`)
	p.moved(before)
}

func TestAPickFollowsItsLabelAsOthersComeAndGo(t *testing.T) {
	t.Parallel()
	s := newStage(t, 2)
	gm, ann := spending(s)
	ann.play(`{type: "done"}`)
	gm.send(quoted(game.All[*lb.Bring](gm.current().Play.Common())[0].Move))
	cards := gm.view().Play.(*lb.View).Cards
	threat := cards[len(cards)-1]
	gm.tick("#correct", "target", threat.ID)
	gm.send(`{type: "correct", what: "remove", target: ` + quoted(threat.ID) + `}`)
	gm.until(`!document.querySelector("#correct [name=target]:checked") && !document.getElementById("correct").checkValidity()`)
	gm.tick("#correct", "target", lb.Water)
	gm.click(`driver.css('#correct [data-by="1"]')`)
	s.join(gm, "Ben", phone).play(`{type: "character"}`)
	gm.play(`{type: "correct"}`)
	gm.sees("Water has 1 penny, not 0.")
}

func TestAHalfMadeCharacterAndAnOrderOutlastOtherMoves(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	death := s.host("final-destination")
	ann, ben := s.join(death, "Ann", phone), s.join(death, "Ben", phone)
	ann.play(`{type: "character"}`)
	ben.write("#character [name=name]", "Half Made")
	death.play(`{type: "npc"}`)
	death.play(`{type: "begin"}`)

	// As in Safari, a pressed button leaves the focus to whatever is round it.
	eval[bool](death, `addEventListener("mousedown", (event) => {
	  const button = event.target.closest("button");
	  if (button) { event.preventDefault(); button.parentElement.closest("[tabindex]")?.focus(); }
	}); true`)
	death.play(`{type: "pattern", by: "vision"}`)
	const form = `form[data-move*='"vision"']:not([data-move*='"from"']) `
	order := func() []fd.ID {
		return eval[[]fd.ID](death, `driver.css(`+quoted(form+".ordering input")+`).map((e) => +e.value)`)
	}
	want := order()
	death.click(`driver.css(` + quoted(form+"li:nth-child(2) [data-earlier]") + `)`)
	want[0], want[1] = want[1], want[0]
	death.send(quoted(game.All[*fd.AddNPC](&death.fd().Frame)[0].Move))
	if got := order(); len(got) != len(want)+1 || !slices.Equal(got[:len(want)], want) {
		t.Errorf("the order was %v, and is now %v", want, got)
	}
	advised := must(death.seat().Suggestion(death.ctx))(t)
	death.press("Advice")
	death.until(`document.getElementById("advice-text").textContent.includes(` + quoted(advised.Fields[0].Label+" "+ui.Default(advised, advised.Fields[0].Key)) + `)`)
	death.play(`{type: "vision"}`)
	ann.play(`{type: "save"}`)
	ben.play(`{type: "character"}`)
	death.sees("Half Made")

	const theory = `.popup .popup:has([data-move*='"theory"'])`
	ann.click(`driver.css(` + quoted(theory+" label.chip:not(:has(:checked))") + `)`)
	ann.until(`document.querySelector(` + quoted(theory+":popover-open .chip:not(:first-child) :checked") + `)`)
}

func TestAFormThatGoesForARollComesBackFilledIn(t *testing.T) {
	t.Parallel()
	s := newStage(t, 2)
	gm := s.device(laptop)
	gm.visit(s.url + "/host/last-breath")
	gm.write("[name=name]", "Gale")
	gm.press("Real dice")
	gm.press("Open the table")
	gm.seated()
	ann := s.join(gm, "Ann", phone)
	ann.play(`{type: "character"}`)
	for _, move := range []string{"begin", "frame", "meet"} {
		gm.play(`{type: "` + move + `"}`)
	}
	ann.play(`{type: "plan"}`)
	gm.write("#correct [name=name]", "Rex")
	gm.send(`{type: "roll"}`)
	gm.until(`!document.getElementById("correct")`)
	call := ann.current().Call
	if pad := eval[string](ann, `document.querySelector(".call").textContent`); call.For == "" || !strings.Contains(pad, game.Capital(call.For)) {
		t.Errorf("the roll is for %q, and the pad says %q", call.For, pad)
	}
	ann.press("Let Vigil roll them")
	gm.until(`document.querySelector(".call")`)
	gm.send(`{type: "faces"}`)
	gm.until(`document.querySelector(":popover-open [open] #correct [name=name]")?.value === "Rex"`)
}

func TestUnsentWordsWaitForTheirOwnSeat(t *testing.T) {
	t.Parallel()
	p := newStage(t, 1).host("final-destination")
	here := eval[string](p, "location.href")
	p.press("Note")
	p.write("#say", "For me")
	eval[bool](p, `document.getElementById("say").dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", keyCode: 229, bubbles: true}))`)
	p.press("Pass this device round")
	p.write("main [name=name]", "Ann\r")
	p.press("I am Ann")
	p.seated()
	if words := eval[string](p, `document.getElementById("say").value`); words != "" {
		t.Errorf("Ann is shown %q", words)
	}
	p.visit(here + "/cover")
	p.press("I am Gale")
	p.until(`document.getElementById("say")?.value === "For me"`)
	p.press("Keep the note")
	p.until(`document.querySelector("#entries .note") && !localStorage[Object.keys(localStorage).find((key) => key.startsWith("unsent"))]`)
	p.until(`(({color, backgroundColor}) => color + backgroundColor)(getComputedStyle(document.querySelector("#entries .note"))) === "rgb(237, 243, 246)rgb(29, 22, 51)"`)
}

func TestALateScriptCountsDownRightAndPromisesOnlyWhatWorks(t *testing.T) {
	t.Parallel()
	p := newStage(t, 1).host("last-breath")
	// The script runs an hour after its page came, in a browser that notifies as Android does.
	p.beforeEachPage(`for (const clock of [Date, performance]) { const now = clock.now.bind(clock); clock.now = () => now() + 3600e3; }
	  window.Notification = class { static requestPermission = async () => "granted"; constructor() { throw new TypeError(); } };`)
	p.do(chromedp.Reload())
	p.seated()
	eval[bool](p, `{
	  const ends = Number(document.body.dataset.now) + 3 * 3600e3 - 60e3;
	  document.body.insertAdjacentHTML("beforeend", '<p id="hours" data-ends='+ends+' data-stops='+ends+' data-length=1e9 data-unit=3600e3><b data-left></b></p>');
	}; true`)
	p.until(`document.getElementById("hours").textContent === "2"`)
	p.press("Notify me")
	p.sees("This browser will not send notifications here.")
}
