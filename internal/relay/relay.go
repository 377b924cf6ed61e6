// Package relay passes a request or a socket on to the server that owns its table.
package relay

import (
	"bytes"
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"sync"
	"time"

	"vigil/internal/game"
	"vigil/internal/gate"
	"vigil/internal/live"
	"vigil/internal/store"
)

var errNoAnswer = &game.Refusal{Class: game.ClassUnavailable, Code: "table_moving", Detail: "The server that has this table did not answer. Look again in a moment."}

// Relay wraps a handler, so that it can call Pass to forward a request to the server that owns the table.
type Relay struct {
	next      http.Handler
	gate      *gate.Gate
	log       *slog.Logger
	transport *http.Transport

	mu      sync.Mutex
	sockets map[*socket]bool
}

// New wraps a handler.
func New(next http.Handler, g *gate.Gate, log *slog.Logger) *Relay {
	return &Relay{next: next, gate: g, log: log, sockets: map[*socket]bool{}, transport: &http.Transport{
		DialContext:         (&net.Dialer{Timeout: 3 * time.Second}).DialContext,
		MaxIdleConnsPerHost: 64, IdleConnTimeout: time.Minute, ResponseHeaderTimeout: 30 * time.Second, DisableCompression: true,
	}}
}

// Close ends the connections to other servers that are not in use.
func (r *Relay) Close() { r.transport.CloseIdleConnections() }

// replayableBody remembers the start of a body, so that a request can be passed on after it was read.
// Only a request for a new table has a longer one.
type replayableBody struct {
	io.ReadCloser
	relay *Relay
	read  bytes.Buffer
}

func (p *replayableBody) Read(into []byte) (int, error) {
	n, err := p.ReadCloser.Read(into)
	if p.read.Len() <= live.MaxMessage {
		p.read.Write(into[:n])
	}
	return n, err
}

type key struct{}

func (r *Relay) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	// What has been passed on once is never passed on again, so it cannot go round. Its key may be wrong: a
	// server that restarts has a new one, while the store may still name the old one at the same address.
	if request.Header.Get(gate.KeyHeader) == "" {
		p := &replayableBody{ReadCloser: request.Body, relay: r}
		request = request.WithContext(context.WithValue(request.Context(), key{}, p))
		request.Body = p
	}
	r.next.ServeHTTP(w, request)
}

// Pass has the owner answer, if err says that the table is another server's. It gives the error that is
// left for the caller to answer with, or nil.
func Pass(w http.ResponseWriter, request *http.Request, err error) error {
	owner, elsewhere := errors.AsType[*store.Owner](err)
	p, passable := request.Context().Value(key{}).(*replayableBody)
	if !elsewhere || !passable {
		return err
	}
	target, bad := url.Parse(owner.URL)
	if bad != nil || target.Host == "" {
		return err
	}
	request.Body = io.NopCloser(io.MultiReader(&p.read, p.ReadCloser))
	if request.Header.Get("Upgrade") != "" {
		ctx, done := p.relay.track(request.Context(), owner)
		defer done()
		request = request.WithContext(ctx)
	}
	err = nil
	proxy := httputil.ReverseProxy{
		Transport: p.relay.transport,
		ErrorLog:  slog.NewLogLogger(p.relay.log.Handler(), slog.LevelDebug),
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL.Scheme, r.Out.URL.Host = target.Scheme, target.Host
			r.Out.Header.Set(gate.KeyHeader, owner.Key)
			r.Out.Header.Set(gate.FromHeader, p.relay.gate.From(request).String())
		},
		ModifyResponse: func(*http.Response) error {
			clear(w.Header()) // The owner has set them too.
			return nil
		},
		ErrorHandler: func(_ http.ResponseWriter, _ *http.Request, cause error) {
			err = errNoAnswer
			if request.Context().Err() == nil {
				p.relay.log.Warn("cannot reach a table's owner", "owner", owner.URL, "error", cause)
			}
		},
	}
	proxy.ServeHTTP(w, request)
	return err
}
