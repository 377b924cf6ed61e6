//go:build linux

package main

import (
	"context"
	"net"
	"strings"
	"time"

	"golang.org/x/time/rate"
)

// The slow line's round trip, and its bytes a second each way: 1.6 Mbit/s.
const (
	roundTrip = 150 * time.Millisecond
	lineRate  = 1_600_000 / 8
	packet    = 1460
)

// line is a slow way to a server on loopback. All its connections share its rate.
type line struct {
	url      string
	listener net.Listener
}

func dialUp(url string) line {
	listener := get(net.Listen("tcp", "127.0.0.1:0"))
	up, down := rate.NewLimiter(lineRate, 4*packet), rate.NewLimiter(lineRate, 4*packet)
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far := get(net.Dial("tcp", strings.TrimPrefix(url, "http://")))
			time.AfterFunc(roundTrip, func() { carry(far, near, up) }) // A connection takes a round trip to open.
			go carry(near, far, down)
		}
	}()
	return line{"http://" + listener.Addr().String(), listener}
}

func (l line) close() { check(l.listener.Close()) }

// carry passes bytes one way until either end closes.
func carry(to, from net.Conn, limit *rate.Limiter) {
	type parcel struct {
		data []byte
		due  time.Time
	}
	onTheWay := make(chan parcel, 1024)
	go func() {
		defer to.Close() //nolint:errcheck // The other direction may have closed it.
		for p := range onTheWay {
			time.Sleep(time.Until(p.due))
			_, _ = to.Write(p.data) // If it has gone, the reader soon ends too.
		}
	}()
	defer close(onTheWay)
	for {
		data := make([]byte, packet)
		n, err := from.Read(data)
		if err != nil {
			return
		}
		check(limit.WaitN(context.Background(), n))
		onTheWay <- parcel{data[:n], time.Now().Add(roundTrip / 2)}
	}
}
