package gate

import (
	"context"
	"net/http"

	"vigil/internal/game"
)

type tunnelKey struct{}

// FromTunnel marks a request that came to the listener which only the tunnel's program uses. No header could say so,
// since a stranger may send any.
func FromTunnel(r *http.Request) *http.Request {
	return r.WithContext(context.WithValue(r.Context(), tunnelKey{}, true))
}

// Tunnelled reports whether a request is so marked.
func Tunnelled(r *http.Request) bool { return r.Context().Value(tunnelKey{}) != nil }

// ErrGuest refuses someone who has come through the tunnel.
var ErrGuest = game.Forbidden("invitation_only", "This Vigil runs on someone’s own computer, and only they can do that. Ask them for an invitation.")

// Guest reports whether a request can do nothing but join a table and play there.
func (g *Gate) Guest(r *http.Request) bool { return Tunnelled(r) && !g.Locked() }
