package browser

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestATakeBackAndACorrectionShowInTheLog(t *testing.T) {
	t.Parallel()
	gm, ann := spending(newStage(t, 2))
	ann.play(`{type: "place", card: 1}`)
	ann.press("Take back")
	gm.until(`document.querySelector("#entries .struck")?.textContent.includes("Food goes from 0 to 1")`)
	gm.tick("#correct", "target", 2)
	gm.click(`driver.css('#correct [data-by="1"]')`)
	gm.audit("correction")
	gm.play(`{type: "correct"}`)
	ann.sees("Water has 1 penny, not 0.")
	if food(ann) != 0 {
		t.Errorf("Food has %d pennies", food(ann))
	}
}

func TestAPauseCanStrikeAPassageAndDrawALine(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	gm := s.host("final-destination")
	ann := s.join(gm, "Ann", smallPhone)
	gm.write("#say", "Something about spiders."+kb.Enter)
	ann.sees("Something about spiders.")
	ann.press("Pause")
	ann.press("Strike a passage")
	ann.until(`document.querySelector("#passages").textContent.includes("about spiders")`)
	ann.audit("strike")
	ann.click(`driver.css("#passages .choice")`)
	ann.lastMove = time.Now()
	for _, p := range []*page{gm, ann} {
		p.until(`!document.body.textContent.includes("about spiders")`)
	}
	ann.audit("paused")
	ann.write(`#limit [type=text]`, "Spiders")
	ann.audit("limits")
	ann.press("Draw a veil")
	gm.sees("this stays off screen: Spiders.")
	ann.write("#whisper-1 [name=text]", "Thank you"+kb.Enter)
	gm.sees("Ann to Gale")
}

func TestRealDiceTakeOneTapEach(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	p := s.device(smallPhone)
	p.visit(s.url + "/host/last-breath")
	p.write("[name=name]", "Ann")
	for _, label := range []string{"Vigil is", "Real dice", "Open the table"} {
		p.press(label)
	}
	p.seated()
	p.press("Begin the story")
	p.moved(0)
	p.sees("The outbreak")
	p.caughtUp()
	p.play(`{type: "plan"}`)
	p.caughtUp()
	p.audit("real dice")
	for _, face := range "13526" {
		p.click(`driver.css('[data-face="` + string(face) + `"]')`)
	}
	p.until(`document.querySelector('#entries [aria-label="Rolled 1, 3, 5, 2 and 6"]')`)
}

func TestOneDeviceIsPassedRoundAndATelevisionWatches(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	p := s.host("final-destination")
	p.write("#say", "For all"+kb.Enter)
	p.press("Note")
	p.write("#say", "For me"+kb.Enter)
	p.sees("For me")
	p.press("Pass this device round")
	p.sees("Hand this device")
	p.write("main [name=name]", "Ann"+kb.Enter)
	p.sees("I am Ann")
	p.audit("cover")
	p.press("I am Ann")
	p.sees("Who are you?")
	p.press("This is me")
	p.sees("Ann plays")
	p.press("Keep and share")
	p.sees("The shared screen")
	p.audit("keep")
	television := s.device(laptop)
	television.visit(eval[string](p, `document.querySelector(".copy input").value`))
	television.seated()
	television.audit("shared screen")
	p.press("Back to the table")
	p.seated()
	p.write("#say", "Hello"+kb.Enter)
	television.sees("Hello")
	for _, screen := range []*page{p, television} {
		if story := screen.story(); !strings.Contains(story, "For all") || strings.Contains(story, "For me") {
			t.Errorf("the story is %q", story)
		}
	}
}

func TestATableIsKeptPrintedCarriedOverAndDeleted(t *testing.T) {
	t.Parallel()
	s := newStage(t, 2)
	gm, ann := spending(s)
	here, folder := eval[string](gm, "location.href"), t.TempDir()
	const face = `document.querySelector("#side .cameo")?.src`
	gm.until(face)
	dealt := eval[string](gm, face)
	for _, name := range []string{"archive", "chronicle"} {
		text := eval[string](gm, `fetch(location.href + "/`+name+`").then(r => r.text())`)
		if err := os.WriteFile(filepath.Join(folder, name+".html"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	gm.visit("file://" + filepath.Join(folder, "chronicle.html"))
	gm.sees("How they fared")
	gm.audit("chronicle")
	for _, game := range []string{"last-breath", "final-destination"} {
		gm.visit(s.url + "/print/" + game)
		gm.audit("print " + game)
	}
	gm.visit(s.url)
	gm.press("Carry on from an archive")
	gm.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{filepath.Join(folder, "archive.html")}))
	gm.press("Open it")
	gm.sees("Marit rolls to survive")
	gm.until(face + " === " + quoted(dealt))
	gm.visit(here + "/keep")
	gm.press("Delete it for good")
	ann.sees("There is no such table here.")
}

func TestSomeoneWhoLooksAwayIsCalledBackToWhereTheyStopped(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	gm := s.host("last-breath")
	ann := s.join(gm, "Ann", laptop)
	gm.sees("Ann sits down.")
	eval[bool](gm, `window.Notification = class { static permission = "granted"; static requestPermission = async () => "granted"; constructor(_, o) { window.told = o.body } }; true`)
	gm.press("Notify me")
	gm.sees("This browser will tell you")
	look := func(hidden bool) {
		eval[bool](gm, `Object.defineProperty(document, "hidden", {value: `+quoted(hidden)+`, configurable: true}); document.dispatchEvent(new Event("visibilitychange"))`)
	}
	look(true)
	ann.play(`{type: "character"}`)
	gm.until(`window.told === "Everyone is ready" && document.title.includes("Your move")`)
	look(false)
	gm.until(`document.querySelector(".unread")?.textContent.includes("Ann plays")`)
}
