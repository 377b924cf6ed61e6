package lastbreath

import (
	"strings"
	"testing"

	"vigil/internal/game"
)

// wantQuestion checks how the question before a listed move begins. With no words, nothing must be asked.
func wantQuestion[M game.Move](tb *table, seat game.Seat, opening string) {
	tb.T.Helper()
	offer, listed := game.Find[M](&tb.view(seat).Frame)
	want(tb, "the move is listed", listed, true)
	if !strings.HasPrefix(offer.Confirm(), opening) || opening == "" && offer.Confirm() != "" {
		tb.T.Fatalf("%s asks %q, want %q", offer.Label, offer.Confirm(), opening)
	}
}

func TestALastStandThatEndsTheGameSaysSoFirst(t *testing.T) {
	tb := planning(t, 2)
	tb.score(ann, 1, 2)
	tb.score(ben, 1, 2)
	wantQuestion[*Sacrifice](tb, ann, "Ann will die when the pennies are spent.")
	tb.Do(ann, &Sacrifice{})
	wantQuestion[*Sacrifice](tb, ben, "Ben will die, and nobody else can go on. That ends the game")
	rex := tb.ours(NPC, "Rex", 0)
	wantQuestion[*Sacrifice](tb, ben, "Ben will die when the pennies are spent.")
	tb.s.card(rex).Doom = 1
	wantQuestion[*Sacrifice](tb, ben, "Ben will die, and nobody else")
}

func TestTakingOverAsksFirstWhileANewCharacterWaits(t *testing.T) {
	tb := planning(t, 2)
	tb.ours(NPC, "Rex", 1)
	tb.score(ann, 1, 2)
	tb.Do(ann, &Sacrifice{})
	tb.turn()
	wantQuestion[*TakeOver](tb, ann, "")
	tb.Do(ann, &MakeCharacter{Name: "Newbie"})
	wantQuestion[*TakeOver](tb, ann, "Newbie is still waiting to be found, and will leave the story for good.")
}

func TestBeginningAsksFirstWhileSomeoneHasNoCharacter(t *testing.T) {
	tb := lobby(t, 1)
	wantQuestion[*Begin](tb, gm, "")
	tb.Join()
	wantQuestion[*Begin](tb, gm, "Ben has not finished making a character")
}

func TestAnObjectIsClaimedAndASurvivorIsWonOver(t *testing.T) {
	tb := planning(t, 1)
	photo, tom := tb.theirs(Object, "Photograph", 0), tb.theirs(NPC, "Tom", 0)
	tb.deal(3)
	for id, label := range map[ID]string{photo: "Claim Photograph", tom: "Win over Tom"} {
		offer, _ := game.Find(&tb.view(ann).Frame, func(m *Place) bool { return m.Card == id })
		want(tb, "label", offer.Label, label)
	}
	tb.Do(ann, &Place{Card: photo})
	want(tb, "the log tells of a claim", strings.Contains(tb.Log(gm), "Ann spends 1 penny to claim Photograph."), true)
}

func TestAPileOfDoomPenniesHasOneFate(t *testing.T) {
	tb := firstTurn(t, 2, "campaign=twelve-days")
	rex := tb.ours(NPC, "Rex", 0)
	tb.gmStep(3)
	tb.Do(gm, &Doom{Card: rex, Fate: game.Word(Flees)})
	tb.Refused(gm, &Doom{Card: rex, Fate: game.Word(Dies)}, "other_fate")
	dooms := game.All[*Doom](&tb.view(gm).Frame)
	want(tb, "dooms on offer", len(dooms), 1)
	want(tb, "label", dooms[0].Label, "Doom Rex to flee")
	tb.Do(gm, &Doom{Card: rex})
	want(tb, "fate", tb.s.card(rex).Fate, Flees)
}
