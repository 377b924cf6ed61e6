package web

import (
	"cmp"
	"net"
	"net/http"
	"net/netip"
	"strings"

	"vigil/internal/game"
	"vigil/internal/gate"
	"vigil/internal/table"
	"vigil/internal/tunnel"
	"vigil/internal/web/ui"
)

// Address says how others reach the server.
type Address struct {
	// Origin is the scheme and host for links, or "" for whatever the request used.
	Origin string
	// Root is the path under which a proxy shows the server, without its last slash.
	Root string
	// Room is the origin on the local network, for links that are made on the server's own machine.
	Room string
	// Loopback is true if the server listens on its own machine alone.
	Loopback bool
	// Tunnel is nil unless one is open, or someone at this machine can open it.
	Tunnel *tunnel.Tunnel
	// Command starts the server in a terminal, on the same tables.
	Command string
}

// Public starts a link that works from anywhere, or is "" if there is none.
func (a Address) Public() string {
	if origin := cmp.Or(a.Origin, a.Tunnel.Address().Origin); origin != "" {
		return origin + a.Root
	}
	return ""
}

// changing reports whether the public address will be another one day, at which no browser will have its cookie.
func (a Address) changing() bool {
	at := a.Tunnel.Address()
	return at.Origin != "" && !at.Lasting
}

func (p *pages) secure(r *http.Request) bool {
	return strings.HasPrefix(p.address.Origin, "https:") || gate.Tunnelled(r)
}

// base is the start of a link that another device can follow.
func (p *pages) base(r *http.Request) string {
	origin := "http://" + r.Host
	if IsLoopback(r.Host) {
		origin = cmp.Or(p.address.Room, origin)
	}
	return cmp.Or(p.address.Public(), origin+p.address.Root)
}

// IsLoopback reports whether a host, with or without a port, names this machine alone.
func IsLoopback(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	addr, err := netip.ParseAddr(strings.Trim(host, "[]"))
	return err == nil && addr.IsLoopback() || strings.EqualFold(strings.TrimSuffix(host, "."), "localhost")
}

// fromThisMachine reports whether a request is from a browser on the server's own machine.
func (p *pages) fromThisMachine(r *http.Request) bool {
	return !gate.Tunnelled(r) && IsLoopback(r.Host) && IsLoopback(r.RemoteAddr) && r.Header.Get("X-Forwarded-For") == ""
}

// reach says who can follow an invitation. Only someone at the server's machine is told how to change that.
func (p *pages) reach(r *http.Request) ui.Reach {
	if p.address.Public() != "" {
		return ui.Reach{Anyone: true, Changing: p.address.changing()}
	}
	reach := ui.Reach{Room: !p.address.Loopback}
	if !p.fromThisMachine(r) {
		return reach
	}
	reach.Command, reach.Button = p.address.Command, p.address.Tunnel != nil
	if !tunnel.Installed() {
		reach.Install = tunnel.HowToInstall()
	}
	return reach
}

var errNotHere = game.Forbidden("operator_only", "Only someone at the computer that runs Vigil can do that.")

// share opens the tunnel, and goes back to the table's invitation.
func (p *pages) share(w http.ResponseWriter, r *http.Request) error {
	if err := p.seat(r).Read(r.Context(), (*table.Table).MayAct); err != nil {
		return err
	}
	if !p.fromThisMachine(r) || p.address.Tunnel == nil {
		return errNotHere
	}
	if err := p.address.Tunnel.Open(r.Context()); err != nil {
		return &game.Refusal{Class: game.ClassUnavailable, Code: "no_tunnel", Detail: "Vigil could not get a link: " + game.Sentence(err.Error())}
	}
	return p.redirect(w, r, seatPath(addressed(r))+"#invite")
}

// noGuests turns away someone who has come through the tunnel, unless they have a seat and that is enough.
func (p *pages) noGuests(seatWillDo bool, next handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if !p.gate.Guest(r) {
			return next(w, r)
		}
		if views, _ := p.hall.Views(r.Context(), device(r)); seatWillDo && len(views) > 0 { // A fault leaves none.
			return next(w, r)
		}
		return gate.ErrGuest
	}
}
