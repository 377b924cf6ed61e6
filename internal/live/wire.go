package live

import (
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gobwas/ws"
)

// maxBacklog is far more than a message, so only a client that pings and never reads can pass it.
const maxBacklog = 16 << 20

// wire is a connection whose writes never wait, so that a table can write to all its sockets as it is
// held. What the system will not take at once is left to a goroutine. Any failure closes the connection,
// and so reaches its reader.
type wire struct {
	mu sync.Mutex
	// ended is true once nothing more may be written. Until then file is the connection's.
	ended bool
	// slow is true, and behind open, while the goroutine is at work.
	slow    atomic.Bool
	file    uintptr
	behind  chan struct{}
	backlog []byte

	conn net.Conn
	// drained is called when a backlog has gone.
	drained func()
}

func (w *wire) start(conn net.Conn, drained func()) {
	w.conn, w.drained = conn, drained
	var err error
	if w.file, err = fileOf(conn); err != nil {
		w.close()
	}
}

func (w *wire) close() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.end()
}

func (w *wire) end() {
	w.ended, w.backlog = true, nil
	_ = w.conn.Close() // The peer may be gone already.
}

// write takes one whole frame.
func (w *wire) write(frame []byte) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.backlog) > maxBacklog {
		w.end()
	}
	if w.ended {
		return
	}
	if w.ended = ws.OpCode(frame[0]&0xf) == ws.OpClose; w.behind == nil {
		if frame = frame[tryWrite(w.file, frame):]; len(frame) == 0 {
			return
		}
		w.behind = make(chan struct{})
		w.slow.Store(true)
		go w.drain()
	}
	w.backlog = append(w.backlog, frame...)
}

// drain drops a client that does not take its backlog in time.
func (w *wire) drain() {
	for {
		w.mu.Lock()
		data := w.backlog
		if w.backlog = nil; len(data) == 0 {
			close(w.behind)
			w.behind = nil
			w.slow.Store(false)
			w.mu.Unlock()
			w.drained()
			return
		}
		w.mu.Unlock()
		_ = w.conn.SetWriteDeadline(time.Now().Add(patience)) // If this fails, so does the write.
		if _, err := w.conn.Write(data); err != nil {
			w.close()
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
