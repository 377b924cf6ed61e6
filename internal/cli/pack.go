package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/pack"
)

// packs is the flag of every command that plays story packs.
type packs struct {
	Packs string `env:"VIGIL_PACKS" placeholder:"DIR" help:"Folder of story packs to add."`
}

// library reads the packs. One with faults is reported and left out.
func (p packs) library(con console) (games.Library, error) {
	if p.Packs == "" {
		return games.Library{}, nil
	}
	if info, err := os.Stat(p.Packs); err == nil && !info.IsDir() {
		return games.Library{}, fmt.Errorf("--packs takes the folder that holds the packs: try --packs %s", filepath.Dir(p.Packs))
	}
	library, faults, err := games.ReadLibrary(p.Packs)
	for _, skipped := range library.Skipped {
		fmt.Fprintln(con.err, skipped)
	}
	if faults != nil {
		fmt.Fprintf(con.err, "%v\nPacks with faults were left out.\n", faults)
	}
	return library, err
}

// explain adds the likely cause to the refusal of a pack's name.
func (p packs) explain(err error, options map[string]string) error {
	if named := options[games.PackOption]; p.Packs == "" && named != "" && strings.Contains(err.Error(), game.Quote(named)) {
		return fmt.Errorf("%w Name the folder that holds it with --packs.", err) //nolint:staticcheck // It follows a refusal, which is a sentence.
	}
	return err
}

type packCommands struct {
	New    packNew    `cmd:"" help:"Write a small scenario to start from."`
	Terms  packTerms  `cmd:"" help:"List the moments, values and keys that a game's scenes can use."`
	Try    packTry    `cmd:"" help:"Play a pack many times and count what is told, or read one game."`
	Check  packCheck  `cmd:"" help:"Find the faults in a story pack."`
	Schema packSchema `cmd:"" help:"Print the JSON Schema of a game's packs."`
}

func (*packCommands) Help() string { return "Example:\n\n  vigil pack check packs/harbour.yaml" }

type packCheck struct {
	Path string `arg:"" help:"A pack: one YAML file, or a folder of them."`
}

func (*packCheck) Help() string { return "Example:\n\n  vigil pack check packs/harbour.yaml" }

func (c *packCheck) Run(con console) error {
	g, loaded, err := readPack(con, c.Path)
	if err == nil {
		fmt.Fprintf(con.out, "No faults in this pack for %s.\n  %s\n", g.Title, strings.Join(loaded.Contents, "\n  "))
	}
	return err
}

// readPack prints a pack's faults, each on a line of its own.
func readPack(con console, path string) (*game.Game, *pack.Pack, error) {
	g, loaded, err := games.ReadPack(path)
	if err != nil {
		fmt.Fprintln(con.err, err)
		return nil, nil, errors.New("the pack has faults")
	}
	for _, skipped := range loaded.Skipped {
		fmt.Fprintln(con.err, skipped)
	}
	return g, loaded, nil
}

type packNew struct {
	Game string `arg:"" help:"last-breath or final-destination."`
	Path string `arg:"" help:"The file to write, whose name ends in .yaml."`
}

func (*packNew) Help() string { return "Example:\n\n  vigil pack new last-breath packs/mine.yaml" }

func (c *packNew) Run(con console) error {
	g, err := games.Find(c.Game)
	if err != nil {
		return err
	}
	if !pack.IsFile(filepath.ToSlash(c.Path)) {
		return fmt.Errorf("a pack's name must end in .yaml: try %s.yaml", strings.TrimRight(c.Path, `/\`))
	}
	if err := os.MkdirAll(filepath.Dir(c.Path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(c.Path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s is there already, and was left as it is", c.Path)
	} else if err != nil {
		return err
	}
	_, err = file.Write(games.Starter(g))
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	fmt.Fprintf(con.out, "Wrote a scenario for %s. Read a game of it with:\n  vigil pack try %s --story\n", g.Title, c.Path)
	return nil
}

type packTerms struct {
	Game string `arg:"" help:"last-breath or final-destination."`
}

func (*packTerms) Help() string { return "Example:\n\n  vigil pack terms last-breath" }

func (c *packTerms) Run(con console) error {
	g, err := games.Find(c.Game)
	if err == nil {
		_, err = io.WriteString(con.out, games.Vocabulary(g).Terms())
	}
	return err
}

type packSchema struct {
	Game   string `arg:"" help:"last-breath or final-destination."`
	Output string `placeholder:"FILE" help:"Write it to a file."`
}

func (*packSchema) Help() string { return "Example:\n\n  vigil pack schema last-breath" }

func (c *packSchema) Run(con console) error {
	g, err := games.Find(c.Game)
	if err != nil {
		return err
	}
	schema, err := games.Kits[g].Schema(games.Vocabulary(g).Schema())
	if err != nil {
		return err
	}
	schema = append(schema, '\n')
	if c.Output != "" {
		return os.WriteFile(c.Output, schema, 0o644)
	}
	_, err = con.out.Write(schema)
	return err
}
