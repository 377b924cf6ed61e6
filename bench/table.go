//go:build linux

package main

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/tidwall/gjson"
)

// table is five clients in a closed loop: one move is in flight, and is done when all five have it.
type table struct {
	face  *face
	seats [5]*seat
	news  chan message
	last  *bytes.Buffer
	sent  int
	over  bool
	// received counts bytes.
	received int
	close    context.CancelFunc
}

type seat struct {
	conn *websocket.Conn
	// shown has what the seat needs of its view.
	shown map[string]string
	parts map[string]string
}

type message struct {
	to   *seat
	data *bytes.Buffer
}

// The clients share the machine with the server, so they make little garbage.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (s *server) dial(ctx context.Context, p place, path string) *websocket.Conn {
	conn, _, err := websocket.Dial(ctx, s.url+strings.Replace(path, "{id}", p.Table, 1), &websocket.DialOptions{HTTPHeader: p.header()}) //nolint:bodyclose // Dial owns the body.
	check(err)
	conn.SetReadLimit(-1)
	return conn
}

// open connects each seat, and waits until it has its view.
func (s *server) open(places [5]place, f *face) *table {
	ctx, cancel := context.WithCancel(s.running)
	t := &table{face: f, news: make(chan message, 32), close: cancel}
	for i, p := range places {
		seat := &seat{s.dial(ctx, p, f.path), map[string]string{}, map[string]string{}}
		_, first, err := seat.conn.Read(ctx)
		check(err)
		f.see(seat, first)
		t.seats[i] = seat
		context.AfterFunc(ctx, func() { _ = seat.conn.CloseNow() })
		go func() {
			for {
				_, reader, err := seat.conn.Reader(context.Background())
				data := buffers.Get().(*bytes.Buffer)
				data.Reset()
				if err == nil {
					_, err = data.ReadFrom(reader)
				}
				if err != nil {
					return // If it is too soon, the table stalls and says so.
				}
				select {
				case t.news <- message{seat, data}:
				case <-ctx.Done():
				}
			}
		}()
	}
	return t
}

// choose takes a seat that has moves, and its first or, one time in four, any.
func (t *table) choose() (*seat, string) {
	for _, i := range rand.Perm(len(t.seats)) {
		var moves []string
		all := rand.N(4) == 0
		for move := range t.face.moves(t.seats[i]) {
			// Such a move is made only where the game asks for it first.
			if len(moves) > 0 && slices.Contains(aside, gjson.Get(move, "type").Str) {
				continue
			}
			moves = append(moves, move)
			if !all {
				break
			}
		}
		if len(moves) > 0 {
			return t.seats[i], moves[rand.N(len(moves))]
		}
	}
	return nil, ""
}

// step makes one move and says how long it took, or gives false if the game is over. Every move has a line
// of narration, by which a seat knows that it has the move. A secret one reaches only the mover and the GM.
func (t *table) step() (time.Duration, bool) {
	for range 100 {
		mover, move := t.choose()
		if t.over {
			return 0, false
		}
		if mover == nil { // After a secret move, news can still be on its way to the others.
			t.next(time.After(time.Minute))
			continue
		}
		t.sent++
		mark, began := fmt.Appendf(nil, "So goes move %d.", t.sent), time.Now()
		check(mover.conn.Write(context.Background(), websocket.MessageText, fmt.Appendf(nil, `{"key":"%d","move":%s}`, t.sent, narrated(move, string(mark)))))
		if t.await(mover, mark) {
			return time.Since(began), true
		}
	}
	panic("every move is refused")
}

// next takes in a message. What it gives lasts until the next.
func (t *table) next(limit <-chan time.Time) (entries, answer []byte) {
	select {
	case <-limit:
		panic(fmt.Sprint("a table stalled: ", t.seats[0].shown))
	case m := <-t.news:
		if t.last != nil {
			buffers.Put(t.last)
		}
		t.last, t.received = m.data, t.received+m.data.Len()
		t.over = t.over || bytes.Contains(m.data.Bytes(), []byte(t.face.over))
		return t.face.see(m.to, m.data.Bytes())
	}
}

func (t *table) await(mover *seat, mark []byte) (made bool) {
	limit := time.After(time.Minute)
	for have, want, answered := 0, len(t.seats), false; !answered || have < want; {
		entries, answer := t.next(limit)
		if at := bytes.LastIndex(entries, mark); at >= 0 {
			have++
			if secret(entries, at) {
				want = map[bool]int{true: 1, false: 2}[mover == t.seats[0]]
			}
		}
		if bytes.Contains(answer, []byte(`"error":`)) {
			return false
		}
		answered = answered || bytes.Contains(answer, []byte(`"ack":`))
	}
	return true
}

// secret reports whether the entry at a place in a message is marked as one, in JSON or in HTML.
func secret(message []byte, at int) bool {
	if item := bytes.LastIndex(message[:at], []byte("<li ")); item >= 0 {
		return bytes.Contains(message[item:at], []byte("private secret"))
	}
	entry, _, _ := bytes.Cut(message[at:], []byte("}"))
	return bytes.Contains(entry, []byte(`"secret":true`))
}
