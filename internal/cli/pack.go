package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"vigil/internal/game"
	"vigil/internal/games"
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
	Check  packCheck  `cmd:"" help:"Find the faults in a story pack."`
	Schema packSchema `cmd:"" help:"Print the JSON Schema of a game's packs."`
}

func (*packCommands) Help() string { return "Example:\n\n  vigil pack check packs/harbour.yaml" }

type packCheck struct {
	Path string `arg:"" help:"A pack: one YAML file, or a folder of them."`
}

func (*packCheck) Help() string { return "Example:\n\n  vigil pack check packs/harbour.yaml" }

func (c *packCheck) Run(con console) error {
	g, pack, err := games.ReadPack(c.Path)
	if err != nil {
		fmt.Fprintln(con.err, err)
		return errors.New("the pack has faults")
	}
	fmt.Fprintf(con.out, "No faults in this pack for %s.\n  %s\n", g.Title, strings.Join(pack.Contents, "\n  "))
	return nil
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
	schema, err := games.Kits[g].Schema()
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
