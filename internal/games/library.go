package games

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"vigil/internal/game"
	"vigil/internal/pack"
)

// Library holds the packs that were added to the embedded ones. The zero value has none.
type Library struct {
	// Skipped says which files were not read, though they may have been meant as packs.
	Skipped []error

	added map[*game.Game][]*pack.Pack
}

// ReadPack reads the pack in a file or a folder.
func ReadPack(path string) (*game.Game, *pack.Pack, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, nil, err
	}
	source, err := pack.Open(os.DirFS(filepath.Dir(absolute)), filepath.Base(absolute), path)
	if err != nil {
		return nil, nil, err
	}
	return load(source)
}

func load(source *pack.Source) (*game.Game, *pack.Pack, error) {
	if source.Game() == "" {
		return nil, nil, pack.Fault{File: source.Path, Cause: "the pack does not say which game it is for: add a line such as “game: " + All[0].ID + "”"}
	}
	g, err := Find(source.Game())
	if err != nil {
		return nil, nil, pack.Fault{File: source.Path, Cause: err.Error()}
	}
	loaded, err := Kits[g].Load(source)
	return g, loaded, err
}

// ReadLibrary reads each pack in a folder. It keeps the good ones, and gives the faults of the rest.
func ReadLibrary(dir string) (library Library, faults error, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return library, nil, fmt.Errorf("cannot read the folder of packs: %w", err)
	}
	library.added = map[*game.Game][]*pack.Pack{}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		info, err := os.Stat(path) // It may be a link to a folder.
		if strings.HasPrefix(entry.Name(), ".") || err == nil && !info.IsDir() && !pack.IsFile(entry.Name()) {
			library.Skipped = append(library.Skipped, pack.Skip(path)...)
			continue
		}
		g, loaded, err := ReadPack(path)
		if err == nil && (loaded.Name == pack.Default || library.find(g, loaded.Name) != nil) {
			err = pack.Fault{File: path, Cause: "another pack is called " + game.Quote(loaded.Name)}
		}
		faults = errors.Join(faults, err)
		if err == nil {
			library.added[g] = append(library.added[g], loaded)
			library.Skipped = append(library.Skipped, loaded.Skipped...)
		}
	}
	return library, faults, nil
}

func (l Library) find(g *game.Game, name string) *pack.Pack {
	if at := slices.IndexFunc(l.added[g], func(p *pack.Pack) bool { return p.Name == name }); at >= 0 {
		return l.added[g][at]
	}
	return nil
}

// PackOption is the key of the option that picks a pack.
const PackOption = "pack"

// Options are a game's own, and the choice of pace, dice and pack.
func (l Library) Options(g *game.Game) []game.Option {
	option := game.Option{Key: PackOption, Label: "Story pack", Default: pack.Default, Choices: []game.Choice{
		{Value: pack.Default, Label: "Vigil’s own", Help: "The stories that come with the game."},
	}}
	for _, p := range l.added[g] {
		option.Choices = append(option.Choices, game.Choice{Value: p.Name, Label: p.Title, Help: "Vigil’s own fills in whatever it lacks."})
	}
	return slices.Concat(g.Options, []game.Option{game.DeadlineOption, diceOption, option})
}

var diceOption = game.Option{Key: "dice", Label: "Dice", Default: "server", Choices: []game.Choice{
	{Value: "server", Label: "Vigil rolls", Help: "Every roll can be checked when the game is over."},
	{Value: "real", Label: "Real dice", Help: "Whoever rolls taps in the faces."},
}}

// Setup is game.Setup with the choice of pack.
func (l Library) Setup(g *game.Game, given map[string]string, automated bool) (game.Setup, error) {
	withPacks := *g
	withPacks.Options = l.Options(g)
	return withPacks.Setup(given, automated)
}

// Bot plays the pack that a table chose. If that pack has gone or is broken, the embedded one steps in.
func (l Library) Bot(g *game.Game, setup game.Setup) game.Bot {
	if p := l.find(g, setup.Options[PackOption]); p != nil {
		return p.Bot
	}
	return Kits[g].Embedded().Bot
}
