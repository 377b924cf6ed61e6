package table_test

import (
	"fmt"
	"testing"
	"time"

	. "vigil/internal/table"
)

const (
	pause  = `{"type":"pause"}`
	resume = `{"type":"resume"}`
)

// left is the time left in the hour, as a page would work it out.
func (r *room) left() time.Duration {
	c := r.view(r.ann).Clock
	return time.Duration(c.EndsAt-min(r.now.UnixMilli(), c.StopsAt)) * time.Millisecond
}

func TestPauseIsStoredWithoutItsSender(t *testing.T) {
	r := newRoom(t)
	same(t, "error", r.ann.Send(t.Context(), "key", []byte(pause)), nil)
	bodies, err := r.store.Records(t.Context(), r.ann.Table)
	same(t, "error", err, nil)
	same(t, "record", string(bodies[len(bodies)-1]), fmt.Sprintf(`{"at":%d,"events":[{"type":"table.paused","data":{}}]}`, r.now.UnixMilli()))
	log := r.log(r.ben)
	same(t, "speaker", log[len(log)-1].By, "")
}

func TestPauseLastsUntilEveryoneConnectedIsReady(t *testing.T) {
	r := newRoom(t)
	r.watch(r.gil)
	socket := r.watch(r.ann)
	r.do(r.ann, pause)
	r.do(r.gil, resume)
	same(t, "paused while Ann is not ready", r.view(r.gil).Paused, true)
	socket.Close()
	same(t, "paused once Ann drops off", r.view(r.gil).Paused, true)
	r.do(r.gil, resume)
	same(t, "paused", r.view(r.gil).Paused, false)
}

func TestPauseStopsTheClock(t *testing.T) {
	r := newRoom(t)
	r.playTo("begin")
	r.wait(5 * time.Minute)
	r.do(r.ann, pause)
	r.wait(3 * time.Hour)
	r.do(r.ben, `{"type":"say","text":"Back soon"}`)
	same(t, "left in the pause", r.left(), 55*time.Minute)
	r.do(r.ann, resume)
	r.wait(time.Minute)
	same(t, "left after it", r.left(), 54*time.Minute)
}

func TestLB8_HourCountsOnlyTimeInPlay(t *testing.T) {
	const hourEntry = "An hour has gone by"
	r := newRoom(t)
	r.wait(2 * time.Hour)
	r.playTo("begin")
	same(t, "left after a long lobby", r.left(), time.Hour)
	r.wait(24 * time.Hour)
	r.hall.Clear()
	r.playTo("end-turn")
	same(t, "left after a night away", r.left(), time.Hour-QuietLimit)
	same(t, "hours", r.told(r.ann, hourEntry), 0)
	for range 10 {
		r.wait(5 * time.Minute)
		r.do(r.ben, `{"type":"say","text":"Hmm"}`)
	}
	r.playTo("end-turn")
	same(t, "hours", r.told(r.ann, hourEntry), 1)
}
