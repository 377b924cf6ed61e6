package relay

import (
	"context"
	"maps"
	"slices"

	"vigil/internal/store"
)

// socket is a WebSocket that is being relayed to the owner of its table.
type socket struct {
	ownerKey string
	close    context.CancelFunc
}

// track gives a context that ends if an owner loses its tables. Call done when the socket has closed.
func (r *Relay) track(ctx context.Context, owner *store.Owner) (_ context.Context, done func()) {
	ctx, cancel := context.WithCancel(ctx)
	s := &socket{owner.Key, cancel}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.sockets[s] = true
	return ctx, func() {
		cancel()
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.sockets, s)
	}
}

// CloseOrphans closes the sockets that were passed on to a server that owns no table now, so that their clients
// connect again. An owner that hangs or loses power closes nothing itself.
func (r *Relay) CloseOrphans(ctx context.Context, db *store.Store) {
	// The sockets are listed first, so that none is judged by an answer from before its owner had a table.
	r.mu.Lock()
	sockets := slices.Collect(maps.Keys(r.sockets))
	r.mu.Unlock()
	if len(sockets) == 0 {
		return
	}
	keys, err := db.OwnerKeys(ctx)
	if err != nil {
		r.log.Debug("cannot tell which servers own tables", "error", err)
		return
	}
	for _, s := range sockets {
		if !slices.Contains(keys, s.ownerKey) {
			s.close()
		}
	}
}
