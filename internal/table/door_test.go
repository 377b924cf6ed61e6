package table_test

import (
	"testing"

	"vigil/internal/hall"
	. "vigil/internal/table"
)

func TestOnlyTheHostKeepsTheDoor(t *testing.T) {
	r := newRoom(t)
	for _, move := range []string{`{"type":"remove","seat":3}`, `{"type":"door","closed":true}`, `{"type":"new-invite"}`} {
		r.refused(r.ann, move, "host_only")
	}
	r.refused(r.gil, `{"type":"remove","seat":1}`, "unknown_seat")
	r.refused(r.gil, `{"type":"remove","seat":9}`, "unknown_seat")
}

func TestRemovedPlayerCannotComeBack(t *testing.T) {
	r := newRoom(t)
	r.do(r.gil, `{"type":"remove","seat":2}`)
	r.hall.Clear()
	r.refused(r.ann, `{"type":"return"}`, "bad_token")
	r.turnedAway(r.invite, "unknown_invite")
	same(t, "seats", len(r.view(r.ben).Seats), 2)
	same(t, "announced", r.told(r.ben, "removes Ann"), 1)
}

func TestClosedTableTakesNobodyUntilItOpens(t *testing.T) {
	r := newRoom(t)
	r.do(r.gil, `{"type":"door","closed":true}`)
	r.turnedAway(r.invite, "table_closed")
	r.do(r.gil, `{"type":"door","closed":false}`)
	same(t, "a name that was taken", r.view(r.join("ann")).Me().Name, "ann 2")
}

func TestNewInvitationEndsTheOld(t *testing.T) {
	r := newRoom(t)
	r.do(r.gil, `{"type":"new-invite"}`)
	r.turnedAway(r.invite, "unknown_invite")
	r.invite = r.view(r.gil).Invite
	same(t, "seat", r.view(r.join("Cat")).You, 4)
}

// ending is a screen that notes why it was ended.
type ending struct {
	screen
	cause error
}

func (e *ending) End(cause error) { e.cause = cause }

func TestReplacingALostLinkShutsOutTheOldAndIsAnnounced(t *testing.T) {
	r := newRoom(t)
	socket := &ending{screen: func(*View) {}}
	_, err := r.ann.Watch(t.Context(), hall.Latest, socket)
	same(t, "error", err, nil)
	token, err := r.gil.Link(t.Context(), 2)
	same(t, "error", err, nil)
	same(t, "seat", r.view(r.hall.Seat(r.gil.Table, token)).Me().Name, "Ann")
	r.refused(r.ann, `{"type":"pause"}`, "bad_token")
	same(t, "the old socket", code(socket.cause), "bad_token")
	same(t, "announced", r.told(r.ben, "new private link for Ann"), 1)
}

func TestOwnNewLinkEndsOnlyTheLastLink(t *testing.T) {
	r := newRoom(t)
	old, err := r.ann.Link(t.Context(), 0)
	same(t, "error", err, nil)
	_, err = r.ann.Link(t.Context(), 0)
	same(t, "error", err, nil)
	r.refused(r.hall.Seat(r.ann.Table, old), `{"type":"pause"}`, "bad_token")
	same(t, "announced", r.told(r.ann, "link"), 0)
}

func TestLateJoinerReadsThePublicStory(t *testing.T) {
	r := newRoom(t)
	r.playTo("roll")
	cat := r.join("Cat")
	same(t, "log", r.log(cat), r.log(r.ben))
	same(t, "first move", r.view(cat).Play.Common().Moves[0].Move.Common().Type, "character")
}

func TestPlayGoesOnWithoutSomeoneWhoLeftAndTheyCanReturn(t *testing.T) {
	r := newRoom(t)
	r.playTo("meet")
	r.refused(r.ann, `{"type":"return"}`, "not_away")
	r.do(r.ann, `{"type":"leave"}`)
	r.refused(r.ann, `{"type":"plan"}`, "away")
	r.playTo("roll")
	r.do(r.ann, `{"type":"return"}`)
	same(t, "away", r.view(r.ann).Me().Away, false)
	same(t, "announced", r.told(r.ben, "Ann leaves")+r.told(r.ben, "Ann is back"), 2)
}

func TestReturnToAFullTableIsRefused(t *testing.T) {
	r := newRoom(t)
	r.do(r.ann, `{"type":"leave"}`)
	r.join("Cat")
	r.join("Dev")
	r.join("Eli")
	r.refused(r.ann, `{"type":"return"}`, "table_full")
}

func TestALinkNeverTakesOverAnotherSeatsToken(t *testing.T) {
	r := newRoom(t)
	same(t, "error", r.gil.Adopt(t.Context(), "laptop"), nil)
	same(t, "Ann's link on Gil's laptop", code(r.ann.Adopt(t.Context(), "laptop")), "token_in_use")
	same(t, "seat", r.view(r.hall.Seat(r.gil.Table, "laptop")).Me().Name, "Gil")
}
