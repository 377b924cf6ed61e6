package sim

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// Report sums up a series of games.
type Report struct {
	Setting  string `json:"setting"`
	Games    int    `json:"games"`
	Finished int    `json:"finished"`
	Wins     int    `json:"wins"`
	// WinRate is from 0 to 1, and WinInterval its 95% confidence interval.
	WinRate     float64    `json:"win_rate"`
	WinInterval [2]float64 `json:"win_interval"`
	Length      Spread     `json:"length"`
	// Moves counts those of all the games.
	Moves   int     `json:"moves"`
	Seconds float64 `json:"seconds"`
	// Endings counts the finished games by how they ended.
	Endings map[string]int `json:"endings"`
	// Averages are over the finished games.
	Averages map[string]float64 `json:"averages"`
}

// Series plays games on several workers. The report depends on the seed alone, not on their number. If ctx
// ends early, it covers the games that were played.
func (s Setting) Series(ctx context.Context, seed uint64, games, workers int) (Report, error) {
	start := time.Now()
	played := make([]Played, games)
	var taken atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range min(workers, games) {
		group.Go(func() error {
			for ctx.Err() == nil {
				n := int(taken.Add(1)) - 1
				if n >= games {
					break
				}
				one, err := s.Play(seed, n, nil)
				if err != nil {
					return fmt.Errorf("game %d: %w", n+1, err)
				}
				one.State = nil
				played[n] = one
				if s.Progress != nil {
					s.Progress(n + 1)
				}
			}
			return nil
		})
	}
	err := group.Wait()
	report := sum(played[:min(games, int(taken.Load()))])
	report.Seconds = time.Since(start).Seconds()
	return report, err
}

func sum(played []Played) Report {
	r := Report{Games: len(played), Endings: map[string]int{}, Averages: map[string]float64{}}
	var lengths []int
	for _, one := range played {
		r.Moves += one.Moves
		if !one.Finished {
			continue
		}
		r.Finished, lengths = r.Finished+1, append(lengths, one.Moves)
		r.Endings[one.Ending]++
		if one.Won {
			r.Wins++
		}
		for name, figure := range one.Figures {
			r.Averages[name] += figure
		}
	}
	r.WinRate, r.WinInterval, r.Length = float64(r.Wins)/float64(max(1, r.Games)), Interval(r.Wins, r.Games), spread(lengths)
	for name := range r.Averages {
		r.Averages[name] /= float64(r.Finished)
	}
	return r
}
