package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"vigil/internal/games"
	"vigil/internal/store"
	"vigil/internal/table"
	"vigil/internal/web"
)

// Config is how to run a server.
type Config struct {
	Addr string
	// LAN listens on every interface, at Addr's port.
	LAN     bool
	Data    string
	BaseURL string
	Library games.Library
	Log     *slog.Logger
}

// Server is a running Vigil.
type Server struct {
	// URL opens the home page on this machine. Address says how others reach it.
	URL     string
	Address web.Address
	Hall    *table.Hall

	http   *http.Server
	store  *store.Store
	lock   *flock.Flock
	failed chan error
}

// Start opens the store and starts to listen.
func Start(ctx context.Context, config Config) (_ *Server, err error) {
	s := &Server{failed: make(chan error, 1)}
	if s.Address, err = readBaseURL(config.BaseURL); err != nil {
		return nil, err
	}
	listener, err := listen(ctx, config)
	if err != nil {
		return nil, err
	}
	s.locate(listener.Addr().(*net.TCPAddr))
	if s.lock, err = own(config.Data, s.URL); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	if s.store, err = store.OpenSQLite(ctx, config.Data); err != nil {
		return nil, errors.Join(err, listener.Close(), s.lock.Unlock())
	}
	s.Hall = table.NewHall(s.store, config.Log)
	s.Hall.Library = config.Library
	s.http = &http.Server{
		Handler:           Handler(s.Hall, s.Address),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn),
	}
	go func() { s.failed <- s.http.Serve(listener) }()
	return s, nil
}

func readBaseURL(text string) (web.Address, error) {
	if text = strings.TrimSpace(text); text == "" {
		return web.Address{}, nil
	}
	base, err := url.Parse(text)
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" || base.RawQuery != "" {
		return web.Address{}, fmt.Errorf("--base-url must look like https://example.org/games/, not %q", text)
	}
	return web.Address{Origin: base.Scheme + "://" + strings.ToLower(base.Host), Root: strings.TrimRight(base.Path, "/")}, nil
}

func listen(ctx context.Context, config Config) (net.Listener, error) {
	host, port, err := net.SplitHostPort(strings.TrimSpace(config.Addr))
	if err != nil {
		return nil, fmt.Errorf("--addr must look like 127.0.0.1:8080, not %q", config.Addr)
	}
	if config.LAN && web.IsLoopback(host) {
		host = ""
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, fmt.Errorf("%w (choose another address with --addr)", err)
	}
	return listener, nil
}

// locate works out the server's addresses from where it listens.
func (s *Server) locate(at *net.TCPAddr) {
	origin := func(ip net.IP) string { return "http://" + (&net.TCPAddr{IP: ip, Port: at.Port}).String() }
	s.Address.Loopback = at.IP.IsLoopback()
	s.URL = origin(at.IP) + s.Address.Root
	if at.IP.IsUnspecified() {
		s.URL = origin(net.IPv4(127, 0, 0, 1)) + s.Address.Root
		if ip := roomIP(); ip != nil {
			s.Address.Room = origin(ip)
		}
	} else if !s.Address.Loopback {
		s.Address.Room = origin(at.IP)
	}
}

// roomIP is the address at which phones on the same network most likely reach this machine, or nil. Home
// routers hand out 192.168 addresses; containers and tunnels mostly take the other private ranges.
func roomIP() net.IP {
	rank := func(ip net.IP) int {
		switch {
		case ip == nil || !ip.IsGlobalUnicast():
			return 0
		case !ip.IsPrivate():
			return 1
		}
		return map[byte]int{172: 2, 10: 3, 192: 4}[ip[0]]
	}
	var best net.IP
	addrs, _ := net.InterfaceAddrs() // With none, there is no room to reach.
	for _, addr := range addrs {
		if network, ok := addr.(*net.IPNet); ok && rank(network.IP.To4()) > rank(best) {
			best = network.IP.To4()
		}
	}
	return best
}

// Failed gives the error that stopped the listener.
func (s *Server) Failed() <-chan error { return s.failed }

const drainLimit = 3 * time.Second

// Close lets the requests in hand finish, closes every socket, and closes the store.
func (s *Server) Close() error {
	ctx, cancel := context.WithTimeout(context.Background(), drainLimit)
	defer cancel()
	if s.http.Shutdown(ctx) != nil {
		_ = s.http.Close() // Those that are left have had their time.
	}
	s.Hall.Close()
	return errors.Join(s.store.Close(), s.lock.Unlock())
}
