package browser

import (
	"testing"

	"vigil/internal/games"
	"vigil/internal/table"
)

// caughtUp skips whatever the page is still telling.
func (p *page) caughtUp() {
	p.t.Helper()
	entries := p.view().Entries
	p.until(`(document.getElementById("skip").hidden || document.getElementById("skip").click()) && document.querySelector('[data-n="` + quoted(entries) + `"]')`)
}

func TestSoloPlayReachesARollAtTheReadersOwnPace(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	p := s.device(phone)
	p.visit(s.url)
	p.press("Play solo now")
	p.seated()
	p.press("Begin the story")
	p.until(`!document.getElementById("skip").hidden`)
	p.audit("lb solo telling")
	if p.has("Roll the dice") || eval[int](p, `driver.onPage(".entry").length`) == p.view().Entries {
		t.Error("the first scene is shown before the outbreak could be read")
	}
	for !eval[bool](p, `document.getElementById("skip").hidden`) {
		p.press("Read on")
	}
	p.press("Roll the dice")
	p.sees("rolls to survive")
}

func TestASoloGameOfEachKindIsPlayedToItsEndOnAdvice(t *testing.T) {
	t.Parallel()
	for i, g := range games.All {
		t.Run(g.ID, func(t *testing.T) {
			t.Parallel()
			s := newStage(t, 3)
			p := s.device(phone)
			p.visit(s.url)
			p.click(`[driver.text("Play solo now")[` + quoted(i) + `]]`)
			p.seated()
			p.press("Begin the story")
			p.until(`document.getElementById("state").dataset.step > 2 || !document.getElementById("skip").hidden`)
			for p.caughtUp(); !p.view().Play.Common().Over; p.caughtUp() {
				view := p.current()
				if name := g.ID + " solo " + view.Play.Common().Moves[0].Move.Common().Type; !p.audited[name] {
					p.audit(name)
				}
				p.click(`driver.css("#open-advice")`)
				p.click(`driver.css("#advice-text button")`)
				p.moved(view.Step)
			}
			p.sees("Back to the games")
			p.audit(g.ID + " solo ending")
		})
	}
}

func TestAHostWhoHasVigilAsGMIsShownTheInvitation(t *testing.T) {
	t.Parallel()
	p := newStage(t, 1).device(laptop)
	p.visit(p.url + "/host/last-breath")
	if !eval[bool](p, `driver.text("Open the table")[0].getBoundingClientRect().bottom <= innerHeight`) {
		t.Error("the form's button is out of sight")
	}
	p.write("[name=name]", "Ann")
	p.press("Vigil is")
	p.press("Open the table")
	p.until(`driver.shown(document.querySelector("#invitation .copy input"))`)
}

func TestDeedsGetTheirNamesWhenAFriendJoinsSomeoneWhoWasAlone(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	ann, code := s.openTable(table.Plan{Game: "last-breath", GM: "auto", Name: "Ann"}, "player")
	p := s.open(ann, phone)
	p.until(`document.body.matches(".alone")`)
	s.seatPlayer(code, "Ben", "player")
	p.until(`!document.body.matches(".alone")`)
}

func TestLinesAndVeilsAreOneTapFromAPause(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	p := s.open(s.seatsFor(games.All[0], false)[0], phone)
	p.press("Pause")
	p.click(`driver.css("#pause [data-unfolds]")`)
	p.until(`driver.shown(document.querySelector("#limits[open] form"))`)
}
