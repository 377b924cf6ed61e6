package live

import (
	"bufio"
	"errors"
	"net"
	"net/http"
	"sync"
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

	mu sync.Mutex
	// gathered, unless it is nil, collects the pieces of a message for one call of the system.
	gathered *[]byte
	backlog  []byte
	// behind is open while the goroutine is at work.
	behind chan struct{}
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
	reader := bufio.NewReaderSize(old.Reader, max(512, early))
	_, err = reader.Peek(early)
	return u.wire, bufio.NewReadWriter(reader, bufio.NewWriterSize(u.wire, 16)), err
}

func (w *wire) Write(data []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case len(w.backlog) > maxBacklog:
		return 0, errBacklog
	case w.gathered != nil:
		*w.gathered = append(*w.gathered, data...)
	default:
		w.send(data)
	}
	return len(data), nil
}

// gather sends all that write writes as one.
func (w *wire) gather(write func() error) error {
	buf := buffers.Get().(*[]byte)
	defer buffers.Put(buf)
	w.mu.Lock()
	*buf, w.gathered = (*buf)[:0], buf
	w.mu.Unlock()
	err := write()
	w.mu.Lock()
	defer w.mu.Unlock()
	w.gathered = nil
	w.send(*buf)
	return err
}

func (w *wire) send(data []byte) {
	if w.behind == nil {
		if data = data[w.try(data):]; len(data) == 0 {
			return
		}
		w.behind = make(chan struct{})
		go w.drain()
	}
	w.backlog = append(w.backlog, data...)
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

// busy gives a channel that closes when the backlog has gone, or nil if there is none.
func (w *wire) busy() <-chan struct{} {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.behind
}
