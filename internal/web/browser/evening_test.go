package browser

import (
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/hall"
)

// party is everyone who is playing, the GM first.
type party []*page

// chair is a page with its seat, until the server restarts.
type chair struct {
	*page
	hall.Seat
}

func (c chair) frame() *game.Frame { return must(c.View(c.ctx))(c.t).Play.Common() }

func (c chair) send(move string) {
	c.t.Helper()
	if err := c.Send(c.ctx, "", []byte(move)); err != nil {
		c.t.Fatalf("%s: %v", move, err)
	}
}

func (p *page) chair() chair { return chair{p, p.seat()} }

func (all party) chairs() (chairs []chair) {
	for _, p := range all {
		chairs = append(chairs, p.chair())
	}
	return chairs
}

// mover is someone who has a move to make: a player, if any has.
func mover(chairs []chair) chair {
	for _, c := range slices.Backward(chairs) {
		if len(c.frame().Moves) > 0 {
			return c
		}
	}
	chairs[0].t.Fatalf("nobody has a move:\n%s", chairs[0].story())
	return chair{}
}

// playOn has people take the first move on their pages, some number of times.
func (all party) playOn(moves int, take func(*page, game.Offer)) {
	for chairs := all.chairs(); moves > 0; moves-- {
		c := mover(chairs)
		c.caughtUp()
		take(c.page, c.frame().Moves[0])
	}
}

// hurry plays on advice, without the pages, until something holds.
func (all party) hurry(done func() bool) {
	for chairs, moves := all.chairs(), 0; !done(); moves++ {
		c := mover(chairs)
		if moves > 5000 {
			c.t.Fatal("the game goes on for ever")
		}
		c.send(quoted(must(c.Suggestion(c.ctx))(c.t).Move))
	}
}

// hurryTo hurries until a page is offered a type of move.
func (all party) hurryTo(p *page, moveType string) {
	c := p.chair()
	all.hurry(func() bool {
		return slices.ContainsFunc(slices.Concat(c.frame().Moves, c.frame().SideMoves), func(o game.Offer) bool { return o.Move.Common().Type == moveType })
	})
}

func (all party) until(condition string) {
	for _, p := range all {
		p.until(condition)
	}
}

// inSight waits until something is on the screen without any scrolling.
func (p *page) inSight(selector string) {
	p.t.Helper()
	p.until("driver.css(" + quoted(selector) + ").some(driver.inSight)")
}

func (p *page) look(name string) { p.t.Helper(); p.caughtUp(); p.audit(name) }

func TestAnEveningSurvivesALatecomerAPauseATakeBackARestartAndALeaver(t *testing.T) {
	t.Parallel()
	for _, g := range games.All {
		t.Run(g.ID, func(t *testing.T) {
			t.Parallel()
			s := newStage(t, 4)
			gm := s.host(g.ID)
			ann, ben := s.join(gm, "Ann", phone), s.join(gm, "Ben", phone)
			eval[bool](ann, "Math.random = () => 0.5, true")
			eval[bool](ann, `document.querySelector("#character [name=pronouns]:checked").checked = false, true`)
			ann.press("Surprise me")
			ann.until(`document.querySelector("#character [name=name]").value`)
			if pronouns := eval[string](ann, `document.querySelector("#character [name=pronouns]:checked").value`); pronouns != eval[string](ann,
				`fetch(location.pathname + "/ideas").then((r) => r.json()).then(([people]) => JSON.stringify(people[Math.floor(people.length / 2)].pronouns))`) {
				t.Errorf("the surprise has the pronouns %s", pronouns)
			}
			ann.audit(g.ID + " surprise")
			ann.play(`{type: "character"}`)
			ben.play(`{type: "character"}`)
			all := party{gm, ann, ben}
			tap := (*page).take
			all.playOn(9, tap)

			cal := s.join(gm, "Cal", phone)
			cal.sees(map[string]string{"last-breath": "Who were you?", "final-destination": "You have no character just now."}[g.ID])
			cal.look(g.ID + " latecomer")
			all = append(all, cal)
			all.hurryTo(cal, "character")
			cal.caughtUp()
			cal.play(`{type: "character"}`)
			gm.sees("Cal plays")
			all.playOn(3, tap)

			// Whoever has scrolled down must see the pause too.
			ben.caughtUp()
			eval[bool](ben, `document.getElementById("moves").scrollTo(0, 9999), true`)
			gm.caughtUp()
			ann.press("Pause")
			ben.inSight("#pause h2")
			gm.inSight("#entries > :last-child")
			ben.look(g.ID + " pause")
			for _, p := range all {
				p.press("I’m ready")
			}
			all.until(`!document.querySelector("#pause .banner")`)

			all.playOn(1, tap)
			gm.caughtUp()
			gm.press("Take back")
			cal.until(`document.getElementById("entries").textContent.includes("takes back")`)

			s.stop()
			all.until(`!document.getElementById("offline").hidden`)
			ben.inSight("#offline")
			s.start()
			all.until(`document.getElementById("offline").hidden`)
			all.playOn(4, tap)

			ben.caughtUp()
			ben.press("Leave the game")
			ben.until(`!document.querySelector(".popup:popover-open")`)
			ben.inSight("#pause button")
			ben.look(g.ID + " left")
			all = party{gm, ann, cal}
			all.playOn(4, tap)
			gm.caughtUp()
			gm.play(`{type: "stop"}`)
			for _, p := range append(all, ben) {
				p.sees("Keep the story")
				if strings.Count(p.story(), "Cal sits down.") != 1 {
					t.Errorf("the story has lost or repeated Cal's coming:\n%s", p.story())
				}
			}
			ben.until(`!document.querySelector("#pause .banner")`)
			ben.look(g.ID + " ending for a leaver")
		})
	}
}

func TestDeathMovesSomeoneAndIsBackAtTheTable(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	death := s.host("final-destination")
	party{death, s.join(death, "Ann", phone)}.hurryTo(death, "conceive")
	death.caughtUp()
	death.press("Move someone")
	death.tick("#more", "with", 2)
	death.tick("#more", "with", 0)
	death.write("#more [name=place]", "The lido")
	death.play(`{type: "go"}`)
	death.until(`!document.querySelector(".popup:popover-open")`)
	death.until(`document.querySelector("#board .seat").parentElement.textContent.includes("The lido")`)
}

func TestSoloPlayAsksForTheServersPassword(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	s.stop()
	s.config.Password = "open sesame"
	s.start()
	p := s.device(phone)
	p.visit(s.url)
	p.press("Play solo now")
	p.audit("solo with a password")
	p.write(":popover-open [name=password]", "open sesame\r")
	p.seated()
}
