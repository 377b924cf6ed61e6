package server_test

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gobwas/ws"

	"vigil/internal/live"
	"vigil/internal/server/servertest"
)

// framer is a client that chooses its own frames.
type framer struct {
	t    *testing.T
	conn net.Conn
	from io.Reader
}

func dialFrames(t *testing.T, s *servertest.Server, seat *servertest.Seat) framer {
	dialer := ws.Dialer{Header: ws.HandshakeHeaderHTTP(http.Header{"Authorization": {"Bearer " + seat.Token}})}
	conn, early, _, err := dialer.Dial(t.Context(), strings.Replace(s.URL, "http", "ws", 1)+"/api/v1/tables/"+seat.Table+"/live")
	same(t, "error", err, nil)
	t.Cleanup(func() { _ = conn.Close() })
	same(t, "error", conn.SetDeadline(time.Now().Add(time.Minute)), nil)
	if early == nil {
		early = bufio.NewReader(conn)
	}
	f := framer{t, conn, early}
	f.next(ws.OpText)
	return f
}

func (f framer) send(op ws.OpCode, last bool, payload string) {
	same(f.t, "error", ws.WriteFrame(f.conn, ws.MaskFrame(ws.NewFrame(op, last, []byte(payload)))), nil)
}

func (f framer) next(op ws.OpCode) []byte {
	f.t.Helper()
	header, err := ws.ReadHeader(f.from)
	same(f.t, "error", err, nil)
	same(f.t, "kind of frame", header.OpCode, op)
	payload, err := io.ReadAll(io.LimitReader(f.from, header.Length))
	same(f.t, "error", err, nil)
	return payload
}

func (f framer) closed() ws.StatusCode {
	f.t.Helper()
	status, _ := ws.ParseCloseFrameData(f.next(ws.OpClose))
	_, err := ws.ReadHeader(f.from)
	same(f.t, "a frame after the close", err == nil, false)
	return status
}

func TestMoveMayComeInPiecesWithAPingBetween(t *testing.T) {
	s, _, ann := lobby(t)
	f := dialFrames(t, s, ann)
	f.send(ws.OpText, false, `{"key":"k","move":{"type":"say",`)
	f.send(ws.OpPing, true, "there?")
	f.send(ws.OpContinuation, true, `"text":"Hello"}}`)
	same(t, "pong", string(f.next(ws.OpPong)), "there?")
	answer := f.next(ws.OpText)
	same(t, string(answer), bytes.Contains(answer, []byte(`"text":"Hello"`)) && bytes.HasSuffix(answer, []byte(`"ack":"k"}`)), true)
	f.send(ws.OpClose, true, string(ws.NewCloseFrameBody(ws.StatusGoingAway, "")))
	same(t, "status", f.closed(), ws.StatusGoingAway)
}

func TestMessagesSentWithoutWaitingAreAllAnsweredInOrderAtBusyTables(t *testing.T) {
	s := servertest.Start(t)
	var clients []framer
	for range 12 {
		clients = append(clients, dialFrames(t, s, s.Open("last-breath", "Gil")))
	}
	for n := range 10 {
		for _, f := range clients {
			f.send(ws.OpText, true, fmt.Sprintf(`{"key":"move %d","move":{"type":"say","text":"Line %d"}}`, n, n))
			f.send(ws.OpText, true, fmt.Sprintf(`{"key":"probe %d"}`, n))
		}
	}
	for _, f := range clients {
		for n := range 10 {
			made := string(f.next(ws.OpText))
			same(t, made, strings.HasSuffix(made, fmt.Sprintf(`"text":"Line %d"}],"ack":"move %d"}`, n, n)), true)
			same(t, "answer", string(f.next(ws.OpText)), fmt.Sprintf(`{"ack":"probe %d"}`, n))
		}
	}
}

func TestMessagesOfEveryLengthArriveWhole(t *testing.T) {
	s, _, ann := lobby(t)
	f := dialFrames(t, s, ann)
	// The header of a frame grows at 126 bytes and at 65,536.
	for _, length := range []int{125, 126, 127, 65535, 65536} {
		key := strings.Repeat("k", length-len(`{"ack":""}`))
		f.send(ws.OpText, true, `{"key":"`+key+`"}`)
		same(t, "answer", string(f.next(ws.OpText)), `{"ack":"`+key+`"}`)
	}
}

func TestBadFramesCloseTheSocketAndSayWhy(t *testing.T) {
	s, _, ann := lobby(t)
	long := dialFrames(t, s, ann)
	long.send(ws.OpText, false, strings.Repeat(" ", live.MaxMessage))
	long.send(ws.OpContinuation, true, "{}")
	same(t, "status", long.closed(), ws.StatusMessageTooBig)
	unmasked := dialFrames(t, s, ann)
	same(t, "error", ws.WriteFrame(unmasked.conn, ws.NewTextFrame([]byte("{}"))), nil)
	same(t, "status", unmasked.closed(), ws.StatusProtocolError)
}

func TestSocketFromAnotherSiteIsRefused(t *testing.T) {
	s, gm, _ := lobby(t)
	for _, origin := range []string{"http://other.example", "null", s.URL + "0", "%"} {
		gm.Call("GET", "/live", nil, "Origin", origin, "Connection", "Upgrade", "Upgrade", "websocket").Refused(403, "cross_origin")
	}
}
