package browser

import (
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
)

func TestADealtBeatIsWordedForWhoeverDeathPutsInDanger(t *testing.T) {
	t.Parallel()
	s := newStage(t, 3)
	seats := s.seatsFor(fd.Game, true)
	death := seats[1]
	var dealt game.Listed[*fd.TellBeat]
	s.playUntil([]*player{death, seats[0]}, func(v *fd.View) (found bool) {
		dealt, found = game.Find(&v.Frame, func(m *fd.TellBeat) bool { return m.Scene != "" })
		return found
	})
	p := s.open(death, laptop)
	p.press("Use the pack’s words…")
	const form = ":popover-open "
	words := func() string { return eval[string](p, `document.querySelector("`+form+`[name=words]").value`) }
	p.until(`document.querySelector("` + form + `[name=words]")`)
	field, first := dealt.Field("who"), words()
	pick := func(who game.Pick) {
		p.click(`driver.css("` + form + `label:has([name=who][value='` + quoted(who.Value) + `'])")`)
	}
	// The lone player is “you” to the pack, so no name can be swapped for theirs.
	ann := field.Picks[slices.IndexFunc(field.Picks, func(who game.Pick) bool {
		return death.view().Play.(*fd.View).Character(who.Value.(fd.ID)).Player == "Ann"
	})]
	other := field.Picks[slices.IndexFunc(field.Picks, func(who game.Pick) bool { return who != ann && who.Value != dealt.Is.Who })]
	pick(ann)
	if now := words(); strings.Contains(now, ann.Label) || !strings.Contains(strings.ToLower(now), "you") {
		t.Errorf("for Ann it reads %q, and at first %q", now, first)
	}
	pick(other)
	want := field.Refill(other).(*fd.TellBeat)
	if now := words(); now != string(want.Words) || !strings.Contains(now, other.Label) {
		t.Errorf("for %s it reads %q", other.Label, now)
	}
	step := p.view().Step
	p.click(`driver.css("` + form + `[type=submit]")`)
	p.moved(step)
	if told := death.view().Play.(*fd.View).LatestBeat(); told.Who != want.Who || quoted(told.Ways) != quoted(want.Ways) {
		t.Errorf("told %+v, want %+v", told, want)
	}
}
