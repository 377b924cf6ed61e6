package server

import (
	"context"
	"log/slog"
	"sync"
)

// upgrade brings tables of an older format up to date in the background, since they may hold words that were struck.
func (s *Server) upgrade(log *slog.Logger) {
	ctx, stop := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() {
		if err := s.Hall.Upgrade(ctx); err != nil && ctx.Err() == nil {
			log.Error("cannot upgrade the tables", "error", err)
		}
	})
	s.onClose(func() {
		stop()
		running.Wait()
	})
}
