package lastbreath

import (
	"testing"

	"vigil/internal/game"
)

func TestLB13_EveryoneRollsExactlyFiveDiceInTheFirstTurn(t *testing.T) {
	tb := firstTurn(t, 2)
	want(tb, "intent", tb.s.Scene.Intent.Text, "Take stock")
	tb.Refused(ann, &Plan{Bonus: Background}, "first_turn")
	tb.Refused(ann, &Buy{Card: Food}, "first_turn")
	tb.roll("12222", "12222", "11122")
	want(tb, "the GM’s pennies", tb.s.GM.Pennies, 3)
	tb.turn()
	tb.Do(ann, &Plan{Bonus: Hobby})
	tb.roll("122222", "12222", "22")
}

func TestLB13_FirstSceneMayLookForOneMoreResource(t *testing.T) {
	tb := firstTurn(t, 1)
	tb.Do(ann, &Seek{Name: "Van"})
	tb.Refused(ann, &Seek{Name: "Fuel"}, "already_seeking")
	tb.stock(1, 1, 1, 1)
	tb.turn()
	tb.deal(2)
	tb.Do(ann, &MakeFact{Name: "Van"})
	tb.Do(ann, &Place{Card: tb.named("Van").ID})
	tb.Do(gm, &EndTurn{})
	tb.wantPhase(Between)
	planning(t, 1).Refused(ann, &Seek{Name: "Van"}, "not_now")
}

func TestLB14_BackgroundAddsTwoDiceAndHobbyOneButNeverBoth(t *testing.T) {
	tb := planning(t, 3)
	tb.score(cat, 3, 1)
	tb.Do(ann, &Plan{Bonus: Background})
	tb.Refused(ann, &Plan{Bonus: Hobby}, "already_planned")
	tb.Do(ben, &Plan{Bonus: Hobby})
	tb.roll(odd(1, 7), odd(1, 6), odd(1, 3), "222")
}

func TestLB14_GMCanDenyABonusBeforeTheRoll(t *testing.T) {
	tb := planning(t, 1)
	tb.Refused(gm, &Deny{Who: tb.id(ann)}, "no_bonus")
	tb.Do(ann, &Plan{Bonus: Background})
	tb.Do(gm, &Deny{Who: tb.id(ann)})
	tb.roll("12222", "2")
	tb.Refused(gm, &Deny{Who: tb.id(ann)}, "not_now")
}

func TestLB14_PennyFromAResourceOrAFriendWhoIsPresentBuysADie(t *testing.T) {
	tb := planning(t, 1)
	rex, juno := tb.ours(NPC, "Rex", 1), tb.ours(NPC, "Juno", 1)
	tb.Do(gm, &SetPresence{Who: juno})
	tb.Refused(ann, &Buy{Card: juno}, "cannot_buy")
	tb.Do(ann, &Buy{Card: Water})
	tb.Do(ann, &Buy{Card: rex})
	tb.Refused(ann, &Buy{Card: rex}, "card_empty")
	tb.roll(odd(1, 7), "2")
	tb.wantStores(5, 4, 5, 5)
}

func TestLB14_GMsObjectLendsDiceOnceNoHostileNPCIsLeft(t *testing.T) {
	tb := planning(t, 1)
	rex, gun, fire := tb.theirs(NPC, "Rex", 1), tb.theirs(Object, "Gun", 2), tb.theirs(Crisis, "Fire", 1)
	for _, card := range []ID{rex, gun, fire} {
		tb.Refused(ann, &Buy{Card: card}, "cannot_buy")
	}
	tb.s.card(rex).GM = false
	tb.Do(ann, &Buy{Card: gun})
	tb.roll(odd(1, 6), "2")
	tb.wantTheirs(gun, 1)
}

func TestLB15_GMRollsTotalPainAndDiceBoughtFromTheGMsCards(t *testing.T) {
	tb := planning(t, 2)
	tb.score(ann, 5, 3)
	rex := tb.theirs(NPC, "Rex", 2)
	tb.plan()
	tb.Refused(gm, &Buy{Card: Food}, "not_gm_card")
	tb.Do(gm, &Buy{Card: rex})
	tb.roll("12222", "12222", odd(5, 3+1+1))
	tb.wantTheirs(rex, 1)
}

func TestLB16_PlayersPlanThenAllRollThenPlayersSpendThenTheGM(t *testing.T) {
	tb := planning(t, 2)
	tb.Do(ben, &Plan{})
	tb.Refused(gm, &RollTurn{}, "not_now")
	tb.roll("11222", "12222", "12")
	tb.Do(ann, &Place{Card: Food})
	tb.Do(ben, &Place{Card: Food})
	tb.Refused(ben, &Place{Card: Food}, "no_pennies")
	tb.Refused(gm, &Bring{Kind: "npc"}, "not_now")
	tb.Do(ann, &Place{Card: Food})
	tb.Do(gm, &Bring{Kind: "npc"})
	tb.Do(gm, &EndTurn{})
	tb.wantPhase(Planning)
}

func TestLB16_OrderIsMoreDiceThenMoreSuccesses(t *testing.T) {
	tb := planning(t, 3)
	tb.Do(cat, &Plan{Bonus: Hobby})
	tb.roll("11222", "11112", "122222", "222")
	want(tb, "order", game.List(tb.view(gm).Order), "Cat, Ben and Ann")
}

func TestLB13_ASceneCanSetOutToBuryTheDeadOrEndACrisis(t *testing.T) {
	for _, kind := range []Kind{Corpse, Crisis} {
		tb := between(t, 1)
		id := tb.ours(Corpse, "Rex’s body", 0)
		var answer game.Move = &ClearCorpse{Card: id}
		if kind == Crisis {
			id = tb.theirs(Crisis, "The flood", 1)
			answer = &Place{Card: id}
		}
		tb.Do(ann, &OpenSurvival{Aim: Aim{Card: id}})
		tb.turn()
		tb.wantPhase(Planning)
		tb.deal(1)
		tb.Do(ann, answer)
		tb.turn()
		tb.wantPhase(Between)
	}
}
