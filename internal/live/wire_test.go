package live

import (
	"bytes"
	"net"
	"testing"

	"github.com/gobwas/ws"
	"github.com/gobwas/ws/wsutil"
)

// pair gives the two ends of a connection that holds little, so that the system soon takes only a part of a write.
func pair(t *testing.T) (server, client net.Conn) {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	client, err = new(net.Dialer).DialContext(t.Context(), "tcp", listener.Addr().String())
	if err == nil {
		server, err = listener.Accept()
	}
	if err != nil || server.(*net.TCPConn).SetWriteBuffer(16<<10) != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = server.Close(), client.Close() })
	return server, client
}

func TestAClientThatFallsBehindGetsEveryFrameInOrderAndIsShownAgain(t *testing.T) {
	server, client := pair(t)
	caughtUp, w := make(chan bool, 1), &wire{}
	w.start(server, func() { caughtUp <- true })
	payload := func(n int) []byte { return bytes.Repeat([]byte{byte(n)}, 7001) }
	for range 2 {
		written := 0
		for ; w.ready(); written++ {
			w.write(ws.NewBinaryFrame(payload(written)))
		}
		for n := range written {
			if got, err := wsutil.ReadServerBinary(client); err != nil || !bytes.Equal(got, payload(n)) {
				t.Fatalf("frame %d of %d is not as it was written: %v", n, written, err)
			}
		}
		<-caughtUp
		if !w.ready() {
			t.Fatal("it is still passed over")
		}
	}
}
