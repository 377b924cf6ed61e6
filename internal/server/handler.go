// Package server puts the pages and the API behind one listener.
package server

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"time"

	"vigil/internal/api"
	"vigil/internal/game"
	"vigil/internal/gate"
	"vigil/internal/hall"
	"vigil/internal/store"
	"vigil/internal/web"
	"vigil/internal/web/ui"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

var (
	errOtherSite   = game.Forbidden("cross_origin", "That request came from another site, so it was refused.")
	errForeignHost = game.Forbidden("foreign_host", "This server answers only to its own address. Behind a proxy, start it with --base-url.")
)

// routes has the pages, the API and the operator's calls.
func routes(db *store.Store, hall *hall.Hall, g *gate.Gate, address web.Address) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", health(db))
	api.Register(mux, hall, g, address.Root)
	web.Register(mux, hall, g, address)
	registerOperator(mux, hall, g)
	return mux
}

// healthTimeout is short, so that a load balancer hears of a database that hangs before it gives up asking.
const healthTimeout = 2 * time.Second

func health(db *store.Store) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), healthTimeout)
		defer cancel()
		if err := db.Ping(ctx); err != nil {
			http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
			return
		}
		_, _ = w.Write([]byte("ok\n")) // A failure means that the asker has gone.
	}
}

func guarded(next http.Handler, access *gate.Gate, address web.Address) http.Handler {
	g := &guard{next: next, gate: access, address: address, origins: http.NewCrossOriginProtection()}
	if public, err := url.Parse(address.Origin); err == nil {
		g.publicHost = public.Host
	}
	return g
}

// guard turns away what other sites send through a visitor's browser.
type guard struct {
	next       http.Handler
	gate       *gate.Gate
	address    web.Address
	publicHost string
	origins    *http.CrossOriginProtection
}

func (g *guard) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "strict-origin") // A private link's token is in its path.
	// A proxy may pass on the sub-path or strip it.
	if r.URL.Path == g.address.Root && g.address.Root != "" {
		r.URL.Path += "/"
	}
	if rest, under := strings.CutPrefix(r.URL.Path, g.address.Root+"/"); under && g.address.Root != "" {
		r.URL.Path, r.URL.RawPath = "/"+rest, ""
	}
	if refusal := g.check(r); refusal == nil {
		g.next.ServeHTTP(w, r)
	} else if strings.HasPrefix(r.URL.Path, api.Prefix) {
		api.Refuse(w, refusal)
	} else {
		web.Refuse(w, r.WithContext(ui.WithRoot(r.Context(), g.address.Root)), refusal)
	}
}

func (g *guard) check(r *http.Request) *game.Refusal {
	if g.gate.Insider(r) {
		return nil // It is from a command, or from a server that has checked it.
	}
	// Any other name for a loopback server is a page that has pointed its own name at this machine.
	if g.address.Loopback && !gate.Tunnelled(r) && !web.IsLoopback(r.Host) && !strings.EqualFold(r.Host, g.publicHost) {
		return errForeignHost
	}
	if g.publicHost != "" && r.Header.Get("Origin") == g.address.Origin {
		r.Host = g.publicHost // A proxy may have put its own target there.
	}
	if g.origins.Check(r) != nil || foreignSocket(r) {
		return errOtherSite
	}
	return nil
}

// foreignSocket reports whether another site's page is opening a socket, which the standard check lets by as a GET.
func foreignSocket(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if origin == "" || r.Header.Get("Upgrade") == "" {
		return false
	}
	site, err := url.Parse(origin)
	return err != nil || site.Host == "" || !strings.EqualFold(site.Host, r.Host)
}
