package server

import (
	"context"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	"vigil/internal/gate"
	"vigil/internal/tunnel"
)

// prepareTunnel gives the tunnel a listener of its own, so that what comes through it is never taken for this machine's.
func (s *Server) prepareTunnel(ctx context.Context, config Config) (net.Listener, error) {
	listener, err := listen(ctx, "--addr", "127.0.0.1:0", false)
	if err != nil {
		return nil, err
	}
	s.onClose(func() { _ = listener.Close() }) // It is closed already if it was ever served.
	t := tunnel.New(strconv.Itoa(listener.Addr().(*net.TCPAddr).Port), config.Log)
	moves := make(chan struct{}, 1)
	t.Moved = func(to tunnel.Address) {
		s.Hall.Clear() // Open pages connect again, and are shown the new links.
		if config.Shared != nil {
			config.Shared(to)
		}
		select {
		case moves <- struct{}{}:
		default:
		}
	}
	s.every(0, func(ctx context.Context) {
		select {
		case <-moves: // Each slow table tells its channel.
			s.Hall.Wake(ctx, time.Now().AddDate(1, 0, 0))
		case <-ctx.Done():
		}
	})
	s.Address.Tunnel = t
	return listener, nil
}

// tunnelled serves the tunnel's listener. Nothing that comes to it is from a command or another server.
func tunnelled(next http.Handler, t *tunnel.Tunnel) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Del(gate.KeyHeader)
		r.Host = strings.TrimPrefix(t.Address().Origin, "https://")
		next.ServeHTTP(w, gate.FromTunnel(r))
	})
}
