package servertest

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"vigil/internal/api"
	"vigil/internal/game"
)

// Socket is a seat's WebSocket.
type Socket struct {
	conn *websocket.Conn
	t    testing.TB
}

// Message is what the server sends over a socket.
type Message struct {
	View    map[string]json.RawMessage
	Entries []game.Entry
	Ack     *string
	Error   *game.Refusal
}

// Socket connects until the test ends. The query is "" or such as "?after=3".
func (s *Seat) Socket(query string) *Socket {
	s.server.t.Helper()
	return s.dial(api.Prefix+"/tables/"+s.Table+"/live"+query, &websocket.DialOptions{HTTPHeader: http.Header{"Authorization": {"Bearer " + s.Token}}})
}

// PageSocket opens the socket of the seat's page. Its host has no port, so that two servers send the same links.
func (s *Seat) PageSocket(query string) *Socket {
	s.server.t.Helper()
	return s.dial("/t/"+s.Table+"/live"+query, &websocket.DialOptions{Host: "localhost", HTTPHeader: http.Header{"Cookie": {"vigil=" + s.Token}}})
}

func (s *Seat) dial(path string, options *websocket.DialOptions) *Socket {
	t := s.server.t
	t.Helper()
	options.HTTPClient = s.server.client
	conn, _, err := websocket.Dial(t.Context(), s.server.URL+path, options) //nolint:bodyclose // Dial owns the body.
	must(t, err)
	conn.SetReadLimit(-1)
	t.Cleanup(func() { _ = conn.CloseNow() }) // It may be closed already.
	return &Socket{conn, t}
}

func (s *Socket) read() ([]byte, error) {
	ctx, cancel := context.WithTimeout(s.t.Context(), timeout)
	defer cancel()
	_, data, err := s.conn.Read(ctx)
	return data, err
}

// Next waits for a message.
func (s *Socket) Next() (message Message) {
	s.t.Helper()
	data, err := s.read()
	must(s.t, err)
	must(s.t, json.Unmarshal(data, &message))
	return message
}

// Send writes a message, and skips to the one that answers it. A string goes as it is.
func (s *Socket) Send(message any) Message {
	s.t.Helper()
	must(s.t, s.conn.Write(s.t.Context(), websocket.MessageText, encode(s.t, message)))
	for {
		if answer := s.Next(); answer.Ack != nil {
			return answer
		}
	}
}

// Closed waits for the server to close the socket, and gives the status.
func (s *Socket) Closed() websocket.StatusCode {
	for {
		if _, err := s.read(); err != nil {
			return websocket.CloseStatus(err)
		}
	}
}

// Ends waits for the connection to end in any way, and is false if it stays open.
func (s *Socket) Ends() bool {
	for {
		if _, err := s.read(); err != nil {
			return !errors.Is(err, context.DeadlineExceeded)
		}
	}
}

// Heard gives all that arrives until a message has some words in it, or the socket closes.
func (s *Socket) Heard(words string) (all string) {
	for !strings.Contains(all, words) {
		data, err := s.read()
		all += string(data)
		if err != nil {
			break
		}
	}
	return all
}

// Close hangs up.
func (s *Socket) Close() {
	s.t.Helper()
	must(s.t, s.conn.CloseNow())
}
