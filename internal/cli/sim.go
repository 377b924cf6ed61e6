package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"runtime"
	"slices"
	"strings"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/sim"
)

const maxGames = 1_000_000

type simulate struct {
	Game    string            `arg:"" help:"last-breath or final-destination."`
	Players int               `default:"1" help:"Players at the table."`
	Games   int               `default:"1000" help:"Games to play."`
	Seed    uint64            `default:"1" help:"The same seed gives the same games."`
	Workers int               `help:"Games to play at once. By default, one for each core."`
	Policy  string            `enum:"good,random" default:"good" help:"How the players play: good or random."`
	Option  map[string]string `placeholder:"KEY=VALUE" help:"A table option. By default, those of a table with the automated GM."`
	packs
	JSON  bool `help:"Print the report as JSON."`
	Story bool `help:"Print the seed's first game as its first player reads it, in place of a report."`
}

func (*simulate) Help() string {
	return "Example:\n\n  vigil sim last-breath --players 2 --games 2000 --option difficulty=grim"
}

func (c *simulate) Run(ctx context.Context, con console) error {
	setting, err := c.setting(con)
	if err != nil {
		return err
	}
	if c.Story {
		return tell(con.out, setting, c.Seed)
	}
	workers := c.Workers
	if workers == 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	report, err := setting.Series(ctx, c.Seed, c.Games, workers)
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(con.out).Encode(report)
	}
	fmt.Fprintf(con.out, "%s, %s, %s play\n", setting.Game.Title, game.Count(c.Players, "player", "players"), c.Policy)
	fmt.Fprintf(con.out, "%d games, %d finished, %.1f%% won\n", report.Games, report.Finished, 100*report.WinRate)
	for _, ending := range slices.Sorted(maps.Keys(report.Endings)) {
		fmt.Fprintf(con.out, "  ending: %-24s %d\n", ending, report.Endings[ending])
	}
	for _, name := range slices.Sorted(maps.Keys(report.Averages)) {
		fmt.Fprintf(con.out, "  average: %-23s %.2f\n", strings.ReplaceAll(name, "_", " "), report.Averages[name])
	}
	fmt.Fprintf(con.out, "%d moves in %.1f seconds\n", report.Moves, report.Seconds)
	return nil
}

func (c *simulate) setting(con console) (sim.Setting, error) {
	g, err := games.Find(c.Game)
	switch {
	case err != nil:
		return sim.Setting{}, err
	case c.Players < 1 || c.Players > g.MaxPlayers:
		return sim.Setting{}, fmt.Errorf("--players must be from 1 to %d for %s", g.MaxPlayers, g.Title)
	case c.Games < 1 || c.Games > maxGames:
		return sim.Setting{}, fmt.Errorf("--games must be from 1 to %d", maxGames)
	case c.Workers < 0:
		return sim.Setting{}, fmt.Errorf("--workers cannot be %d", c.Workers)
	}
	library, err := c.library(con)
	if err != nil {
		return sim.Setting{}, err
	}
	setup, err := library.Setup(g, c.Option, true)
	if err != nil {
		return sim.Setting{}, err
	}
	return sim.Setting{Game: g, Setup: setup, Bot: library.Bot(g, setup), Players: c.Players, Policy: sim.Policy(c.Policy)}, nil
}

func tell(out io.Writer, setting sim.Setting, seed uint64) error {
	var story game.Story
	_, err := setting.Play(seed, 0, &story)
	for _, told := range story.Told {
		switch e := told.Entry; {
		case !told.To.Has(1):
		case e.Style == game.StyleHeading:
			fmt.Fprintf(out, "\n== %s\n", e.Text)
		case e.By != "":
			fmt.Fprintf(out, "%s: %s\n", e.By, e.Text)
		default:
			fmt.Fprintf(out, "    %s\n", e.Text)
		}
	}
	return err
}
