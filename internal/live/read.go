package live

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"net"
	"time"

	"github.com/gobwas/ws"
	"github.com/gobwas/ws/wsutil"
	"github.com/tidwall/gjson"

	"vigil/internal/game"
)

// resumed reads a connection through a far smaller buffer than the server's, in which a quick client's first
// bytes may be already.
func resumed(old *bufio.Reader, conn net.Conn) io.Reader {
	source := io.Reader(conn)
	if early, _ := old.Peek(old.Buffered()); len(early) > 0 {
		source = io.MultiReader(bytes.NewReader(early), conn)
	}
	return bufio.NewReaderSize(source, 512)
}

// read takes moves until the socket closes. It takes none from a client that is not reading the answers.
func (s *socket) read(source io.Reader) {
	r := &wsutil.Reader{Source: source, State: ws.StateServerSide, CheckUTF8: true, MaxMessageSize: MaxMessage, OnIntermediate: s.control}
	var err error
	for err == nil {
		var header ws.Header
		header, err = r.NextFrame()
		if err == nil && header.OpCode.IsControl() {
			err = s.control(header, r)
		} else if err == nil {
			err = s.take(r)
		}
		s.wire.await(slowBacklog)
	}
	s.End(err)
	s.pings.Stop()
	s.watcher.Close()
	s.wire.await(0)
	s.wire.close()
}

// control answers a ping or a close, and takes note of a pong.
func (s *socket) control(header ws.Header, body io.Reader) error {
	if header.OpCode == ws.OpPong && s.open.Load() {
		_ = s.wire.conn.SetReadDeadline(time.Time{}) // This fails only once the connection has.
	}
	var reply bytes.Buffer
	err := wsutil.ControlFrameHandler(&reply, ws.StateServerSide)(header, body)
	if errors.Is(err, ws.ErrProtocolInvalidUTF8) {
		return wsutil.ErrInvalidUTF8 // The handler's reply to such a close has the status of any other fault.
	}
	if header, unread := ws.ReadHeader(&reply); unread == nil {
		s.wire.write(ws.Frame{Header: header, Payload: reply.Bytes()})
	}
	return err
}

func (s *socket) take(r io.Reader) error {
	message := messages.Get().(*bytes.Buffer)
	defer messages.Put(message)
	message.Reset()
	_, err := message.ReadFrom(r)
	if err != nil || !s.open.Load() {
		return err
	}
	if painter, ok := s.painter.(SheetPainter); ok {
		if sheets := gjson.GetBytes(message.Bytes(), "sheets"); sheets.IsArray() {
			s.openSheets(painter, sheets.Array())
			return nil
		}
	}
	s.move(message.Bytes())
	return nil
}

func (s *socket) openSheets(painter SheetPainter, sheets []gjson.Result) {
	ids := make([]string, len(sheets))
	for i, id := range sheets {
		ids[i] = id.String()
	}
	s.watcher.Refresh(func() { painter.SetOpen(ids) })
}

// move makes the move in a message. A message with no move is only answered, which lets a client test
// its connection.
func (s *socket) move(message []byte) {
	key, move, err := game.ReadMessage(message)
	reply := func(err error) {
		s.answer = &Answer{Key: key}
		if err != nil {
			s.answer.Refusal = game.AsRefusal(err)
		}
	}
	if err == nil && move != nil {
		s.watcher.Send(key, move, reply)
		return
	}
	s.watcher.Refresh(func() { reply(err) })
}
