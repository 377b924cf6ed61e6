package sim

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"vigil/internal/game"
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
	// Averages and Medians are over the finished games.
	Averages map[string]float64 `json:"averages"`
	Medians  map[string]float64 `json:"medians"`
	// Repeats is, for runs of games, the share of the last game's passages that an earlier one had.
	Repeats *float64 `json:"repeats,omitempty"`
}

// Series plays games on several workers. The report depends on the seed alone, not on their number. If ctx
// ends early, it covers the games that were played.
func (s Setting) Series(ctx context.Context, seed uint64, games, workers int) (Report, error) {
	start := time.Now()
	length := max(1, s.Run)
	runs := make([][]Played, (games+length-1)/length)
	var taken atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range min(workers, len(runs)) {
		group.Go(func() (err error) {
			for ctx.Err() == nil && err == nil {
				n := int(taken.Add(1)) - 1
				if n >= len(runs) {
					break
				}
				runs[n], err = s.run(seed, n*length, min(length, games-n*length))
			}
			return err
		})
	}
	err := group.Wait()
	report := sum(slices.Concat(runs...))
	report.Seconds = time.Since(start).Seconds()
	return report, err
}

// run plays some games of a series, one after another, with the same people.
func (s Setting) run(seed uint64, first, games int) (played []Played, err error) {
	var earlier []uint32
	var met []string
	for n := range games {
		if !s.Forget {
			s.Earlier = earlier
		}
		one, err := s.Play(seed, first+n, nil)
		if err != nil {
			return played, fmt.Errorf("game %d: %w", first+n+1, err)
		}
		switch {
		case n+1 < s.Run:
			earlier, met = append(earlier, one.Dealt()...), append(met, one.met()...)
		case n > 0:
			last := one.met()
			one.used = len(last)
			one.repeated = one.used - len(game.Without(last, func(key string) bool { return slices.Contains(met, key) }))
		}
		one.State, one.passages = nil, nil
		played = append(played, one)
		if s.Progress != nil {
			s.Progress(first + n + 1)
		}
	}
	return played, nil
}

func sum(played []Played) Report {
	r := Report{Games: len(played), Endings: map[string]int{}, Averages: map[string]float64{}, Medians: map[string]float64{}}
	figures := map[string][]float64{}
	var lengths []int
	used, repeated := 0, 0
	for _, one := range played {
		used, repeated = used+one.used, repeated+one.repeated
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
			figures[name] = append(figures[name], figure)
		}
	}
	r.WinRate, r.WinInterval, r.Length = float64(r.Wins)/float64(max(1, r.Games)), Interval(r.Wins, r.Games), spread(lengths)
	if used > 0 {
		r.Repeats = new(float64(repeated) / float64(used))
	}
	for name := range r.Averages {
		r.Averages[name] /= float64(r.Finished)
		// As in the average, a game that lacks a figure counts as 0.
		all := append(figures[name], make([]float64, r.Finished-len(figures[name]))...)
		slices.Sort(all)
		r.Medians[name] = all[(len(all)-1)/2]
	}
	return r
}
