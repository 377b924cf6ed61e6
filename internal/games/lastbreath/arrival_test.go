package lastbreath

import (
	"testing"

	"vigil/internal/game"
)

// phases reaches each phase of a game in play, with Ann, Ben and Cat at the table.
var phases = map[Phase]func(*testing.T) *table{
	Lobby:    func(t *testing.T) *table { return lobby(t, 3) },
	Outbreak: func(t *testing.T) *table { tb := lobby(t, 3); tb.Do(gm, &Begin{}); return tb },
	Between:  func(t *testing.T) *table { return between(t, 3) },
	Planning: func(t *testing.T) *table { return planning(t, 3) },
	Rolling:  func(t *testing.T) *table { tb := planning(t, 3); tb.plan(); return tb },
	Spending: func(t *testing.T) *table { tb := planning(t, 3); tb.deal(2); return tb },
	Menacing: func(t *testing.T) *table { tb := planning(t, 3); tb.gmStep(2); return tb },
	Obstacles: func(t *testing.T) *table {
		tb := between(t, 3)
		tb.Do(ann, &OpenSearch{})
		return tb
	},
	Agreeing: func(t *testing.T) *table { return agreeing(t, 3, "Fog") },
	Dividing: func(t *testing.T) *table {
		tb := agreeing(t, 3, "Fog", "Mud")
		tb.try(ann, odd(4, 10))
		return tb
	},
	Weighing: func(t *testing.T) *table {
		tb := agreeing(t, 3, "Fog")
		tb.try(ann, odd(1, 10), odd(8, 8))
		return tb
	},
	Finding: func(t *testing.T) *table { tb := agreeing(t, 3, "Fog"); tb.succeed(ann); return tb },
	Sharing: func(t *testing.T) *table { return meaning(t, 3) },
	Giving: func(t *testing.T) *table {
		tb := meaning(t, 3)
		tb.share(ann, tb.id(ben), odd(1, 7), odd(3, 7), "1")
		return tb
	},
}

func inEveryPhase(t *testing.T, test func(*table)) {
	for phase, reach := range phases {
		t.Run(string(phase), func(t *testing.T) {
			tb := reach(t)
			tb.wantPhase(phase)
			test(tb)
		})
	}
}

// playOn takes the first move on offer, again and again, until the game is between scenes.
func (tb *table) playOn() {
	tb.T.Helper()
	for range 2000 {
		if tb.s.Phase == Between {
			return
		}
		seat := gm
		for ; len(tb.view(seat).Moves) == 0; seat++ {
			want(tb, "somebody can move", int(seat) < tb.Seats, true)
		}
		if tb.s.Phase == Menacing {
			tb.Do(gm, &EndTurn{})
		} else {
			tb.Do(seat, tb.view(seat).Moves[0].Move)
		}
	}
	tb.T.Fatalf("the scene never ends\n%s", tb.Log(gm))
}

func TestLB1_LatePlayerStartsAfreshAndMeetsTheOthersBetweenScenes(t *testing.T) {
	inEveryPhase(t, func(tb *table) {
		inScene := tb.s.Scene.Kind != ""
		dov := tb.enter()
		tb.wantScore(dov, 5, 1)
		want(tb, "Dov has to wait", tb.who(dov).Status == Arriving, inScene)
		if inScene {
			want(tb, "total Pain", tb.s.totalPain(), 3)
			want(tb, "Dov’s moves", len(tb.view(dov).Moves), 0)
		}
		tb.playOn()
		tb.wantAttachments(dov, "Ann", "Ben", "Cat")
		tb.wantAttachments(ann, "Ben", "Cat", "Dov")
	})
}

func TestLB1_GameGoesOnWithoutAPlayerWhoLeavesAndTakesThemBack(t *testing.T) {
	for _, seat := range []game.Seat{ann, ben} {
		inEveryPhase(t, func(tb *table) {
			tb.Do(seat, &game.Rise{})
			tb.Refused(seat, &game.Stop{}, "away")
			want(tb, "total Pain", tb.s.totalPain(), 2)
			tb.playOn()
			want(tb, "Cat’s Pain", tb.who(cat).Pain, 1)
			tb.Do(seat, &game.Sit{Name: "Back"})
			want(tb, "status", tb.who(seat).Status, Here)
			tb.wantAttachments(cat, "Ann", "Ben")
		})
	}
}

func TestLB1_GameWaitsIfEveryoneLeaves(t *testing.T) {
	inEveryPhase(t, func(tb *table) {
		for _, seat := range []game.Seat{ann, ben, cat} {
			tb.Do(seat, &game.Rise{})
		}
		tb.Do(ann, &game.Sit{Name: "Ann"})
		tb.playOn()
		want(tb, "status", tb.who(ann).Status, Here)
	})
}

func TestLB1_ReturningPlayerKeepsTheirScoresAndWaitsForTheSceneToEnd(t *testing.T) {
	tb := planning(t, 2)
	tb.score(ben, 3, 2)
	tb.Do(ben, &game.Rise{})
	tb.Do(ben, &game.Sit{Name: "Ben"})
	tb.Refused(ben, &Plan{}, "no_character")
	tb.roll("12222", "2")
	tb.turn()
	tb.Do(ann, &GiveUp{})
	want(tb, "status", tb.who(ben).Status, Here)
	tb.wantScore(ben, 3, 2)
}

func TestLB1_AwayCharacterCountsForNoGoal(t *testing.T) {
	tb := planning(t, 2)
	tb.s.Goal = Goal{Kind: GoalPeople, Size: 3}
	tb.ours(NPC, "Rex", 0)
	tb.Do(ben, &game.Rise{})
	tb.turn()
	tb.wantPhase(Planning)
}

func TestLB1_AwayPlayerHasNoVoteOnStopping(t *testing.T) {
	tb := planning(t, 2)
	tb.Do(ann, &game.Stop{})
	tb.Do(ben, &game.Rise{})
	tb.wantEnding(Stopped)
}

func TestLeavingPutsBackPenniesTakenForDice(t *testing.T) {
	tb := planning(t, 1)
	fire := tb.theirs(Crisis, "Fire", 2)
	tb.Do(ann, &Buy{Card: Food})
	tb.Do(ann, &Buy{Card: Food})
	tb.Do(ann, &Plan{})
	tb.Do(gm, &Buy{Card: fire})
	tb.Do(ann, &game.Rise{})
	tb.wantPhase(Between)
	tb.wantStores(5, 5, 5, 5)
	tb.wantTheirs(fire, 2)
}

func TestComingAndGoingAfterTheEndAddsNothingToTheStory(t *testing.T) {
	tb := planning(t, 2)
	tb.Do(ben, &game.Rise{})
	tb.Do(gm, &game.Stop{})
	story := tb.Log(gm)
	tb.Do(ben, &game.Sit{Name: "Ben"})
	tb.Do(ann, &game.Rise{})
	want(tb, "the log", tb.Log(gm), story)
}
