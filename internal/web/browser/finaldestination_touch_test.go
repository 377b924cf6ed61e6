package browser

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
)

func TestFinalDestinationIsPlayedByTouchWithTheStoryAndTheFirstChoiceInSight(t *testing.T) {
	t.Parallel()
	for _, gm := range []string{"alone", "led"} {
		for _, size := range []screen{phone, {320, 568}} {
			t.Run(fmt.Sprintf("%s/%d", gm, size.width), func(t *testing.T) {
				t.Parallel()
				s := newStage(t, 3)
				made := s.playByTouch(s.seatsFor(fd.Game, gm == "led"), size)
				for _, kind := range []string{"character", "watch", "act"} {
					if !slices.Contains(made, kind) {
						t.Errorf("no %s move among %v", kind, made)
					}
				}
			})
		}
	}
}

// playUntil follows advice through the hall until the first seat's view passes a test.
func (s *stage) playUntil(seats []*player, reached func(*fd.View) bool) *fd.View {
	for range 200 {
		if v := seats[0].view().Play.(*fd.View); reached(v) {
			return v
		}
		advance(seats)
	}
	s.t.Fatal("the game never got there")
	return nil
}

func TestTheEvidenceBoardIsSortedSwappedDraggedAndStaked(t *testing.T) {
	t.Parallel()
	s := newStage(t, 3)
	seats := s.seatsFor(fd.Game, false)
	v := s.playUntil(seats, func(v *fd.View) bool {
		return len(v.Past) > 2 && !v.Choosing && game.Offered[*fd.PutTheory](&v.Frame) != nil
	})
	p := s.open(seats[0], phone)
	p.readOn(seats[0])
	shows := func(order []fd.ID) {
		t.Helper()
		p.until(`JSON.stringify(driver.onPage(".suspects > li").map((row) => Number(row.dataset.who))) == ` + quoted(quoted(order)))
	}
	oldestFirst := fd.Rule{By: fd.ByAge, Reverse: true}
	order := v.Sorted(oldestFirst, nil)
	p.click(`driver.css("#sort-age")`)
	shows(v.Sorted(fd.Rule{By: fd.ByAge}, nil))
	p.click(`driver.css("#sort-age")`)
	shows(order)
	p.sees("If you are right, " + v.Character(v.Foretell(order)).Called + " is next.")
	p.audit("fd evidence")

	swapFirstTwo := func() {
		p.click(`driver.css(".suspects > :nth-child(1) button")`)
		p.click(`driver.css(".suspects > :nth-child(2) button")`)
	}
	swapFirstTwo()
	shows(slices.Concat([]fd.ID{order[1], order[0]}, order[2:]))
	p.until(`!driver.shown(document.getElementById("stake"))`)
	x, from := p.reach(`driver.css(".suspects > :nth-child(1) .grip")`)
	to := eval[float64](p, `document.querySelector(".suspects > :nth-child(2)").getBoundingClientRect().bottom - 4`)
	for _, touch := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: from}}},
		{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: x, Y: (from + to) / 2}}},
		{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: x, Y: to}}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		must(chromedp.Call(p.ctx, input.DispatchTouchEvent, touch))(t)
	}
	shows(order)
	step := p.view().Step
	p.click(`driver.css("#stake")`)
	p.moved(step)
	if staked := p.view().Play.(*fd.View).Theory.Stake.Rule; staked != oldestFirst {
		t.Errorf("%q was staked", staked)
	}
}

func TestTheBoardTakesUpATheoryThatIsStakedElsewhere(t *testing.T) {
	t.Parallel()
	s := newStage(t, 3)
	seats := s.seatsFor(fd.Game, false)
	s.playUntil(seats, func(v *fd.View) bool { return !v.Choosing && game.Offered[*fd.PutTheory](&v.Frame) != nil })
	p := s.open(seats[0], laptop)
	p.readOn(seats[0])
	p.click(`driver.css("#sort-age")`)
	p.until(`document.getElementById("sort-age").ariaPressed == "true"`)
	seats[0].do(object{"type": "theory", "rule": slices.Index(fd.AllRules, fd.Rule{By: fd.ByHeight}) + 1})
	p.readOn(seats[0])
	p.until(`document.getElementById("sort-height").ariaPressed == "true"`)
}

func TestTheThingThatIsPickedInThePictureIsWatched(t *testing.T) {
	t.Parallel()
	s := newStage(t, 3)
	seats := s.seatsFor(fd.Game, false)
	v := s.playUntil(seats, func(v *fd.View) bool { return game.Offered[*fd.Watch](&v.Frame) != nil })
	p := s.open(seats[0], smallPhone)
	p.readOn(seats[0])
	thing := v.Attempt.Things[len(v.Attempt.Things)-1]
	p.click(`driver.css(".sight:last-child")`)
	if shown := eval[[]string](p, `driver.onPage("[data-picked-by]").filter(driver.shown).map((b) => b.innerText)`); !slices.Equal(shown, []string{"Watch: " + thing}) {
		t.Errorf("the buttons are %q", shown)
	}
	p.press("Watch: " + thing)
	p.caughtUp()
	p.until(`document.body.textContent.includes(` + quoted("Watching: "+thing) + `)`)
}
