package lastbreath

import (
	"testing"
	"time"
)

func TestLB8_RealHourTakesFoodAndWaterBetweenTurns(t *testing.T) {
	tb := planning(t, 1)
	tb.Now = time.Hour - time.Second
	tb.turn()
	tb.Now = time.Hour
	tb.gmStep(0)
	tb.wantStores(5, 5, 5, 5)
	tb.Do(gm, &EndTurn{})
	tb.wantStores(4, 4, 5, 5)
	tb.turn()
	tb.wantStores(4, 4, 5, 5)
}

func TestLB8_EveryHourCountsButNoStoreGoesBelowZero(t *testing.T) {
	tb := between(t, 1)
	tb.stock(5, 2, 5, 5)
	tb.Now = 3 * time.Hour
	tb.Do(ann, &OpenSurvival{Aim: Aim{Card: Water}})
	tb.wantStores(2, 0, 5, 5)
}

func TestLB8_TimeInTheLobbyDoesNotCount(t *testing.T) {
	tb := lobby(t, 1)
	tb.Now = 2 * time.Hour
	tb.Do(gm, &Begin{})
	tb.Do(gm, &Meet{})
	tb.stock(5, 5, 5, 5)
	tb.turn()
	tb.wantStores(5, 5, 5, 5)
}

func TestLB8_TenTurnsMakeAnHourByOptionOrWithTheAutomatedGM(t *testing.T) {
	for _, option := range []string{"clock=turns", "gm=auto"} {
		tb := planning(t, 1, option, "campaign=book")
		tb.Now = 5 * time.Hour
		for range 8 {
			tb.turn()
		}
		tb.wantStores(5, 5, 5, 5)
		tb.turn()
		tb.wantStores(4, 4, 5, 5)
	}
}
