package games

import (
	"io"
	"strconv"
	"strings"

	"vigil/internal/game"
	"vigil/internal/pack"
)

// Brought is a pack that someone has sent to the server.
type Brought struct {
	*pack.Pack
	Game *game.Game
	// Text is its YAML, with the author's comments.
	Text string
}

// BadPack refuses a pack that has faults.
type BadPack struct{ Faults []pack.Fault }

func (b *BadPack) Error() string { return b.Unwrap().Error() }

// Unwrap gives the refusal, which has each fault on a line of its own.
func (b *BadPack) Unwrap() error {
	lines := []string{"That pack has " + game.Count(len(b.Faults), "fault", "faults") + "."}
	for _, fault := range b.Faults {
		if fault.Line == 0 {
			lines = append(lines, game.Sentence(game.Capital(fault.Cause)))
		} else {
			lines = append(lines, "Line "+strconv.Itoa(fault.Line)+": "+game.Sentence(fault.Cause))
		}
	}
	return game.Invalid("bad_pack", strings.Join(lines, "\n"))
}

// Bring reads a pack that is one file, with the checks of ReadPack. Its error is a *BadPack.
func Bring(file io.Reader) (*Brought, error) {
	source, err := pack.Parse(file)
	if err != nil {
		return nil, &BadPack{pack.Faults(err)}
	}
	g, loaded, err := load(source)
	if err != nil {
		return nil, &BadPack{pack.Faults(err)}
	}
	return &Brought{loaded, g, source.Text}, nil
}
