package lastbreath

import (
	"strings"
	"testing"

	"vigil/internal/game"
)

func TestLB7_FourStoresStartEmptyAndCannotBeRemoved(t *testing.T) {
	tb := firstTurn(t, 1)
	tb.wantStores(0, 0, 0, 0)
	tb.gmStep(1)
	for _, name := range []string{"Food", "Water", "Shelter", "Clean"} {
		tb.Refused(gm, &Doom{Card: tb.named(name).ID}, "store_stays")
	}
}

func TestLB9_PenniesFillThePlayersCards(t *testing.T) {
	tb := planning(t, 1)
	rex := tb.ours(NPC, "Rex", 0)
	tb.deal(3)
	tb.Do(ann, &Place{Card: Water, Count: new(2)})
	tb.Do(ann, &Place{Card: rex})
	tb.wantStores(5, 7, 5, 5)
	tb.wantOurs(rex, 1)
	tb.wantPhase(Menacing)
}

func TestLB9_PennyMakesAnEmptyFactButNoNPC(t *testing.T) {
	tb := planning(t, 1)
	tb.deal(2)
	tb.Refused(ann, &Bring{Kind: "npc"}, "gm_only")
	tb.Do(ann, &MakeFact{Name: "Van"})
	tb.wantOurs(tb.named("Van").ID, 0)
	want(tb, "kind", tb.named("Van").Kind, Resource)
	want(tb, "pennies left", tb.who(ann).Hand.Pennies, 1)
}

func TestLB9_PenniesEmptyAGMCardBeforeTheyGoOnIt(t *testing.T) {
	tb := planning(t, 1)
	rex := tb.theirs(NPC, "Rex", 2)
	tb.deal(4)
	tb.Refused(ann, &Place{Card: rex, Count: new(3)}, "too_many_pennies")
	tb.Do(ann, &Place{Card: rex, Count: new(2)})
	tb.wantTheirs(rex, 0)
	tb.Do(ann, &Place{Card: rex})
	want(tb, "the players’ pennies on Rex", tb.s.card(rex).Claim, 1)
	want(tb, "pennies left", tb.who(ann).Hand.Pennies, 1)
}

func TestLB9_OnePennyClearsACorpse(t *testing.T) {
	tb := planning(t, 1)
	body := tb.ours(Corpse, "A body", 0)
	tb.deal(2)
	tb.Refused(ann, &Place{Card: body}, "corpse")
	tb.Do(ann, &ClearCorpse{Card: body})
	tb.wantGone(body)
	want(tb, "pennies left", tb.who(ann).Hand.Pennies, 1)
}

func TestLB9_PenniesAreNotPutToAnotherUseWhenSomeoneGetsThereFirst(t *testing.T) {
	for name, lay := range map[string]func(*table){
		"Fire":   func(tb *table) { tb.theirs(Crisis, "Fire", 2) },
		"Rex":    func(tb *table) { tb.theirs(NPC, "Rex", 1) },
		"A body": func(tb *table) { tb.ours(Corpse, "A body", 0) },
		"Juno":   func(tb *table) { tb.s.card(tb.ours(NPC, "Juno", 0)).Doom = 1 },
	} {
		tb := planning(t, 2)
		lay(tb)
		tb.deal(3)
		stale := game.Offered[*Spend](&tb.view(ben).Frame)
		tb.Do(ann, game.Offered[*Spend](&tb.view(ann).Frame))
		tb.Refused(ben, stale, "overtaken")
		want(tb, "the refusal names "+name, strings.Contains(stale.(*Spend).Check(tb.s, ben).Error(), Within(name)), true)
		tb.Do(ben, game.Offered[*Spend](&tb.view(ben).Frame))
	}
}

func TestLB9_AFormKeepsItsPlacesWhileOthersSpend(t *testing.T) {
	tb := planning(t, 2)
	fire, van := tb.theirs(Crisis, "Fire", 2), tb.ours(Resource, "Van", 1)
	tb.stock(5, 1, 5, 5)
	tb.deal(3)
	tb.Do(ann, &Place{Card: fire, Count: new(2)})
	tb.Do(ann, &MakeFact{Name: "Rope"})
	form := game.Offered[*Spend](&tb.view(ben).Frame).(*Spend)
	form.Pennies = []int{0, 0, 0, 0, 2, 1, 0}
	tb.Do(ben, form)
	tb.wantStores(5, 3, 5, 5)
	tb.wantOurs(van, 2)
}
