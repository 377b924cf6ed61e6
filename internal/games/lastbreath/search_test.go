package lastbreath

import (
	"testing"

	"vigil/internal/game"
)

// search opens a Search on foot, and has the GM divide the dice evenly among the obstacles.
func (tb *table) search(seat game.Seat, sought ID, obstacles ...game.Name) {
	tb.T.Helper()
	tb.Do(seat, &OpenSearch{For: sought})
	tb.Do(gm, &SetObstacles{Names: obstacles})
}

// agreeing is between, and then a Search for a stranger that waits for the players to agree.
func agreeing(t *testing.T, players int, obstacles ...game.Name) *table {
	t.Helper()
	tb := between(t, players)
	tb.search(ann, 0, obstacles...)
	return tb
}

// try has the others agree, and one seat roll. A lone obstacle's dice follow the searcher's at once.
func (tb *table) try(roller game.Seat, faces ...string) {
	tb.T.Helper()
	for c := range tb.s.group() {
		if c.Seat != roller && undecided(c) {
			tb.Do(c.Seat, &Agree{})
		}
	}
	tb.Rig(faces...)
	tb.Do(roller, &RollSearch{})
}

// succeed overcomes a lone obstacle.
func (tb *table) succeed(roller game.Seat) {
	tb.T.Helper()
	tb.try(roller, odd(1, tb.s.searchPool().Size()), odd(0, tb.s.Search.Obstacles[0].Dice))
}

func (tb *table) wantObstacles(names string) {
	tb.T.Helper()
	var got []string
	for _, o := range tb.s.Search.Obstacles {
		got = append(got, o.Name)
	}
	want(tb, "obstacles", game.List(got), names)
}

func TestLB26_SearchWaitsUntilAfterTheFirstScene(t *testing.T) {
	firstTurn(t, 1).Refused(ann, &OpenSearch{}, "not_now")
	agreeing(t, 1, "Fog").wantPhase(Agreeing)
}

func TestLB26_NoResourceIsGainedOrAttackedInASearch(t *testing.T) {
	tb := agreeing(t, 1, "Fog", "Mud")
	tb.try(ann, odd(6, 10))
	tb.Refused(ann, &Place{Card: Food}, "not_now")
	tb.Refused(gm, &Attack{Card: tb.theirs(Crisis, "Fire", 1), Target: Food}, "not_now")
}

func TestLB27_GMMayRequireAPennyFromResourcesThatTheGroupHolds(t *testing.T) {
	tb := between(t, 1)
	van, fuel, gun := tb.ours(Resource, "Van", 2), tb.ours(Resource, "Fuel", 0), tb.theirs(Object, "Gun", 1)
	tb.Do(ann, &OpenSearch{Way: Driving})
	fog := []game.Name{"Fog"}
	tb.Refused(gm, &SetObstacles{Names: fog, Require: []ID{fuel}}, "card_empty")
	tb.Refused(gm, &SetObstacles{Names: fog, Require: []ID{gun}}, "not_your_card")
	tb.Refused(gm, &SetObstacles{Names: fog, Require: []ID{van, van}}, "bad_requirement")
	tb.Do(gm, &SetObstacles{Names: fog, Require: []ID{van}})
	tb.Refused(ann, &Withdraw{Card: van}, "not_pledged")
	tb.try(ann, odd(1, 11), odd(0, 6))
	tb.wantOurs(van, 1)
}

func TestLB27_SearchOnFootNeedsNoResource(t *testing.T) {
	tb := between(t, 1)
	tb.Do(ann, &OpenSearch{Way: OnFoot})
	tb.Refused(gm, &SetObstacles{Names: []game.Name{"Fog"}, Require: []ID{Food}}, "on_foot")
}

func TestLB28_GMOpenlyDividesFivePlusPainWithADieForEachObstacle(t *testing.T) {
	tb := between(t, 2)
	tb.score(ann, 5, 3)
	tb.Do(ann, &OpenSearch{})
	names := []game.Name{"Fog", "Mud"}
	for _, dice := range [][]int{{4, 4}, {5, 5}, {9, 0}, {10, -1}, {9}} {
		tb.Refused(gm, &SetObstacles{Names: names, Dice: dice}, "bad_division")
	}
	tb.Do(gm, &SetObstacles{Names: names, Dice: []int{8, 1}})
	want(tb, "what Ben sees", tb.view(ben).Search.Obstacles[0].Obstacle, Obstacle{Name: "Fog", Dice: 8})
}

func TestLB28_GMDropsObstaclesIfThereAreMoreThanDice(t *testing.T) {
	names := []game.Name{"A", "B", "C", "D", "E", "F"}
	tb := agreeing(t, 1, names...)
	tb.try(ann, odd(0, 10))
	tb.score(ann, 5, 0)
	tb.Do(ann, &TryAgain{})
	tb.Refused(gm, &SetObstacles{Names: names}, "obstacles_stay")
	tb.Do(gm, &SetObstacles{Names: names[1:]})
	tb.wantObstacles("B, C, D, E and F")
}

func TestLB29_OneRollsLowestPlusHighestFightPlusPenniesSpent(t *testing.T) {
	tb := agreeing(t, 4, "Fog")
	tb.score(ann, 4, 1)
	tb.score(ben, 0, 1)
	tb.score(cat, 7, 1)
	tb.Do(ann, &Pledge{Card: Food})
	tb.Do(cat, &Pledge{Card: Food})
	tb.try(ann, odd(1, 4+7+2), odd(0, 9))
	tb.wantStores(3, 5, 5, 5)
}

func TestLB29_LoneSearcherCountsTwice(t *testing.T) {
	tb := agreeing(t, 1, "Fog")
	tb.score(ann, 3, 1)
	tb.try(ann, odd(1, 6), odd(0, 6))
	tb.wantPhase(Finding)
}

func TestLB29_EveryoneMustAgreeToWhatIsSpent(t *testing.T) {
	tb := agreeing(t, 2, "Fog")
	tb.Refused(ann, &RollSearch{}, "not_agreed")
	tb.Do(ben, &Agree{})
	tb.Do(ann, &Pledge{Card: tb.ours(Resource, "Map", 1)})
	tb.Refused(ann, &Pledge{Card: tb.named("Map").ID}, "card_empty")
	tb.Refused(ann, &RollSearch{}, "not_agreed")
}

func TestLB29_CallingItOffCostsNothing(t *testing.T) {
	tb := agreeing(t, 2, "Fog")
	tb.Do(ann, &Pledge{Card: Food})
	tb.Do(ben, &LeaveSearch{})
	tb.wantPhase(Between)
	tb.wantStores(5, 5, 5, 5)
	tb.wantScore(ben, 5, 1)
}

// halfway is a Search in which Fog was overcome, Mud tied and Dark won.
func halfway(t *testing.T) *table {
	t.Helper()
	tb := agreeing(t, 1, "Fog", "Mud", "Dark")
	tb.try(ann, odd(5, 10))
	tb.Rig("12", "11", "11")
	tb.Do(ann, &Divide{Pennies: []int{2, 2, 1}})
	return tb
}

func TestLB30_ObstacleFallsOnlyToMorePenniesThanItsSuccesses(t *testing.T) {
	halfway(t).wantObstacles("Mud and Dark")
}

func TestLB30_PenniesDoNotCarryOverToTheNextTry(t *testing.T) {
	tb := halfway(t)
	tb.Do(ann, &TryAgain{})
	tb.Do(gm, &SetObstacles{Names: []game.Name{"Mud", "Dark"}})
	tb.try(ann, odd(1, 10))
	tb.Rig("222", "222")
	tb.Do(ann, &Divide{Pennies: []int{0, 1}})
	tb.wantObstacles("Mud")
}

func TestLB31_TryingAgainKeepsTheObstaclesAndDividesAllTheDiceAfresh(t *testing.T) {
	tb := halfway(t)
	tb.Do(ann, &TryAgain{})
	tb.Refused(gm, &SetObstacles{Names: []game.Name{"Mud", "Dark", "Ice"}}, "obstacles_stay")
	tb.Refused(gm, &SetObstacles{Names: []game.Name{"Mud", "Ice"}}, "obstacles_stay")
	tb.Refused(gm, &SetObstacles{Names: []game.Name{"Mud", "Dark"}, Dice: []int{2, 2}}, "bad_division")
	tb.Do(gm, &SetObstacles{Names: []game.Name{"Mud", "Dark"}, Dice: []int{5, 1}})
}

func TestLB31_ReturningResumesTheOneSearchAndTheGMMayAddAnObstacle(t *testing.T) {
	tb := halfway(t)
	tb.Do(ann, &LeaveSearch{})
	tb.Do(ann, &OpenSearch{Way: ByRadio})
	tb.Refused(gm, &SetObstacles{Names: []game.Name{"Ice"}}, "obstacles_stay")
	tb.Refused(gm, &SetObstacles{Names: []game.Name{"Mud", "Dark", "Ice", "Wind"}}, "obstacles_stay")
	tb.Do(gm, &SetObstacles{Names: []game.Name{"Mud", "Dark", "Ice"}})
	tb.wantObstacles("Mud, Dark and Ice")
}

func TestLB32_FoundNPCArrivesEmptyAndTheGMs(t *testing.T) {
	tb := agreeing(t, 1, "Fog")
	tb.succeed(ann)
	tb.Do(gm, &Reveal{Name: "Rex"})
	rex := tb.named("Rex").ID
	tb.wantTheirs(rex, 0)
	tb.Do(ann, &OpenSurvival{Aim: Aim{Card: rex}})
	tb.deal(1)
	tb.Do(ann, &Place{Card: rex})
	tb.Do(gm, &EndTurn{})
	tb.wantOurs(rex, 1)
	tb.wantPhase(Between)
}

func TestLB32_FoundNPCIsFriendlyIfNobodyCanRollInSurvival(t *testing.T) {
	tb := agreeing(t, 1, "Fog")
	tb.score(ann, 1, 2)
	tb.succeed(ann)
	tb.Do(gm, &Reveal{Name: "Rex"})
	tb.wantOurs(tb.named("Rex").ID, 0)
}
