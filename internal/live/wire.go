package live

import (
	"bytes"
	"net"
	"sync"
	"time"

	"github.com/gobwas/ws"
)

const (
	// slowBacklog is how far a client may fall behind before it is passed over.
	slowBacklog = 64 << 10
	// maxBacklog is far more than a message, so only a client that pings and never reads can pass it.
	maxBacklog = 16 << 20
)

// wire is a connection whose writes never wait, so that a table can write to all its sockets as it is held. A goroutine
// sends what the system will not take at once. Any failure closes the connection, and so reaches its reader.
type wire struct {
	conn net.Conn
	// caughtUp is called when a client that was passed over has taken its backlog.
	caughtUp func()
	// renewed is when the goroutine last put off the deadline, which costs too much to do for every message.
	renewed time.Time

	mu sync.Mutex
	// backlog is nil if there is none. unsent counts its bytes, and those that are being sent.
	backlog *bytes.Buffer
	unsent  int
	// sending is true while the goroutine is at work, and idle tells when it has finished.
	sending bool
	idle    sync.Cond
	// ended is true once nothing more may be written.
	ended, passedOver bool
}

func (w *wire) start(conn net.Conn, caughtUp func()) {
	w.conn, w.caughtUp, w.idle.L = conn, caughtUp, &w.mu
}

var backlogs = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (w *wire) ready() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.passedOver = w.passedOver || w.unsent > slowBacklog
	return !w.passedOver
}

func (w *wire) write(frame ws.Frame) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.ended {
		return
	}
	if w.unsent > maxBacklog {
		w.ended = true
		go w.close() // Closing a TLS connection can wait.
		return
	}
	if w.backlog == nil {
		w.backlog = backlogs.Get().(*bytes.Buffer)
		w.backlog.Reset()
	}
	before := w.backlog.Len()
	_ = ws.WriteFrame(w.backlog, frame) // A buffer takes everything.
	w.ended = frame.Header.OpCode == ws.OpClose
	if w.sending {
		w.unsent += w.backlog.Len() - before
		return
	}
	w.backlog.Next(writeNow(w.conn, w.backlog.Bytes()))
	w.unsent = w.backlog.Len()
	if w.unsent == 0 {
		backlogs.Put(w.backlog)
		w.backlog = nil
		return
	}
	w.sending = true
	go w.send()
}

// send drops a client that does not take its backlog in time.
func (w *wire) send() {
	data, passedOver := w.next(0)
	for data != nil {
		if now := time.Now(); now.Sub(w.renewed) > time.Second {
			w.renewed = now
			_ = w.conn.SetWriteDeadline(now.Add(patience)) // If this fails, so does the write.
		}
		size := data.Len()
		if _, err := data.WriteTo(w.conn); err != nil {
			w.close()
		}
		backlogs.Put(data)
		data, passedOver = w.next(size)
	}
	if passedOver {
		w.caughtUp()
	}
}

// next counts the bytes that have been sent, and takes the backlog. If there is none, the goroutine's work is over.
func (w *wire) next(sent int) (data *bytes.Buffer, passedOver bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	data, w.backlog = w.backlog, nil
	w.unsent -= sent
	if data == nil {
		passedOver, w.passedOver, w.sending = w.passedOver, false, false
		w.idle.Broadcast()
	}
	return data, passedOver
}

// await returns once the backlog has gone, or at once if it is no longer than some bytes.
func (w *wire) await(allowed int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for w.unsent > allowed {
		w.idle.Wait()
	}
}

func (w *wire) close() {
	_ = w.conn.Close() // The peer may be gone already.
}
