package finaldestination

import (
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
)

func TestAReplaySaysWhichBeatSomeoneGetsClearOf(t *testing.T) {
	g := felling(t, agnes)
	g.Do(agnes, &GetClear{With: brian})
	g.knows(cathy, "Agnes knows what is still to come, and drags Brian clear.", true)
	g.death(&Repeat{})
	g.knows(cathy, "This time Brian is not there to help, and it misses Dave all the same.", true)
	g.knows(cathy, "in the vision, this came next", false)
	g.death(&Repeat{})
	g.knows(cathy, "in the vision, this came next", true)
	g.death(&Repeat{})
	g.knows(cathy, "But this time Brian is not there.", true)

	g = felling(t, dave)
	g.Do(dave, &GetClear{})
	g.knows(cathy, "Dave gets clear.", true)
	g.death(&Repeat{})
	g.knows(cathy, "with nobody in its way", true)

	g = felling(t, dave)
	g.Do(dave, &GetClear{With: brian})
	g.death(&Repeat{}, &Repeat{}, &Repeat{})
	g.knows(cathy, "Brian is not there, and it has no use for Agnes.", true)
}

func TestNoTwoOfTheDeadShareAnEpitaph(t *testing.T) {
	g := begun(t)
	for _, id := range visionOrder[:4] {
		g.kill(id).death(&Aftermath{})
	}
	var said []string
	for _, portrait := range g.view(dave).Cast() {
		if words, _, dead := strings.Cut(portrait.Epitaph, ". "); dead && !slices.Contains(said, words) {
			said = append(said, words)
		}
	}
	g.is("different epitaphs", len(said), 4)
}

func TestAChoiceCanSwayEveryoneButOne(t *testing.T) {
	g := begun(t).doubter(2)
	g.death(&AddNPC{Sheet: sheet("Owen Pike", 44, 181, 0), Belief: new(2)})
	effects := []game.Effect{{What: OfBelief, Who: newcomer, By: 1}, {What: OfOthers, Who: newcomer, By: -1}}
	g.death(&game.Tell{Head: game.Head{Sources: &game.Sources{Scenes: []game.Telling{{Scene: "quarrel", Upshot: game.Upshot{Effects: effects}}}}}})
	g.is("their belief", []int{*g.who(newcomer).Belief, *g.who(newcomer + 1).Belief}, []int{3, 1})
	g.knows(agnes, "Among the others, belief falls: Owen 1", true)
}

func TestTheSummaryHasTheEvidenceAndNoMore(t *testing.T) {
	g := begun(t)
	g.kill(brian).death(&Aftermath{})
	g.survive(cathy, dave)
	summary := strings.Join(g.view(agnes).Summary(false, false), "\n")
	for _, want := range []string{"The dead: Brian Moss, 30, 190 cm", "Deaths in the vision: Brian, Cathy", "1, Brian; 2, one of Cathy and Dave"} {
		g.is(want+" in "+summary, strings.Contains(summary, want), true)
	}
}

func TestAStrangerWhoIsMissedIsStillTold(t *testing.T) {
	g := begun(t)
	g.roll(gm, &OfferFated{Who: agnes, Roll: Sight}, miss)
	g.knows(agnes, "there is a siren", true)
	g.knows(cathy, "there is a siren", false)
}

func TestAnNPCTriesAWayOutInTheThirdPerson(t *testing.T) {
	for label, want := range map[game.Line]string{
		"Throw yourself on your side": "Nora tries to throw themself on their side.",
		"Run back the way you came":   "Nora has one thought: “Run back the way you came”.",
	} {
		g := begun(t).doubter(0).attempt(brian, newcomer)
		g.death(&TellBeat{Danger: Danger{Who: newcomer, Skill: Speed, Ways: []Way{{ID: "out", Label: label, Skill: Speed, For: ForSelf}}}})
		g.knows(brian, want, true)
	}
}
