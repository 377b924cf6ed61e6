package cli

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/sim"
)

const (
	maxGames = 1_000_000
	maxRun   = 16
)

type simulate struct {
	Game    string            `arg:"" help:"last-breath or final-destination."`
	Players int               `default:"1" help:"Players at the table."`
	Games   int               `default:"1000" help:"Games to play."`
	Seed    uint64            `default:"1" help:"The same seed gives the same games."`
	Workers int               `help:"Games to play at once. By default, one for each core."`
	Policy  string            `enum:"good,planless,first,random" default:"good" help:"How the players play: good, planless (good, but with no plans), first (always the first listed move) or random."`
	Option  map[string]string `placeholder:"KEY=VALUE" help:"A table option. By default, those of a table with the automated GM."`
	Versus  map[string]string `placeholder:"KEY=VALUE" help:"Also play with this option changed, and set the two side by side."`
	Repeat  int               `name:"run" placeholder:"N" help:"Play in runs of N games by the same people, and report how much of the last they had met before."`
	Forget  bool              `help:"With --run, play without the memory of earlier games."`
	Orders  []string          `placeholder:"KEY" help:"With --option deadline=1d, the standing orders that each player leaves, or all."`
	packs
	HTML  string `placeholder:"FILE" help:"Also write a report with charts to this file."`
	JSON  bool   `help:"Print the report as JSON."`
	Story bool   `help:"Print the seed's first game as its first player reads it, in place of a report."`
}

func (*simulate) Help() string {
	return "Example:\n\n  vigil sim last-breath --players 2 --games 2000 --option difficulty=grim"
}

func (c *simulate) Run(ctx context.Context, con console) error {
	collectAt(simGCPercent)
	variants := []map[string]string{nil}
	if len(c.Versus) > 0 {
		variants = append(variants, c.Versus)
	}
	var settings []sim.Setting
	for _, changes := range variants {
		setting, err := c.setting(con, changes)
		if err != nil {
			return err
		}
		settings = append(settings, setting)
	}
	if c.Story {
		return tell(con.out, settings[0], c.Seed)
	}
	var reports []sim.Report
	for i, setting := range settings {
		report, err := c.series(ctx, con, setting)
		if err != nil {
			return err
		}
		report.Setting = fmt.Sprintf("%s, %s, %s", setting.Game.Title, game.Count(c.Players, "player", "players"), c.Policy)
		if i > 0 {
			report.Setting = "with " + strings.TrimPrefix(strings.Trim(fmt.Sprint(c.Versus), "]"), "map[")
		}
		reports = append(reports, report)
	}
	return c.print(con, reports)
}

// series stops early, with what it has, if ctx ends.
func (c *simulate) series(ctx context.Context, con console, setting sim.Setting) (sim.Report, error) {
	if con.errIsTerminal {
		setting.Progress = func(number int) {
			if number%(c.Games/100+1) == 0 {
				fmt.Fprintf(con.err, "\r%s %d of %d", gauge(float64(number)/float64(c.Games), 40), number, c.Games)
			}
		}
		defer fmt.Fprintf(con.err, "\r%64s\r", "")
	}
	return setting.Series(ctx, c.Seed, c.Games, cmp.Or(c.Workers, runtime.GOMAXPROCS(0)))
}

func (c *simulate) print(con console, reports []sim.Report) error {
	if c.HTML != "" {
		var page bytes.Buffer
		if err := errors.Join(sim.WriteHTML(&page, reports), os.WriteFile(c.HTML, page.Bytes(), 0o644)); err != nil {
			return err
		}
	}
	if !c.JSON {
		return printReports(con.out, reports)
	}
	answer := struct {
		sim.Report
		Versus *sim.Report `json:"versus,omitempty"`
	}{Report: reports[0]}
	if len(reports) > 1 {
		answer.Versus = &reports[1]
	}
	return json.NewEncoder(con.out).Encode(answer)
}

func (c *simulate) setting(con console, changes map[string]string) (sim.Setting, error) {
	g, err := games.Find(c.Game)
	switch {
	case err != nil:
		return sim.Setting{}, err
	case c.Players < 1 || c.Players > g.MaxPlayers:
		return sim.Setting{}, fmt.Errorf("--players must be from 1 to %d for %s", g.MaxPlayers, g.Title)
	case c.Games < 1 || c.Games > maxGames:
		return sim.Setting{}, fmt.Errorf("--games must be from 1 to %d", maxGames)
	case c.Repeat != 0 && (c.Repeat < 2 || c.Repeat > min(c.Games, maxRun)):
		return sim.Setting{}, fmt.Errorf("--run must be from 2 to %d, and no more than --games", maxRun)
	case c.Forget && c.Repeat == 0:
		return sim.Setting{}, errors.New("--forget is for runs of games: add --run 5")
	case c.Workers < 0:
		return sim.Setting{}, fmt.Errorf("--workers cannot be %d", c.Workers)
	}
	library, err := c.library(con)
	if err != nil {
		return sim.Setting{}, err
	}
	options := map[string]string{}
	maps.Copy(options, c.Option)
	maps.Copy(options, changes)
	setup, err := library.Setup(g, options, true)
	if err != nil {
		return sim.Setting{}, c.explain(err, options)
	}
	setting := sim.Setting{Game: g, Setup: setup, Bot: library.Bot(g, setup), Players: c.Players, Policy: sim.Policy(c.Policy), Run: c.Repeat, Forget: c.Forget}
	setting.Orders, err = c.orders(g, setup)
	return setting, err
}

func (c *simulate) orders(g *game.Game, setup game.Setup) ([]game.Word, error) {
	if len(c.Orders) > 0 && !setup.Slow() {
		return nil, errors.New("--orders is for slow play: add --option deadline=1d")
	}
	var keys []game.Word
	for _, key := range c.Orders {
		keys = append(keys, game.Word(game.Fold(key)))
	}
	if slices.Contains(keys, "all") {
		return g.OrderKeys(), nil
	}
	return keys, g.CheckOrders(keys)
}

func tell(out io.Writer, setting sim.Setting, seed uint64) error {
	var story game.Story
	_, err := setting.Play(seed, 0, &story)
	for _, told := range story.Told {
		if told.To.Has(1) {
			printEntry(out, told.Entry)
		}
	}
	return err
}

func printEntry(out io.Writer, e game.Entry) {
	if e.Because != "" {
		fmt.Fprintf(out, "    Because: %s\n", e.Because)
	}
	switch {
	case e.Style == game.StyleHeading:
		fmt.Fprintf(out, "\n== %s\n", e.Text)
	case e.Deed:
		fmt.Fprintf(out, "%s > %s\n", e.By, e.Text)
	case e.By != "":
		fmt.Fprintf(out, "%s: %s\n", e.By, e.Text)
	default:
		fmt.Fprintf(out, "    %s\n", e.Text)
	}
}
