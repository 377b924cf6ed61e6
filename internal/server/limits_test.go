package server_test

import (
	"net/http"
	"net/netip"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"vigil/internal/gate"
	"vigil/internal/server"
	"vigil/internal/server/servertest"
)

const (
	aTable   = `{"game": "last-breath"}`
	formType = "application/x-www-form-urlencoded"
)

// exhaust repeats a request until it is refused for coming too often, which must not be before its allowance is used.
func exhaust(t *testing.T, allowance int, code string, request func(n int) servertest.Reply) {
	t.Helper()
	for n := range 10 * allowance {
		if reply := request(n); reply.Status == http.StatusTooManyRequests {
			reply.Refused(http.StatusTooManyRequests, code)
			if n < allowance {
				t.Fatalf("refused after %d", n)
			}
			return
		}
	}
	t.Fatal("never refused")
}

func TestForwardedAddressesAreBelievedOnlyFromNamedProxies(t *testing.T) {
	s := servertest.StartWith(t, server.Config{RateLimit: 50})
	exhaust(t, gate.Allowance, "too_many_tables", func(n int) servertest.Reply {
		return s.Call("POST", "/tables", aTable, "X-Forwarded-For", "192.0.2."+strconv.Itoa(n%250), "Vigil-From", "192.0.2."+strconv.Itoa(n%250))
	})
	s.Request("POST", "/host/last-breath", "gm=auto", "Content-Type", formType, "Cookie", s.Cookie()).Want(http.StatusTooManyRequests, nil)
	s.Call("POST", "/archives", "{}").Refused(http.StatusTooManyRequests, "too_many_tables")

	s = servertest.StartWith(t, server.Config{RateLimit: 50, Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}})
	exhaust(t, gate.Allowance, "too_many_tables", func(n int) servertest.Reply {
		// The visitor made up the first, and has many addresses in one network.
		return s.Call("POST", "/tables", aTable, "X-Forwarded-For", "192.0.2."+strconv.Itoa(n%250)+", 2001:db8::"+strconv.Itoa(n)+", 127.0.0.2")
	})
	s.Call("POST", "/tables", aTable, "X-Forwarded-For", "2001:db8:0:1::1").Want(http.StatusCreated, nil)
}

func TestOnlyWrongInvitationsCount(t *testing.T) {
	s := servertest.StartWith(t, server.Config{RateLimit: 50})
	gil := s.Open("last-breath", "Gil")
	for range 2 * gate.Allowance { // As chat programs do, for a preview.
		s.Request("GET", "/join/"+gil.Invite, nil).Want(http.StatusOK, nil)
	}
	if seats := gil.View().Seats; len(seats) != 1 {
		t.Fatalf("a preview took a seat: %+v", seats)
	}
	exhaust(t, gate.Allowance, "too_many_guesses", func(int) servertest.Reply { return s.Call("POST", "/seats", `{"invite": "AAAA-AAAA-AAAA"}`) })
	for _, path := range []string{"/join/" + gil.Invite, "/join?code=" + gil.Invite} {
		s.Request("GET", path, nil).Want(http.StatusTooManyRequests, nil)
	}
	gil.Move(`{"type": "say", "text": "Those who are seated play on"}`)
}

func TestSixPhonesBehindOneRouterMeetNoLimit(t *testing.T) {
	s := servertest.StartWith(t, server.Config{RateLimit: 50})
	seats := []*servertest.Seat{s.OpenWith(servertest.Object{"game": "final-destination", "gm": "auto"})}
	for range 5 {
		for range 3 {
			s.Call("POST", "/seats", `{"invite": "a slip"}`).Refused(http.StatusNotFound, "unknown_invite")
		}
		seats = append(seats, s.Join(seats[0].Invite, ""))
	}
	for n := 0; !seats[0].View().Over; n++ {
		if move := seats[n%6].Advice(); move != nil {
			seats[n%6].Move(move)
		}
	}
}

func TestSeatHasALimitOfMovesAndOfSockets(t *testing.T) {
	s := servertest.StartWith(t, server.Config{RateLimit: 1})
	gil := s.Open("last-breath", "Gil")
	ann := s.Join(gil.Invite, "Ann")
	exhaust(t, 10, "too_fast", func(int) servertest.Reply { return ann.Try(`{"type": "say", "text": "Hi"}`) })
	for range 16 {
		ann.Socket("")
	}
	ann.Call("GET", "/live", nil, "Upgrade", "websocket").Refused(http.StatusTooManyRequests, "too_many_sockets")
	if answer := gil.Socket("").Send(`{"move": {"type": "say", "text": "Hi"}}`); answer.Error != nil {
		t.Fatal(answer.Error)
	}
}

func TestPasswordIsAskedForToMakeATableAndNotToJoin(t *testing.T) {
	s := servertest.StartWith(t, server.Config{Password: "café noir", RateLimit: 50})
	s.Call("POST", "/tables", aTable).Refused(http.StatusForbidden, "password_needed")
	s.Call("POST", "/archives", "{}", gate.PasswordHeader, "tea").Refused(http.StatusForbidden, "wrong_password")
	var gil servertest.Seat
	s.Call("POST", "/tables", aTable, gate.PasswordHeader, "café noir").Want(http.StatusCreated, &gil)
	s.Join(gil.Invite, "Ann")

	asked := s.Request("POST", "/host/last-breath", "gm=auto", "Content-Type", formType, "Cookie", s.Cookie())
	asked.Want(http.StatusForbidden, nil)
	if !strings.Contains(string(asked.Body), `name="password"`) {
		t.Fatalf("%s", asked.Body)
	}
	s.Request("POST", "/host/last-breath", "gm=auto&password=cafe%CC%81+noir+", "Content-Type", formType, "Cookie", s.Cookie()).Want(http.StatusSeeOther, nil)
	archive := s.Seat(gil.Table, gil.Token).Call("GET", "/archive", nil).Body
	for password, status := range map[string]int{"tea": http.StatusForbidden, "café noir": http.StatusSeeOther} {
		part := "--x\r\nContent-Disposition: form-data; name="
		form := part + "password\r\n\r\n" + password + "\r\n" + part + "archive\r\n\r\n" + string(archive) + "\r\n--x--"
		s.Request("POST", "/import", form, "Content-Type", "multipart/form-data; boundary=x", "Cookie", s.Cookie()).Want(status, nil)
	}
	exhaust(t, gate.Allowance-2, "too_many_guesses", func(int) servertest.Reply { return s.Call("POST", "/tables", aTable, gate.PasswordHeader, "tea") })
}

func TestIdleTablesLeaveMemoryWithTheirGoroutinesAndComeBack(t *testing.T) {
	s := servertest.Start(t)
	s.Hall.Idle = 50 * time.Millisecond
	watched := s.Open("last-breath", "Gil").Socket("")
	watched.Next()
	s.Call("GET", "/games", nil)
	before := runtime.NumGoroutine()
	var seats []*servertest.Seat
	for range 30 {
		seat := s.OpenWith(servertest.Object{"game": "final-destination", "gm": "auto"})
		socket := seat.Socket("")
		socket.Send(servertest.Object{"move": seat.Advice()})
		socket.Close()
		seats = append(seats, seat)
	}
	servertest.Eventually(t, "only the watched table is left", func() bool { return s.Hall.Counts.Tables.Load() == 1 && runtime.NumGoroutine() <= before })
	if answer := watched.Send(`{"move": {"type": "say", "text": "Still here"}}`); answer.Error != nil {
		t.Fatal(answer.Error)
	}
	seats[0].Finish()
}
