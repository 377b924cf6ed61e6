//go:build linux

package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"time"

	"vigil/internal/cli"
	"vigil/internal/dice"
	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/sim"
)

type made struct {
	seat game.Seat
	move game.Move
	cup  dice.Cup
}

func (b *bench) rules() {
	var measures []measure
	for _, g := range games.All {
		setup := get(games.Library{}.Setup(g, nil, true))
		played := make([][]made, 20)
		for n := range played {
			setting := sim.Setting{Game: g, Setup: setup, Bot: games.Library{}.Bot(g, setup), Players: 4, Policy: sim.Good}
			setting.Made = func(seat game.Seat, move game.Move, cup dice.Cup) {
				played[n] = append(played[n], made{seat, move, cup})
			}
			get(setting.Play(1, n, nil))
		}
		measures = append(measures, measure{what: "rules alone, one core, " + g.Title, unit: "moves/s", rate: true, inProcess: true, take: func(*bench) float64 {
			return replay(g, setup, played)
		}})
		measures = append(measures, measure{what: "`vigil sim`, one core, " + g.Title, unit: "moves/s", rate: true, take: func(b *bench) float64 {
			command := exec.Command(b.binary, "sim", g.ID, "--players", "4", "--games", "500", "--seed", "2", "--workers", "1", "--json")
			command.Env = append(os.Environ(), "GOMAXPROCS=1")
			var report sim.Report
			check(json.Unmarshal(get(command.Output()), &report))
			return float64(report.Moves) / report.Seconds
		}})
	}
	b.compare([]figure{reducerRate}, measures)
}

// replay decides and applies whole games again, with their dice, and gives the moves a second.
func replay(g *game.Game, setup game.Setup, played [][]made) float64 {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	defer debug.SetGCPercent(debug.SetGCPercent(cli.GCPercent))
	began, moves := time.Now(), 0
	for time.Since(began) < time.Second {
		for _, one := range played {
			state, cup := g.Start(setup), one[0].cup
			for _, m := range one {
				state = get(game.Play(state, game.Turn{Seat: m.seat, Dice: &cup}, m.move)).State
			}
			moves += len(one)
			if !state.Over() {
				panic("a game came to another end")
			}
		}
	}
	return float64(moves) / time.Since(began).Seconds()
}
