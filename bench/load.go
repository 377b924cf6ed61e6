//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"vigil/internal/games"
)

// load is many tables at one server.
type load struct {
	*server
	face    *face
	gameIDs []string
	tables  []*table
	spare   chan *table
}

func (b *bench) fill(f *face, count int, gameIDs ...string) *load {
	h := &load{b.serve(b.folder()), f, gameIDs, make([]*table, count), make(chan *table, 300)}
	var opening errgroup.Group
	opening.SetLimit(20)
	for i := range h.tables {
		opening.Go(func() error { h.tables[i] = h.open(h.seat(gameIDs[i%len(gameIDs)]), f); return nil })
	}
	check(opening.Wait())
	return h
}

// sample is what was measured in some seconds of play.
type sample struct {
	// waits has the time of each move, shortest first.
	waits        []time.Duration
	cpu          time.Duration
	bytes, games int
}

func (s sample) cpuPerMove() float64 { return float64(s.cpu.Microseconds()) / float64(len(s.waits)) }
func (s sample) p99() float64        { return ms(s.waits[len(s.waits)*99/100]) }

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }

// another gives a table in place of one whose game has ended. Spare ones are opened before the timing
// starts, as all the peers' tables are.
func (h *load) another() *table {
	select {
	case t := <-h.spare:
		return t
	default:
		return h.open(h.seat(h.gameIDs[rand.N(len(h.gameIDs))]), h.face)
	}
}

// play has each table move at intervals, or at once if that is 0.
func (h *load) play(length, interval time.Duration) (s sample) {
	var mu sync.Mutex
	var playing sync.WaitGroup
	began, cpu := time.Now(), h.cpu()
	for i := range h.tables {
		playing.Go(func() {
			for due := rand.N(interval + 1); max(due, time.Since(began)) < length; due += interval {
				time.Sleep(due - time.Since(began))
				t := h.tables[i]
				wait, made := t.step()
				if !made {
					h.tables[i] = h.another()
				}
				mu.Lock()
				s.bytes, t.received = s.bytes+t.received, 0
				if made {
					s.waits = append(s.waits, wait)
				} else {
					s.games++
				}
				mu.Unlock()
			}
		})
	}
	playing.Wait()
	s.cpu = h.cpu() - cpu
	slices.Sort(s.waits)
	return s
}

// The peers' harness warms up and times for as long.
const (
	warmUp = 3 * time.Second
	timed  = 4 * time.Second
)

func (b *bench) busy(f *face) {
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // The clients share the machine with the server.
	var measures []measure
	for _, g := range games.All {
		measures = append(measures, measure{what: "server CPU a move, " + f.name + ", " + g.Title, unit: "µs", take: func(b *bench) float64 {
			s := b.busySample(f, g.ID)
			fmt.Fprintf(os.Stderr, "%s, %s, %s: %.0f µs, %.0f moves/s, p99 %.0f ms, %d B a seat, %d games ended\n", filepath.Base(b.binary), f.name, g.ID,
				s.cpuPerMove(), float64(len(s.waits))/timed.Seconds(), s.p99(), s.bytes/len(s.waits)/5, s.games)
			return s.cpuPerMove()
		}, beside: func(b, other *bench) (float64, float64) { return busyBeside([...]*bench{b, other}, f, g.ID) }})
	}
	b.compare(f.peers, measures)
}

func (b *bench) warmLoad(f *face, gameID string) *load {
	h := b.fill(f, 100, gameID)
	h.openSpares(gameID)
	h.play(warmUp, 0)
	h.openSpares(gameID) // Opening a table costs as much as twenty moves, so it must not fall in the timing.
	return h
}

func (h *load) openSpares(gameID string) {
	for len(h.spare) < cap(h.spare) {
		h.spare <- h.open(h.seat(gameID), h.face)
	}
}

// shortTurns is how many turns two builds take in their timing, since the machine's speed changes within seconds.
const shortTurns = 10

// busyBeside gives each build's CPU for a move. That takes in what its collector does during the other's turns.
func busyBeside(builds [2]*bench, f *face, gameID string) (ours, others float64) {
	loads := [...]*load{builds[0].warmLoad(f, gameID), builds[1].warmLoad(f, gameID)}
	began, samples := [...]time.Duration{loads[0].cpu(), loads[1].cpu()}, [2]sample{}
	for turn := range 2 * shortTurns {
		samples[turn%2].waits = append(samples[turn%2].waits, loads[turn%2].play(timed/shortTurns, 0).waits...)
	}
	for i, h := range loads {
		samples[i].cpu = h.cpu() - began[i]
		h.stop()
	}
	return samples[0].cpuPerMove(), samples[1].cpuPerMove()
}

func (b *bench) busySample(f *face, gameID string) sample {
	h := b.warmLoad(f, gameID)
	defer h.stop()
	defer b.profile(h.server, "heap", f.name+"-"+gameID+"-heap")
	var profiling sync.WaitGroup
	defer profiling.Wait()
	profiling.Go(func() { b.profile(h.server, "profile?seconds=4", f.name+"-"+gameID) })
	return h.play(timed, 0)
}

// profile saves one of the server's profiles, if they are wanted.
func (b *bench) profile(s *server, which, name string) {
	if b.Profile != "" {
		profile := (&server{url: s.metrics}).fetch(place{}, "GET", "/debug/pprof/"+which, nil)
		check(os.WriteFile(filepath.Join(b.Profile, name+".prof"), profile, 0o600))
	}
}

func (b *bench) memory() {
	var measures []measure
	for _, f := range []*face{apiFace, pageFace} {
		measures = append(measures, measure{what: "memory, 1,000 tables of 5 " + f.name + " sockets", unit: "MiB", take: func(b *bench) float64 {
			h := b.fill(f, 1000, games.All[0].ID, games.All[1].ID)
			defer h.stop()
			defer b.profile(h.server, "heap?gc=1", f.name+"-memory")
			time.Sleep(2 * time.Second)
			return h.residentMiB()
		}})
	}
	b.compare([]figure{residentMiB}, measures)
}

// pace looks for the most tables that can each move every five seconds. The last step needs 20,000 open files.
func (b *bench) pace() {
	b.heading("tables", "p99 of a move", "cores", "memory")
	for _, count := range []int{1000, 2000, 3800} {
		h := b.fill(pageFace, count, games.All[0].ID, games.All[1].ID)
		h.play(3*time.Second, 0)
		s := h.play(20*time.Second, 5*time.Second)
		b.row(whole(float64(count)), millis(s.p99()), fmt.Sprintf("%.2f", s.cpu.Seconds()/20), amount(h.residentMiB(), "MiB"))
		h.stop()
		if s.p99() > 50 {
			return
		}
	}
}
