package finaldestination

import (
	"strings"
	"testing"

	"vigil/internal/game"
)

var threeWays = []Way{
	{ID: "tackle", Label: "Tackle him", Skill: Speed, For: ForHelper},
	{ID: "lift", Label: "Lift it", Skill: Strength, Hard: true},
	{ID: "jump", Label: "Jump", Skill: Dexterity, For: ForSelf},
}

func withWays(who ID) *TellBeat {
	return &TellBeat{Danger: Danger{Who: who, Skill: Speed, Ways: threeWays}}
}

func (g *table) doubter(belief int) *table {
	g.death(&AddNPC{Sheet: sheet("Nora Quill", 33, 168, 0), Belief: &belief})
	return g
}

func TestEachWayHasItsOwnOddsAndTheOneInDangerChoosesLast(t *testing.T) {
	g := begun(t).attempt(brian, cathy)
	g.death(withWays(brian))
	g.Refused(brian, &Act{Way: "jump"}, "in_danger")
	g.Refused(cathy, &Act{Way: "jump"}, "no_way")
	ways := g.view(cathy).Attempt.Ways
	g.is("the odds", []string{ways[0].Odds, ways[1].Odds}, []string{"70%", "42%"})
	g.Do(cathy, &Hold{})
	g.Refused(brian, &Act{Way: "tackle"}, "no_way")
	g.roll(brian, &Act{Way: "jump"}, five)
	g.phase(Harming)
}

func TestEveryHelperIsWarnedAlike(t *testing.T) {
	g := begun(t).attempt(brian, cathy, dave)
	g.death(withWays(dave))
	for _, seat := range []game.Seat{brian, cathy} { // Brian is the Intended.
		var risks []string
		for _, offer := range g.view(seat).Moves {
			if _, acts := offer.Move.(*Act); acts {
				risks = append(risks, offer.Risk())
			}
		}
		const warning = "If it is your turn, failing can kill you."
		g.is("the risks", risks, []string{warning, warning})
	}
}

func TestWhoeverPassesOnAnOmenDoesNotReadItAgain(t *testing.T) {
	g := begun(t)
	g.death(&Conceive{}, &GiveSign{Who: cathy, Omen: "Sawdust", Free: true})
	g.Do(cathy, &PassOn{Number: 1})
	for _, seat := range []game.Seat{brian, cathy} {
		g.is("readings", strings.Count(g.Log(seat), "Sawdust"), 1)
	}
}

func TestOnlyABelieverHelpsAndCallingOrHoldingBackCostsBelief(t *testing.T) {
	g := begun(t).doubter(2).attempt(brian, cathy, newcomer)
	g.death(withWays(brian))
	g.roll(cathy, &Act{Call: newcomer}, five)
	g.is("belief after a call", *g.who(newcomer).Belief, 1)
	g.death(withWays(brian))
	g.Refused(cathy, &Act{Call: newcomer}, "does_not_believe")
	g.Refused(gm, &Act{Who: newcomer}, "does_not_believe")
	g.Do(cathy, &Hold{})
	g.is("belief after holding back", *g.who(newcomer).Belief, 0)
}

func TestAStakedTheoryIsProvedByTwoAttemptsOrBrokenByOne(t *testing.T) {
	g := begun(t).doubter(2)
	g.Do(agnes, &PutTheory{Rule: 2})
	g.death(&Answer{Verdict: Staked})
	g.survive(brian)
	g.is("a wrong theory", g.view(agnes).Theory.Tested, Disproved)
	g.is("belief", *g.who(newcomer).Belief, 1)
	g.Do(agnes, &PutTheory{Rule: 1})
	g.death(&Answer{Verdict: Staked})
	g.survive(cathy)
	g.is("after one attempt", g.view(agnes).Theory.Tested, Holds)
	g.survive(willy)
	g.is("after two", g.view(agnes).Theory.Confirmed, Rules[0])
}

func TestRecordsAreSecretUntilTheyAreFound(t *testing.T) {
	g, file := lobby(t, nil), &File{}
	for i := range samantha {
		file.Records = append(file.Records, Records{Row: 1 + i, Ticket: 7777 - i, Birthday: 32})
	}
	g.death(&Begin{}, file, &ChoosePattern{Rule: Rule{By: ByTicket}}, &TellVision{Seer: dave, Order: visionOrder}, &Save{})
	g.next(samantha, willy)
	g.knows(agnes, "7777", false)
	g.Refused(agnes, &PutTheory{Rule: 15}, "bad_theory")
	g.death(&Uncover{Kind: ByTicket})
	g.knows(agnes, "Agnes 7777", true)
	g.is("her records", g.view(agnes).Character(agnes).Records, Records{Ticket: 7777})
	g.Do(agnes, &PutTheory{Rule: 15})
}

func TestTheGroupHasOnePlanAndARefugeEasesTheRollAlone(t *testing.T) {
	g := begun(t)
	g.death(&OfferErrands{Errands: []Errand{{Who: agnes, Kind: Refuge, For: brian, Label: "Hide", Where: "A hut"}, {Who: dave, Kind: Guard, For: brian, Label: "Guard", Where: "A hut"}}})
	g.Do(agnes, &Choose{Errand: 1})
	g.Refused(dave, &Choose{Errand: 1}, "one_plan")
	g.attempt(brian).alone(danger(brian), five)
	g.phase(Telling)
}

func TestAGuardNeedsOnlyAFiveForTheirWardAndNobodyElse(t *testing.T) {
	g := begun(t)
	g.death(&OfferErrands{Errands: []Errand{{Who: agnes, Kind: Guard, For: brian, Label: "Guard", Where: "A hut"}}})
	g.Do(agnes, &Choose{Errand: 1})
	g.scene(1, agnes, brian, cathy)
	g.roll(gm, &RollSenses{Sense: Sight}, miss, miss, miss)
	g.death(withWays(brian))
	g.roll(agnes, &Act{Way: "lift"}, five)
	g.phase(Telling)
	g.death(withWays(cathy))
	g.roll(agnes, &Act{Way: "tackle"}, five)
	g.phase(Harming)
}

func TestWhoeverHasLostTheSkillForEveryWayFailsWithNoDice(t *testing.T) {
	g := begun(t).attempt(brian, cathy)
	g.injure(cathy, Dexterity)
	g.injure(cathy, Dexterity)
	g.death(&TellBeat{Danger: Danger{Who: cathy, Skill: Speed, Ways: []Way{threeWays[0], threeWays[2]}, Barred: []ID{brian}}})
	check := g.s.Attempt.beat().Check
	g.is("the check", []any{check.Way, check.Why}, []any{game.Word("jump"), NoDice})
}

func TestMakingThingsSafeCostsTheWardsBelief(t *testing.T) {
	g := begun(t).doubter(2)
	g.death(&OfferErrands{Errands: []Errand{{Who: agnes, Kind: MakeSafe, For: newcomer, Label: "Fuss", Where: "A hut"}}})
	g.Do(agnes, &Choose{Errand: 1})
	g.is("belief", *g.who(newcomer).Belief, 1)
}

func takeGamble() game.Move {
	taken := game.Upshot{Effects: []game.Effect{{What: OfGamble, By: 1}}}
	return &game.Tell{Head: game.Head{Text: "They shake on it.", Sources: &game.Sources{Scenes: []game.Telling{{Scene: "gamble", Upshot: taken}}}}}
}

func TestASoundGambleEasesEveryRollAndALieHardensIt(t *testing.T) {
	for edge, want := range map[int][]string{1: {"70%", "70%"}, -1: {"42%", "42%"}} {
		g := begun(t)
		g.Refused(gm, &Conceive{Edge: edge}, "no_gamble")
		g.death(takeGamble(), &Conceive{Edge: edge}, &GiveSign{Who: samantha, Free: true}, &SetScene{Present: []ID{brian, cathy}})
		g.roll(gm, &RollSenses{Sense: Sight}, five, five)
		g.death(withWays(brian))
		ways := g.view(cathy).Attempt.Ways
		g.is("the odds", []string{ways[0].Odds, ways[1].Odds}, want)
	}
}

func TestATitleOrASuffixIsNotWhatANameIsSortedBy(t *testing.T) {
	g := lobby(t, nil)
	g.death(&AddNPC{Sheet: sheet("Mrs Anjali Patel", 81, 150, 0)}, &AddNPC{Sheet: sheet("Martin Zane Jr.", 30, 180, 0)})
	g.open(ChoosePattern{Rule: Rule{By: BySurname, Reverse: true}}).next(newcomer+1, agnes)
	g.is("called", g.who(newcomer).Called, "Mrs Patel")
	g.is("pronouns", g.who(newcomer).Pronouns, game.They)
}
