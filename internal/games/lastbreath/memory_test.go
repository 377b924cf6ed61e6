package lastbreath

import (
	"testing"

	"vigil/internal/game"
)

// remind calls up a memory, with the character's dice and then the GM's.
func (tb *table) remind(seat game.Seat, object ID, faces ...string) {
	tb.T.Helper()
	tb.Rig(faces...)
	tb.Do(gm, &Memory{Card: object, Who: tb.id(seat)})
}

func TestLB17_MemoryHurtsTheWinnerAsPrintedAndTheOthersIfResisted(t *testing.T) {
	for _, memory := range []struct {
		option, own, pain string
		fight             int
	}{
		{"gm=human", "11122", "11", 4},
		{"memory=printed", "11122", "11", 4},
		{"memory=printed", "11222", "11", 5},
		{"memory=printed", "12222", "11", 5},
		{"memory=resist", "11122", "11", 5},
		{"memory=resist", "11222", "11", 4},
		{"memory=resist", "12222", "11", 4},
	} {
		tb := planning(t, 1, memory.option)
		tb.score(ann, 5, 2)
		ring := tb.theirs(Object, "Ring", 2)
		tb.gmStep(0)
		tb.remind(ann, ring, memory.own, memory.pain)
		tb.wantScore(ann, memory.fight, 2)
		tb.wantTheirs(ring, 1)
	}
}

func TestLB17_OnlyAttachmentsWhoArePresentAddDice(t *testing.T) {
	tb := planning(t, 3)
	tb.attach(ann, tb.ours(NPC, "Rex", 0))
	tb.ours(NPC, "Juno", 0)
	tb.Do(gm, &SetPresence{Who: tb.id(cat)})
	tb.gmStep(0)
	tb.remind(ann, tb.theirs(Object, "Ring", 1), odd(1, 5+2), "2")
	tb.wantScore(ann, 4, 1)
}

func TestLB17_NewObjectWorksAtOnceButOncePerCharacter(t *testing.T) {
	tb := planning(t, 2)
	tb.gmStep(3)
	tb.Do(gm, &Bring{Kind: "object", Name: "Ring"})
	ring := tb.named("Ring").ID
	tb.Refused(gm, &Memory{Card: ring, Who: tb.id(ann)}, "card_empty")
	tb.Do(gm, &Strengthen{Card: ring, Count: new(2)})
	tb.remind(ann, ring, "122222", "1")
	tb.Refused(gm, &Memory{Card: ring, Who: tb.id(ann)}, "already_remembered")
	tb.remind(ben, ring, "122222", "1")
}

func TestLB17_MemoryNeedsAnObjectAndSomeoneWithFight(t *testing.T) {
	tb := planning(t, 2)
	tb.score(ben, 0, 1)
	tb.gmStep(0)
	tb.Refused(gm, &Memory{Card: tb.theirs(Object, "Ring", 1), Who: tb.id(ben)}, "cannot_be_named")
	tb.Refused(gm, &Memory{Card: tb.theirs(Crisis, "Fire", 1), Who: tb.id(ann)}, "not_an_object")
}
