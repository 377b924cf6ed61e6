package server_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"vigil/internal/live"
	"vigil/internal/server/servertest"
)

func plain(t *testing.T, members map[string]json.RawMessage) (view object) {
	t.Helper()
	data, err := json.Marshal(members)
	same(t, "error", err, nil)
	same(t, "error", json.Unmarshal(data, &view), nil)
	maps.DeleteFunc(view, func(_ string, value any) bool { return value == nil })
	return view
}

func fetched(t *testing.T, seat *servertest.Seat) object {
	t.Helper()
	var members map[string]json.RawMessage
	seat.Call("GET", "/view", nil).Want(200, &members)
	return plain(t, members)
}

func TestSocketSendsTheWholeViewAndThenOnlyChanges(t *testing.T) {
	_, gm, ann := lobby(t)
	socket := ann.Socket("")
	first := socket.Next()
	held := first.View
	same(t, "first view", plain(t, held), fetched(t, ann))
	same(t, "first entries", len(first.Entries), 0)
	gm.Move(say("Hello"))
	talk := socket.Next()
	same(t, "members changed by talk", len(talk.View), 0)
	same(t, "entries", talk.Entries, ann.Log()[2:])
	made := 0
	playUntil(t, func(servertest.View) bool {
		for name, value := range socket.Next().View {
			same(t, name+" came again unchanged", string(value) == string(held[name]), false)
			held[name] = value
		}
		same(t, "view put together", plain(t, held), fetched(t, ann))
		made++
		return made == 6
	}, ann, gm)
}

func TestSocketAnswersEachMessage(t *testing.T) {
	_, _, ann := lobby(t)
	socket := ann.Socket("")
	made := socket.Send(object{"key": "a", "move": ann.Listed("character")})
	same(t, "ack", *made.Ack, "a")
	same(t, "error", made.Error, nil)
	refused := socket.Send(object{"key": "b", "move": object{"type": "begin"}})
	same(t, "refusal", [2]string{*refused.Ack, refused.Error.Code}, [2]string{"b", "gm_only"})
	same(t, "broken JSON", socket.Send("{").Error.Code, "bad_json")
	same(t, "ack without a move", *socket.Send(object{"key": "c"}).Ack, "c")
	same(t, "characters", len(ann.View().Characters), 1)
}

func TestSocketKeyMakesAMoveOnceEvenAcrossARestart(t *testing.T) {
	s, _, ann := lobby(t)
	before := len(ann.Log())
	for range 2 {
		socket := ann.Socket("")
		for range 2 {
			same(t, "error", socket.Send(object{"key": "k", "move": say("Once")}).Error, nil)
		}
		s.Restart()
		same(t, "close status", socket.Closed(), websocket.StatusServiceRestart)
	}
	ann.Move(say("Once"), "Idempotency-Key", "k")
	same(t, "entries", len(ann.Log()), before+1)
}

func TestRemovedPlayersSocketIsClosed(t *testing.T) {
	_, gm, ann := lobby(t)
	socket := ann.Socket("")
	gm.Move(object{"type": "remove", "seat": 2})
	same(t, "close status", socket.Closed(), live.StatusSeatGone)
}

func TestMoveThatArrivesWithTheHandshakeIsMade(t *testing.T) {
	s := servertest.Start(t)
	gil := s.Open("last-breath", "Gil")
	conn, err := net.Dial("tcp", strings.TrimPrefix(s.URL, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close() //nolint:errcheck // The server may have closed it.
	move := `{"move":{"type":"say","text":"Quick"}}`
	_, _ = fmt.Fprintf(conn, "GET /api/v1/tables/%s/live HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"+
		"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n%s%s", gil.Table, gil.Token, []byte{0x81, 0x80 | byte(len(move)), 0, 0, 0, 0}, move)
	servertest.Eventually(t, "the move is made", func() bool { return len(gil.Log()) == 2 })
}
