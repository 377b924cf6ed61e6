package lastbreath

import "testing"

func TestLB24_SceneGoesOnUntilTheIntentsCardHasAPenny(t *testing.T) {
	tb := planning(t, 1)
	tb.deal(1)
	tb.Do(ann, &MakeFact{Name: "fuel"})
	tb.Do(gm, &EndTurn{})
	tb.deal(1)
	tb.Do(ann, &Place{Card: tb.named("Fuel").ID})
	tb.Do(gm, &EndTurn{})
	tb.wantPhase(Between)
}

func TestLB24_SceneGoesOnWhileTheGMHoldsACardOrADoomPennyIsDown(t *testing.T) {
	tb := between(t, 1)
	van, fire := tb.ours(Resource, "Van", 0), tb.theirs(Crisis, "Fire", 1)
	tb.Do(ann, &OpenSurvival{Aim: Aim{Card: Food}})
	tb.turn()
	tb.deal(1)
	tb.Do(ann, &Place{Card: fire})
	tb.gmStep(1)
	tb.Do(gm, &Doom{Card: van})
	tb.Do(gm, &EndTurn{})
	tb.wantPhase(Planning)
	tb.turn()
	tb.wantPhase(Between)
}

func TestLB24_PlayersGiveUpOrChangeTheIntentOnlyAfterATurn(t *testing.T) {
	tb := planning(t, 1)
	tb.Refused(ann, &GiveUp{}, "not_now")
	tb.Refused(ann, &ChangeIntent{Aim: Aim{Name: "Van"}}, "not_now")
	tb.turn()
	tb.Do(ann, &ChangeIntent{Aim: Aim{Name: "Van"}})
	want(tb, "intent", tb.s.Scene.Intent.Text, "Find Van")
	tb.Do(ann, &GiveUp{})
	tb.wantPhase(Between)
}

func TestLB24_GivingUpDropsOnlyTheIntentWhileTheGMHoldsACard(t *testing.T) {
	tb := planning(t, 1)
	fire := tb.theirs(Crisis, "Fire", 1)
	tb.turn()
	tb.Do(ann, &GiveUp{})
	entries := tb.Entries(ann)
	want(tb, "chip", entries[len(entries)-1].Chip, "Leaving once the trouble is over")
	tb.Refused(ann, &GiveUp{}, "no_intent")
	tb.deal(1)
	tb.Do(ann, &Place{Card: fire})
	tb.Do(gm, &EndTurn{})
	tb.wantPhase(Between)
}

func TestLB24_CardsAndDoomPenniesWaitForTheNextSurvivalScene(t *testing.T) {
	tb := planning(t, 2)
	van, fire := tb.ours(Resource, "Van", 0), tb.theirs(Crisis, "Fire", 2)
	tb.roll("22222", "12222", "12")
	tb.gmStep(0)
	tb.Do(gm, &Doom{Card: van})
	tb.Do(gm, &EndTurn{})
	tb.Do(ann, &BreakOff{})
	tb.Do(ann, &Pass{})
	tb.Do(ben, &Pass{})
	tb.Do(ann, &OpenSurvival{Aim: Aim{Card: Food}})
	tb.wantOurs(van, 0)
	tb.turn()
	tb.wantGone(van)
	tb.wantTheirs(fire, 2)
}

func TestLB24_SceneEndsIfNobodyRolls(t *testing.T) {
	tb := planning(t, 1)
	tb.theirs(Crisis, "Fire", 2)
	tb.score(ann, 2, 3)
	tb.Do(ann, &SitOut{})
	tb.wantPhase(Between)
}

func TestLB25_CorpsesCostOneCleanEachScene(t *testing.T) {
	tb := planning(t, 1)
	tb.ours(Corpse, "A body", 0)
	tb.ours(Corpse, "Another body", 0)
	tb.turn()
	tb.turn()
	tb.wantStores(5, 5, 5, 5)
	tb.Do(ann, &GiveUp{})
	tb.wantStores(5, 5, 5, 4)
	tb.Do(ann, &OpenSurvival{Aim: Aim{Card: Food}})
	tb.turn()
	tb.wantStores(5, 5, 5, 3)
}

func TestLB25_CorpseThatFellOrWasClearedInTheLastTurnCostsNothing(t *testing.T) {
	tb := planning(t, 1)
	tb.lose("dies")
	tb.Do(ann, &GiveUp{})
	tb.wantStores(5, 5, 5, 5)
	tb.Do(ann, &OpenSurvival{Aim: Aim{Card: Food}})
	tb.deal(1)
	tb.Do(ann, &ClearCorpse{Card: tb.named("Rex’s body").ID})
	tb.Do(gm, &EndTurn{})
	tb.wantPhase(Between)
	tb.wantStores(5, 5, 5, 5)
}

func TestLB25_MovingOnLeavesCorpsesBehindAndEmptiesShelter(t *testing.T) {
	tb := between(t, 1)
	tb.ours(Corpse, "A body", 0)
	tb.ours(Corpse, "Another body", 0)
	tb.Do(ann, &MoveOn{})
	want(tb, "a corpse is left", tb.s.holds(isCorpse), false)
	tb.wantStores(5, 5, 0, 5)
	tb.Refused(ann, &MoveOn{}, "nothing_to_leave")
}
