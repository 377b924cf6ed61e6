package lastbreath

import "testing"

func TestLB10_NPCsAndObjectsArriveEmptyAndACrisisAtOne(t *testing.T) {
	tb := planning(t, 1)
	tb.gmStep(3)
	tb.Do(gm, &Bring{Kind: "npc", Name: "Rex"})
	tb.Do(gm, &Bring{Kind: "object", Name: "Ring"})
	tb.Do(gm, &Bring{Kind: "crisis", Name: "Fire"})
	tb.wantTheirs(tb.named("Rex").ID, 0)
	tb.wantTheirs(tb.named("Ring").ID, 0)
	tb.wantTheirs(tb.named("Fire").ID, 1)
	tb.Refused(gm, &Bring{Kind: "npc"}, "no_pennies")
}

func TestLB10_GMAddsPenniesOnlyToTheGMsCards(t *testing.T) {
	tb := planning(t, 1)
	fire := tb.theirs(Crisis, "Fire", 1)
	tb.gmStep(2)
	tb.Refused(gm, &Strengthen{Card: Food}, "not_gm_card")
	tb.Do(gm, &Strengthen{Card: fire, Count: new(2)})
	tb.wantTheirs(fire, 3)
	tb.Refused(gm, &Strengthen{Card: fire}, "no_pennies")
}

func TestLB10_CrisisIsGoneAtZeroHoweverItGetsThere(t *testing.T) {
	tb := planning(t, 1)
	fire, flood, rats := tb.theirs(Crisis, "Fire", 1), tb.theirs(Crisis, "Flood", 1), tb.theirs(Crisis, "Rats", 1)
	tb.plan()
	tb.Do(gm, &Buy{Card: fire})
	tb.deal(1)
	tb.Do(ann, &Place{Card: flood})
	tb.Do(gm, &Attack{Card: rats, Target: Food})
	tb.wantGone(fire)
	tb.wantGone(flood)
	tb.wantGone(rats)
}

func TestLB11_DoomedCardLeavesAtTheEndOfTheNextTurn(t *testing.T) {
	tb := planning(t, 1)
	van, ring := tb.ours(Resource, "Van", 0), tb.theirs(Object, "Ring", 0)
	tb.gmStep(2)
	tb.Do(gm, &Doom{Card: van})
	tb.Do(gm, &Doom{Card: ring})
	want(tb, "the GM’s pennies", tb.s.GM.Pennies, 0)
	tb.Do(gm, &EndTurn{})
	tb.wantOurs(van, 0)
	tb.turn()
	tb.wantGone(van)
	tb.wantGone(ring)
	want(tb, "a corpse is left", tb.s.holds(isCorpse), false)
}

func TestLB11_OneDoomPennyGoesBesideAnEmptyCard(t *testing.T) {
	tb := planning(t, 1)
	van, rex := tb.ours(Resource, "Van", 1), tb.ours(NPC, "Rex", 0)
	tb.gmStep(3)
	tb.Refused(gm, &Doom{Card: van}, "card_not_empty")
	tb.Refused(gm, &Doom{Card: rex, Fate: "melts"}, "bad_fate")
	tb.Do(gm, &Doom{Card: rex, Fate: "flees"})
	want(tb, "the fate that Ann sees", tb.view(ann).Card(rex).Fate, Flees)
	tb.Refused(gm, &Doom{Card: rex}, "already_doomed")
}

func TestLB11_CancellingOrFundingSavesADoomedCard(t *testing.T) {
	tb := planning(t, 1)
	van, rex, juno := tb.ours(Resource, "Van", 0), tb.ours(NPC, "Rex", 0), tb.theirs(NPC, "Juno", 0)
	tb.gmStep(3)
	for _, card := range []ID{van, rex, juno} {
		tb.Do(gm, &Doom{Card: card})
	}
	tb.Do(gm, &EndTurn{})
	tb.deal(3)
	tb.Do(ann, &CancelDoom{Card: van})
	tb.Do(ann, &Place{Card: rex})
	tb.Do(ann, &Place{Card: juno})
	tb.Do(gm, &EndTurn{})
	tb.wantOurs(van, 0)
	tb.wantOurs(rex, 1)
	tb.wantOurs(juno, 1)
}

func TestLB12_AttackTradesAPennyForAPennyWithNoRoll(t *testing.T) {
	tb := planning(t, 1)
	rex := tb.theirs(NPC, "Rex", 1)
	tb.gmStep(0)
	rolls := tb.Cup.Used
	tb.Do(gm, &Attack{Card: rex, Target: Shelter})
	tb.wantStores(5, 5, 4, 5)
	tb.wantTheirs(rex, 0)
	want(tb, "rolls made", tb.Cup.Used, rolls)
	tb.Refused(gm, &Attack{Card: rex, Target: Shelter}, "card_empty")
}

func TestLB12_NewCardCannotAttackUntilTheNextTurn(t *testing.T) {
	tb := planning(t, 1)
	tb.gmStep(1)
	tb.Do(gm, &Bring{Kind: "crisis", Name: "Fire"})
	attack := &Attack{Card: tb.named("Fire").ID, Target: Food}
	tb.Refused(gm, attack, "card_too_new")
	tb.Do(gm, &EndTurn{})
	tb.gmStep(0)
	tb.Do(gm, attack)
	tb.wantStores(4, 5, 5, 5)
}

func TestLB12_OnlyAHostileNPCSpendsAnObjectsPennies(t *testing.T) {
	tb := planning(t, 1)
	rex, gun, fire := tb.theirs(NPC, "Rex", 0), tb.theirs(Object, "Gun", 2), tb.theirs(Crisis, "Fire", 1)
	tb.gmStep(0)
	tb.Refused(gm, &Attack{Card: fire, Using: gun, Target: Food}, "bad_source")
	tb.Refused(gm, &Attack{Card: rex, Using: fire, Target: Food}, "bad_source")
	tb.Do(gm, &Attack{Card: rex, Using: gun, Target: Food})
	tb.wantTheirs(gun, 1)
	tb.wantStores(4, 5, 5, 5)
}

func TestLB12_CleanCannotBeAttacked(t *testing.T) {
	tb := planning(t, 1)
	tb.gmStep(0)
	tb.Refused(gm, &Attack{Card: tb.theirs(Crisis, "Rats", 1), Target: Clean}, "clean_is_safe")
}

func TestLB12_FriendlyNPCCanBeAttacked(t *testing.T) {
	tb := planning(t, 1)
	rex, fire := tb.ours(NPC, "Rex", 1), tb.theirs(Crisis, "Fire", 3)
	tb.gmStep(0)
	tb.Do(gm, &Attack{Card: fire, Target: rex})
	tb.wantOurs(rex, 0)
	tb.Refused(gm, &Attack{Card: fire, Target: rex}, "card_empty")
	tb.Refused(gm, &Attack{Card: fire, Target: fire}, "bad_target")
}
