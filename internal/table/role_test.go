package table_test

import (
	"testing"
	"time"

	"vigil/internal/hall"
	. "vigil/internal/table"
)

func eachRole(t *testing.T, test func(r *room, role string, holds func(hall.Seat) bool)) {
	for _, role := range []string{"host", "gm"} {
		t.Run(role, func(t *testing.T) {
			r := newRoom(t)
			r.playTo("meet")
			test(r, `"role":"`+role+`"`, func(s hall.Seat) bool {
				me := r.view(s).Me()
				return role == "host" && me.Host || role == "gm" && me.GM
			})
		})
	}
}

func TestOnlyItsHolderHandsOnARole(t *testing.T) {
	eachRole(t, func(r *room, role string, holds func(hall.Seat) bool) {
		move, before := `{"type":"hand-over","seat":2,`+role+`}`, len(r.log(r.ben))
		r.refused(r.ben, move, "not_holder")
		r.do(r.gil, move)
		r.hall.Clear()
		same(r, "Gil and Ann hold it", [2]bool{holds(r.gil), holds(r.ann)}, [2]bool{false, true})
		same(r, "entries", len(r.log(r.ben)), before+1)
		r.playTo("end-turn")
	})
}

func TestRoleIsClaimedOnlyWhenItsHolderIsLongGone(t *testing.T) {
	eachRole(t, func(r *room, role string, holds func(hall.Seat) bool) {
		claim := `{"type":"claim",` + role + `}`
		socket := r.watch(r.gil)
		r.wait(time.Hour)
		r.refused(r.ann, claim, "holder_present")
		socket.Close()
		r.wait(LongGone - time.Second)
		r.refused(r.ann, claim, "holder_present")
		r.wait(time.Second)
		r.do(r.ann, claim)
		same(r, "Gil and Ann hold it", [2]bool{holds(r.gil), holds(r.ann)}, [2]bool{false, true})
		same(r, "announced", r.told(r.ben, "Ann takes over"), 1)
		r.playTo("end-turn")
	})
}

func TestRoleOfSomeoneWhoLeftIsClaimedAtOnce(t *testing.T) {
	eachRole(t, func(r *room, role string, holds func(hall.Seat) bool) {
		r.do(r.gil, `{"type":"leave"}`)
		r.do(r.ann, `{"type":"claim",`+role+`}`)
		r.do(r.gil, `{"type":"return"}`)
		same(r, "Gil and Ann hold it", [2]bool{holds(r.gil), holds(r.ann)}, [2]bool{false, true})
	})
}

func TestRoleCannotBeClaimedJustAfterARestart(t *testing.T) {
	r := newRoom(t)
	r.wait(time.Hour)
	r.hall.Clear()
	r.hall.Started = r.now
	r.refused(r.ann, `{"type":"claim","role":"host"}`, "holder_present")
}
