// Package sim plays whole games on the real rules and bots, and counts what happens.
package sim

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"vigil/internal/dice"
	"vigil/internal/game"
)

// Policy is how the players play. The GM always plays well.
type Policy string

// The policies.
const (
	Good   Policy = "good"
	First  Policy = "first"
	Random Policy = "random"
	// Curious plays well, but makes the story's own choices at random.
	Curious Policy = "curious"
	// Planless plays well, but never makes a plan. It is Good in a game that has none.
	Planless Policy = "planless"
)

// Setting is what is played.
type Setting struct {
	Game    *game.Game
	Setup   game.Setup
	Bot     game.Bot
	Players int
	Policy  Policy
	// Orders are the standing orders that each player leaves, if the Setup is slow.
	Orders []game.Word
	// Progress, if it is set, hears the number of each game that a series finishes, from any worker.
	Progress func(number int)
	// Made, if it is set, hears each move, and the dice as they stood before it.
	Made func(game.Seat, game.Move, dice.Cup)
	// Recorded, if it is set, sees the game after each move.
	Recorded func(game.State)
	// Earlier has what the players met in their earlier games, once for each game.
	Earlier []uint32
	// Run, if it is more than 1, is how many games of a series the same people play. They remember those before, unless
	// Forget is true.
	Run    int
	Forget bool
}

// MoveLimit is where a game that has not ended is given up.
const MoveLimit = 50_000

// Played is one game.
type Played struct {
	game.Result
	Finished bool
	Moves    int
	State    game.State
	// passages are the keys of what was told, if the bot is a Reader.
	passages []string
	// used counts the passages of the last game of a run, and repeated those that an earlier one had.
	used, repeated int
}

// Dealt has each pack entry that the game used, once.
func (p Played) Dealt() []uint32 {
	return slices.Compact(slices.Sorted(slices.Values(p.State.Shared().Dealt)))
}

// met has a key for each passage of the game or, if its bot cannot tell those apart, for each pack entry.
func (p Played) met() []string {
	keys := slices.Clone(p.passages)
	if keys == nil {
		for _, entry := range p.Dealt() {
			keys = append(keys, fmt.Sprint(entry))
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// Judge is a bot that can add figures about a game from its players' views.
type Judge interface {
	// Observe sees a player's view and the GM's each time that the player is about to move.
	Observe(player, gm game.View, figures map[string]float64)
}

// Planner is a bot whose players make plans, and can do without.
type Planner interface{ Planless() game.Bot }

type table struct {
	Setting
	state   game.State
	cup     dice.Cup
	rng     *rand.Rand
	minds   []game.Mind
	story   *game.Story
	turns   []turn
	figures map[string]float64
}

// Play plays the game with a given number in the series of a seed. It tells it into story, unless that is nil.
func (s Setting) Play(seed uint64, number int, story *game.Story) (Played, error) {
	if planner, ok := s.Bot.(Planner); ok && s.Policy == Planless {
		s.Bot = planner.Planless()
	}
	reader, reads := s.Bot.(Reader)
	if reads && story == nil {
		story = &game.Story{}
	}
	t := &table{Setting: s, state: s.Game.Start(s.Setup), rng: rand.New(rand.NewPCG(seed, uint64(number))), story: story, figures: map[string]float64{}}
	t.cup.Seed = dice.SeedOf(t.rng.Uint64())
	if len(s.Earlier) > 0 {
		game.Record(t.state, &game.Met{Entries: s.Earlier}, nil)
	}
	for seat := range game.Seat(s.Players + 1) {
		t.minds = append(t.minds, game.Mind{Seat: seat, Seed: t.rng.Uint64(), Automated: true})
		if seat == game.GM {
			continue
		}
		if err := t.Make(seat, &game.Sit{Name: "Player " + strconv.Itoa(int(seat))}); err != nil {
			return Played{}, err
		}
	}
	moves, err := t.play()
	played := Played{Finished: t.state.Over(), Moves: moves, State: t.state}
	if played.Finished {
		played.Result = t.state.Result()
		for name, figure := range t.figures {
			played.Figures[name] = figure
		}
		if reads {
			t.read(reader, &played)
		}
	}
	return played, err
}

func (t *table) play() (moves int, err error) {
	if t.Setup.Slow() {
		return t.playSlowly()
	}
	return game.Drive(t, game.GM, MoveLimit)
}

func (t *table) Look() game.Viewer { return game.LookAtFixed(t.state) }

func (t *table) Seats() (bots []game.Mind, people []game.Seat) { return slices.Clone(t.minds), nil }

func (t *table) Choose(view game.View, mind game.Mind) game.Move {
	moves := view.Common().Moves
	if judge, ok := t.Bot.(Judge); ok && mind.Seat == 1 && len(moves) > 0 {
		judge.Observe(view, t.Look().Glance(game.GM), t.figures)
	}
	switch {
	case mind.Seat == game.GM || t.Policy == Good || t.Policy == Planless || t.Policy == Curious && !view.Common().Choosing:
		return t.Bot.Suggest(view, mind)
	case len(moves) == 0:
		return nil
	case t.Policy == First:
		return moves[0].Move
	}
	picked := moves[t.rng.IntN(len(moves))]
	if deed, ok := picked.Move.(*game.Do); ok && len(picked.Fields) > 0 {
		deed.Answer = "a few words"
	}
	return picked.Move
}

func (t *table) Make(seat game.Seat, move game.Move) error {
	if t.Made != nil {
		t.Made(seat, move, t.cup)
	}
	if _, sitting := move.(*game.Sit); t.story != nil && seat != game.GM && !sitting {
		t.turns = append(t.turns, turn{seat, len(t.story.Told)})
	}
	outcome, err := game.Play(t.state, game.Turn{Seat: seat, Dice: &t.cup, Story: t.story}, move)
	if err != nil {
		return fmt.Errorf("seat %d's %s move was refused: %w", seat, move.Common().Type, err)
	}
	t.state = outcome.State
	if t.Recorded != nil {
		t.Recorded(t.state)
	}
	return nil
}
