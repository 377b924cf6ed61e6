package lastbreath

import (
	"testing"

	"vigil/internal/game"
)

func TestLB39_DefaultGoalIsFoodWaterAndShelterAtTwenty(t *testing.T) {
	tb := planning(t, 1)
	tb.stock(20, 25, 19, 1)
	tb.turn()
	tb.deal(1)
	tb.Do(ann, &Place{Card: Shelter})
	tb.Do(gm, &EndTurn{})
	tb.wantEnding(Won)
	tb.Refused(ann, &Plan{}, "game_over")
}

func aiming(t *testing.T, goal Goal) *table {
	t.Helper()
	tb := lobby(t, 2)
	tb.Do(ann, &SetGoal{Goal: goal})
	tb.Do(gm, &Begin{})
	tb.Do(gm, &Meet{})
	return tb
}

func TestLB39_GoalOfPeopleCountsCharactersAndFriends(t *testing.T) {
	tb := aiming(t, Goal{Kind: GoalPeople, Size: 3})
	rex := tb.theirs(NPC, "Rex", 0)
	tb.turn()
	tb.deal(1)
	tb.Do(ann, &Place{Card: rex})
	tb.turn()
	tb.wantEnding(Won)
}

func TestLB39_GMJudgesAGoalInWords(t *testing.T) {
	tb := aiming(t, Goal{Kind: GoalWords, Words: "Reach the sea"})
	tb.Refused(ann, &Judge{}, "gm_only")
	tb.Do(gm, &Judge{})
	tb.wantEnding(Won)
	planning(t, 1).Refused(gm, &Judge{}, "no_goal_to_judge")
}

func TestLB39_WithNoGoalFullStoresEndNothing(t *testing.T) {
	tb := aiming(t, Goal{Kind: GoalNone})
	tb.stock(50, 50, 50, 50)
	tb.turn()
	tb.wantPhase(Between)
}

func TestLB39_GoalMustBeSoundAndSetBeforehand(t *testing.T) {
	tb := lobby(t, 1, "gm=auto", "campaign=book")
	for _, goal := range []Goal{{Kind: "fame"}, {Kind: GoalStores}, {Kind: GoalPeople, Size: -1}, {Kind: GoalWords, Words: "Farm"}} {
		tb.Refused(ann, &SetGoal{Goal: goal}, "bad_goal")
	}
	tb.Do(ann, &Begin{})
	tb.Refused(ann, &SetGoal{Goal: Goal{Kind: GoalNone}}, "not_now")
}

func TestLB39_LossAtFightZeroIsCheckedBeforeTheGoal(t *testing.T) {
	tb := planning(t, 2)
	tb.stock(20, 20, 20, 5)
	tb.score(ann, 1, 1)
	tb.score(ben, 0, 1)
	tb.roll("2", "22")
	tb.Do(gm, &EndTurn{})
	tb.wantEnding(Despair)
}

func TestLB39_GameCanBeLostInAnyKindOfScene(t *testing.T) {
	tb := agreeing(t, 1, "Fog")
	tb.score(ann, 1, 1)
	tb.try(ann, "22")
	tb.wantEnding(Despair)

	tb = meaning(t, 2)
	tb.score(ann, 1, 1)
	tb.score(ben, 1, 1)
	tb.share(ann, tb.id(ben), "22", "22", "2")
	tb.wantEnding(Despair)

	tb = planning(t, 1)
	tb.score(ann, 1, 1)
	tb.gmStep(0)
	tb.remind(ann, tb.theirs(Object, "Ring", 1), "1", "2")
	tb.wantEnding(Despair)
}

func TestLB39_GameStopsWhenEveryPlayerAsks(t *testing.T) {
	tb := planning(t, 2)
	tb.Do(ann, &game.Stop{})
	tb.Do(ann, &game.Stop{Withdraw: true})
	tb.Do(ben, &game.Stop{})
	tb.wantPhase(Planning)
	tb.Do(ann, &game.Stop{})
	tb.wantEnding(Stopped)
}

func TestLB39_GMCanStopTheGameAndTellOneEpilogue(t *testing.T) {
	tb := planning(t, 2)
	tb.Do(gm, &game.Stop{})
	tb.wantEnding(Stopped)
	tb.Refused(gm, &Epilogue{}, "no_words")
	tb.Do(gm, &Epilogue{Words: "Spring came."})
	want(tb, "the ending that Ann sees", tb.view(ann).Ending.Words, "Spring came.")
	tb.Refused(gm, &Epilogue{Words: "Or did it?"}, "game_over")
}
