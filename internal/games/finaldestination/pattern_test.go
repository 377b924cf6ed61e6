package finaldestination

import (
	"slices"
	"testing"

	"vigil/internal/game"
)

func TestFD1_EachRuleOrdersTheCastInEitherDirection(t *testing.T) {
	for by, want := range map[Score][]ID{
		ByVision:  visionOrder,
		ByGiven:   {agnes, brian, cathy, dave, samantha, willy},
		BySurname: {cathy, willy, dave, brian, samantha, agnes},
		ByAge:     {cathy, samantha, brian, agnes, dave, willy},
		ByHeight:  {willy, agnes, cathy, samantha, dave, brian},
	} {
		lobby(t, nil).open(ChoosePattern{Rule: Rule{By: by}}).next(want...)
		want = slices.Clone(want)
		slices.Reverse(want)
		lobby(t, nil).open(ChoosePattern{Rule: Rule{By: by, Reverse: true}}).next(want...)
	}
	lobby(t, nil).open(ChoosePattern{Rule: Rule{By: BySeat}}).next(agnes, brian, cathy, dave)
	lobby(t, nil).open(ChoosePattern{Rule: Rule{By: BySeat, Reverse: true}}).next(dave, cathy, brian, agnes)
}

func TestFD1_DeathsOwnRuleIsPlacedByHandAndLocked(t *testing.T) {
	g := lobby(t, nil).open(ChoosePattern{Rule: Rule{By: ByHand}, Order: []ID{dave, willy, agnes}})
	g.Refused(gm, &ChoosePattern{Rule: Rule{By: ByAge}}, "pattern_locked")
	g.death(&AddNPC{}, &Rank{Who: newcomer, After: dave})
	g.next(dave, newcomer, willy, agnes)
	g.Refused(gm, &Rank{Who: agnes}, "already_placed")
}

func TestFD1_AccentsSortAsExpectedAndTiesGoByFullName(t *testing.T) {
	g := lobby(t, nil).open(ChoosePattern{Rule: Rule{By: ByGiven}})
	g.death(&AddNPC{Sheet: sheet("Émile Roy", 33, 170, 0)})
	g.next(agnes, brian, cathy, dave, newcomer, samantha)
	g = lobby(t, nil).open(ChoosePattern{Rule: Rule{By: ByAge}})
	g.death(&AddNPC{Sheet: sheet("Abe Roy", 20, 170, 0)})
	g.next(newcomer, cathy)
}

func TestFD2_OnlyTheIntendedCanDie(t *testing.T) {
	g := begun(t).attempt(brian, cathy)
	g.alone(danger(cathy), miss)
	g.Refused(gm, &Kill{Who: cathy}, "not_the_intended")
}

func TestFD2_SurvivorsAreSkippedAndTheOrderLoops(t *testing.T) {
	g := begun(t)
	for _, id := range visionOrder {
		g.next(id)
		g.survive(id)
	}
	g.next(visionOrder...)
}

func TestFD2_TheIntendedIsFixedAtConception(t *testing.T) {
	g := lobby(t, nil).open(ChoosePattern{Rule: Rule{By: ByAge}})
	g.death(&Conceive{}, &AddNPC{Sheet: sheet("Abe Roy", 9, 130, 0)})
	g.is("the Intended", g.view(gm).Pattern.Intended, "Cathy Abel")
	g.Refused(gm, &Conceive{}, "already_conceived")
}

func TestFD3_ANewcomerBehindTheLastIntendedWaitsALap(t *testing.T) {
	g := lobby(t, nil).open(ChoosePattern{Rule: Rule{By: ByAge}}).kill(cathy)
	g.death(&Aftermath{}, &AddNPC{Sheet: sheet("Abe Roy", 19, 170, 0)}, &AddNPC{Sheet: sheet("Zoe Roy", 21, 170, 0)})
	g.next(newcomer+1, samantha, brian, agnes, dave, willy, newcomer)
}

func TestFD3_NewcomersGoLastUnderSeatOrVisionOrder(t *testing.T) {
	for _, rule := range []Rule{{BySeat, false}, {BySeat, true}, {ByVision, false}, {ByVision, true}} {
		g := lobby(t, nil).open(ChoosePattern{Rule: rule})
		g.Do(g.Join(), &MakeCharacter{})
		g.is(rule.String(), g.view(gm).Pattern.Queue[6], ID(newcomer))
	}
}

func TestFD4_OneTheoryBetweenAttemptsAnsweredAsDeathLikes(t *testing.T) {
	g := begun(t)
	g.Refused(agnes, &PutTheory{Rule: 13}, "bad_theory")
	g.Do(agnes, &PutTheory{Rule: 1})
	g.is("the true rule fits", g.view(gm).Secrets.Fits, true)
	g.death(&Answer{Verdict: No})
	g.is("verdict", g.view(brian).Theory.Verdict, No)
	g.Refused(brian, &PutTheory{Rule: 2}, "one_theory")
	g.survive(brian)
	g.Do(brian, &PutTheory{Rule: 2})
	g.is("a false rule fits", g.view(gm).Secrets.Fits, false)
}

func TestFD31_TheAssistantInformsAndKeepsHisNature(t *testing.T) {
	g := begun(t)
	g.Refused(gm, &Assistant{Nature: "plumber"}, "bad_nature")
	g.death(&Assistant{Nature: "avatar", Says: "New life wins.", To: cathy})
	g.knows(cathy, "New life wins.", true)
	g.knows(dave, "New life wins.", false)
	g.knows(cathy, natureWords("avatar"), false)
	g.is("natures", len(Natures), 5)
}

func TestFD31_DeathMayInventHisNature(t *testing.T) {
	g := begun(t)
	g.Refused(gm, &Assistant{}, "bad_nature")
	g.death(&Assistant{Truth: "He is Death’s auditor."})
	g.knows(cathy, "auditor", false)
	g.death(&game.Stop{})
	g.knows(cathy, "The mortuary assistant? He is Death’s auditor.", true)
}

func TestFD29_DeathSetsWhatPlacesAStrangerInThePattern(t *testing.T) {
	fated, _ := game.Find[*OfferFated](&begun(t).view(gm).Frame)
	for _, key := range []string{"name", "age", "height", "occupation"} {
		if fated.Field(key).Key == "" {
			t.Errorf("the listed move has no field for the stranger’s %s", key)
		}
	}
}

func TestFD32_StagesGoForwardAndTheClimaxAdmitsNobody(t *testing.T) {
	g := begun(t)
	g.is("stage", g.s.Stage, Beginning)
	g.death(&Advance{To: "climax"})
	g.Refused(gm, &Advance{To: "crescendo"}, "bad_stage")
	g.Refused(gm, &AddNPC{}, "no_new_characters")
	g.Refused(g.Join(), &MakeCharacter{}, "no_new_characters")
	g.death(&Advance{To: "epilogue"})
	g.Refused(gm, &Conceive{}, "game_over")
}

func TestFD32_TheClimaxEndsWhenEachPlayerHasFacedItOrDied(t *testing.T) {
	for _, fatal := range []bool{false, true} {
		g := lobby(t, nil).open(ChoosePattern{Rule: Rule{By: BySeat}})
		g.death(&Advance{To: "climax"})
		for id := ID(agnes); id <= dave; id++ {
			g.phase(Between)
			if fatal {
				g.kill(id).death(&Aftermath{})
			} else {
				g.survive(id)
			}
		}
		g.phase(Over)
	}
}

func TestFD33_DeathWinsTiesAreSharedAndSecretsComeOut(t *testing.T) {
	g := begun(t, cathy).kill(brian)
	g.death(&Aftermath{})
	g.kill(cathy).death(&Aftermath{})
	g.Do(cathy, &BreakChain{})
	g.death(&Spare{})
	g.escape(cathy)
	g.death(&Aftermath{}, &Assistant{Nature: "avatar"}, &game.Stop{})
	for _, words := range []string{"Death wins", "Ann, Cat and Dov lost the fewest", "A rotten trunk", natureWords("avatar"), byVision.String()} {
		g.knows(agnes, words, true)
	}
}

func TestFD33_ADeathCountsIfTheGameStopsBeforeItsAftermath(t *testing.T) {
	g := begun(t).kill(brian)
	g.death(&game.Stop{})
	g.knows(agnes, "Ann, Cat and Dov lost the fewest", true)
	g = begun(t, brian).kill(brian)
	g.death(&game.Stop{})
	g.knows(agnes, "Ann, Ben, Cat and Dov lost the fewest", true)
}
