package browser

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	lb "vigil/internal/games/lastbreath"
	"vigil/internal/table"
)

func TestLB8_ThePageCountsDownAnHourOfPlayAndThenFoodAndWaterRunLow(t *testing.T) {
	t.Parallel()
	s := newServer(t, 1)
	var gone atomic.Int64
	start := time.Now()
	s.server.Hall.Now = func() time.Time { return start.Add(time.Duration(gone.Load())) }
	u := s.user(chromiumByMouse)
	gm, code := s.openTable(table.Plan{Game: "last-breath", Options: map[string]string{"clock": "real"}}, "GM")
	ann := s.seatPlayer(code, "Ann", "player")
	view := func() *lb.View { return ann.view().Play.(*lb.View) }
	playUntil := func(reached func() bool) {
		for !reached() {
			if move := ann.advised(); move != nil {
				ann.do(move)
			} else {
				gm.do(gm.advised())
			}
		}
	}
	playUntil(func() bool { return view().Phase == lb.Menacing })
	for _, store := range []lb.ID{lb.Food, lb.Water} {
		gm.do(object{"type": "correct", "target": store, "what": "pennies", "value": 4})
	}
	u.sit(ann)

	// The page's two clocks move with the server's.
	must(ask[int](u, `(window.ahead = 0, [Date, performance].map((clock) => {
		const now = clock.now.bind(clock);
		clock.now = () => now() + ahead;
	}).length)`))(t)
	wait := func(minutes time.Duration) {
		gone.Add(int64(minutes * time.Minute))
		must(ask[int](u, "ahead += $", (minutes * time.Minute).Milliseconds()))(t)
	}
	shows := func(minutes string) {
		t.Helper()
		must(await[bool](u, `driver.css("[data-left]").find(driver.shown).textContent === $`, minutes))(t)
	}
	told := func() bool {
		return strings.Contains(must(ask[string](u, `document.getElementById("entries").textContent`))(t), "An hour has gone by")
	}

	shows("60")
	wait(5)
	shows("55")

	must(u.send(`driver.move({type: "pause"})`))(t)
	wait(180)
	must(u.send(`driver.move({type: "resume"})`))(t)
	wait(1)
	shows("54")

	// A silent table's clock stops after ten minutes.
	wait(120)
	shows("45")
	for range 5 {
		gm.do(object{"type": "say", "text": "Take your time."})
		wait(9)
	}
	shows("0")
	u.sit(ann)
	if told() {
		t.Fatal("the hour interrupted a turn")
	}

	gm.do(object{"type": "end-turn"})
	u.sit(ann)
	shows("60")
	if food, water := view().Card(lb.Food).Pennies, view().Card(lb.Water).Pennies; !told() || food != 3 || water != 3 {
		t.Errorf("after the turn Food has %d and Water %d, and the page tells of the hour: %t", food, water, told())
	}
}
