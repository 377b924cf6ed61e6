// Package trial plays a story pack for its author: many games, to count what was told, or one, to read.
package trial

import (
	"context"
	"fmt"
	"slices"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/sim"
	"vigil/internal/story"
)

// Plan is how a pack is tried.
type Plan struct {
	Game *game.Game
	Bot  story.Bot
	Seed uint64
	// Players is how many sit at each table. With 0, one game has one, and many have each number in turn.
	Players int
	// From is the id of a scene that is told as soon as its moment comes, whatever its conditions.
	From string
}

// Report is what many games told of a pack's own scenes.
type Report struct {
	Games    int `json:"games"`
	Finished int `json:"finished"`
	// Scenes counts the pack's own, and NeverTold has the ids of those that no game told.
	Scenes    int      `json:"scenes"`
	NeverTold []string `json:"never_told"`
	// Borrowed counts the times that one of Vigil's own scenes filled in.
	Borrowed int     `json:"borrowed"`
	Told     []Scene `json:"told"`
}

// Scene is how one scene fared.
type Scene struct {
	ID string `json:"id"`
	At string `json:"at"`
	// Opening is its name, or its first words.
	Opening string `json:"opening"`
	// Games counts those that told it. If none did, Why says how near it came.
	Games   int      `json:"games"`
	Why     string   `json:"why,omitempty"`
	File    string   `json:"file,omitempty"`
	Line    int      `json:"line,omitempty"`
	Choices []Choice `json:"choices,omitempty"`
}

// Choice counts the times that one of a scene's choices was made and answered.
type Choice struct {
	ID    string `json:"id"`
	Times int    `json:"times"`
}

// run is how many games the same people play, each remembering those before it.
const run = 5

func (p Plan) setting(watch *story.Trial) (sim.Setting, error) {
	switch {
	case p.Players < 0 || p.Players > p.Game.MaxPlayers:
		return sim.Setting{}, fmt.Errorf("%s takes from 1 to %d players", p.Game.Title, p.Game.MaxPlayers)
	case p.From != "":
		scene, err := p.Bot.Book().Find(p.From)
		if err != nil {
			return sim.Setting{}, err
		}
		watch.Start = scene.ID
	}
	setup, err := games.Library{}.Setup(p.Game, nil, true)
	return sim.Setting{Game: p.Game, Setup: setup, Bot: p.Bot.Tried(watch), Players: max(1, p.Players), Policy: sim.Curious}, err
}

// Count plays some games. If ctx ends early, the report covers those that were played.
func (p Plan) Count(ctx context.Context, count int) (Report, error) {
	watch := &story.Trial{Nearest: map[string]story.Reason{}}
	setting, err := p.setting(watch)
	if err != nil {
		return Report{}, err
	}
	t := tally{book: p.Bot.Book(), games: map[uint32]int{}, choices: map[[2]string]int{}}
	for n := 0; n < count && ctx.Err() == nil; n++ {
		if n%run == 0 {
			setting.Earlier = nil
		}
		if p.Players == 0 {
			setting.Players = 1 + n/run%p.Game.MaxPlayers
		}
		// Some scenes are about what only careless players come to.
		setting.Policy = sim.Curious
		if n%3 == 2 {
			setting.Policy = sim.Random
		}
		played, err := setting.Play(p.Seed, n, nil)
		if err != nil {
			return Report{}, fmt.Errorf("game %d: %w", n+1, err)
		}
		setting.Earlier = append(setting.Earlier, played.Dealt()...)
		t.add(played)
	}
	return t.report(watch), nil
}

type tally struct {
	Report
	book    *story.Book
	games   map[uint32]int
	choices map[[2]string]int
}

func (t *tally) add(played sim.Played) {
	t.Games++
	if played.Finished {
		t.Finished++
	}
	for _, number := range played.Dealt() {
		t.games[number]++
	}
	for told := range played.State.Shared().Memory.Told() {
		t.choices[[2]string{string(told.Scene), string(told.Choice)}]++
	}
}

func (t *tally) report(watch *story.Trial) Report {
	r := t.Report
	r.NeverTold, r.Told = []string{}, []Scene{}
	for _, s := range t.book.Scenes {
		if s.Spare {
			r.Borrowed += t.games[s.Number]
			continue
		}
		scene := Scene{ID: s.ID, At: s.At.Name, Opening: s.Opening(), Games: t.games[s.Number], File: s.File, Line: s.Line}
		for _, c := range s.Choices {
			scene.Choices = append(scene.Choices, Choice{c.ID, t.choices[[2]string{s.ID, c.ID}]})
		}
		if scene.Games == 0 {
			scene.Why, r.NeverTold = watch.Nearest[s.ID].String(), append(r.NeverTold, s.ID)
		}
		r.Told = append(r.Told, scene)
	}
	r.Scenes = len(r.Told)
	slices.Sort(r.NeverTold)
	return r
}
