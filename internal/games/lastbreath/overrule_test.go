package lastbreath

import (
	"strings"
	"testing"

	"vigil/internal/game"
)

// working is the first turn of the second day.
func working(t *testing.T, players int) *table {
	tb := morning(t, players)
	tb.Do(ann, &OpenSurvival{Aim: Aim{Card: Food}})
	return tb
}

func TestLB46_AnOverruledApproachGainsCostsAndRisksNothing(t *testing.T) {
	for _, test := range []struct {
		name            string
		excludes, owned bool
		water, fight    int
	}{{"side by side", false, false, 7, 4}, {"excluded", true, false, 5, 5}, {"another's own trouble", false, true, 5, 5}} {
		tb := working(t, 2)
		owner := only(test.owned, tb.id(ann))
		tb.Do(gm, &OfferApproaches{Approaches: []Approach{
			{Words: "Burn it", Stakes: Stakes{Excludes: test.excludes, Owner: owner, Sure: []game.Effect{{What: "shelter", By: 1}}}},
			{Words: "Drain it", Stakes: Stakes{Owner: owner, Sure: []game.Effect{{What: "water", By: 2}}, Risks: []game.Effect{{What: OnFight, By: -1}}}},
		}})
		drain, _ := game.Find(&tb.view(ben).Frame, func(m *Plan) bool { return m.Approach == 2 })
		want(tb, test.name+": said to be certain", strings.Contains(drain.Hint, "For certain"), test.water == 7)
		tb.Do(ann, &Plan{Approach: 1})
		tb.Do(ben, &Plan{Approach: 2})
		tb.Rig(odd(1, 5), odd(2, 5), odd(0, tb.s.gmPool().Size()))
		tb.Do(gm, &RollTurn{})
		tb.Do(ann, &Done{})
		tb.Do(ben, &Done{})
		want(tb, test.name+": Shelter", tb.s.card(Shelter).Pennies, 6)
		want(tb, test.name+": Water", tb.s.card(Water).Pennies, test.water)
		tb.wantScore(ben, test.fight, 1)
	}
}

func TestLB46_OfTwoApproachesThatExcludeTheBetterRollIsFollowed(t *testing.T) {
	approaches := []Approach{{Stakes: Stakes{Excludes: true}}, {Stakes: Stakes{Excludes: true}}, {}}
	decider := Decider(approaches, []Attempt{{5, 1, 2}, {6, 2, 3}, {7, 3, 9}})
	if decider.Who != 6 || !decider.Overrules(1) || decider.Overrules(2) || decider.Overrules(0) {
		t.Errorf("it is settled by %+v", decider)
	}
}

func TestLB14_AnApproachSaysWhatWorkItIs(t *testing.T) {
	tb := working(t, 1)
	tb.Refused(gm, &OfferApproaches{Approaches: []Approach{{Words: "Fly", Skill: "flying"}}}, "bad_skill")
	tb.Do(gm, &OfferApproaches{Approaches: []Approach{
		{Words: "Splint it", Skill: "medicine", Backgrounds: []ID{tb.id(ann)}}, {Words: "Lift it", Skill: "strength"},
	}})
	want(tb, "hint", tb.view(ann).Moves[0].Hint, "7 dice for care of the body, with +2 from nurse.")
	want(tb, "hint", tb.view(ann).Moves[1].Hint, "5 dice for heavy work.")
	tb.Do(ann, &Plan{Approach: 1})
	want(tb, "pool", tb.s.pool(tb.who(ann), Background).String(), "7 dice: Fight 5 + nurse 2 for care of the body")
	for _, skill := range Skills {
		want(tb, "words for "+skill, SkillWords[game.Word(skill)] != "", true)
	}
}

func TestLB49_EachDayDullsAMemoryAndOneMemoryHandsTheObjectOver(t *testing.T) {
	tb := working(t, 2)
	ring := tb.theirs(Object, "Ring", 1)
	tb.gmStep(0)
	tb.remind(ann, ring, odd(3, 6), odd(3, 1+4+2))
	tb.wantScore(ann, 5, 1)
	tb.Do(gm, &EndTurn{})
	want(tb, "the ring is the GM's", tb.s.card(ring).GM, false)
}

func TestLB40_TheDaysWorkEndsWhenAFriendIsLost(t *testing.T) {
	tb := working(t, 2)
	dog := tb.ours(NPC, "Dog", 0)
	tb.theirs(NPC, "Stranger", 0)
	tb.gmStep(1)
	tb.Do(gm, &Doom{Card: dog})
	tb.Do(gm, &EndTurn{})
	tb.turn()
	tb.wantGone(dog)
	tb.wantPhase(Between)
	want(tb, "a body is left", tb.s.holds(func(c *Card) bool { return c.Kind == Corpse }), false)
}

func TestLB9_PenniesGoAgainstACrisisThatTheyCannotEnd(t *testing.T) {
	tb := working(t, 1)
	tb.theirs(Crisis, "Fire", 6)
	tb.stock(5, 0, 5, 5)
	tb.deal(4)
	want(tb, "the default", tb.view(ann).Moves[0].Hint, "Water 1, Fire 3.")
}
