// Package live keeps a WebSocket in step with a seat. The pages and the API differ only in how they paint.
package live

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/coder/websocket"

	"vigil/internal/game"
	"vigil/internal/table"
)

// MaxMessage is the most bytes that a client may send at once, here or as a request's body.
const MaxMessage = 64 << 10

const (
	writeLimit   = 10 * time.Second
	pingInterval = 30 * time.Second
	// maxAnswers is how many moves a client may send without reading what came of them.
	maxAnswers = 256
	// StatusSeatGone closes a socket whose token no longer opens the seat. Connecting again is no use.
	StatusSeatGone websocket.StatusCode = 4401
)

var errNotASocket = game.Invalid("not_a_socket", "Open this address as a WebSocket. A proxy in between must pass on the Upgrade header.")

// Answer is what came of a move sent over the socket.
type Answer struct {
	Key string
	// Refusal is nil if the move was made.
	Refusal *game.Refusal
}

// Painter turns what a seat sees into messages. It remembers what it has sent.
type Painter interface {
	// Paint appends to buf the members of a JSON object that say what is new, each followed by a comma.
	Paint(buf []byte, view *table.View, entries []game.Entry) ([]byte, error)
}

type socket struct {
	seat    table.Seat
	painter Painter
	conn    *websocket.Conn
	watcher *table.Watcher

	mu sync.Mutex
	// flushing is true while a goroutine is writing, or must not start yet. dirty asks it for another round.
	flushing, dirty bool
	// moving holds back news while a move is being made, so that it goes out with the move's answer.
	moving  bool
	answers []Answer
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
	s := &socket{seat: seat, painter: painter, flushing: true}
	if s.watcher, err = seat.Watch(r.Context(), after, s.wake); err != nil {
		return err
	}
	if s.conn, err = websocket.Accept(w, r, nil); err != nil {
		s.watcher.Close()
		return nil //nolint:nilerr // Accept has answered.
	}
	s.conn.SetReadLimit(MaxMessage)
	s.wake()
	go s.flush()
	go s.read()
	return nil
}

func (s *socket) wake() { s.update(func() { s.dirty = true }) }

// update changes the socket's state, and starts a writer if there is news and none is running.
func (s *socket) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	if s.dirty && !s.flushing && !s.moving {
		s.flushing = true
		go s.flush()
	}
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// flush writes until there is no more news. A client that is slow only gets fewer, later views; one that
// stops reading is dropped.
func (s *socket) flush() {
	buf := buffers.Get().(*[]byte)
	defer buffers.Put(buf)
	for {
		s.mu.Lock()
		if !s.dirty || s.moving && len(s.answers) == 0 {
			s.flushing = false
			s.mu.Unlock()
			return
		}
		answers := s.answers
		s.dirty, s.answers = false, nil
		s.mu.Unlock()
		if err := s.send(buf, answers); err != nil {
			s.hangUp(err)
			return
		}
	}
}

// send writes what is new with the first answer, and any other answers after it.
func (s *socket) send(buf *[]byte, answers []Answer) error {
	view, entries, err := s.watcher.Next()
	if err != nil {
		return err
	}
	if *buf, err = s.painter.Paint(append((*buf)[:0], '{'), view, entries); err != nil {
		return err
	}
	for len(*buf) > 1 || len(answers) > 0 {
		if len(answers) > 0 {
			*buf = Member(*buf, "ack", answers[0].Key)
			if answers[0].Refusal != nil {
				*buf = Member(*buf, "error", answers[0].Refusal)
			}
			answers = answers[1:]
		}
		(*buf)[len(*buf)-1] = '}'
		if err := s.write(*buf); err != nil {
			return err
		}
		*buf = (*buf)[:1]
	}
	return nil
}

func (s *socket) write(message []byte) error {
	ctx, cancel := context.WithTimeout(context.Background(), writeLimit)
	defer cancel()
	return s.conn.Write(ctx, websocket.MessageText, message)
}

// Member appends a member of a JSON object, and a comma. The value must be one that always encodes.
func Member(buf []byte, name string, value any) []byte {
	out := bytes.NewBuffer(append(append(append(buf, '"'), name...), '"', ':'))
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false) // It would double the size of a page's regions.
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	buf = out.Bytes()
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

// read takes moves until the socket closes.
func (s *socket) read() {
	defer s.watcher.Close()
	stopPings := s.keepAlive()
	defer stopPings()
	for {
		_, data, err := s.conn.Read(context.Background())
		if err != nil {
			s.hangUp(err)
			return
		}
		s.update(func() { s.moving = true })
		answer := s.move(data)
		s.update(func() {
			s.moving, s.dirty, s.answers = false, true, append(s.answers, answer)
			if len(s.answers) > maxAnswers {
				go s.hangUp(nil)
			}
		})
	}
}

// move makes the move in a message. A message with no move is only answered, which lets a client test
// its connection.
func (s *socket) move(data []byte) Answer {
	var message struct {
		Key  string          `json:"key"`
		Move json.RawMessage `json:"move"`
	}
	err := game.ReadJSON(data, &message)
	if err == nil && message.Move != nil {
		err = s.seat.Send(context.Background(), message.Key, message.Move)
	}
	if err != nil {
		return Answer{message.Key, game.AsRefusal(err)}
	}
	return Answer{Key: message.Key}
}

// keepAlive pings the client now and then, so that a phone that has gone silent stops counting as connected.
func (s *socket) keepAlive() (stop func()) {
	var timer *time.Timer
	timer = time.AfterFunc(time.Hour, func() {
		ctx, cancel := context.WithTimeout(context.Background(), writeLimit)
		defer cancel()
		if err := s.conn.Ping(ctx); err != nil {
			s.hangUp(err)
			return
		}
		timer.Reset(pingInterval)
	})
	timer.Reset(pingInterval)
	return func() { timer.Stop() }
}
