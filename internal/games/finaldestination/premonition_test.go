package finaldestination

import (
	"strings"
	"testing"

	"vigil/internal/game"
)

// felling plays the first run of the author's example, through its aftermath or rewind.
func felling(t *testing.T, seers ...ID) *table {
	t.Helper()
	g := begun(t, seers...)
	g.next(brian, cathy, willy, samantha, agnes, dave)
	g.death(&Conceive{Place: "The felling site", Rigged: []game.Name{"tree"}, Decoys: []game.Name{"shed"}})
	g.roll(gm, &GiveSign{Who: cathy}, "5")
	g.Do(cathy, &PassOn{Number: 1, To: brian})
	g.death(&SetScene{Present: []ID{brian, cathy, dave}})
	g.Do(cathy, &Watch{Thing: "tree"})
	g.roll(gm, &RollSenses{Sense: Sight, Distracted: []ID{dave}}, five, five)
	g.is("passed Vision", g.view(gm).Attempt.Alert, []ID{brian, cathy})
	g.death(&TellBeat{Danger: Danger{Who: dave, Skill: Strength}})
	g.roll(brian, &Act{}, five)
	g.alone(danger(cathy), miss)
	g.death(&Injure{Who: cathy, Score: Strength})
	g.alone(&TellBeat{Danger: Danger{Who: agnes, Skill: Dexterity, Exposed: []ID{brian}}}, five)
	g.death(&Kill{Who: brian}, &Aftermath{})
	return g
}

var cathyHurt = map[ID]Scores{cathy: {Strength: 1}}

func (g *table) result(lost map[ID]Scores, dead ...ID) {
	g.T.Helper()
	g.phase(Between)
	g.harm(lost, dead...)
	g.next(cathy)
}

func TestTheExampleAsItFirstRuns(t *testing.T) { felling(t).result(cathyHurt, brian) }

func TestTheExampleWhenDaveSeesIt(t *testing.T) {
	g := felling(t, dave)
	g.Do(dave, &GetClear{With: brian})
	g.death(&Repeat{}, &Repeat{}, &Repeat{}, &Aftermath{})
	g.result(cathyHurt)
}

func TestTheExampleWhenBrianSeesIt(t *testing.T) {
	g := felling(t, brian)
	g.Do(brian, &BreakChain{})
	g.death(&Injure{Who: dave, Score: Speed}, &TellBeat{Danger: Danger{Who: agnes, Skill: Dexterity, Defused: true}}, danger(cathy))
	g.roll(brian, &Act{}, five)
	g.death(&Kill{Who: brian}, &Aftermath{})
	g.result(map[ID]Scores{dave: {Speed: 1}}, brian)
}

func TestTheExampleWhenAgnesSeesIt(t *testing.T) {
	g := felling(t, agnes)
	g.death(&Repeat{}, &Repeat{})
	g.Do(agnes, &BreakChain{})
	g.death(&Spare{}, &Aftermath{})
	g.result(cathyHurt)
}

func TestFD22_TheKilledSpendFirstThenTheHurtThenWitnesses(t *testing.T) {
	g := felling(t, agnes, brian, cathy)
	for _, seer := range []ID{brian, cathy, agnes} {
		g.is("seer", g.view(gm).Attempt.Informed, []ID{seer})
		g.hidden(seer, 1, 0)
		g.death(&Repeat{}, &Repeat{}, &Repeat{}, &Aftermath{})
	}
	g.result(cathyHurt, brian)
}

func TestFD22_NothingIsSpentByTheAbsentOrOnAnothersInjury(t *testing.T) {
	g := begun(t, dave).attempt(brian, dave)
	g.injure(brian, Smell)
	g.escape(brian)
	g.death(&Aftermath{})
	g.kill(cathy).death(&Aftermath{})
	g.phase(Between)
	g.hidden(dave, 1, 1)
}

func TestFD23_ARewindUndoesHarmButNotWhatWasLearned(t *testing.T) {
	g := felling(t, dave)
	g.harm(nil)
	g.next(brian)
	g.hidden(dave, 1, 0)
	g.knows(cathy, `"signs":1`, true)
	g.is("passed Vision", g.view(gm).Attempt.Alert, []ID{brian, cathy})
	g.Do(dave, &Warn{Whom: cathy})
	g.Refused(cathy, &Warn{Whom: brian}, "not_the_seer")
	g.is("informed", g.view(gm).Attempt.Informed, []ID{dave, cathy})
}

func TestFD24_AnUnchangedBeatRepeatsUnlessDeathRollsAfresh(t *testing.T) {
	g := felling(t, dave)
	g.death(&Repeat{}, &Repeat{})
	g.harm(cathyHurt)
	g.is("no dice", g.view(gm).Attempt.Beats[1].Roll == nil, true)
	g.roll(gm, &Reroll{}, six)
	g.death(&Aftermath{})
	g.result(cathyHurt)
}

func TestFD24_ASecondPremonitionRepeatsAnEscapeAsAnEscape(t *testing.T) {
	g := felling(t, brian, cathy)
	g.Do(brian, &GetClear{})
	g.death(&Repeat{}, &Repeat{}, &Repeat{}, &Aftermath{})
	g.death(&Repeat{}, &Repeat{}, &Repeat{})
	g.is("it is told so", strings.Contains(g.Log(gm), "is out of its way when it comes"), true)
	g.harm(cathyHurt)
}

func TestFD25_EachWhoKnowsMakesOneChange(t *testing.T) {
	g := felling(t, dave)
	g.Refused(cathy, &GetClear{}, "not_informed")
	g.Do(dave, &GetClear{With: brian})
	g.Refused(dave, &BreakChain{}, "already_changed")
	g.Do(dave, &Warn{Whom: cathy})
	g.Do(cathy, &GetClear{})
	g.death(&Repeat{}, &Repeat{}, &Repeat{}, &Aftermath{})
	g.result(nil)
}

func TestFD25_OnlyABrokenChainLetsABeatBeDefused(t *testing.T) {
	defused := &TellBeat{Danger: Danger{Who: brian, Skill: Speed, Defused: true}}
	begun(t).attempt(brian).Refused(gm, defused, "cannot_defuse")
	g := felling(t, dave)
	g.Do(dave, &BreakChain{})
	g.Refused(gm, &Kill{Who: brian}, "not_now")
	g.death(&Spare{}, defused)
	g.is("still alert", len(g.view(gm).Attempt.Alert), 0)
	g.Refused(gm, defused, "cannot_defuse")
}

func TestFD26_AMeddlerFailsEveryRollAndCannotBeSaved(t *testing.T) {
	g := felling(t, dave)
	g.Refused(cathy, &Meddle{}, "needs_confirmation")
	g.Refused(dave, &Meddle{Confirm: true}, "already_informed")
	g.Do(cathy, &Meddle{Confirm: true})
	g.death(&Repeat{}, &Repeat{}, &Repeat{}, &Aftermath{})
	g.scene(1, cathy, dave)
	g.Do(cathy, &Watch{Thing: "tree"})
	g.roll(gm, &RollSenses{Sense: Sight}, six)
	g.is("passed", g.view(gm).Attempt.Alert, []ID{dave})
	g.death(danger(cathy))
	g.Do(dave, &Act{})
	g.phase(Harming)
	g.is("no dice", g.view(gm).Attempt.Beats[0].Roll == nil, true)
}

// marked is a replay, foreseen by Agnes, of an attempt that killed Cathy after she had acted without cause.
func marked(t *testing.T) *table {
	t.Helper()
	g := felling(t, dave)
	g.Do(cathy, &Meddle{Confirm: true})
	g.death(&Repeat{}, &Repeat{}, &Repeat{}, &Aftermath{}, &Correct{Who: agnes, What: Premonitions, Value: 1})
	g.scene(1, agnes, cathy)
	g.roll(gm, &RollSenses{Sense: Sight}, five)
	g.death(danger(cathy))
	g.Do(agnes, &Hold{})
	g.death(&Kill{Who: cathy}, &Aftermath{})
	g.phase(Foreseeing)
	return g
}

func TestFD26_AMeddlerCannotBeDraggedClear(t *testing.T) {
	g := marked(t)
	g.Do(agnes, &GetClear{With: cathy})
	g.is("clear", g.view(gm).Attempt.Clear, []ID{agnes})
	g.death(&Repeat{}, &Aftermath{})
	g.harm(cathyHurt, brian, cathy)
}

func TestFD26_BreakingTheChainDoesNotSaveAMeddler(t *testing.T) {
	g := marked(t)
	g.Do(agnes, &BreakChain{})
	g.is("a new course", g.view(gm).Attempt.NewCourse, false)
	g.is("changed", g.s.Attempt.Changed, []ID{agnes})
	g.death(&Kill{Who: cathy})
}

func TestFD26_ADangerToAMeddlerCannotBeDefused(t *testing.T) {
	g := marked(t)
	g.roll(gm, &Reroll{})
	g.Do(agnes, &Hold{})
	g.death(&Injure{Who: cathy, Score: Smell})
	g.s.Attempt.NewCourse = true
	g.Refused(gm, &TellBeat{Danger: Danger{Who: cathy, Skill: Speed, Defused: true}}, "cannot_be_saved")
}

func TestFD26_AMeddlersForeseenPassBecomesAFailure(t *testing.T) {
	g := felling(t, dave)
	g.Do(brian, &Meddle{Confirm: true})
	g.death(&Repeat{})
	g.phase(Harming)
	g.death(&Injure{Who: dave, Score: Speed})
	g.phase(Foreseeing)
}

func TestFD23_SomeoneWhoWasElsewhereCanArriveAndBeWarned(t *testing.T) {
	g := felling(t, dave)
	g.Refused(dave, &Warn{Whom: willy}, "not_present")
	g.death(&Arrive{Who: willy})
	g.Do(dave, &Warn{Whom: willy})
	g.death(&GetClear{Who: willy, With: brian}, &Repeat{}, &Repeat{}, &Repeat{}, &Aftermath{})
	g.result(cathyHurt)
}
