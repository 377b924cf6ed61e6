package lastbreath

import (
	"testing"

	"vigil/internal/game"
)

// meaning is between, and then a Meaning Scene.
func meaning(t *testing.T, players int) *table {
	t.Helper()
	tb := between(t, players)
	tb.Do(ann, &OpenMeaning{})
	return tb
}

// share takes a Meaning turn with these dice: the character's, the partner's if they roll, and the GM's.
func (tb *table) share(seat game.Seat, partner ID, faces ...string) {
	tb.T.Helper()
	tb.Rig(faces...)
	tb.Do(seat, &Share{With: partner})
}

func TestLB33_GMRollsAPartnersPainButAgainstAnNPCTheRollersOwn(t *testing.T) {
	tb := meaning(t, 2)
	tb.score(ben, 4, 3)
	rex := tb.ours(NPC, "Rex", 0)
	tb.attach(ann, rex)
	tb.share(ann, tb.id(ben), odd(1, 5+2), odd(1, 4+1), "222")
	tb.share(ben, rex, odd(1, 4+1), "222")
	tb.wantPhase(Between)
}

func TestLB33_EachPlayerHasOneTurnWithSomeoneFriendly(t *testing.T) {
	tb := meaning(t, 2)
	tb.Refused(ann, &Share{With: tb.id(ann)}, "no_partner")
	tb.Refused(ann, &Share{With: tb.theirs(NPC, "Rex", 0)}, "no_partner")
	tb.Do(ann, &Pass{})
	tb.Refused(ann, &Share{With: tb.id(ben)}, "had_turn")
	between(t, 1).Refused(ann, &OpenMeaning{}, "no_partner")
}

func TestLB34_SharedSuccessesAreAddedBeforeTheGMsAreTakenAway(t *testing.T) {
	for given, fight := range []int{5, 5, 5, 6} {
		tb := meaning(t, 2)
		tb.score(ben, 5, 3)
		tb.share(ann, tb.id(ben), odd(1, 6), odd(3, 6), "111")
		tb.Do(ben, &Give{Count: given})
		tb.wantScore(ann, fight, 1)
		tb.wantScore(ben, 5, 3)
	}
}

func TestLB34_PartnerKeepsTheirOwnTurn(t *testing.T) {
	tb := meaning(t, 2)
	tb.share(ann, tb.id(ben), odd(1, 6), odd(1, 6), "1")
	tb.Do(ben, &Give{Count: 1})
	tb.share(ben, tb.id(ann), odd(1, 6), odd(1, 7), "2")
	tb.wantScore(ben, 6, 1)
}

func TestLB34_PartnerIsAskedOnlyWhenItMatters(t *testing.T) {
	tb := meaning(t, 3)
	tb.score(cat, 5, 3)
	tb.share(ann, tb.id(cat), odd(4, 7), odd(3, 7), "111")
	tb.wantPhase(Sharing)
	tb.share(ben, tb.id(cat), odd(1, 7), odd(2, 7), "111")
	tb.wantPhase(Sharing)
	tb.wantScore(ann, 6, 1)
	tb.wantScore(ben, 5, 1)
}

func TestLB35_AnySuccessLeftOverGainsOneFight(t *testing.T) {
	for successes, fight := range map[int]int{1: 5, 2: 6, 7: 6} {
		tb := meaning(t, 2)
		rex := tb.ours(NPC, "Rex", 0)
		tb.attach(ann, rex)
		tb.share(ann, rex, odd(successes, 7), "1")
		tb.wantScore(ann, fight, 1)
	}
}

func TestLB35_NewAttachmentLowersPainInsteadOfRaisingFight(t *testing.T) {
	tb := meaning(t, 2)
	rex := tb.ours(NPC, "Rex", 0)
	tb.share(ann, rex, odd(2, 6), "1")
	tb.wantScore(ann, 5, 0)
	tb.wantAttachments(ann, "Ben", "Rex")
	tb.share(ben, rex, odd(1, 6), "1")
	tb.wantScore(ben, 5, 1)
	tb.wantAttachments(ben, "Ann")
}

func TestLB36_PartnerRollsAloneAgainstThePainOfOneAtFightZero(t *testing.T) {
	for successes, fight := range map[int]int{2: 0, 3: 1} {
		tb := meaning(t, 2)
		tb.score(ann, 0, 2)
		tb.share(ann, tb.id(ben), odd(successes, 6), "11")
		tb.wantScore(ann, fight, 2)
		tb.wantScore(ben, 5, 1)
	}
}

func TestLB36_HelpMustComeFromACharacterWithFight(t *testing.T) {
	tb := meaning(t, 3)
	tb.score(ann, 0, 1)
	tb.score(ben, 0, 1)
	tb.Refused(ann, &Share{With: tb.id(ben)}, "needs_help")
	tb.Refused(ann, &Share{With: tb.ours(NPC, "Rex", 2)}, "needs_help")
}
