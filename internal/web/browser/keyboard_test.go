package browser

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"vigil/internal/game"
)

// zoomed is a laptop at 200%.
var zoomed = screen{720, 450}

// Names of the greatest length, and in other scripts.
var (
	unbroken = "Wolfeschlegelsteinhausenbergerdorffwelchevoralternwarengewis"
	wordy    = "María de los Ángeles Fernández de Córdoba y Montenegro-Ibáñe"
	arabic   = "عبد الرحمن بن محمد بن خلدون الحضرمي"
	chinese  = "欧阳娜娜"
	hindi    = "श्रीमती लक्ष्मीबाई त्रिपाठी"
)

func (p *page) focusShows() {
	p.t.Helper()
	if fault := eval[string](p, "driver.focusFault()"); fault != "" {
		p.t.Errorf("at %d px, %s", p.size.width, fault)
	}
}

// tabTo brings the focus to one of some elements by keys alone, and checks that it shows at every stop.
func (p *page) tabTo(elements string) {
	p.t.Helper()
	keys := map[string]chromedp.Action[chromedp.Void]{
		"tab": chromedp.KeyEvent(kb.Tab), "back": chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(chromedp.ModifierShift)),
		"enter": chromedp.KeyEvent(kb.Enter), "escape": chromedp.KeyEvent(kb.Escape),
	}
	for range 120 {
		p.until("driver.keyTo(" + elements + ")") // A sheet that has just opened is not filled yet.
		key := eval[string](p, "driver.keyTo("+elements+")")
		if key == "arrived" {
			return
		}
		p.do(keys[key])
		p.focusShows()
	}
	p.t.Fatalf("the keys never reach %s", elements)
}

func (p *page) key(elements, key string) {
	p.t.Helper()
	p.tabTo(elements)
	time.Sleep(time.Until(p.lastMove.Add(370 * time.Millisecond)))
	p.do(chromedp.KeyEvent(key))
}

func (p *page) playByKeys(members string) {
	p.t.Helper()
	p.caughtUp()
	before := p.current()
	if spills := eval[[]string](p, "driver.spills()"); len(spills) > 0 {
		p.t.Errorf("at %d px, words spill out of %q", p.size.width, spills)
	}
	p.key("driver.move("+members+")", " ")
	p.moved(before.Step)
	p.focusShows()
}

func takeByKeys(p *page, offer game.Offer) {
	p.t.Helper()
	p.playByKeys(quoted(offer.Move))
}

// byKeys seats a GM and two players, who make their characters.
func byKeys(s *stage, gameID string) party {
	gm := s.device(zoomed)
	gm.visit(s.url + "/host/" + gameID)
	gm.key(`driver.css("[name=name]")`, hindi+kb.Enter)
	gm.seated()
	all := party{gm}
	for i, name := range []string{unbroken, arabic} {
		p := s.device([]screen{smallPhone, zoomed}[i])
		p.visit(s.url + "/join/" + gm.view().Invite)
		p.key(`driver.css("[name=name]")`, name+kb.Enter)
		p.seated()
		p.key(`driver.css("#character [name=name]")`, name)
		p.playByKeys(`{type: "character"}`)
		all = append(all, p)
	}
	return all
}

// tour looks at the story, the notes and People, and pauses.
func (all party) tour(name string) {
	for _, p := range all[:2] {
		p.look(name + " table")
		p.key(`driver.css("#open-notes")`, kb.Enter)
		p.look(name + " party")
		p.key(`driver.css("#open-people")`, kb.Enter)
		p.look(name + " people")
		// The focus does not wander behind an open sheet.
		p.tabTo(`driver.css("#people :is(button, summary)").filter(driver.shown).slice(-1)`)
		p.do(chromedp.KeyEvent(kb.Tab))
		p.focusShows()
		p.key(`driver.css("#scroll")`, kb.End)
	}
	all[1].key(`driver.text("Pause")`, kb.Enter)
	all[1].lastMove = time.Now()
	for _, p := range all {
		p.key(`driver.text("I’m ready")`, kb.Enter)
		p.lastMove = time.Now()
	}
	for _, p := range all {
		p.until(`!document.querySelector("#pause .banner")`)
		p.focusShows()
	}
}

// onALaptop looks at a seat's table on a wide screen.
func (p *page) onALaptop(name string) {
	size := p.size
	p.size = laptop
	p.do(chromedp.EmulateViewport(laptop.width, laptop.height))
	p.look(name)
	p.size = size
	p.do(chromedp.EmulateViewport(size.width, size.height))
}

// crowd is as many different names as are wanted.
func crowd(n int) []string {
	names := []string{wordy, chinese, hindi, strings.ToUpper(unbroken[1:])}
	for len(names) < n {
		names = append(names, fmt.Sprint("Stranger ", len(names)))
	}
	return names
}

func TestACrowdedLastBreathIsPlayedByKeysOnSmallScreens(t *testing.T) {
	t.Parallel()
	all := byKeys(newStage(t, 4), "last-breath")
	all.playOn(4, takeByKeys)
	gm := all[0].chair()
	all.hurryTo(gm.page, "bring")
	gm.send(`{"type": "correct", "target": 0, "what": "hand", "value": 20}`)
	for i, name := range crowd(16) {
		gm.send(fmt.Sprintf(`{"type": "bring", "kind": %q, "name": %q}`, []string{"npc", "object", "crisis"}[i%3], name))
	}
	gm.send(`{"type": "correct", "target": 1, "what": "pennies", "value": 40}`)
	gm.onALaptop("lb crowd gm")
	gm.playByKeys(`{type: "doom"}`)
	gm.playByKeys(`{type: "end-turn"}`)
	all.playOn(2, takeByKeys)
	all.hurryTo(all[1], "place")
	all.tour("lb crowd")
	all[1].onALaptop("lb crowd player")
	all[1].playByKeys(`{type: "place", card: 2}`)
	all.playOn(4, takeByKeys)
	all[0].playByKeys(`{type: "stop"}`)
	all[1].look("lb crowd ending")
	all[1].focusShows()
}

func TestACrowdedFinalDestinationIsPlayedByKeysOnSmallScreens(t *testing.T) {
	t.Parallel()
	all := byKeys(newStage(t, 4), "final-destination")
	death := all[0].chair()
	for i, name := range crowd(10) {
		death.send(fmt.Sprintf(`{"type": "npc", "name": %q, "age": %d, "height": %d, "occupation": %q,
			"scores": {"hearing": 3, "smell": 3, "vision": 3, "dexterity": 3, "speed": 4, "strength": 4}}`, name, 40+i, 150+i, name))
	}
	death.playByKeys(`{type: "begin"}`)
	all.playOn(10, takeByKeys)
	all.hurryTo(all[1], "act")
	all.tour("fd crowd")
	death.onALaptop("fd crowd death")
	all[1].onALaptop("fd crowd player")
	all.playOn(4, takeByKeys)
	all[0].playByKeys(`{type: "stop"}`)
	all[1].look("fd crowd ending")
	all[1].focusShows()
}

func TestTheFocusWaitsOnReadOnWhileVigilTellsTheStory(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	p := s.device(zoomed)
	p.visit(s.url)
	p.key(`driver.text("Play solo now")`, kb.Enter)
	p.seated()
	p.key(`driver.text("Begin the story")`, kb.Enter)
	p.until(`document.activeElement.id === "read-on"`)
	for eval[bool](p, `document.activeElement.id === "read-on"`) {
		p.focusShows()
		p.do(chromedp.KeyEvent(kb.Enter))
	}
	p.until(`document.activeElement.id === "move"`)
	p.focusShows()
}
