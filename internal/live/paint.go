package live

import (
	"bytes"
	"io"
	"sync"

	"github.com/gobwas/ws"
	"github.com/goccy/go-json"

	"vigil/internal/game"
	"vigil/internal/table"
)

// Painter turns what a seat sees into messages. It remembers what it has sent.
type Painter interface {
	// Paint appends a message that says what is new, if anything is. The message ends in a JSON object that
	// is left open: each of its members is followed by a comma.
	Paint(buf []byte, view *table.View, entries []game.Entry) (_ []byte, news bool, _ error)
}

// answer is what came of a move sent over the socket.
type answer struct {
	key string
	// refusal is nil if the move was made.
	refusal *game.Refusal
}

// Show paints what is new. A client that is slow is passed over until it has caught up, and so only gets
// fewer, later views.
func (s *socket) Show(w *table.Watcher) {
	for more := true; more; more = w.Behind() {
		if s.Send(); !s.open.Load() || s.wire.slow.Load() && s.answer == nil {
			return
		}
		if err := s.paint(w); err != nil {
			s.hangUp(err)
		}
	}
}

func (s *socket) paint(w *table.Watcher) error {
	view, entries, err := w.Next()
	if err != nil {
		return err
	}
	f := frames.Get().(*frame)
	message, news, err := s.painter.Paint(f.data[:ws.MaxHeaderSize], view, entries)
	if answer := s.answer; answer != nil {
		s.answer = nil
		if message, news = Value(append(message, `"ack":`...), &answer.key), true; answer.refusal != nil {
			message = Value(append(message, `,"error":`...), answer.refusal)
		}
	}
	if err != nil || !news {
		frames.Put(f)
		return err
	}
	f.data, s.painted = append(bytes.TrimSuffix(message, []byte(",")), '}'), f
	return nil
}

// Send writes what has been painted.
func (s *socket) Send() {
	if s.painted != nil {
		s.wire.write(s.painted.sealed())
		frames.Put(s.painted)
		s.painted = nil
	}
}

// frame is a message, painted after room for its header.
type frame struct{ data []byte }

var frames = sync.Pool{New: func() any { return &frame{make([]byte, 4<<10)} }}

// sealed gives the frame with its header, which is put together in its place.
func (f *frame) sealed() []byte {
	header := ws.Header{Fin: true, OpCode: ws.OpText, Length: int64(len(f.data) - ws.MaxHeaderSize)}
	whole := f.data[ws.MaxHeaderSize-ws.HeaderSize(header):]
	_ = ws.WriteHeaderBuffer(io.Discard, header, whole) // It has room enough.
	return whole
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

// Value appends a value as JSON. It must be one that always encodes.
func Value(buf []byte, value any) []byte {
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	e.out = *bytes.NewBuffer(buf)
	if err := e.Encode(value); err != nil {
		panic(err)
	}
	buf, e.out = e.out.Bytes(), bytes.Buffer{}
	return buf[:len(buf)-1]
}
