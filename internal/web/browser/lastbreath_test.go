package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
)

// tragedy steers a game of Last Breath: Ann's character comes to love two strangers, loses both, is worn
// down by want and memory, and gives her life. Ben's lives to tell it.
type tragedy struct {
	searched, remembered bool
	strangers            int
}

func find[M game.Move](v *lb.View, tests ...func(M) bool) []game.Offer {
	if listed, ok := game.Find(&v.Frame, tests...); ok {
		return []game.Offer{listed.Offer}
	}
	return nil
}

func loves(c lb.CharacterView, id lb.ID) bool {
	return slices.ContainsFunc(c.Attachments, func(a lb.Attachment) bool { return a.ID == id })
}

func (plot *tragedy) player(v *lb.View, heroine bool) []game.Offer {
	her := v.Characters[0]
	mourning, loved := her.Pain >= 2, len(her.Attachments) == 3
	unloved := slices.ContainsFunc(v.Cards, func(c lb.CardView) bool { return c.Friend() && !loves(her, c.ID) })
	var wishes []game.Offer
	wish := func(when bool, offers []game.Offer) {
		if when {
			wishes = append(wishes, offers...)
		}
	}
	wish(true, find[*lb.Sacrifice](v))
	wish(!plot.searched, find[*lb.OpenSearch](v))
	wish(unloved, find[*lb.OpenMeaning](v))
	wish(v.Phase == lb.Weighing, find[*lb.LeaveSearch](v))
	wish(heroine, find(v, func(m *lb.Share) bool { return !loves(her, m.With) }))
	wish(heroine, find[*lb.Pass](v))
	wish(!heroine, find(v, func(m *lb.Share) bool { return m.With == her.ID }))
	wish(loved, find(v, func(m *lb.Buy) bool {
		return v.Card(m.Card).Friend() || m.Card == lb.Clean && mourning && plot.remembered
	}))
	wish(true, find(v, func(m *lb.Place) bool { return v.Card(m.Card).Hostile() && v.Card(m.Card).Claim == 0 }))
	wish(loved && (mourning || heroine), find[*lb.Done](v))
	wish(loved, find(v, func(m *lb.Place) bool { return m.Card == lb.Food && v.Card(lb.Food).Pennies < 3 }))
	wish(loved || plot.searched, find[*lb.Done](v))
	return append(wishes, v.Moves...)
}

func (plot *tragedy) gm(v *lb.View) []game.Offer {
	her := v.Characters[0]
	var wishes []game.Offer
	if plot.strangers < 2 {
		wishes = find(v, func(m *lb.Bring) bool { return lb.Kind(m.Kind) == lb.NPC })
	}
	wishes = append(wishes, find(v, func(m *lb.Doom) bool { return loves(her, m.Card) })...)
	if her.Pain >= 2 && !plot.remembered {
		wishes = slices.Concat(wishes, find[*lb.Memory](v), find[*lb.Strengthen](v), find(v, func(m *lb.Bring) bool { return lb.Kind(m.Kind) == lb.Object }))
	}
	return slices.Concat(wishes, find[*lb.EndTurn](v), v.Moves)
}

func (plot *tragedy) saw(move game.Move) {
	switch m := move.(type) {
	case *lb.OpenSearch:
		plot.searched = true
	case *lb.Memory:
		plot.remembered = true
	case *lb.Reveal:
		plot.strangers++
	case *lb.Bring:
		if lb.Kind(m.Kind) == lb.NPC {
			plot.strangers++
		}
	}
}

func TestAGMAndTwoPlayersPlayLastBreathFromOutbreakToEnd(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	gm := s.host("last-breath")
	ann, ben := s.join(gm, "Ann", phone), s.join(gm, "Ben", smallPhone)
	ann.audit("lb character")
	ann.write("[name=name]", "Zoë <b>&")
	ann.play(`{type: "character"}`)
	ben.press("Surprise me")
	ben.until(`document.querySelector("[name=hobby]").value`)
	ben.play(`{type: "character"}`)

	var plot tragedy
	for moves := 0; len(gm.view().Play.(*lb.View).Fallen) == 0; moves++ {
		if moves > 400 || gm.view().Play.Common().Over {
			t.Fatalf("no sacrifice after %d moves:\n%s", moves, gm.story())
		}
		for _, p := range []*page{ann, ben, gm} {
			v := p.current().Play.(*lb.View)
			p.audit("lb " + string(v.Phase) + fmt.Sprint(" ", v.Prompt.Yours))
			if len(v.Moves) == 0 {
				continue
			}
			wishes := plot.player(v, p == ann)
			if p == gm {
				wishes = plot.gm(v)
			}
			p.take(wishes[0])
			plot.saw(wishes[0].Move)
			break
		}
	}
	ann.sees("Carry on as someone else")
	ann.audit("lb replacement")
	ann.play(`{type: "stop"}`)
	ben.play(`{type: "stop"}`)
	gm.write("[name=title]", "What the winter took")
	gm.play(`{type: "epilogue"}`)

	for _, p := range []*page{gm, ann, ben} {
		p.sees("What the winter took")
		p.audit("lb ending")
		for _, passage := range []string{
			"The outbreak", "Survival · Take stock", "· Search", "rolls for the Search", "· Meaning", "as an Attachment.",
			"rolls against the memory", "The doom penny falls due.", "Zoë <b>& dies, so that the others can go on.", "The story stops here.",
		} {
			if !strings.Contains(p.story(), passage) {
				t.Errorf("the story at %d px lacks %q", p.size.width, passage)
			}
		}
	}
}

func TestTheGMSeesEveryCardDuringTheirOwnStepOnASmallLaptop(t *testing.T) {
	t.Parallel()
	gm, ann := spending(newStage(t, 2))
	gm.size = screen{1280, 800}
	gm.do(chromedp.EmulateViewport(gm.size.width, gm.size.height))
	ann.play(`{type: "done"}`)
	for _, move := range []string{
		`{"type": "correct", "target": 0, "what": "hand", "value": 5}`,
		`{"type": "bring", "kind": "crisis", "name": "Fire", "note": "It began in the kitchen."}`,
		`{"type": "bring", "kind": "npc", "name": "Tom"}`,
	} {
		gm.chair().send(move)
	}
	gm.sees("Tom")
	gm.audit("lb gm step")
	cut := eval[[]string](gm, `[...document.querySelectorAll("#board .slot")]
		.filter((card) => card.getBoundingClientRect().bottom > document.getElementById("notes").getBoundingClientRect().bottom)
		.map((card) => card.querySelector(".name").textContent)`)
	if len(cut) > 0 {
		t.Errorf("the GM must scroll to see %q", cut)
	}
}
