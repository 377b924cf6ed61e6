package lastbreath

import (
	"testing"

	"vigil/internal/game"
)

func TestANameTypedInTheCorrectionFormRenamesAndChangesNoNumber(t *testing.T) {
	tb := planning(t, 1)
	rex := tb.ours(NPC, "Rex", 2)
	form, _ := game.Find[*Correct](&tb.view(gm).Frame)
	form.Is.Target, form.Is.Name = rex, "Max"
	tb.Do(gm, form.Is)
	want(tb, "name", tb.s.card(rex).Name, "Max")
	tb.wantOurs(rex, 2)

	tb.Do(gm, &Correct{Target: rex, What: "name", Name: "MAX"})
	tb.Refused(gm, &Correct{Target: rex, What: "name", Name: "Ann"}, "name_taken")
	tb.Refused(gm, &Correct{Target: rex, What: "name"}, "bad_correction")
	tb.Refused(gm, &Correct{Target: Food, What: "pennies", Value: 1, Name: "Tins"}, "bad_correction")
	tb.Refused(gm, &Correct{Target: tb.id(ann), What: "fight", Value: 1, Name: "Bo"}, "bad_correction")
}

func TestCorrectionsGoOnWhileADieIsTakenFromACard(t *testing.T) {
	tb := planning(t, 1)
	rex := tb.ours(NPC, "Rex", 2)
	tb.Do(ann, &Buy{Card: Clean})
	tb.Do(ann, &Buy{Card: rex})
	want(tb, "the form is offered", game.Offered[*Correct](&tb.view(gm).Frame) != nil, true)
	tb.Do(gm, &Correct{Target: Clean, What: "pennies", Value: 9})
	tb.Refused(gm, &Correct{Target: rex, What: "remove"}, "not_now")
	tb.roll(odd(1, 7), "2")
	tb.wantStores(5, 5, 5, 9)
}

func TestACorrectionLeavesThePenniesOfferedForASearch(t *testing.T) {
	tb := between(t, 1)
	tb.Do(ann, &OpenSearch{Way: OnFoot})
	tb.Do(gm, tb.s.obstacleIdea())
	tb.Do(ann, &Pledge{Card: Clean})
	want(tb, "the form is offered", game.Offered[*Correct](&tb.view(gm).Frame) != nil, true)
	tb.Refused(gm, &Correct{Target: Clean, What: "pennies", Value: 0}, "not_now")
	tb.Do(gm, &Correct{Target: Clean, What: "pennies", Value: 1})
}

func TestACorrectionThatOverwhelmsDropsThePlanAndRefundsItsDice(t *testing.T) {
	tb := planning(t, 2)
	tb.Do(ann, &Buy{Card: Food})
	tb.plan()
	tb.Do(gm, &Correct{Target: tb.id(ann), What: "pain", Value: 6})
	tb.wantPhase(Planning)
	tb.wantStores(5, 5, 5, 5)
	tb.Refused(ann, &Plan{}, "overwhelmed")
	tb.roll(odd(1, 5), odd(0, 7)) // Ann sits out.
}

func TestACorrectionThatRulesOutALastStandCallsItOff(t *testing.T) {
	for name, correction := range map[string]Correct{"no longer overwhelmed": {What: "pain", Value: 1}, "no Fight left": {What: "fight"}} {
		t.Run(name, func(t *testing.T) {
			tb := planning(t, 2)
			tb.score(ann, 2, 3)
			tb.Do(ann, &Sacrifice{})
			tb.plan()
			correction.Target = tb.id(ann)
			tb.Do(gm, &correction)
			tb.turn()
			want(tb, "the fallen", len(tb.s.Fallen), 0)
		})
	}
}

func TestACorrectionThatLeavesAPlanOpenKeepsIt(t *testing.T) {
	tb := planning(t, 1)
	tb.Do(ann, &Plan{Bonus: Background})
	tb.Do(gm, &Correct{Target: tb.id(ann), What: "fight", Value: 3})
	tb.wantPhase(Rolling)
	tb.roll(odd(1, 5), "2")
}

func TestAttachmentsFollowAFriendWhoIsRenamedOrRemoved(t *testing.T) {
	tb := planning(t, 2)
	rex := tb.ours(NPC, "Rex", 1)
	tb.attach(ann, rex)
	tb.Do(gm, &Correct{Target: rex, What: "name", Name: "Max"})
	tb.wantAttachments(ann, "Ben", "Max")
	tb.Do(gm, &Correct{Target: rex, What: "remove"})
	tb.wantGone(rex)
	tb.wantAttachments(ann, "Ben")
	tb.wantScore(ann, 5, 1)
}

func TestTheIntentFollowsARenamedCard(t *testing.T) {
	tb := between(t, 1)
	tom := tb.theirs(NPC, "Tom", 0)
	tb.Do(ann, &OpenSurvival{Aim: Aim{Card: tom}})
	tb.Do(gm, &Correct{Target: tom, What: "name", Name: "Tim"})
	want(tb, "intent", tb.s.Scene.Intent.Text, "Win over Tim")
}
