package finaldestination

import (
	"testing"
	"time"

	"vigil/internal/game"
)

func TestFD10_AFivePassesUnlessDifficult(t *testing.T) {
	g := begun(t)
	g.scene(1, agnes, brian, cathy, dave)
	g.roll(gm, &RollSenses{Sense: Hearing, Distracted: []ID{cathy, dave}}, "4444", "1115", "5555", "1116")
	g.is("passed", g.view(gm).Attempt.Alert, []ID{brian, dave})
}

func TestFD12_TheConceptAndWhatIsRiggedAreDeathsAlone(t *testing.T) {
	g := begun(t)
	for _, m := range []game.Move{&Conceive{}, &GiveSign{Who: cathy}, danger(brian), &Kill{Who: brian}, &Aftermath{}, &Advance{To: "climax"}} {
		g.Refused(agnes, m, "gm_only")
	}
	g.Refused(gm, &Conceive{Rigged: []game.Name{"tree"}, Decoys: []game.Name{"Tree"}}, "bad_things")
	g.scene(1, brian)
	g.death(&Adapt{Concept: "A loose chain"})
	g.knows(gm, "A loose chain", true)
	g.knows(brian, "A loose chain", false)
	g.is("things", g.view(brian).Attempt.Things, []string{"shed", "tree"})
}

func TestFD13_SomeoneElseGetsAnOmenAndMayPassItOn(t *testing.T) {
	g := begun(t)
	g.death(&Conceive{})
	g.Refused(gm, &SetScene{Present: []ID{brian}}, "needs_sign")
	g.Refused(gm, &GiveSign{Who: brian}, "is_intended")
	before := g.Log(dave)
	g.roll(gm, &GiveSign{Who: dave}, "4")
	g.is("Dave's log", g.Log(dave), before)
	g.death(&GiveSign{Who: cathy, Omen: "Sawdust", Free: true})
	g.knows(cathy, `"signs":1`, true)
	g.knows(brian, "Sawdust", false)
	g.Do(cathy, &PassOn{Number: 1, To: brian})
	g.knows(brian, "Sawdust", true)
	g.knows(dave, "Sawdust", false)
	g.roll(gm, &GiveSign{Who: willy, Omen: "Crows"}, "5")
	g.knows(dave, "Crows", true)
}

func TestFD13_TheLastAliveGetsNoSign(t *testing.T) {
	g := begun(t)
	for _, id := range visionOrder[:5] {
		g.kill(id).death(&Aftermath{})
	}
	g.death(&Conceive{}, &SetScene{Present: []ID{dave}})
	g.phase(Watching)
}

func TestFD14_APassShowsTheDangerAndLatecomersDoNotRoll(t *testing.T) {
	g := begun(t)
	g.scene(1, brian, cathy)
	g.Refused(gm, &RollSenses{Sense: Speed}, "bad_sense")
	g.roll(gm, &RollSenses{Sense: Sight, Shows: "It leans", Distracted: []ID{cathy}}, five, five)
	g.death(&Arrive{Who: agnes})
	g.knows(brian, "It leans", true)
	g.knows(cathy, "It leans", false)
	g.is("passed", g.view(gm).Attempt.Alert, []ID{brian})
}

func TestFD15_WatchingPassesIfRiggedAndIsOtherwiseDifficult(t *testing.T) {
	g := begun(t).attempt(agnes, brian, cathy)
	g.injure(agnes, Sight)
	g.injure(agnes, Sight)
	g.escape(brian)
	g.death(&Aftermath{})
	g.scene(1, agnes, brian, cathy, dave)
	g.Refused(dave, &Watch{Thing: "tree"}, "cannot_watch")
	g.Do(agnes, &Watch{Thing: "tree"})
	g.Do(brian, &Watch{Thing: "tree"})
	g.Do(cathy, &Watch{Thing: "shed"})
	g.Refused(cathy, &Watch{Thing: "tree"}, "already_watching")
	g.roll(gm, &RollSenses{Sense: Sight}, five, miss) // Cathy and Dave. Agnes is blind.
	g.is("passed", g.view(gm).Attempt.Alert, []ID{brian})
}

func TestFD16_TheFirstToActRollsAndItIsDifficultIfTheySensedNothing(t *testing.T) {
	g := begun(t).attempt(brian, cathy, dave)
	g.death(&Arrive{Who: agnes}, &TellBeat{Danger: Danger{Who: brian, Skill: Speed, Barred: []ID{dave}}})
	g.Refused(dave, &Act{}, "barred")
	g.roll(cathy, &Act{}, five)
	g.Refused(agnes, &Act{}, "too_slow")
	g.death(danger(brian))
	g.roll(agnes, &Act{}, five)
	g.phase(Harming)
}

func TestFD16_ALostSkillCannotBeOffered(t *testing.T) {
	g := begun(t).attempt(brian, cathy, dave)
	g.injure(cathy, Smell)
	g.injure(cathy, Speed)
	g.death(danger(brian))
	g.Refused(cathy, &Act{}, "no_dice")
}

func TestFD17_UnhelpedTheOneInDangerRollsDifficult(t *testing.T) {
	for seat, end := range map[game.Seat]game.Move{cathy: &Hold{}, gm: &CallTime{}} {
		g := begun(t).attempt(brian, cathy)
		g.death(danger(brian))
		_, running := g.s.Timer()
		g.is("a countdown by default", running, false)
		g.Refused(brian, &Act{}, "in_danger")
		g.roll(seat, end, five)
		g.phase(Harming)
	}
}

func TestFD17_TheHelplessFailWithoutDiceWhenTheCountdownEnds(t *testing.T) {
	g := lobby(t, nil, "countdown=10").open(byVision).attempt(brian, cathy)
	g.death(&TellBeat{Danger: Danger{Who: brian, Skill: Speed, Helpless: true}})
	timer, running := g.s.Timer()
	g.is("ten seconds to act", running && timer.Until == 10*time.Second, true)
	g.death(&game.TimeUp{})
	g.phase(Harming)
	g.is("no dice", g.view(gm).Attempt.Beats[0].Roll == nil, true)
}

func TestFD18_HarmFallsOnTheRollerTheEndangeredOrAGroup(t *testing.T) {
	g := begun(t).attempt(brian, cathy, dave)
	g.death(danger(dave))
	g.roll(cathy, &Act{}, miss)
	g.Refused(gm, &Kill{Who: brian}, "not_in_danger")
	g.Refused(gm, &Injure{Who: brian, Score: Smell}, "not_in_danger")
	g.death(&Injure{Who: cathy, Score: Smell})
	g.alone(danger(dave), miss)
	g.death(&InjureGroup{Scores: map[ID]Score{cathy: Hearing, dave: Hearing}}, danger(dave))
	g.roll(brian, &Act{}, miss)
	g.death(&Kill{Who: brian})
	g.harm(map[ID]Scores{cathy: {Smell: 1}, dave: {Hearing: 1}}, brian)
}

func TestFD19_AnAttemptEndsAfterThreeBeatsOrADeath(t *testing.T) {
	g := begun(t).attempt(brian)
	g.Refused(gm, &Aftermath{}, "not_now")
	g.escape(brian)
	g.is("beats", len(g.view(gm).Attempt.Beats), 3)
	g.Refused(gm, danger(brian), "three_beats")
	g.death(&Aftermath{})
	g.kill(cathy, dave).Refused(gm, danger(dave), "not_now")
	g.death(&Aftermath{})
	g.next(willy)
}

func TestFD20_SeveralVictimsDieInOrderAndTheUnreachedAreNotSkipped(t *testing.T) {
	g := begun(t)
	g.Refused(gm, &Conceive{Victims: 2}, "one_victim")
	g.death(&Advance{To: "crescendo"}, &Conceive{Victims: 3}, &GiveSign{Who: dave, Free: true})
	g.Refused(gm, &SetScene{Present: []ID{brian, cathy}}, "intended_absent")
	g.death(&SetScene{Present: []ID{brian, cathy, willy}}, &RollSenses{Sense: Sight})
	g.alone(danger(cathy), miss)
	g.Refused(gm, &Kill{Who: cathy}, "not_the_intended")
	g.death(&Injure{Who: cathy, Score: Smell})
	g.alone(danger(brian), six)
	g.death(&NextVictim{})
	g.alone(danger(cathy, brian), miss)
	g.Refused(gm, &Kill{Who: brian}, "not_the_intended")
	g.death(&Kill{Who: cathy}, &Aftermath{})
	g.next(willy)
}

func TestFD21_InjuriesTakeADotThenAScoreThenTheIntendedsLife(t *testing.T) {
	for _, id := range []ID{brian, cathy} {
		g := begun(t).attempt(brian, cathy)
		g.injure(id, Smell)
		g.harm(map[ID]Scores{id: {Smell: 1}})
		g.injure(id, Hearing)
		g.alone(danger(id), miss)
		g.Refused(gm, &Injure{Who: id, Score: Hearing}, "bad_score")
		g.death(&Injure{Who: id, Score: Strength}, &Aftermath{})
		if id == brian {
			g.harm(map[ID]Scores{id: {Smell: 1, Hearing: 4}}, brian)
		} else {
			g.harm(map[ID]Scores{id: {Smell: 1, Hearing: 4, Strength: 3}})
		}
	}
}

func TestFD18_AFailedBeatCannotBeLetOffWithAnEmptyGroup(t *testing.T) {
	g := begun(t).attempt(brian, cathy)
	g.alone(danger(cathy), miss)
	g.Refused(gm, &InjureGroup{}, "nobody_injured")
	g.Refused(gm, &InjureGroup{Scores: map[ID]Score{brian: "", cathy: ""}}, "nobody_injured")
	g.death(&Correct{Who: cathy, What: Smell})
	g.Refused(gm, &InjureGroup{Scores: map[ID]Score{cathy: Smell}}, "bad_score")
	g.death(&InjureGroup{Scores: map[ID]Score{brian: Smell}})
	g.alone(danger(brian), miss)
	g.death(&InjureGroup{})
	g.harm(map[ID]Scores{brian: {Smell: 1}})
}
