package lastbreath

import (
	"slices"
	"testing"

	"vigil/internal/game"
)

// scene has the GM tell a scene that changes the table.
func (tb *table) scene(effects ...game.Effect) {
	tb.T.Helper()
	tb.Do(gm, &game.Tell{Head: game.Head{Sources: &game.Sources{Scenes: []game.Telling{{Scene: "a", Upshot: game.Upshot{Effects: effects}}}}}})
}

// morning is the second day of Twelve Days, with 5 pennies on each store.
func morning(t *testing.T, players int) *table {
	tb := evening(t, players)
	tb.sleep()
	return tb
}

func TestLB9_AHandIsSpentInOneMove(t *testing.T) {
	tb := morning(t, 1)
	tb.Do(ann, &OpenSurvival{Aim: Aim{Card: Food}})
	dog, fire := tb.named("Biscuit the dog").ID, tb.theirs(Crisis, "Fire", 1)
	tb.s.card(dog).Doom, tb.s.card(dog).Fate = 2, Dies
	tb.stock(5, 3, 5, 5)
	tb.deal(5)
	first := tb.view(ann).Moves[0]
	want(tb, "the default", first.Hint, "Water 2, Biscuit the dog 2, Fire 1.")
	tb.Refused(ann, &Spend{Cards: []ID{Food}, Pennies: []int{4}}, "bad_division")
	tb.Refused(ann, &Spend{Cards: []ID{99}, Pennies: []int{5}}, "unknown_card")
	tb.Do(ann, &Spend{Cards: []ID{dog, fire}, Pennies: []int{2, 3}})
	tb.wantGone(fire)
	want(tb, "doom", tb.s.card(dog).Doom, 0)
	want(tb, "Water, which has what the fire did not need", tb.s.card(Water).Pennies, 5)
	tb.wantPhase(Menacing)
}

func TestLB42_AGameThatBeganAsARaceIsWonAtOnce(t *testing.T) {
	tb := lobby(t, 2, twelveDays)
	game.Record(tb.s, &Began{}, nil)
	tb.Do(gm, &Meet{})
	tb.stock(15, 15, 15, 1)
	tb.turn()
	tb.wantEnding(Won)
}

func TestLB42_AGameKeepsTheGoalThatItBeganWith(t *testing.T) {
	tb := lobby(t, 2, twelveDays)
	want(tb, "goal on offer", tb.view(ann).Goal.Size, 60)
	game.Record(tb.s, &Began{Storied: true}, nil)
	want(tb, "goal", tb.view(ann).Goal.Size, 15)
}

func TestLB42_AShorterStoryHasASmallerGoal(t *testing.T) {
	tb := lobby(t, 2, twelveDays)
	tb.Do(gm, &Begin{})
	tb.Refused(gm, &FrameScene{Days: 2}, "bad_days")
	tb.Do(gm, &FrameScene{Days: 4})
	tb.Do(gm, &Meet{})
	tb.Refused(gm, &FrameScene{Days: 5}, "bad_days")
	want(tb, "goal", tb.view(ann).Goal.Text, "Store 10 each of Food, Water and Shelter by the end of day 4")
}

func TestLB45_TheGroupPicksAPlaceAndTheLeadPasses(t *testing.T) {
	tb := morning(t, 2)
	want(tb, "lead", tb.view(ann).Lead, tb.id(ben))
	tb.Do(gm, &OfferPlaces{Places: []Destination{{Name: "The well", Store: Water, Promise: "It is deep"}, {Name: "The shop", Store: Food}}})
	want(tb, "hint", tb.view(ann).Moves[0].Hint, "Water. It is deep.")
	want(tb, "picture", tb.view(ann).Moves[0].Picture(), "last-breath The well")
	tb.Refused(ann, &OpenSurvival{Place: 3}, "bad_place")
	tb.stock(5, 5, 0, 5)
	tb.Do(ann, &OpenSurvival{Place: 2})
	want(tb, "place", tb.s.Scene.Place, "The shop")
	want(tb, "visit", tb.view(ann).Visits[0], Visit{Place: "The shop", Day: 2})
	want(tb, "intent, since an empty store comes first", tb.s.Scene.Intent.Card, Shelter)
}

func TestLB46_AnApproachHasItsOwnDiceAndPrice(t *testing.T) {
	offer := &OfferApproaches{Approaches: []Approach{
		{Words: "Climb", Stakes: Stakes{Dice: 2, Risks: []game.Effect{{What: OnFight, By: -1}}}},
		{Words: "Pump", Stakes: Stakes{Dice: -1, Trouble: -3, Sure: []game.Effect{{What: "water", By: 2}}}},
	}}
	planning(t, 2).Refused(gm, offer, "by_the_book")
	for successes, fight := range map[int]int{2: 4, 3: 5} {
		tb := morning(t, 2)
		tb.Do(ann, &OpenSurvival{Aim: Aim{Card: Food}})
		tb.Refused(gm, &OfferApproaches{Approaches: []Approach{{Words: "Fly", Stakes: Stakes{Dice: 4}}}}, "bad_approach")
		tb.Do(gm, offer)
		want(tb, "hint", tb.view(ann).Moves[0].Hint, "7 dice.")
		want(tb, "risk", tb.view(ann).Moves[0].Risk(), "Alone, 23% to go badly: Fight −1. Risk to Fight: 1%.")
		tb.Do(ann, &Plan{Approach: 1})
		tb.Do(ben, &Plan{Approach: 2})
		tb.Rig(odd(successes, 7), odd(1, 4), odd(0, 2+tb.s.extraDice()-3))
		tb.Do(gm, &RollTurn{})
		want(tb, "Water", tb.s.card(Water).Pennies, 7)
		tb.Do(ann, &Done{})
		tb.Do(ben, &Done{})
		tb.wantScore(ann, fight, 1)
	}
}

func TestLB47_AFriendBringsBackWhoeverFallsLow(t *testing.T) {
	tb := evening(t, 1)
	tb.Do(gm, &Correct{Target: tb.id(ann), What: "fight"})
	tb.wantPhase(Between)
	tb.Do(ann, &Rest{})
	tb.wantScore(ann, 1, 1)

	tb.Do(gm, &WriteOut{Card: tb.named("Biscuit the dog").ID})
	tb.scene(game.Effect{What: OnFight, Who: int(tb.id(ann)), By: -1})
	tb.wantEnding(Despair)
}

func TestLB48_ASceneChangesTheTableOnlySoFar(t *testing.T) {
	tb := morning(t, 1)
	me, dog := int(tb.id(ann)), int(tb.named("Biscuit the dog").ID)
	tb.stock(5, 2, 5, 5)
	tb.scene(game.Effect{What: "food", By: 99}, game.Effect{What: "water", By: -4}, game.Effect{What: OnFight, Who: me, By: 3})
	want(tb, "Food", tb.s.card(Food).Pennies, 10)
	want(tb, "Water", tb.s.card(Water).Pennies, 0)
	tb.wantScore(ann, 6, 1)

	tb.Do(gm, &Introduce{Name: "Yusuf"})
	tb.scene(game.Effect{What: OnLeave, Who: int(tb.named("Yusuf").ID), By: 1}, game.Effect{What: OnDeath, Who: dog, By: 1})
	want(tb, "friends", slices.ContainsFunc(tb.s.Cards, func(c Card) bool { return c.Friend() }), false)
	want(tb, "those who are gone", len(tb.s.Gone), 2)
	tb.wantScore(ann, 6, 2)

	tb = between(t, 1)
	tb.scene(game.Effect{What: "food", By: 1})
	want(tb, "Food by the book", tb.s.card(Food).Pennies, 5)
	tb.Refused(gm, &Introduce{Name: "Yusuf"}, "by_the_book")
}

func TestACharacterKeepsTheirPronounsAndWhomTheyLost(t *testing.T) {
	tb := lobby(t, 1)
	past := Past{Lost: Loss{"Rosa", "daughter"}, Carries: "a key", GoodAt: "medicine"}
	tb.Refused(ann, &MakeCharacter{Past: Past{GoodAt: "flying"}}, "bad_skill")
	tb.Do(ann, &MakeCharacter{Name: "Mrs Ines Patel", Identity: Identity{Called: "Mrs Patel", Pronouns: game.She}, Past: past})
	me := tb.view(ann).Characters[0]
	want(tb, "past", me.Past, past)
	want(tb, "identity", me.Identity, Identity{Called: "Mrs Patel", Pronouns: game.She})
}

func TestTheGMCanTakeAwayOneChoiceOrOneScenesAndTheRestStand(t *testing.T) {
	tb := morning(t, 2)
	for _, id := range []game.Word{"well", "wall"} {
		tell := &game.Tell{}
		tell.AddScenes(game.Telling{Scene: id, Deeds: []game.Deed{{ID: "up", Label: game.Line("Up the " + id)}, {ID: "by", Label: game.Line("By the " + id)}}})
		tb.Do(gm, tell)
	}
	drop := func(scene game.Word, deeds ...game.Word) game.Move {
		return &game.DropChoices{Dropped: game.Dropped{Scene: scene, Deeds: deeds}}
	}
	tb.Do(gm, drop("well", "up"))
	want(tb, "choices", len(tb.view(ann).Moves), 1)
	want(tb, "the one left", tb.view(ann).Moves[0].Label, "By the well")
	tb.Refused(gm, drop("well", "up"), "no_choice")
	tb.Refused(ann, drop("wall"), "no_choice")
	tb.Do(gm, drop("well"))
	want(tb, "the other scene's", len(tb.view(ann).Moves), 2)
	tb.Do(gm, drop(""))
	want(tb, "waiting", tb.view(ann).Choosing, false)
}
