// Package sim plays whole games on the real rules and bots, and counts what happens.
package sim

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"vigil/internal/dice"
	"vigil/internal/game"
)

// Policy is how the players play. The GM always plays well.
type Policy string

// The policies.
const (
	Good   Policy = "good"
	Random Policy = "random"
)

// Setting is what is played.
type Setting struct {
	Game    *game.Game
	Setup   game.Setup
	Bot     game.Bot
	Players int
	Policy  Policy
	// Progress, if it is set, hears the number of each game that a series finishes, from any worker.
	Progress func(number int)
	// Made, if it is set, hears each move, and the dice as they stood before it.
	Made func(game.Seat, game.Move, dice.Cup)
}

// MoveLimit is where a game that has not ended is given up.
const MoveLimit = 50_000

// Played is one game.
type Played struct {
	game.Result
	Finished bool
	Moves    int
	State    game.State
}

// Judge is a bot that can add figures about a game from its players' views.
type Judge interface {
	// Observe sees a player's view and the GM's each time that the player is about to move.
	Observe(player, gm game.View, figures map[string]float64)
}

type table struct {
	Setting
	state   game.State
	cup     dice.Cup
	whim    *rand.Rand
	seeds   []uint64
	story   *game.Story
	moves   int
	figures map[string]float64
	// viewer and gmView are out of date once someone has moved.
	moved  bool
	viewer game.Viewer
	gmView game.View
}

// Play plays the game with a given number in the series of a seed. It tells it into story, unless that is nil.
func (s Setting) Play(seed uint64, number int, story *game.Story) (Played, error) {
	t := &table{Setting: s, state: s.Game.Start(s.Setup), whim: rand.New(rand.NewPCG(seed, uint64(number))), story: story, figures: map[string]float64{}}
	t.cup.Seed = dice.SeedOf(t.whim.Uint64())
	for seat := range game.Seat(s.Players + 1) {
		if t.seeds = append(t.seeds, t.whim.Uint64()); seat == game.GM {
			continue
		}
		if err := t.make(seat, &game.Sit{Name: "Player " + strconv.Itoa(int(seat))}); err != nil {
			return Played{}, err
		}
	}
	err := t.run()
	played := Played{Finished: t.state.Over(), Moves: t.moves, State: t.state}
	if played.Finished {
		played.Result = t.state.Result()
		for name, figure := range t.figures {
			played.Figures[name] = figure
		}
	}
	return played, err
}

// run lets the GM make all its moves, as at a real table, and then the next player who has one.
func (t *table) run() error {
	next := 0
	for t.moves < MoveLimit {
		seat, move := game.GM, t.choose(game.GM)
		for tried := 0; move == nil && tried < t.Players; tried++ {
			seat, next = game.Seat(next+1), (next+1)%t.Players
			move = t.choose(seat)
		}
		if move == nil {
			return nil
		}
		if err := t.make(seat, move); err != nil {
			return fmt.Errorf("seat %d's %s move was refused: %w", seat, move.Common().Type, err)
		}
		t.moves++
	}
	return nil
}

func (t *table) view(seat game.Seat) game.View {
	if t.moved {
		t.viewer, t.gmView, t.moved = t.state.Look(t.viewer), nil, false
	}
	if seat != game.GM {
		return t.viewer.Glance(seat)
	}
	if t.gmView == nil {
		t.gmView = t.viewer.Glance(seat)
	}
	return t.gmView
}

func (t *table) choose(seat game.Seat) game.Move {
	view := t.view(seat)
	if judge, ok := t.Bot.(Judge); ok && seat == 1 && len(view.Common().Moves) > 0 {
		judge.Observe(view, t.view(game.GM), t.figures)
	}
	if seat == game.GM || t.Policy == Good {
		return t.Bot.Suggest(view, game.Mind{Seat: seat, Seed: t.seeds[seat], Automated: true})
	}
	if moves := view.Common().Moves; len(moves) > 0 {
		return moves[t.whim.IntN(len(moves))].Move
	}
	return nil
}

func (t *table) make(seat game.Seat, move game.Move) error {
	if t.Made != nil {
		t.Made(seat, move, t.cup)
	}
	events, err := game.Play(t.state, game.Turn{Seat: seat, Dice: &t.cup}, move)
	t.moved = true
	for _, event := range events {
		game.Record(t.state, event, t.story)
	}
	return err
}
