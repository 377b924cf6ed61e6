package lastbreath

import (
	"strconv"
	"strings"
	"testing"

	"vigil/internal/dice"
	"vigil/internal/game"
)

func TestBadMovesAreRefused(t *testing.T) {
	const nothing ID = 99
	long := game.Name(strings.Repeat("x", game.MaxName+1))
	for _, bad := range []struct {
		phase Phase
		seat  game.Seat
		move  game.Move
		code  string
	}{
		{Lobby, ann, &MakeCharacter{Name: long}, "too_long"},
		{Lobby, gm, &MakeCharacter{}, "players_only"},
		{Lobby, ann, &game.Stop{}, "not_now"},
		{Outbreak, ann, &Meet{}, "gm_only"},
		{Outbreak, ann, &Knew{Who: nothing}, "unknown_character"},
		{Between, gm, &OpenMeaning{}, "players_only"},
		{Between, ann, &OpenSurvival{}, "bad_intent"},
		{Between, ann, &OpenSurvival{Aim: Aim{Card: nothing}}, "unknown_card"},
		{Between, ann, &OpenSurvival{Aim: Aim{Name: long}}, "too_long"},
		{Between, ann, &OpenSearch{Way: "balloon"}, "bad_way"},
		{Between, ann, &OpenSearch{For: nothing}, "not_missing"},
		{Between, gm, &game.TimeUp{}, "not_now"},
		{Planning, ann, &Plan{Bonus: "luck"}, "bad_bonus"},
		{Planning, ann, &Buy{Card: nothing}, "unknown_card"},
		{Planning, ann, &OpenMeaning{}, "not_now"},
		{Planning, ann, &MoveOn{}, "not_now"},
		{Planning, gm, &Deny{Who: nothing}, "unknown_character"},
		{Planning, gm, &SetPresence{Who: Food}, "unknown_character"},
		{Rolling, ann, &RollTurn{}, "gm_only"},
		{Rolling, ann, &Plan{}, "not_now"},
		{Spending, ann, &Place{Card: Food, Count: new(3)}, "not_enough_pennies"},
		{Spending, ann, &Place{Card: Food, Count: new(0)}, "bad_count"},
		{Spending, ann, &Place{Card: Food, Count: new(-1)}, "bad_count"},
		{Spending, ann, &Place{Card: nothing}, "unknown_card"},
		{Spending, ann, &Place{Card: -1}, "unknown_card"},
		{Spending, ann, &CancelDoom{Card: Food}, "no_doom"},
		{Spending, ann, &ClearCorpse{Card: Food}, "not_a_corpse"},
		{Spending, ann, &MakeFact{Name: long}, "too_long"},
		{Spending, ann, &MakeFact{Name: " food "}, "name_taken"},
		{Spending, gm, &Place{Card: Food}, "players_only"},
		{Spending, gm, &EndTurn{}, "not_now"},
		{Menacing, ann, &Place{Card: Food}, "not_now"},
		{Menacing, ann, &EndTurn{}, "gm_only"},
		{Menacing, gm, &Bring{Kind: "store"}, "bad_kind"},
		{Menacing, gm, &Bring{Kind: "npc", Name: long}, "too_long"},
		{Menacing, gm, &Bring{Kind: "npc", Name: "Ann"}, "name_taken"},
		{Menacing, gm, &Strengthen{Card: nothing}, "unknown_card"},
		{Menacing, gm, &Doom{Card: nothing}, "unknown_card"},
		{Menacing, gm, &Attack{Card: nothing, Target: Food}, "unknown_card"},
		{Menacing, gm, &Memory{Card: nothing}, "unknown_card"},
		{Obstacles, ann, &SetObstacles{Names: []game.Name{"Fog"}}, "gm_only"},
		{Obstacles, gm, &SetObstacles{}, "bad_obstacles"},
		{Obstacles, gm, &SetObstacles{Names: []game.Name{" "}}, "bad_obstacles"},
		{Obstacles, gm, &SetObstacles{Names: []game.Name{"Fog", "fog"}}, "bad_obstacles"},
		{Obstacles, gm, &SetObstacles{Names: []game.Name{long}}, "too_long"},
		{Agreeing, ann, &Pledge{Card: nothing}, "unknown_card"},
		{Agreeing, ann, &Withdraw{Card: Food}, "not_pledged"},
		{Dividing, ann, &Divide{Pennies: []int{5, -1}}, "bad_division"},
		{Dividing, ann, &Divide{Pennies: []int{3, 2}}, "bad_division"},
		{Dividing, ann, &Divide{Pennies: []int{4}}, "bad_division"},
		{Dividing, ann, &LeaveSearch{}, "not_now"},
		{Weighing, ann, &RollSearch{}, "not_now"},
		{Finding, gm, &Reveal{Name: "Ben"}, "name_taken"},
		{Sharing, ann, &Share{With: nothing}, "no_partner"},
		{Giving, ben, &Give{Count: -1}, "bad_count"},
		{Giving, ben, &Give{Count: 4}, "bad_count"},
		{Giving, cat, &Give{Count: 1}, "not_partner"},
		{Giving, cat, &Pass{}, "not_now"},
	} {
		t.Run(string(bad.phase)+" "+moves.Name(bad.move)+" "+bad.code, func(t *testing.T) {
			phases[bad.phase](t).Refused(bad.seat, bad.move, bad.code)
		})
	}
}

func TestGMCannotSpendMoreThanTheyHoldOrLessThanOne(t *testing.T) {
	tb := planning(t, 1)
	fire := tb.theirs(Crisis, "Fire", 1)
	tb.gmStep(2)
	tb.Refused(gm, &Strengthen{Card: fire, Count: new(3)}, "not_enough_pennies")
	tb.Refused(gm, &Strengthen{Card: fire, Count: new(0)}, "bad_count")
	tb.Refused(gm, &Strengthen{Card: fire, Count: new(-2)}, "bad_count")
}

func TestTableHoldsSixtyCards(t *testing.T) {
	tb := planning(t, 1)
	for len(tb.s.Cards) < 59 {
		tb.ours(Resource, "Box "+strconv.Itoa(len(tb.s.Cards)), 0)
	}
	tb.deal(2)
	tb.Do(ann, &MakeFact{})
	tb.Refused(ann, &MakeFact{}, "too_many_cards")
	tb.gmStep(1)
	tb.Refused(gm, &Bring{Kind: "npc"}, "too_many_cards")
}

func TestNoDiceCanBeBoughtForAFullPool(t *testing.T) {
	tb := planning(t, 1)
	tb.score(ann, dice.MaxPool, 1)
	tb.Refused(ann, &Buy{Card: Food}, "pool_full")
}

func TestSearchHasAtMostTwelveObstacles(t *testing.T) {
	tb := between(t, 1)
	tb.score(ann, 5, 20)
	tb.Do(ann, &OpenSearch{})
	var names []game.Name
	for i := range 13 {
		names = append(names, game.Name("Wall "+strconv.Itoa(i)))
	}
	tb.Refused(gm, &SetObstacles{Names: names}, "bad_obstacles")
	tb.Do(gm, &SetObstacles{Names: names[:12]})
}
