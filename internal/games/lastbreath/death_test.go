package lastbreath

import (
	"testing"

	"vigil/internal/game"
)

// sacrifice overwhelms a character who is planning, and plays on until they are dead and the GM's step has come.
func (tb *table) sacrifice(seat game.Seat) {
	tb.T.Helper()
	tb.score(seat, 2, 3)
	tb.Do(seat, &Sacrifice{})
	tb.gmStep(0)
}

func TestLB37_SacrificeRollsFightPlusPainSpendsAndDies(t *testing.T) {
	tb := planning(t, 2)
	tb.score(ben, 2, 4)
	tb.Do(ben, &Sacrifice{})
	tb.roll("12222", odd(4, 6), odd(0, 5))
	tb.Do(ben, &Place{Card: Food, Count: new(4)})
	tb.wantStores(9, 5, 5, 5)
	want(tb, "Ben’s character", tb.who(ben), nil)
	want(tb, "kind", tb.named("Ben’s body").Kind, Corpse)
	tb.wantScore(ann, 5, 2)
	tb.wantAttachments(ann, "Ben dies")
}

func TestLB37_SacrificeIsForTheOverwhelmedWithFightInSurvival(t *testing.T) {
	tb := planning(t, 2)
	tb.score(ben, 0, 3)
	tb.Refused(ann, &Sacrifice{}, "not_overwhelmed")
	tb.Refused(ben, &Sacrifice{}, "no_fight")
	tb = meaning(t, 2)
	tb.score(ben, 2, 3)
	tb.Refused(ben, &Sacrifice{}, "not_now")
}

func TestLB37_NeitherABlankRollNorLeavingEscapesTheSacrifice(t *testing.T) {
	tb := planning(t, 3)
	tb.score(ben, 1, 2)
	tb.score(cat, 1, 2)
	tb.Do(ben, &Sacrifice{})
	tb.Do(cat, &Sacrifice{})
	tb.roll("12222", "222", "111", odd(0, 5))
	tb.Do(cat, &game.Rise{})
	tb.wantAttachments(ann, "Ben dies", "Cat dies")
	tb.wantScore(ann, 5, 3)
}

func TestLB38_NPCTakenOverHasPainOneAndRolledFightOfAtLeastOne(t *testing.T) {
	for faces, fight := range map[string]int{"13524": 3, "22222": 1} {
		tb := planning(t, 2)
		rex := tb.ours(NPC, "Rex", 1)
		tb.Refused(ben, &TakeOver{Card: rex}, "has_character")
		tb.sacrifice(ben)
		tb.Refused(ben, &TakeOver{Card: tb.theirs(NPC, "Juno", 0)}, "not_a_friend")
		tb.Rig(faces)
		tb.Do(ben, &TakeOver{Card: rex})
		tb.Do(gm, &EndTurn{})
		tb.wantScore(ben, fight, 1)
		tb.wantGone(rex)
		tb.wantAttachments(ann, "Ben dies", "Rex")
		tb.Do(ben, &Plan{})
	}
}

func TestLB38_NewCharacterMustBeFoundByASearch(t *testing.T) {
	tb := planning(t, 2)
	tb.sacrifice(ben)
	tb.Rig("11222")
	tb.Do(ben, &MakeCharacter{Name: "Ida"})
	tb.wantScore(ben, 2, 1)
	tb.Do(gm, &EndTurn{})
	tb.Do(ann, &GiveUp{})
	tb.Refused(ben, &OpenMeaning{}, "no_character")
	tb.search(ann, tb.id(ben), "Fog")
	tb.succeed(ann)
	tb.wantAttachments(ben, "Ann")
	tb.Do(ben, &OpenMeaning{})
}

func TestLB38_GameEndsWithNobodyToSearchAndNoNPCToTakeOver(t *testing.T) {
	tb := planning(t, 1)
	tb.score(ann, 2, 3)
	tb.Do(ann, &Sacrifice{})
	tb.deal(1)
	tb.Do(ann, &Done{})
	tb.wantEnding(AllDead)
}

func TestLB38_LastCharacterCanLiveOnInTheNPCTheyDiedToWinOver(t *testing.T) {
	tb := planning(t, 1)
	rex := tb.theirs(NPC, "Rex", 0)
	tb.score(ann, 2, 3)
	tb.Do(ann, &Sacrifice{})
	tb.deal(1)
	tb.Do(ann, &Place{Card: rex})
	tb.Do(gm, &EndTurn{})
	tb.Refused(ann, &MakeCharacter{}, "no_searchers")
	tb.Do(ann, &TakeOver{Card: rex})
	want(tb, "Ann plays", tb.who(ann).Name, "Rex")
	tb.wantPhase(Between)
}
