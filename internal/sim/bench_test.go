package sim

import (
	"testing"

	"vigil/internal/games"
)

// BenchmarkGame is for profiling. The figures in the docs come from the bench command.
func BenchmarkGame(b *testing.B) {
	for _, g := range games.All {
		setup, _ := games.Library{}.Setup(g, nil, true)
		s := Setting{Game: g, Setup: setup, Bot: games.Library{}.Bot(g, setup), Players: 4, Policy: Good}
		b.Run(g.ID, func(b *testing.B) {
			moves := 0
			for n := 0; b.Loop(); n++ {
				played, err := s.Play(1, n, nil)
				moves += played.Moves
				if err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(moves)/b.Elapsed().Seconds(), "moves/s")
		})
	}
}
