//go:build linux

package main

import (
	"sync"
	"time"

	"vigil/internal/games"
)

// start times a server that has 10,000 tables, from being run to answering with one of them.
func (b *bench) start() {
	// Each build has a folder of its own, since one may not read what the other stores.
	folders, seats := map[string]string{}, map[string]place{}
	until := func(what, path string) measure {
		return measure{what: "start-up to " + what + ", 10,000 stored tables", unit: "ms", take: func(b *bench) float64 {
			if folders[b.binary] == "" {
				folders[b.binary] = b.folder()
				seats[b.binary] = b.storeTables(folders[b.binary], 10_000)
			}
			return repeat(3, func() float64 {
				began := time.Now()
				s := b.serve(folders[b.binary])
				defer s.stop()
				s.fetch(seats[b.binary], "GET", path, nil)
				return ms(time.Since(began))
			})
		}}
	}
	b.compare([]figure{startUpTime}, []measure{until("the first answer", "/healthz"), until("a table's page", "/t/{id}")})
}

// storeTables fills a data folder, and gives a seat at one of its tables.
func (b *bench) storeTables(data string, count int) place {
	s := b.serve(data)
	defer s.stop()
	var places [20]place
	var opening sync.WaitGroup
	for i := range places {
		opening.Go(func() {
			for range count / len(places) {
				places[i] = s.seat(games.All[i%2].ID)[1]
			}
		})
	}
	opening.Wait()
	return places[0]
}
