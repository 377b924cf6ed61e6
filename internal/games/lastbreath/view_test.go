package lastbreath

import (
	"fmt"
	"slices"
	"testing"

	"vigil/internal/dice"
	"vigil/internal/game"
)

func TestAStoreNamesTheCrisisThatSpentItselfOnIt(t *testing.T) {
	tb := planning(t, 1)
	fire := tb.theirs(Crisis, "The fire", 1)
	tb.gmStep(0)
	tb.Do(gm, &Attack{Card: fire, Target: Food})
	tb.wantGone(fire)
	want(tb, "note on Food", tb.view(ann).Card(Food).Change, "−1 lost to the fire")
}

func TestAStoreDoesNotNameAnAttackerThatWasWrittenOut(t *testing.T) {
	tb := planning(t, 1)
	rats := tb.theirs(Crisis, "Rats", 2)
	tb.gmStep(0)
	tb.Do(gm, &Attack{Card: rats, Target: Food})
	tb.Do(gm, &WriteOut{Card: rats})
	want(tb, "note on Food", tb.view(ann).Card(Food).Change, "")
}

func TestACardNotesOnlyItsLatestChange(t *testing.T) {
	tb := planning(t, 1)
	photo := tb.theirs(Object, "Photograph", 0)
	tb.gmStep(2)
	tb.Do(gm, &Strengthen{Card: photo})
	tb.Do(gm, &Memory{Card: photo, Who: tb.id(ann)})
	want(tb, "note after a memory", tb.view(ann).Card(photo).Change, "−1 spent by the GM")
	tb.Do(gm, &Strengthen{Card: photo})
	tb.Do(gm, &Correct{Target: photo, What: "pennies"})
	want(tb, "note after a correction", tb.view(ann).Card(photo).Change, "")
}

func TestTheChronicleKeepsTwoPeopleOfOneName(t *testing.T) {
	tb := planning(t, 2)
	tb.score(ann, 1, 2)
	tb.Do(ann, &Sacrifice{})
	tb.turn()
	tb.Do(ann, &MakeCharacter{Name: "Ann"})
	tb.Do(gm, &game.Stop{})
	var cast []string
	for _, p := range tb.view(gm).Cast() {
		cast = append(cast, p.Name+": "+p.Epitaph)
	}
	want(tb, "cast", fmt.Sprintf("%q", cast), `["Ben: " "Ann: Was never found." "Ann: Had nothing left, and gave it."]`)
}

func TestAFriendsEpitaphNamesEveryoneWhoLovedThem(t *testing.T) {
	tb := planning(t, 2)
	dog := tb.ours(NPC, "Dog", 0)
	tb.attach(ann, dog)
	tb.attach(ben, dog)
	tb.gmStep(1)
	tb.Do(gm, &Doom{Card: dog, Fate: "dies"})
	tb.Do(gm, &EndTurn{})
	tb.turn()
	cast := tb.view(gm).Cast()
	want(tb, "epitaph", cast[len(cast)-1].Epitaph, "Died, and was loved by Ann and Ben.")
}

func TestAdviceSaysWhenTheGroupHasTooFewPenniesToSaveAFriend(t *testing.T) {
	for doom, advice := range map[int]string{1: "1 penny would save Dog.", 9: "It would take 9 pennies to save Dog, and there are only 2."} {
		tb := evening(t, 2)
		tb.sleep()
		tb.Do(ann, &OpenSurvival{Aim: Aim{Name: "Fuel"}})
		dog := tb.ours(NPC, "Dog", 0)
		tb.deal(2)
		tb.who(ben).Hand.Pennies = 0
		tb.s.card(dog).Doom = doom
		want(tb, "advice", tb.view(ann).Prompt.Detail, advice)
	}
}

// purposes notes what each roll is for.
type purposes struct {
	dice.Cup
	asked []string
}

func (p *purposes) Roll(r dice.Request) dice.Roll {
	p.asked = append(p.asked, r.For)
	return p.Cup.Roll(r)
}

// doRolling makes a move, and checks what its rolls say that they are for.
func (tb *table) doRolling(seat game.Seat, move game.Move, wanted ...string) {
	tb.T.Helper()
	var cup purposes
	if _, err := game.Play(tb.s, game.Turn{Seat: seat, Dice: &cup}, move); err != nil || !slices.Equal(cup.asked, wanted) {
		tb.T.Fatalf("the rolls were for %q (%v), want %q", cup.asked, err, wanted)
	}
	tb.Do(seat, move)
}

func TestEveryRollSaysWhatItIsFor(t *testing.T) {
	tb := planning(t, 2)
	photo := tb.theirs(Object, "Photograph", 1)
	tb.score(ann, 1, 2)
	tb.Do(ann, &Sacrifice{})
	tb.plan()
	tb.doRolling(gm, &RollTurn{}, "Ann, one last time", "Ben, to survive", "The GM, for trouble")
	tb.gmStep(0)
	tb.doRolling(gm, &Memory{Card: photo, Who: tb.id(ben)}, "Ben, against the memory", "Ben’s Pain")
	tb.doRolling(ann, &MakeCharacter{Name: "Marit"}, "Marit, for the will to live")

	tb = between(t, 1)
	rex := tb.ours(NPC, "Rex", 1)
	tb.Do(ann, &OpenMeaning{})
	tb.doRolling(ann, &Share{With: rex}, "Ann, for a reason to go on", "Ann’s Pain")

	tb = between(t, 1)
	tb.Do(ann, &OpenSearch{Way: OnFoot})
	tb.Do(gm, &SetObstacles{Names: []game.Name{"Locked gate"}, Dice: []int{6}})
	tb.doRolling(ann, &RollSearch{}, "Ann, for the Search", "The obstacle Locked gate")
}
