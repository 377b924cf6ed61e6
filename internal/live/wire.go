package live

import (
	"bufio"
	"errors"
	"io"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

// maxBacklog is far more than a message, so only a client that pings and never reads can pass it.
const maxBacklog = 16 << 20

var errBacklog = errors.New("the client has stopped reading")

// wire is a connection whose writes never wait, so that a table can write to all its sockets as it is
// held. What the system will not take at once is left to a goroutine.
type wire struct {
	net.Conn
	// try writes what can be written without waiting.
	try func([]byte) int
	// drained is called when a backlog has gone.
	drained func()

	mu      sync.Mutex
	backlog []byte
	// behind is open, and slow true, while the goroutine is at work.
	behind chan struct{}
	slow   atomic.Bool
	// closing is true once the frame has gone that must be the last.
	closing bool
}

// upgrade hands a request's connection to the WebSocket library as a wire, with small buffers in place of
// the server's.
type upgrade struct {
	http.ResponseWriter
	wire *wire
}

func (u upgrade) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, old, err := http.NewResponseController(u.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	u.wire.Conn, u.wire.try = conn, tryWriter(conn)
	// A quick client's first bytes may have been read already. The library keeps what it finds buffered.
	early := old.Reader.Buffered()
	reader := bufio.NewReaderSize(io.LimitReader(old.Reader, int64(early)), max(512, early))
	_, err = reader.Peek(early)
	return u.wire, bufio.NewReadWriter(reader, bufio.NewWriterSize(u.wire, maxControl)), err
}

// Write takes one whole frame.
func (w *wire) Write(frame []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.closing {
		return len(frame), nil
	}
	if len(w.backlog) > maxBacklog {
		return 0, errBacklog
	}
	rest := frame
	if w.closing = frame[0] == closeFrame; w.behind == nil {
		if rest = frame[w.try(frame):]; len(rest) == 0 {
			return len(frame), nil
		}
		w.behind = make(chan struct{})
		w.slow.Store(true)
		go w.drain()
	}
	w.backlog = append(w.backlog, rest...)
	return len(frame), nil
}

// drain drops a client that does not take its backlog in time.
func (w *wire) drain() {
	for {
		w.mu.Lock()
		data := w.backlog
		if w.backlog = nil; len(data) == 0 {
			_ = w.SetWriteDeadline(time.Time{}) // This fails only once the connection has, and the reader sees that.
			close(w.behind)
			w.behind = nil
			w.slow.Store(false)
			w.mu.Unlock()
			w.drained()
			return
		}
		w.mu.Unlock()
		_ = w.SetWriteDeadline(time.Now().Add(writeLimit))
		if _, err := w.Conn.Write(data); err != nil {
			_ = w.Close()
		}
	}
}

// await returns once there is no backlog.
func (w *wire) await() {
	w.mu.Lock()
	behind := w.behind
	w.mu.Unlock()
	if behind != nil {
		<-behind
	}
}
