//go:build linux

package main

import (
	"sync"
	"time"

	"vigil/internal/games"
)

// start times a server that has 10,000 tables, from being run to answering with one of them.
func (b *bench) start() {
	data := b.folder()
	s := b.serve(data)
	var places [20]place
	var opening sync.WaitGroup
	for i := range places {
		opening.Go(func() {
			for range 10_000 / len(places) {
				places[i] = s.seat(games.All[i%2].ID)[1]
			}
		})
	}
	opening.Wait()
	s.stop()
	until := func(what, path string) contest {
		return contest{"start-up to first " + what + ", 10,000 tables", "%.0f ms", func() float64 {
			return repeat(3, func() float64 {
				began := time.Now()
				s := b.serve(data)
				defer s.stop()
				s.fetch(places[0], "GET", path, nil)
				return ms(time.Since(began))
			})
		}}
	}
	b.compare(startUpTime, []contest{until("answer", "/healthz"), until("table's page", "/t/{id}")})
}
