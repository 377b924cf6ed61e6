package lastbreath

import "testing"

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
