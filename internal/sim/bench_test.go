package sim

import (
	"strconv"
	"testing"
	"time"

	"vigil/internal/dice"
	"vigil/internal/game"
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

// BenchmarkAnswer times all that the GM does between two moves of the players', with the rules' work.
func BenchmarkAnswer(b *testing.B) {
	for _, players := range []int{1, 4} {
		b.Run(strconv.Itoa(players), func(b *testing.B) {
			s, answers, number := setting(b, games.All[0], players, Good, nil), 0, 0
			var spent time.Duration
			var mover, before game.Seat
			last := time.Now()
			s.Made = func(seat game.Seat, _ game.Move, _ dice.Cup) { before, mover = mover, seat }
			s.Recorded = func(game.State) {
				if mover == game.GM {
					spent += time.Since(last)
					answers += int(game.Figure(before != game.GM))
				}
				last = time.Now()
			}
			for b.Loop() {
				number++
				if _, err := s.Play(1, number, nil); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(spent.Seconds()*1000/float64(answers), "ms/answer")
		})
	}
}
