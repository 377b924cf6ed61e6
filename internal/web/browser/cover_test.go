package browser

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestBackNeverOpensAnotherSeatOnASharedDevice(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	p := s.host("final-destination")
	p.press("Note")
	p.write("#say", "Hemlock"+kb.Enter)
	p.sees("Hemlock")
	p.press("Pass this device round")
	p.sees("Hand this device")
	p.write("main [name=name]", "Dee"+kb.Enter)
	p.press("I am Dee")
	p.seated()
	// The history has Gale's table, the cover before and after Dee was added, and Dee's table.
	eval[bool](p, `navigation.traverseTo(navigation.entries().find(e => /\/t\/\w+$/.test(e.url)).key), true`)
	p.until(`location.pathname.endsWith("/cover") && document.body.textContent.includes("I am Gale")`)
	p.press("I am Gale")
	p.sees("Hemlock")

	// Chromium does not keep a table's page for Back, so the events of a browser that does are sent by hand.
	eval[bool](p, `fetch(location.pathname + "/cover").then(() => true)`)
	if eval[bool](p, `dispatchEvent(new PageTransitionEvent("pagehide", {persisted: true})), document.body.checkVisibility()`) {
		t.Error("a page that is kept for Back still shows")
	}
	eval[bool](p, `dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true}))`)
	p.sees("Hand this device")
}

func TestYourTablesAreInSightOnTheHomePage(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	for _, size := range []screen{phone, laptop} {
		p := s.device(size)
		for _, game := range []string{"last-breath", "final-destination", "last-breath", "final-destination"} {
			p.visit(s.url)
			p.click(`driver.css(".box.` + game + ` [value=auto]")`)
			p.seated()
		}
		p.visit(s.url)
		p.until(`document.querySelector(".resume").getBoundingClientRect().bottom < innerHeight`)
		p.audit("home with tables")
	}
}
