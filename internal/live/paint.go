package live

import (
	"bytes"
	"sync"

	"github.com/gobwas/ws"

	"vigil/internal/game"
	"vigil/internal/hall"
)

// Painter turns what a seat sees into messages. It remembers what it has sent.
type Painter interface {
	// Paint writes a message that says what is new, with an answer unless that is nil. It writes nothing if there is
	// neither.
	Paint(message *bytes.Buffer, news *hall.News, answer *Answer) error
}

// SheetPainter is a Painter whose client can send {"sheets": [ID, ...]} to say which of its sheets are open. That is
// answered only by what it changes.
type SheetPainter interface {
	Painter
	// SetOpen is called while the table is held, as Paint is.
	SetOpen(sheets []string)
}

// Answer is what came of a move sent over the socket.
type Answer struct {
	Key string `json:"ack"`
	// Refusal is nil if the move was made.
	Refusal *game.Refusal `json:"error,omitempty"`
}

// Ready passes over a client that is slow until it has caught up, so that it only gets fewer, later views.
func (s *socket) Ready() bool { return s.open.Load() && (s.answer != nil || s.wire.ready()) }

var messages = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Show sends what is new.
func (s *socket) Show(news *hall.News) {
	message := messages.Get().(*bytes.Buffer)
	defer messages.Put(message)
	message.Reset()
	answer := s.answer
	s.answer = nil
	if err := s.painter.Paint(message, news, answer); err != nil {
		s.End(err)
	} else if message.Len() > 0 {
		s.wire.write(ws.NewTextFrame(message.Bytes()))
	}
}
