package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/pack"
	"vigil/internal/story"
	"vigil/internal/trial"
)

type packTry struct {
	Pack    string `arg:"" help:"A pack's file or folder; or last-breath or final-destination, for Vigil's own."`
	Games   int    `default:"200" help:"Games to play."`
	Seed    uint64 `default:"1" help:"The same seed gives the same games."`
	Players int    `help:"Players at the table. By default each number in turn, and one for a single game."`
	From    string `placeholder:"SCENE" help:"Tell this scene as soon as its moment comes, whatever its conditions. A single game is printed from there."`
	Story   bool   `help:"Print one game as its first player reads it, in place of a report."`
	Facts   bool   `help:"Print one game's scenes, and its facts as they change. It can go with --story."`
	JSON    bool   `help:"Print JSON."`
}

func (*packTry) Help() string {
	return "Examples:\n\n  vigil pack try packs/mine.yaml\n  vigil pack try packs/mine.yaml --story --facts --seed 2"
}

func (c *packTry) Run(ctx context.Context, con console) error {
	if c.Games < 1 || c.Games > maxGames {
		return fmt.Errorf("--games must be from 1 to %d", maxGames)
	}
	g, loaded, err := c.read(con)
	if err != nil {
		return err
	}
	plan := trial.Plan{Game: g, Bot: loaded.Bot.(story.Bot), Seed: c.Seed, Players: c.Players, From: c.From}
	if c.Story || c.Facts {
		return c.one(con.out, plan)
	}
	report, err := plan.Count(ctx, c.Games)
	switch {
	case err != nil:
		return err
	case c.JSON:
		return json.NewEncoder(con.out).Encode(report)
	}
	return printTrial(con.out, report)
}

func (c *packTry) read(con console) (*game.Game, *pack.Pack, error) {
	if g, err := games.Find(c.Pack); err == nil {
		return g, games.Kits[g].Embedded(), nil
	}
	return readPack(con, c.Pack)
}

func (c *packTry) one(out io.Writer, plan trial.Plan) error {
	steps, err := plan.Read()
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(out).Encode(map[string][]trial.Step{"steps": steps})
	}
	for _, step := range steps {
		for i := 0; c.Story && i < len(step.Entries); i++ {
			printEntry(out, step.Entries[i])
		}
		if c.Facts && len(step.Scenes) > 0 {
			printFacts(out, step)
		}
	}
	return nil
}

func printFacts(out io.Writer, step trial.Step) {
	fmt.Fprintf(out, "[%s]\n", strings.Join(step.Scenes, ", "))
	for _, fact := range step.Facts {
		fmt.Fprintf(out, "  %s = %s", fact.Name, fact.Value)
		if fact.Secret {
			fmt.Fprint(out, " (secret)")
		}
		fmt.Fprintln(out)
	}
}

func printTrial(out io.Writer, r trial.Report) error {
	w := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(w, "scene\tat\tgames\tchoices made")
	for _, scene := range r.Told {
		var choices []string
		for _, choice := range scene.Choices {
			choices = append(choices, fmt.Sprint(choice.ID, ": ", choice.Times))
		}
		fmt.Fprintf(w, "%s\t%s\t%d\t%s\n", nameOf(scene), scene.At, scene.Games, strings.Join(choices, ", "))
	}
	fmt.Fprintf(w, "\n%s, %d finished. %d of %s told.", game.Count(r.Games, "game", "games"), r.Finished, r.Scenes-len(r.NeverTold), game.Count(r.Scenes, "scene", "scenes"))
	if r.Borrowed > 0 {
		fmt.Fprintf(w, " Vigil’s own filled in %s.", game.Count(r.Borrowed, "time", "times"))
	}
	fmt.Fprintln(w)
	for _, scene := range slices.DeleteFunc(r.Told, func(s trial.Scene) bool { return s.Games > 0 }) {
		if scene.File != "" {
			fmt.Fprintf(w, "%s:%d: ", scene.File, scene.Line)
		}
		fmt.Fprintf(w, "%s was never told: %s\n", nameOf(scene), scene.Why)
	}
	return w.Flush()
}

// nameOf is a scene's id or, for an entry in the first format, which has none that its author would know, its opening.
func nameOf(scene trial.Scene) string {
	if scene.File == "" && scene.Opening != "" {
		return game.Quote(scene.Opening)
	}
	return scene.ID
}
