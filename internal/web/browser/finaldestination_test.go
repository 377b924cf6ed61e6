package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
)

func (p *page) fd() *fd.View { p.t.Helper(); return p.current().Play.(*fd.View) }

// tick taps the label of a radio button or a checkbox.
func (p *page) tick(within, name string, value any) {
	p.t.Helper()
	p.click("driver.css(" + quoted(within+` label:has([name="`+name+`"][value='`+quoted(value)+`'])`) + ")")
}

func TestDeathAndTwoPlayersPlayFromFirstVisionToEpilogue(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	death := s.host("final-destination")
	ann, ben := s.join(death, "Ann", phone), s.join(death, "Ben", smallPhone)
	everyone := []*page{ann, ben, death}

	// Ann keeps two dots, and is told when they do not add up.
	ann.audit("fd character")
	ann.write("[name=height]", `5'11"`)
	ann.tick("#character", "keep", 2)
	ann.sees("2 too many")
	ann.press("This is me")
	ann.sees("That is 2 dots too many.")
	ann.tick("#character", "scores.speed", 3)
	ann.play(`{type: "character"}`)
	ben.play(`{type: "character"}`)
	death.play(`{type: "npc"}`)
	death.play(`{type: "begin"}`)
	death.play(`{type: "gift", becomes: "premonitions"}`)
	death.audit("fd pattern")
	death.play(`{type: "pattern", by: "vision"}`)
	death.audit("fd vision")
	death.press("Ruben")
	death.play(`{type: "vision"}`)
	if got := death.fd().Pattern.Intended; got != "Ruben Sayle" || ann.fd().Characters[0].Height != 180 {
		t.Fatalf("the Intended is %s, and Ann's character is %v tall", got, ann.fd().Characters[0].Height)
	}
	ann.play(`{type: "save"}`)

	// Death kills whenever it can. Ann's character breaks the chain when she has seen it coming, and Ben
	// plays on as the spare survivor when his is dead for good.
	for moves := 0; ben.fd().Me != 3; moves++ {
		if moves > 200 {
			t.Fatalf("Ben still has no new character:\n%s", death.story())
		}
		for _, p := range everyone {
			v := p.fd()
			if name := "fd " + string(v.Phase) + " " + strings.Join(moveTypes(v.Moves), " "); !p.audited[name] {
				p.audit(name)
			}
			if len(v.Moves) == 0 {
				continue
			}
			p.take(cruellest(v))
			break
		}
	}
	ann.write("[name=words]", "Whoever died first")
	ann.do(chromedp.KeyEvent("\r"))
	death.sees("They have a theory")
	death.play(`{type: "answer", verdict: "yes"}`)
	for _, p := range []*page{ann, ben} {
		if html := eval[string](p, "document.documentElement.outerHTML"); strings.Contains(html, "Intended") {
			t.Errorf("a player's page names the Intended")
		}
	}
	death.play(`{type: "stage", to: "epilogue"}`)

	for _, p := range everyone {
		p.sees("Death always wins")
		p.audit("fd epilogue")
		for _, passage := range []string{"The 6:40 ferry", "Ruben Sayle is dead.", "Dana gasps.", "breaks the chain", "was meant for Ruben.", "lost the fewest"} {
			if !strings.Contains(p.story(), passage) {
				t.Errorf("the story at %d px lacks %q", p.size.width, passage)
			}
		}
	}
	if !strings.Contains(ann.story(), "You have Premonitions") || strings.Contains(ben.story(), "You have Premonitions") {
		t.Error("the premonition was not revealed to Ann alone")
	}
}

func moveTypes(offers []game.Offer) []string {
	if len(offers) == 0 {
		return nil
	}
	return []string{offers[0].Move.Common().Type}
}

// cruellest is a move that brings the death of Ben's character nearer, and spares everyone else.
func cruellest(v *fd.View) game.Offer {
	for _, wanted := range []string{"kill", "break", "conceive", "hold", "time", "injure-group"} {
		for _, offer := range v.Moves {
			if kill, ok := offer.Move.(*fd.Kill); offer.Move.Common().Type == wanted && (!ok || kill.Who == 2) {
				return offer
			}
		}
	}
	return v.Moves[0]
}

func TestOfTwoTapsOneActsAndTheOtherIsTold(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	death := s.host("final-destination")
	ann, ben := s.join(death, "Ann", phone), s.join(death, "Ben", laptop)
	ann.play(`{type: "character"}`)
	ben.play(`{type: "character"}`)
	for _, move := range []string{`{type: "npc"}`, `{type: "begin"}`, `{type: "pattern", by: "vision", reverse: true}`, `{type: "vision"}`, `{type: "save"}`, `{type: "conceive"}`} {
		death.play(move)
	}
	death.press("Pass without a roll")
	death.play(`{type: "sign"}`)
	ann.sees("You have Signs 1")
	ann.press("Tell only Ruben")
	ben.sees("From Dana")
	ben.press("Rules")
	ben.sees("Between attempts")
	if strings.Contains(eval[string](ben, "document.body.textContent + driver.copy().body.textContent"), "Signs") {
		t.Error("Ben has not passed a Signs roll, but his page names the score")
	}
	for _, move := range []string{`{type: "scene"}`, `{type: "senses"}`, `{type: "beat"}`} {
		death.play(move)
	}
	ben.current()
	x, y := ben.reach(`driver.move({type: "act"})`)
	ben.audit("fd act")
	deafen(ben) // His page still shows the button when Ann's tap lands.
	ann.audit("fd act")
	ann.play(`{type: "act"}`)
	ben.do(chromedp.MouseClickXY(x, y))
	ben.sees("Dana got there first.")
	if n := strings.Count(death.story(), " rolls Dexterity"); n != 1 {
		t.Errorf("%d rolls were made for the beat", n)
	}
}

func TestAHalfMadeCharacterWaitsOutAnAttempt(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	death := s.host("final-destination")
	ann, ben := s.join(death, "Ann", phone), s.join(death, "Ben", phone)
	ann.play(`{type: "character"}`)
	ben.write("#character [name=name]", "Otto Vane")
	for _, move := range []string{`{"type":"npc"}`, `{"type":"begin"}`, `{"type":"pattern","by":"age"}`} {
		death.chair().send(move)
	}
	for _, move := range []string{`{type: "vision"}`, `{type: "save"}`, `{type: "conceive"}`, `{type: "sign"}`, `{type: "scene"}`} {
		death.play(move)
	}
	ben.caughtUp()
	ben.until(`!document.getElementById("character")`)
	death.chair().send(`{"type":"call-off"}`)
	ben.caughtUp()
	ben.play(`{type: "character"}`)
	if v := ben.fd(); v.Character(v.Me).Name != "Otto Vane" {
		t.Errorf("Ben plays %s", v.Character(v.Me).Name)
	}
}

func TestACharacterIsFinishedAfterDeathBeginsAndDeathsStepsFit(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	death := s.host("final-destination")
	ann, ben := s.join(death, "Ann", phone), s.join(death, "Ben", phone)
	ann.play(`{type: "character"}`)
	ben.write("#character [name=name]", "Otto Vane")
	for _, move := range []string{`{"type":"npc"}`, `{"type":"begin"}`, `{"type":"pattern","by":"age"}`} {
		death.chair().send(move)
	}
	ben.play(`{type: "character"}`)
	if v := ben.fd(); v.Character(v.Me).Name != "Otto Vane" {
		t.Errorf("Ben plays %s", v.Character(v.Me).Name)
	}
	for _, move := range []string{`{type: "vision"}`, `{type: "save"}`, `{type: "conceive"}`} {
		death.play(move)
	}
	death.do(chromedp.EmulateViewport(1280, 800))
	death.write("#say", "A gull screams.")
	death.until(`document.querySelector("#move-panel .privacy").checkVisibility()`)
	death.until(`[...document.querySelectorAll(".steps b")].every(b => b.offsetHeight < 25 && b.scrollWidth <= b.clientWidth)`)
	death.audit("fd steps")
}
