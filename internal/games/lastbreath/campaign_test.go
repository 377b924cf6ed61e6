package lastbreath

import (
	"strings"
	"testing"

	"vigil/internal/game"
)

const twelveDays = "campaign=twelve-days"

// evening is the first day of Twelve Days, after its Survival Scene.
func evening(t *testing.T, players int, options ...string) *table {
	return between(t, players, append(options, twelveDays)...)
}

func (tb *table) sleep() {
	tb.T.Helper()
	if tb.s.Phase == Between {
		tb.Do(ann, &OpenMeaning{})
	}
	for c := range tb.s.group() {
		tb.Do(c.Seat, &Pass{})
	}
}

func TestLB40_ADayIsSurvivalThenASearchThenMeaning(t *testing.T) {
	tb := evening(t, 2)
	tb.Refused(ann, &OpenSurvival{Aim: Aim{Card: Food}}, "day_order")
	tb.Do(ann, &OpenSearch{})
	for range 3 {
		tb.Do(gm, tb.s.obstacleIdea())
		tb.Do(ben, &Agree{})
		tb.Rig(odd(1, 10))
		tb.Do(ann, &RollSearch{})
		tb.Rig(odd(4, 4), odd(3, 3))
		tb.Do(ann, &Divide{Pennies: []int{1, 0}})
		if tb.s.Phase == Weighing {
			tb.Do(ann, &TryAgain{})
		}
	}
	tb.wantPhase(Sharing)
	tb.sleep()
	want(tb, "day", tb.s.Day.Number, 2)
	tb.Refused(ann, &OpenMeaning{}, "day_order")
	tb.Refused(ann, &OpenSearch{}, "day_order")
}

func TestLB40_ASceneLastsThreeTurnsAndRestockingWaitsForTomorrow(t *testing.T) {
	tb := evening(t, 2)
	tb.sleep()
	tb.Do(ann, &OpenSurvival{Aim: Aim{Name: "Fuel"}})
	tb.stock(5, 0, 5, 5)
	tb.turn()
	tb.turn()
	tb.wantPhase(Planning)
	tb.turn()
	tb.wantPhase(Between)
	tb.sleep()
	tb.Refused(ann, &OpenSurvival{Aim: Aim{Card: Food}}, "must_restock")
	tb.Do(ann, &OpenSurvival{Aim: Aim{Card: Water}})
}

func TestLB40_ADayWithNobodyToTalkToEndsInSleep(t *testing.T) {
	tb := evening(t, 1)
	tb.Refused(ann, &Rest{}, "day_order")
	game.Record(tb.s, &CardRemoved{Card: tb.named("Biscuit the dog").ID}, nil)
	tb.Do(ann, &Rest{})
	want(tb, "day", tb.s.Day.Number, 2)
}

func TestLB41_TheGMRollsMoreDiceAsItGetsGrimmer(t *testing.T) {
	last := 0
	for _, difficulty := range []Difficulty{Gentle, Standard, Grim} {
		tb := firstTurn(t, 3, twelveDays, "difficulty="+string(difficulty))
		want(tb, "dice in the first turn", tb.s.gmPool().Size(), 5)
		tb.turn()
		extra := tb.s.gmPool().Size() - 3
		want(tb, "extra dice", extra, hardTimes[difficulty][2])
		want(tb, "grimmer than the last", extra > last, true)
		last = extra
	}
}

func TestLB40_ACrisisStaysWhereTheDayWasSpent(t *testing.T) {
	for _, race := range []bool{false, true} {
		tb := firstTurn(t, 1, twelveDays)
		tb.s.Day.Race, tb.s.Scene.Turn = race, TurnsPerDay
		game.Record(tb.s, &CardAdded{Card: Card{ID: tb.s.nextID, Name: "Rats", Kind: Crisis, GM: true, Pennies: 2}}, nil)
		tb.turn()
		want(tb, "the crisis follows", tb.s.holds(func(c *Card) bool { return c.Kind == Crisis }), race)
	}
}

func TestLB41_TheGMsDiceRiseUntilTheSeventhDay(t *testing.T) {
	tb := evening(t, 2)
	for day, extra := range map[int]int{1: 9, 4: 19, 7: 29, 12: 29} {
		tb.s.Day.Number, tb.s.Day.Race = day, false
		want(tb, "extra dice", tb.s.extraDice(), extra)
		tb.s.Day.Race = true
		want(tb, "extra dice in a race", tb.s.extraDice(), 9)
	}
}

func TestLB42_TheStoresMustReachThirtyForEachPlayerInTwelveDays(t *testing.T) {
	tb := firstTurn(t, 2, twelveDays)
	tb.stock(60, 60, 60, 1)
	tb.turn()
	tb.wantPhase(Between)
	tb.Refused(gm, &Conclude{}, "not_now")

	for water, outcome := range map[int]Outcome{60: Won, 59: OutOfTime} {
		tb = firstTurn(t, 2, twelveDays)
		tb.s.Day.Number = Days
		tb.stock(60, water, 60, 1)
		tb.turn()
		tb.sleep()
		tb.wantPhase(Reckoning)
		tb.scene(game.Effect{What: "food", By: -5})
		tb.Do(gm, &Conclude{})
		tb.wantEnding(outcome)
	}
	lobby(t, 1, twelveDays).Refused(gm, &SetGoal{Goal: Goal{Kind: GoalNone}}, "fixed_goal")
}

func TestLB42_ALatecomerIsSaidToRaiseTheGoalAndJoinsWhenTheSceneIsBrokenOff(t *testing.T) {
	tb := working(t, 2)
	late := tb.enter()
	tb.s.Scene.Turn, tb.who(ann).Shaken = 2, true
	tb.Do(ann, &BreakOff{})
	want(tb, "the latecomer", tb.who(late).Status, Here)
	want(tb, "the goal", tb.view(ann).Goal.Size, 90)
	want(tb, "it is told", strings.Contains(tb.Log(ann), "each store must reach 90"), true)
}

func TestLB43_ALoneCharacterHasAnAnimalAndAGentleFirstScene(t *testing.T) {
	tb := firstTurn(t, 1, twelveDays)
	tb.wantAttachments(ann, "Biscuit the dog")
	tb.turn()
	tb.turn()
	tb.wantScore(ann, 5, 1)
	firstTurn(t, 2, twelveDays).wantAttachments(ann, "Ben")
}

func TestLB44_DoomPenniesStackAndEachMustBeCancelled(t *testing.T) {
	tb := evening(t, 2)
	tb.sleep()
	tb.Do(ann, &OpenSurvival{Aim: Aim{Name: "Fuel"}})
	dog := tb.ours(NPC, "Dog", 0)
	tb.gmStep(2)
	tb.Do(gm, &Doom{Card: dog, Count: new(2)})
	tb.Do(gm, &EndTurn{})
	tb.deal(2)
	tb.Do(ann, &Place{Card: dog})
	want(tb, "doom after funding", tb.s.card(dog).Doom, 2)
	tb.Do(ann, &CancelDoom{Card: dog})
	if tb.s.Phase == Spending {
		tb.Do(ben, &Done{})
	}
	tb.Do(gm, &EndTurn{})
	tb.wantGone(dog)
}

func TestLB40_NobodyStopsTheSceneWhileAFriendIsInDanger(t *testing.T) {
	for _, kind := range []Kind{NPC, Resource} {
		tb := evening(t, 2)
		tb.sleep()
		tb.Do(ann, &OpenSurvival{Aim: Aim{Name: "Fuel"}})
		card := tb.ours(kind, "Dolly", 0)
		tb.gmStep(1)
		tb.Do(gm, &Doom{Card: card})
		tb.Do(gm, &EndTurn{})
		tb.s.character(tb.id(ann)).Shaken = true
		if kind == NPC {
			tb.Refused(ann, &BreakOff{}, "must_rescue")
		} else {
			tb.Do(ann, &BreakOff{})
		}
	}
}

func TestLB14_AnApproachCarriesTheGMsRulingOnTraining(t *testing.T) {
	tb := planning(t, 2)
	tb.Do(gm, &OfferApproaches{Approaches: []Approach{{Words: "Dig"}, {Words: "Dress a wound", Backgrounds: []ID{tb.id(ann)}, Hobbies: []ID{tb.id(ben)}}}})
	tb.Refused(ann, &Plan{Approach: 3}, "bad_approach")
	tb.Do(ann, &Plan{Approach: 2})
	tb.Do(ben, &Plan{Approach: 1, Bonus: Background})
	want(tb, "Ann's dice", tb.view(ann).Characters[0].Hand.Dice, 7)
	want(tb, "Ben's dice", tb.view(ann).Characters[1].Hand.Dice, 5)
}
