package lastbreath

import (
	"testing"

	"vigil/internal/game"
)

func TestLB1_CharacterStartsWithFightFiveAndPainOne(t *testing.T) {
	tb := lobby(t, 0)
	tb.Do(tb.Join(), &MakeCharacter{Name: "Ida", Gender: "woman", Background: "roofer", Hobby: "choir"})
	want(tb, "sheet", tb.who(ann).Sheet, Sheet{tb.id(ann), ann, "Ida", "woman", "roofer", "choir", 5, 1, Identity{Pronouns: game.They}, Past{Lost: Losses[0], Carries: Keepsakes[0]}})
	tb.wantAttachments(ann)
	want(tb, "most players", Game.MaxPlayers, 4)
}

func TestLB1_CharacterCanBeRewrittenOnlyInTheLobby(t *testing.T) {
	tb := lobby(t, 2)
	tb.Refused(ann, &MakeCharacter{Name: "BEN"}, "name_taken")
	tb.Do(ann, &MakeCharacter{Name: "Ida"})
	want(tb, "name", tb.who(ann).Name, "Ida")
	want(tb, "characters", len(tb.s.Characters), 2)
	tb.Do(gm, &Begin{})
	tb.Refused(ann, &MakeCharacter{Name: "Una"}, "has_character")
}

func TestLB1_FightHasNoCeiling(t *testing.T) {
	tb := meaning(t, 2)
	tb.score(ann, 30, 1)
	tb.share(ann, tb.id(ben), odd(9, 31), "122222", "2")
	tb.wantScore(ann, 31, 1)
}

func TestLB1_FightStopsAtZero(t *testing.T) {
	tb := between(t, 2)
	tb.stock(0, 5, 5, 5)
	tb.score(ann, 1, 1)
	tb.Do(ann, &OpenSurvival{Aim: Aim{Card: Food}})
	tb.roll("2", "12222", "22")
	tb.turn()
	tb.wantScore(ann, 0, 1)
}

func TestLB1_PainStopsAtZero(t *testing.T) {
	tb := meaning(t, 2)
	tb.score(ann, 5, 0)
	tb.share(ann, tb.ours(NPC, "Rex", 0), "122222")
	tb.wantScore(ann, 5, 0)
	tb.wantAttachments(ann, "Ben", "Rex")
}

func TestLB2_SurvivorsAttachAtOnceIfTheyKnewEachOtherAndOtherwiseOnMeeting(t *testing.T) {
	tb := lobby(t, 3)
	tb.Do(gm, &Begin{})
	tb.Do(ann, &Knew{Who: tb.id(ben)})
	tb.wantAttachments(ann, "Ben")
	tb.wantAttachments(ben, "Ann")
	tb.wantAttachments(cat)
	tb.Refused(ben, &Knew{Who: tb.id(ann)}, "already_attached")
	tb.Refused(ben, &Knew{Who: tb.id(ben)}, "unknown_character")
	tb.Do(gm, &Meet{})
	tb.wantAttachments(ann, "Ben", "Cat")
	tb.wantAttachments(cat, "Ann", "Ben")
	tb.wantScore(ann, 5, 1)
	want(tb, "rolls made", tb.Cup.Used.Open, 0)
}

func TestLB2_GMBeginsUnlessNoPersonIsGM(t *testing.T) {
	lobby(t, 0).Refused(gm, &Begin{}, "no_characters")
	lobby(t, 1).Refused(ann, &Begin{}, "gm_only")
	tb := lobby(t, 1, "gm=auto")
	tb.Join()
	tb.Refused(ann, &Begin{}, "not_ready")
	tb.Do(ben, &MakeCharacter{Begin: true})
	tb.wantPhase(Outbreak)
}

func TestLB2_GMCanLeaveSomeoneOutOfOneScene(t *testing.T) {
	tb := planning(t, 2)
	rex := tb.ours(NPC, "Rex", 1)
	tb.Do(gm, &SetPresence{Who: tb.id(ben)})
	tb.Do(gm, &SetPresence{Who: rex})
	tb.Refused(ben, &Plan{}, "not_present")
	tb.roll("12222", "22")
	tb.turn()
	tb.Do(ann, &GiveUp{})
	want(tb, "both are back", tb.s.present(tb.id(ben)) && tb.s.present(rex), true)
}

func TestLB3_EachOddFaceEarnsItsRollerAPenny(t *testing.T) {
	tb := planning(t, 2)
	tb.roll("13524", "24661", "35")
	want(tb, "Ann, Ben and the GM hold", [3]int{tb.who(ann).Hand.Pennies, tb.who(ben).Hand.Pennies, tb.s.GM.Pennies}, [3]int{3, 1, 2})
	tb.Refused(ben, &Place{Card: Food, Count: new(2)}, "not_enough_pennies")
}

func TestLB3_UnspentPenniesAreLost(t *testing.T) {
	tb := planning(t, 1)
	tb.roll("11111", "1")
	tb.turn()
	tb.roll("12222", "2")
	want(tb, "Ann and the GM hold", [2]int{tb.who(ann).Hand.Pennies, tb.s.GM.Pennies}, [2]int{1, 0})
	tb.wantStores(5, 5, 5, 5)
}

func TestLB4_BlankSurvivalRollCostsFightWhenTheTurnEnds(t *testing.T) {
	tb := planning(t, 2)
	tb.roll("24624", "12222", "22")
	tb.gmStep(0)
	tb.wantScore(ann, 5, 1)
	tb.Do(gm, &EndTurn{})
	tb.wantScore(ann, 4, 1)
	tb.wantScore(ben, 5, 1)
}

func TestLB4_BlankSearchRollCostsOnlyTheRoller(t *testing.T) {
	tb := agreeing(t, 2, "Fog")
	tb.Do(ann, &Agree{})
	tb.Rig(odd(0, 10), odd(0, 7))
	tb.Do(ben, &RollSearch{})
	tb.wantScore(ann, 5, 1)
	tb.wantScore(ben, 4, 1)
}

func TestLB4_BlankMeaningRollCostsEitherRoller(t *testing.T) {
	tb := meaning(t, 2)
	tb.share(ann, tb.id(ben), "222222", "222222", "2")
	tb.wantScore(ann, 4, 1)
	tb.wantScore(ben, 4, 1)
}

func TestLB4_BlankMemoryRollCostsOneFightInAll(t *testing.T) {
	for _, option := range []string{"memory=printed", "memory=resist"} {
		tb := planning(t, 1, option)
		tb.gmStep(0)
		tb.remind(ann, tb.theirs(Object, "Ring", 1), "22222", "1")
		tb.Do(gm, &EndTurn{})
		tb.wantScore(ann, 4, 1)
	}
}

func TestLB5_AtFightZeroACharacterTakesNoPartInSurvival(t *testing.T) {
	tb := planning(t, 2)
	tb.score(ben, 0, 1)
	for _, move := range []game.Move{&Plan{}, &Buy{Card: Food}, &Sacrifice{}} {
		tb.Refused(ben, move, "no_fight")
	}
	tb.roll("12222", "22")
	tb.turn()
	tb.wantScore(ben, 0, 1)
}

func TestLB5_AtFightZeroACharacterTakesNoPartInASearch(t *testing.T) {
	tb := between(t, 2)
	tb.score(ben, 0, 1)
	tb.Refused(ben, &OpenSearch{}, "no_fight")
	tb.search(ann, 0, "Fog")
	for _, move := range []game.Move{&Agree{}, &Pledge{Card: Food}, &RollSearch{}, &LeaveSearch{}} {
		tb.Refused(ben, move, "no_fight")
	}
}

func TestLB6_OverwhelmedCharacterCannotRollButTheirPainCounts(t *testing.T) {
	tb := planning(t, 2)
	tb.score(ann, 3, 3)
	tb.score(ben, 3, 4)
	tb.Refused(ann, &SitOut{}, "not_overwhelmed")
	tb.Refused(ben, &Plan{}, "overwhelmed")
	tb.Refused(ben, &Buy{Card: Food}, "overwhelmed")
	tb.roll("122", odd(0, 7))
	tb.turn()
	tb.wantScore(ben, 3, 4)
}

func TestLB6_OverwhelmedCharacterCanSearchAndShare(t *testing.T) {
	tb := between(t, 1)
	tb.score(ann, 2, 3)
	tb.search(ann, 0, "Fog")
	tb.succeed(ann)
	tb.Do(gm, &Reveal{Name: "Rex"})
	tb.Do(ann, &OpenMeaning{})
	tb.share(ann, tb.named("Rex").ID, "12", "222")
	tb.wantScore(ann, 2, 2)
}
