package browser

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

const (
	editor = `document.getElementById("code").shadowRoot`
	// draftText is what the device has stored of the open draft.
	draftText = `JSON.parse(localStorage["vigil-draft:" + location.hash.slice(1)]).text`
)

// startDraft opens the workshop for the first time, and starts a scenario.
func (p *page) startDraft(kind string) {
	p.t.Helper()
	p.visit(p.url + "/workshop")
	p.pick(kind)
}

// pick is press with no wait for a double tap, which only a table has.
func (p *page) pick(label string) { p.t.Helper(); p.click("driver.text(" + quoted(label) + ")") }

// enter puts words in at the cursor, as a keyboard for another script does.
func (p *page) enter(text string) {
	p.t.Helper()
	must(chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text}))(p.t)
}

const controlKey = 2

// keyDown sends no character after the key, as a browser does not once the editor has taken it.
func (p *page) keyDown(key string, code, modifiers int64) {
	p.t.Helper()
	must(chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Key: key, WindowsVirtualKeyCode: code, Modifiers: modifiers}))(p.t)
}

// writeScene adds a scene for a moment, and types over its template.
func (p *page) writeScene(moment, text string) {
	p.t.Helper()
	p.pick("New scene")
	p.click(`driver.css("#moments .choice", (e) => e.firstChild.textContent == ` + quoted(moment) + `)`)
	p.editing("at: " + strings.ToLower(moment))
	p.keyDown("a", 'A', controlKey)
	p.enter(text)
}

func (p *page) editing(text string) {
	p.t.Helper()
	p.until(editor + `.querySelector(".cm-content").textContent.includes(` + quoted(text) + `)`)
}

func (p *page) checkedAs(verdict string) {
	p.t.Helper()
	p.until(`driver.css("#verdict[data-current=true]")[0]?.textContent.includes(` + quoted(verdict) + `)`)
}

// opensTable presses a button, and gives the tab that it opens.
func (p *page) opensTable(label string) *page {
	p.t.Helper()
	opened := chromedp.WaitNewTarget(p.ctx, func(info *target.Info) bool { return strings.Contains(info.URL, "/t/") })
	p.pick(label)
	select {
	case id := <-opened:
		tab := p.tab(p.ctx, p.size, chromedp.WithTargetID(id))
		tab.do(chromedp.Reload()) // The driver comes with each new document.
		tab.seated()
		return tab
	case <-time.After(patience):
		p.t.Fatalf("%s opened no table", label)
		return nil
	}
}

func TestAScenarioIsWrittenMendedHostedPlayedAndTakenToAnotherServer(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	author := s.device(laptop)
	author.startDraft("Last Breath, from nothing")
	author.writeScene("Opening", "id: the-ice  # Keep this short.\nat: opening\ntext: The ship did not come back for <b>you</b>.")
	author.writeScene("Dawn", `id: the-knock
at: dawn
must: true
picture: lighthouse
text: Three knocks on the outer door. {who} {counts|count} the people in the room, twice.
choices:
  - label: Open the door
    price: The hut loses its heat.
    then: Nobody. The cold walks in and sits down.
    sets: door_opened
  - label: Turn the radio up
    then: It stops before the forecast.
    secrets: voss_dead`)
	author.until(`driver.css("#preview .deed").length == 2 && driver.css("#uses .secret").length`)
	author.writeScene("Evening", "id: footprints\nat: evening\nmust: true\ntext: Wet footprints lead from the door to the stove.")
	author.keyDown("Enter", '\r', 0)
	author.do(chromedp.KeyEvent("when: door_"))
	author.until(editor + `.querySelector(".cm-completionLabel")?.textContent == "door_opened"`)
	author.do(chromedp.KeyEvent("opnede"))
	author.checkedAs("1 fault, on line 5.")
	author.audit("workshop fault")
	author.do(chromedp.KeyEvent("\t\r")) // The next stop after the editor is the mend that it offers.
	author.checkedAs("No faults.")
	if text := eval[string](author, draftText); !strings.Contains(text, "  - id: the-ice  # Keep this short.\n    at: opening\n") {
		t.Errorf("the draft has lost its comment:\n%s", text)
	}
	author.pick("The knock")
	author.pick("Run games")
	author.sees("Told in 100%")
	author.audit("workshop")

	author.pick("Host a table with it")
	author.write("[name=name]", "Gale")
	gm := author.opensTable("Open the table in a new tab")
	ann := s.join(gm, "Ann", phone)
	playUntil := func(words string) {
		for range 300 {
			entries, _, err := ann.seat().Log(ann.ctx, 0)
			if strings.Contains(quoted(must(entries, err)(t)), words) {
				break
			}
			next := gm // The player waits until the GM has said all.
			if must(gm.seat().Suggestion(gm.ctx))(t).Move == nil {
				next = ann
			}
			next.followAdvice()
		}
		ann.caughtUp()
		ann.sees(words)
	}
	playUntil("Three knocks")
	ann.sees("did not come back for <b>you</b>.")
	ann.sees("The hut loses its heat.")
	ann.play(`{"deed": "1"}`)
	playUntil("Wet footprints")
	ann.sees("Because of an earlier choice: Open the door")

	archive := filepath.Join(t.TempDir(), "archive.json")
	must(0, os.WriteFile(archive, []byte(eval[string](gm, `fetch(location.href + "/archive").then((r) => r.text())`)), 0o600))(t)
	moved := newStage(t, 2).device(laptop)
	moved.visit(moved.url)
	moved.pick("Carry on from an archive")
	moved.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{archive}))
	moved.pick("Open it")
	moved.seated()
	moved.sees("Wet footprints")
	if pack := must(moved.seat().Pack(moved.ctx))(t); strings.TrimSpace(pack) != strings.TrimSpace(eval[string](author, draftText)) {
		t.Errorf("the second server has the pack\n%s", pack)
	}
}

func TestTwoTabsOfTheWorkshopNeverOverwriteEachOther(t *testing.T) {
	t.Parallel()
	first := newStage(t, 1).device(laptop)
	first.startDraft("Last Breath, from nothing")
	second := first.anotherTab()
	// It can be made deaf to other tabs, as a frozen one is.
	deafen := `addEventListener("storage", (event) => window.deaf && event.stopImmediatePropagation())`
	must(chromedp.Call(second.ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: deafen}))(t)
	second.visit(first.url + "/workshop")
	second.editing("Untitled")
	first.enter("# One.\n")
	second.editing("# One.")
	eval[bool](second, "window.deaf = true")
	first.enter("# Two.\n")
	second.until(draftText + `.includes("# Two.")`)
	second.pick("The whole file")
	second.enter("# Three.\n")
	second.sees("Yours is now a copy")
	for tab, want := range map[*page]string{first: "# One.\n# Two.\ngame:", second: "# Three.\n# One.\ngame:"} {
		if text := eval[string](tab, draftText); !strings.HasPrefix(text, want) {
			t.Errorf("a tab has kept %q, want %q", text, want)
		}
	}
	first.pick("Drafts")
	first.pick("Go back to")
	first.until(draftText + `.startsWith("game:")`)
}

func TestTheWorkshopAsksForThePasswordAndSaysWhenItCannotStoreADraft(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	s.stop()
	s.config.Password = "sesame"
	s.start()
	p := s.device(smallPhone)
	refuse := `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("", "SecurityError") }})`
	must(chromedp.Call(p.ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: refuse}))(t)
	p.startDraft("Final Destination, from an example")
	p.sees("This browser is not storing the draft.")
	p.write("#password", "sesame\r")
	p.checkedAs("No faults.")
	p.audit("workshop unsaved")
	p.pick("Download")
	p.sees("Downloaded ")
	p.pick("The envelope")
	p.opensTable("Play from this scene").sees("lost property")
}

func TestAFileIsOpenedAndAddedToAndItsOutlineOutlivesAFault(t *testing.T) {
	t.Parallel()
	p := newStage(t, 1).device(laptop)
	path := must(filepath.Abs("../../../examples/packs/the-light.yaml"))(t)
	p.visit(p.url + "/workshop")
	p.sees("from nothing")
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
	p.editing("id: landfall")
	about := eval[string](p, `driver.css("#about")[0].textContent`)
	p.enter("veiled: 'Unclosed\n")
	p.checkedAs("1 fault")
	p.sees(about)
	p.pick("Undo")
	p.until(draftText + " == " + quoted(string(must(os.ReadFile(path))(t))))

	p.pick("Copy one of")
	p.write("#own-words", "id: lesson-dice\r")
	p.until(`driver.css("#own .choice").length == 1`)
	p.click(`driver.css("#own .choice")`)
	p.editing("rule: dice")
	p.pick("New scene")
	p.pick("In a new thread")
	p.audit("workshop adding")
	p.click(`driver.css("#moments .choice").slice(6, 7)`)
	p.editing("id: new-thread")
	p.pick("New scene")
	p.pick("In “A new thread”")
	p.click(`driver.css("#moments .choice").slice(6, 7)`)
	p.sees("step 2 of “A new thread”")
	p.checkedAs("No faults.")
	p.write("#find", "stove oil")
	p.pick("The oil")
	p.sees("Give him the oil")
	p.photograph("workshop scenario")
	p.pick("Remove")
	p.until("!" + draftText + `.includes("id: the-oil\n")`)
}
