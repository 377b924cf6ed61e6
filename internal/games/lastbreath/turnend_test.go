package lastbreath

import (
	"testing"

	"vigil/internal/game"
)

func TestLB18_PlayerWhoLostFightMayStopForAMeaningScene(t *testing.T) {
	tb := planning(t, 2)
	tb.roll("22222", "12222", "22")
	tb.turn()
	tb.Refused(ben, &BreakOff{}, "not_shaken")
	tb.Do(ann, &BreakOff{})
	want(tb, "scene", tb.s.Scene.Kind, Meaning)
}

func TestLB18_ChanceToStopLastsOneTurn(t *testing.T) {
	tb := planning(t, 2)
	tb.roll("22222", "12222", "22")
	tb.turn()
	tb.turn()
	tb.Refused(ann, &BreakOff{}, "not_shaken")
}

func TestLB18_RestockingComesBeforeStopping(t *testing.T) {
	tb := firstTurn(t, 2)
	tb.roll("22222", "12222", "22222")
	tb.turn()
	tb.Refused(ann, &BreakOff{}, "must_restock")
}

func TestLB19_EmptyStoresCostEveryoneOneFightATurnAfterTheFirst(t *testing.T) {
	tb := firstTurn(t, 2)
	tb.turn()
	tb.wantScore(ann, 5, 1)
	tb.turn()
	tb.wantScore(ann, 4, 1)
	tb.wantScore(ben, 4, 1)
}

func TestLB19_SameStoreMustBeEmptyAtBothEndsOfTheTurn(t *testing.T) {
	tb := between(t, 1)
	tb.stock(0, 1, 5, 5)
	tb.Do(ann, &OpenSurvival{Aim: Aim{Card: Food}})
	tb.Do(ann, &Buy{Card: Water})
	tb.deal(1)
	tb.Do(ann, &Place{Card: Food})
	tb.Do(gm, &EndTurn{})
	tb.wantStores(1, 0, 5, 5)
	tb.wantScore(ann, 5, 1)
}

func TestLB20_EmptyStoreEndsTheSceneAndTheNextMustRestock(t *testing.T) {
	tb := planning(t, 2)
	tb.stock(5, 1, 5, 5)
	tb.gmStep(0)
	tb.Do(gm, &Attack{Card: tb.theirs(Crisis, "Leak", 2), Target: Water})
	tb.Do(gm, &EndTurn{})
	tb.wantPhase(Between)
	for _, move := range []game.Move{&OpenMeaning{}, &OpenSearch{}, &OpenSurvival{Aim: Aim{Name: "Van"}}, &OpenSurvival{Aim: Aim{Card: Food}}} {
		tb.Refused(ann, move, "must_restock")
	}
	tb.Do(ann, &OpenSurvival{Aim: Aim{Card: Water}})
	tb.turn()
	tb.wantPhase(Planning)
}

func TestLB20_FirstSceneCountsAsRestocking(t *testing.T) {
	tb := firstTurn(t, 1)
	tb.turn()
	tb.wantPhase(Planning)
	want(tb, "scene", tb.s.Scene.Number, 1)
}

func TestLB20_RestockingWaitsIfNobodyCanMakeAnOrdinaryRoll(t *testing.T) {
	for kind, move := range map[SceneKind]game.Move{Meaning: &OpenMeaning{}, Searching: &OpenSearch{}} {
		tb := between(t, 2)
		tb.stock(0, 5, 5, 5)
		tb.score(ann, 2, 3)
		tb.score(ben, 0, 1)
		tb.Do(ann, move)
		want(tb, "scene", tb.s.Scene.Kind, kind)
	}
}

// lose has Ann grow attached to Rex, and plays until his doom penny has fallen due.
func (tb *table) lose(fate game.Word) ID {
	tb.T.Helper()
	rex := tb.ours(NPC, "Rex", 0)
	tb.attach(ann, rex)
	tb.gmStep(1)
	tb.Do(gm, &Doom{Card: rex, Fate: fate})
	tb.Do(gm, &EndTurn{})
	tb.turn()
	return rex
}

func TestLB21_DeadNPCLeavesACorpseAndPainsThoseAttached(t *testing.T) {
	tb := planning(t, 2)
	rex := tb.lose("dies")
	tb.wantGone(rex)
	want(tb, "kind", tb.named("Rex’s body").Kind, Corpse)
	tb.wantScore(ann, 5, 2)
	tb.wantScore(ben, 5, 1)
	tb.wantAttachments(ann, "Ben", "Rex dies")
	tb.Do(ann, &GiveUp{})
	tb.Refused(ann, &OpenSearch{For: rex}, "not_missing")
}

func TestLB21_NPCWhoFledStaysListedAndGivesNoDice(t *testing.T) {
	tb := planning(t, 1)
	tb.lose("flees")
	tb.wantScore(ann, 5, 2)
	tb.wantAttachments(ann, "Rex flees")
	want(tb, "a corpse is left", tb.s.holds(isCorpse), false)
	tb.gmStep(0)
	tb.remind(ann, tb.theirs(Object, "Collar", 1), "12222", "11")
}

func TestLB21_FindingAnNPCWhoFledLowersNoPain(t *testing.T) {
	tb := planning(t, 1)
	rex := tb.lose("flees")
	tb.Do(ann, &GiveUp{})
	tb.search(ann, rex, "Fog")
	tb.succeed(ann)
	tb.wantTheirs(rex, 0)
	tb.wantAttachments(ann, "Rex")
	tb.wantScore(ann, 5, 2)
	want(tb, "missing", len(tb.s.Missing), 0)
}

func TestLB22_NPCChangesSidesWithOnlyThePlayersPenniesOnThem(t *testing.T) {
	tb := planning(t, 1)
	rex, juno, otto := tb.theirs(NPC, "Rex", 0), tb.theirs(NPC, "Juno", 0), tb.theirs(NPC, "Otto", 1)
	tb.deal(4)
	tb.Do(ann, &Place{Card: rex, Count: new(2)})
	tb.Do(ann, &Place{Card: juno})
	tb.Do(ann, &Place{Card: otto})
	tb.gmStep(1)
	tb.Do(gm, &Strengthen{Card: juno})
	tb.wantTheirs(rex, 0)
	tb.Do(gm, &EndTurn{})
	tb.wantOurs(rex, 2)
	tb.wantTheirs(juno, 1)
	tb.wantTheirs(otto, 0)
}

func TestLB23_ObjectsPassOnceEveryoneWithFightHasFacedAMemory(t *testing.T) {
	tb := planning(t, 3)
	tb.score(cat, 0, 1)
	ring, keys := tb.theirs(Object, "Ring", 4), tb.theirs(Object, "Keys", 1)
	tb.gmStep(0)
	tb.remind(ann, ring, odd(1, 7), "1")
	tb.Do(gm, &EndTurn{})
	tb.wantTheirs(ring, 3)
	tb.gmStep(0)
	tb.remind(ben, ring, odd(1, 7), "1")
	tb.Do(gm, &EndTurn{})
	tb.wantOurs(ring, 2)
	tb.wantOurs(keys, 1)
}

func TestLB23_NPCOrCrisisKeepsTheObjectsWithTheGM(t *testing.T) {
	for _, kind := range []Kind{NPC, Crisis} {
		tb := planning(t, 1)
		ring := tb.theirs(Object, "Ring", 2)
		tb.theirs(kind, "Wolf", 1)
		tb.gmStep(0)
		tb.remind(ann, ring, "12222", "1")
		tb.Do(gm, &EndTurn{})
		tb.wantTheirs(ring, 1)
	}
}

func TestLB23_MemoriesFromBeforeTheOldestObjectDoNotCount(t *testing.T) {
	tb := planning(t, 1)
	tb.gmStep(0)
	tb.remind(ann, tb.theirs(Object, "Ring", 1), "12222", "1")
	tb.Do(gm, &EndTurn{})
	keys := tb.theirs(Object, "Keys", 1)
	tb.turn()
	tb.wantTheirs(keys, 1)
}

func TestLB23_ObjectsDoNotPassToAGroupThatHasLeft(t *testing.T) {
	tb := planning(t, 1)
	ring := tb.theirs(Object, "Ring", 3)
	tb.gmStep(0)
	tb.Do(ann, &game.Rise{})
	tb.Do(gm, &EndTurn{})
	tb.wantTheirs(ring, 3)
}

func TestLB23_PlayersCanWinAnObjectWithTheirOwnPennies(t *testing.T) {
	tb := planning(t, 1)
	ring := tb.theirs(Object, "Ring", 1)
	tb.deal(2)
	tb.Do(ann, &Place{Card: ring})
	tb.Do(ann, &Place{Card: ring})
	tb.Do(gm, &EndTurn{})
	tb.wantOurs(ring, 1)
}
