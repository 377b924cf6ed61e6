// Package live keeps a WebSocket in step with a seat. The pages and the API differ only in how they paint.
package live

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/goccy/go-json"

	"vigil/internal/game"
	"vigil/internal/table"
)

// MaxMessage is the most bytes that a client may send at once, here or as a request's body.
const MaxMessage = 64 << 10

const (
	writeLimit   = 10 * time.Second
	pingInterval = 30 * time.Second
	// StatusSeatGone closes a socket whose token no longer opens the seat. Connecting again is no use.
	StatusSeatGone websocket.StatusCode = 4401
)

var errNotASocket = game.Invalid("not_a_socket", "Open this address as a WebSocket. A proxy in between must pass on the Upgrade header.")

// answer is what came of a move sent over the socket.
type answer struct {
	key string
	// refusal is nil if the move was made.
	refusal *game.Refusal
}

// Painter turns what a seat sees into messages. It remembers what it has sent.
type Painter interface {
	// Paint appends a message that says what is new, if anything is. The message ends in a JSON object that
	// is left open: each of its members is followed by a comma.
	Paint(buf []byte, view *table.View, entries []game.Entry) (_ []byte, news bool, _ error)
}

type socket struct {
	painter Painter
	wire    wire
	conn    *websocket.Conn
	watcher *table.Watcher
	pings   *time.Timer

	// painted is the frame that send will write. It belongs to whoever holds the table.
	painted *frame
	sender  func()

	// open is true from the upgrade until the socket has failed.
	open   atomic.Bool
	answer atomic.Pointer[answer]
}

// Serve upgrades a request and returns at once, which frees the request's memory. The query's "after"
// says which entries the client already has. If Serve fails, it has written nothing.
func Serve(w http.ResponseWriter, r *http.Request, seat table.Seat, painter Painter) error {
	after, err := strconv.Atoi(r.URL.Query().Get("after"))
	if err != nil {
		after = table.Latest
	}
	if r.Header.Get("Upgrade") == "" {
		if _, err := seat.View(r.Context()); err != nil {
			return err
		}
		return errNotASocket
	}
	s := &socket{painter: painter}
	if s.watcher, err = seat.Watch(r.Context(), after, s.show); err != nil {
		return err
	}
	s.wire.drained, s.sender = s.watcher.Refresh, s.send
	if s.conn, err = websocket.Accept(upgrade{w, &s.wire}, r, nil); err != nil {
		s.watcher.Close()
		return nil //nolint:nilerr // Accept has answered.
	}
	s.conn.SetReadLimit(MaxMessage)
	s.pings = time.AfterFunc(time.Hour, s.ping)
	s.pings.Reset(pingInterval)
	s.open.Store(true)
	s.watcher.Refresh()
	go s.read()
	return nil
}

// show paints what is new. A client that is slow is passed over until it has caught up, and so only gets
// fewer, later views. All of a table's sockets are painted before any is written to, which is quicker than by turns.
func (s *socket) show(w *table.Watcher) {
	for more := true; more; more = w.Behind() {
		if s.send(); !s.open.Load() || s.wire.slow.Load() && s.answer.Load() == nil {
			return
		}
		if err := s.paint(w); err != nil && s.open.Swap(false) {
			go s.hangUp(err)
		}
		w.Then(s.sender)
	}
}

func (s *socket) paint(w *table.Watcher) error {
	view, entries, err := w.Next()
	if err != nil {
		return err
	}
	f := newFrame()
	message, news, err := s.painter.Paint(f.data, view, entries)
	if answer := s.answer.Swap(nil); answer != nil {
		if message, news = Member(message, "ack", answer.key), true; answer.refusal != nil {
			message = Member(message, "error", answer.refusal)
		}
	}
	if err != nil || !news {
		frames.Put(f)
		return err
	}
	f.data, s.painted = append(bytes.TrimSuffix(message, []byte(",")), '}'), f
	return nil
}

func (s *socket) send() {
	if s.painted == nil {
		return
	}
	if _, err := s.wire.Write(s.painted.sealed()); err != nil && s.open.Swap(false) {
		go s.hangUp(err)
	}
	frames.Put(s.painted)
	s.painted = nil
}

type encoder struct {
	*json.Encoder
	out bytes.Buffer
}

var encoders = sync.Pool{New: func() any {
	e := &encoder{}
	e.Encoder = json.NewEncoder(&e.out)
	return e
}}

// Member appends a member of a JSON object, and a comma. The value must be one that always encodes.
func Member(buf []byte, name string, value any) []byte {
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	e.out = *bytes.NewBuffer(append(append(append(buf, '"'), name...), '"', ':'))
	if err := e.Encode(value); err != nil {
		panic(err)
	}
	buf, e.out = e.out.Bytes(), bytes.Buffer{}
	buf[len(buf)-1] = ','
	return buf
}

// hangUp closes the socket. Errors from closing do not matter: the peer may be gone already.
func (s *socket) hangUp(cause error) {
	if refusal, ok := errors.AsType[*game.Refusal](cause); ok && refusal.Class == game.ClassUnknownCaller {
		_ = s.conn.Close(StatusSeatGone, refusal.Code)
	} else if errors.Is(cause, table.ErrMoved) {
		_ = s.conn.Close(websocket.StatusServiceRestart, "connect again")
	} else {
		_ = s.conn.CloseNow()
	}
}

// read takes moves until the socket closes. It takes none from a client that is not reading the answers.
func (s *socket) read() {
	defer s.watcher.Close()
	defer s.pings.Stop()
	for {
		_, data, err := s.conn.Read(context.Background())
		if err != nil {
			s.hangUp(err)
			return
		}
		s.move(data)
		s.wire.await()
	}
}

// move makes the move in a message. A message with no move is only answered, which lets a client test
// its connection.
func (s *socket) move(data []byte) {
	var message struct {
		Key  string          `json:"key"`
		Move json.RawMessage `json:"move"`
	}
	err := game.ReadJSON(data, &message)
	reply := func(err error) {
		a := &answer{key: message.Key}
		if err != nil {
			a.refusal = game.AsRefusal(err)
		}
		s.answer.Store(a)
	}
	if err == nil && message.Move != nil {
		s.watcher.Send(message.Key, message.Move, reply)
		return
	}
	reply(err)
	s.watcher.Refresh()
}

// ping is called now and then, so that a phone that has gone silent stops counting as connected.
func (s *socket) ping() {
	ctx, cancel := context.WithTimeout(context.Background(), writeLimit)
	defer cancel()
	if err := s.conn.Ping(ctx); err != nil {
		s.hangUp(err)
		return
	}
	s.pings.Reset(pingInterval)
}
