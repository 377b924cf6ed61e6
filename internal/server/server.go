package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"vigil/internal/games"
	"vigil/internal/gate"
	"vigil/internal/hall"
	"vigil/internal/notice"
	"vigil/internal/relay"
	"vigil/internal/store"
	"vigil/internal/tunnel"
	"vigil/internal/web"
)

// Config is how to run a server. Most fields are flags of vigil serve.
type Config struct {
	Addr string
	// LAN listens on every interface, at Addr's port.
	LAN bool
	// Command is what the pages tell someone at this machine to type, to start the server again.
	Command string
	// Data is the folder of the SQLite database, which is used if there is no Postgres.
	Data, Postgres     string
	BaseURL, Advertise string
	Metrics, Password  string
	Proxies            []netip.Prefix
	// RateLimit is the moves a second that a seat may keep up. 0 turns every rate limit off.
	RateLimit int
	// Quota is the store's size in bytes past which new tables are refused. Expiry is how long a table is kept
	// after its last move. 0 turns either off.
	Quota  int64
	Expiry time.Duration
	// Share opens a tunnel at once. Shared, unless it is nil, hears each address that a tunnel gets.
	Share  bool
	Shared func(tunnel.Address)
	// Desktop is true if whoever started the server is at this machine's screen, where a page can then open a tunnel.
	Desktop bool
	Domain  Domain
	// Notices carries requests to Discord and the push services. It is nil for the network.
	Notices http.RoundTripper
	// Now is the clock, or nil for the real one.
	Now     func() time.Time
	Library games.Library
	Log     *slog.Logger
}

// Server is a running Vigil.
type Server struct {
	// URL opens the home page on this machine. Address says how others reach it.
	URL     string
	Address web.Address
	// MetricsURL is empty if there are none.
	MetricsURL string
	Hall       *hall.Hall

	// stops undo the steps of Start, and are called last first.
	stops  []func() error
	failed chan error
}

// maxListeners counts the main one, and those for metrics, HTTPS, HTTP and the tunnel.
const maxListeners = 5

// alarmInterval is how often the store is asked which tables are due.
const alarmInterval = 5 * time.Second

// Start opens the store and starts to listen. If another Vigil has the data folder, the error is that *store.Owner.
func Start(ctx context.Context, config Config) (*Server, error) {
	s := &Server{failed: make(chan error, maxListeners)}
	if err := s.start(ctx, config); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Server) start(ctx context.Context, config Config) (err error) {
	s.Address, err = publicAddress(&config)
	if err != nil {
		return err
	}
	listener, err := listen(ctx, "--addr", config.Addr, config.LAN)
	if err != nil {
		return err
	}
	s.onClose(func() { _ = listener.Close() }) // It is closed already if it was ever served.
	s.locate(listener.Addr().(*net.TCPAddr))
	self := store.Owner{Key: rand.Text()}
	self.URL, err = s.advertised(config)
	if err != nil {
		return err
	}
	db, err := store.Open(ctx, config.Data, config.Postgres)
	if err != nil {
		return err
	}
	s.stops = append(s.stops, db.Close)
	db.Quota = config.Quota
	s.Hall = hall.New(db, config.Log)
	s.Hall.Library, s.Hall.Rate = config.Library, config.RateLimit
	s.Hall.Notices = notice.New(config.Notices)
	if config.Now != nil {
		s.Hall.Now = config.Now
	}
	s.onClose(s.Hall.Close)
	if err := db.Announce(self, s.Hall.Clear); err != nil {
		return err
	}
	if err := db.Erase(); err != nil {
		config.Log.Warn("cannot erase removed words", "error", err)
	}
	if config.Expiry > 0 {
		s.every(time.Hour, func(ctx context.Context) { s.Hall.Expire(ctx, config.Expiry) })
	}
	access := gate.New(gate.Config{Password: config.Password, Proxies: config.Proxies, Key: self.Key, Limited: config.RateLimit > 0})
	var fromTunnel net.Listener
	if config.Share || config.Desktop && s.Address.Origin == "" {
		fromTunnel, err = s.prepareTunnel(ctx, config)
		if err != nil {
			return err
		}
	}
	s.Address.Command = cmp.Or(config.Command, "vigil")
	s.Hall.Base = s.Address.Public
	s.upgrade(config.Log)
	handler := routes(db, s.Hall, access, s.Address)
	if db.Shared() {
		relayed := relay.New(handler, access, config.Log)
		s.onClose(relayed.Close)
		s.every(2*time.Second, func(ctx context.Context) { relayed.CloseOrphans(ctx, db) })
		handler = relayed
	}
	if config.Metrics != "" {
		private, err := listen(ctx, "--metrics", config.Metrics, false)
		if err != nil {
			return err
		}
		s.MetricsURL = "http://" + private.Addr().String() + "/metrics"
		s.serve(private, metrics(&s.Hall.Counts), config.Log)
	}
	handler = guarded(handler, access, s.Address)
	s.serve(listener, handler, config.Log)
	if fromTunnel != nil {
		s.serve(fromTunnel, tunnelled(handler, s.Address.Tunnel), config.Log)
		s.onClose(s.Address.Tunnel.Close)
	}
	if config.Share {
		err = s.Address.Tunnel.Open(ctx)
	} else if config.Domain.Name != "" {
		err = s.serveDomain(ctx, config, handler)
	}
	// Notices have the address in them, so they wait for it.
	if err == nil {
		s.every(alarmInterval, func(ctx context.Context) { s.Hall.Wake(ctx, s.Hall.Now()) })
	}
	return err
}

const drainLimit = 3 * time.Second

func (s *Server) serve(listener net.Listener, handler http.Handler, log *slog.Logger) {
	// Ending this context ends the sockets that were passed on to other servers.
	requests, end := context.WithCancel(context.Background())
	server := &http.Server{
		Handler:           handler,
		BaseContext:       func(net.Listener) context.Context { return requests },
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       2 * time.Minute,
		WriteTimeout:      5 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	go func() { s.failed <- server.Serve(listener) }()
	s.onClose(func() {
		defer end()
		ctx, cancel := context.WithTimeout(context.Background(), drainLimit)
		defer cancel()
		if server.Shutdown(ctx) != nil {
			_ = server.Close() // Those that are left have had their time.
		}
	})
}

// every runs a job now and then at intervals, until the server closes.
func (s *Server) every(interval time.Duration, job func(context.Context)) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() {
		for ctx.Err() == nil {
			job(ctx)
			select {
			case <-ctx.Done():
			case <-time.After(interval):
			}
		}
	})
	s.onClose(func() {
		cancel()
		running.Wait()
	})
}

func (s *Server) onClose(stop func()) {
	s.stops = append(s.stops, func() error { stop(); return nil })
}

// Failed gives the error that stopped a listener.
func (s *Server) Failed() <-chan error { return s.failed }

// Close lets the requests in hand finish, closes every socket, and closes the store.
func (s *Server) Close() (err error) {
	for len(s.stops) > 0 {
		stop := s.stops[len(s.stops)-1]
		s.stops = s.stops[:len(s.stops)-1]
		err = errors.Join(err, stop())
	}
	return err
}
