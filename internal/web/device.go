package web

import (
	"cmp"
	"net"
	"net/http"
	"net/netip"
	"strings"

	"vigil/internal/table"
)

// A browser has one token, in one cookie, for all of its seats.
const (
	cookieName = "vigil"
	// cookieAge is the longest that browsers allow. Each visit renews it.
	cookieAge = 400 * 24 * 60 * 60
)

// device is the browser's token, or "".
func device(r *http.Request) string {
	if cookie, err := r.Cookie(cookieName); err == nil && table.IsToken(cookie.Value) {
		return cookie.Value
	}
	return ""
}

// keepDevice gives the browser's token, making one if need be, and renews its cookie.
func (p *pages) keepDevice(w http.ResponseWriter, r *http.Request) string {
	token := cmp.Or(device(r), p.hall.NewToken())
	http.SetCookie(w, &http.Cookie{
		Name: cookieName, Value: token, Path: p.address.Root + "/", MaxAge: cookieAge,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(p.address.Origin, "https:"),
	})
	return token
}

// base is the start of a link that another device can follow.
func (p *pages) base(r *http.Request) string {
	origin := p.address.Origin
	if IsLoopback(r.Host) {
		origin = cmp.Or(origin, p.address.Room)
	}
	return cmp.Or(origin, "http://"+r.Host) + p.address.Root
}

// IsLoopback reports whether a host, with or without a port, names this machine alone.
func IsLoopback(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	addr, err := netip.ParseAddr(strings.Trim(host, "[]"))
	return err == nil && addr.IsLoopback() || strings.EqualFold(strings.TrimSuffix(host, "."), "localhost")
}
