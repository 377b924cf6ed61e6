// Package live keeps a WebSocket in step with a seat. The pages and the API differ only in how they paint.
package live

import (
	"errors"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/gobwas/ws"
	"github.com/gobwas/ws/wsutil"

	"vigil/internal/game"
	"vigil/internal/hall"
)

// MaxMessage is the most bytes that a client may send at once, here or as a request's body.
const MaxMessage = 64 << 10

const (
	// patience is how long a client has to take a backlog, or to answer a ping or a close.
	patience     = 10 * time.Second
	pingInterval = 30 * time.Second
	// StatusSeatGone closes a socket whose token no longer opens the seat. Connecting again is no use.
	StatusSeatGone = 4401
	statusRestart  = 1012
)

var errNotASocket = game.Invalid("not_a_socket", "Open this address as a WebSocket. A proxy in between must pass on the Upgrade header.")

type socket struct {
	painter Painter
	// open is true from the upgrade until the socket starts to close.
	open atomic.Bool
	// answer is yet to be painted. It belongs to whoever holds the table.
	answer  *Answer
	wire    wire
	watcher *hall.Watcher
	pings   *time.Timer
}

// Serve upgrades a request and returns at once, which frees the request's memory. The query's "after"
// says which entries the client already has. If Serve fails, it has written nothing. The server's guard
// has turned away sockets from other sites.
func Serve(w http.ResponseWriter, r *http.Request, seat hall.Seat, painter Painter) error {
	after, err := strconv.Atoi(r.URL.Query().Get("after"))
	if err != nil {
		after = hall.Latest
	}
	if r.Header.Get("Upgrade") == "" {
		if _, err := seat.View(r.Context()); err != nil {
			return err
		}
		return errNotASocket
	}
	s := &socket{painter: painter}
	s.watcher, err = seat.Watch(r.Context(), after, s)
	if err != nil {
		return err
	}
	conn, buffered, _, err := ws.HTTPUpgrader{Timeout: patience}.Upgrade(r, w)
	if err != nil {
		s.watcher.Close()
		if conn != nil {
			_ = conn.Close() // The client has been told what was wrong.
		}
		return nil // Upgrade has answered.
	}
	refresh := func() { s.watcher.Refresh(func() {}) }
	s.wire.start(conn, refresh)
	s.pings = time.AfterFunc(time.Hour, s.ping)
	s.pings.Reset(pingInterval)
	s.open.Store(true)
	refresh()
	go s.read(resumed(buffered.Reader, conn))
	return nil
}

// ping is called now and then, so that a phone that has gone silent stops counting as connected.
func (s *socket) ping() {
	if s.open.Load() {
		s.expectAnswer()
		s.wire.write(ws.NewPingFrame(nil))
		s.pings.Reset(pingInterval)
	}
}

func (s *socket) expectAnswer() {
	_ = s.wire.conn.SetReadDeadline(time.Now().Add(patience)) // This fails only once the connection has.
}

// End tells the client why the socket is closing. The reader ends it.
func (s *socket) End(cause error) {
	if !s.open.Swap(false) {
		return
	}
	status, reason := statusOf(cause)
	s.expectAnswer()
	s.wire.write(ws.NewCloseFrame(ws.NewCloseFrameBody(status, reason)))
}

func statusOf(cause error) (status ws.StatusCode, reason string) {
	if refusal, ok := errors.AsType[*game.Refusal](cause); ok && refusal.Class == game.ClassUnknownCaller {
		return StatusSeatGone, refusal.Code
	}
	if broken, ok := errors.AsType[ws.ProtocolError](cause); ok {
		return ws.StatusProtocolError, string(broken)
	}
	if errors.Is(cause, wsutil.ErrInvalidUTF8) {
		return ws.StatusInvalidFramePayloadData, "text must be UTF-8"
	}
	if errors.Is(cause, wsutil.ErrMessageTooLarge) {
		return ws.StatusMessageTooBig, "a message can have " + strconv.Itoa(MaxMessage) + " bytes at most"
	}
	return statusRestart, "connect again"
}
