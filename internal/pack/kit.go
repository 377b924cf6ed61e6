package pack

import (
	"cmp"
	"io/fs"
	"reflect"
	"sync"

	"vigil/internal/game"
)

// Pack is a story pack that is ready to play.
type Pack struct {
	Name, Title string
	// Contents counts its own entries.
	Contents []string
	Bot      game.Bot
}

// Default is the name of every game's embedded pack.
const Default = "default"

// Kit makes a game's bots from its packs.
type Kit struct {
	// Embedded is read when it is first wanted.
	Embedded func() *Pack
	Load     func(*Source) (*Pack, error)
	shape    reflect.Type
}

func (h *Header) header() *Header { return h }

// NewKit describes a game's packs: their struct, the folder "pack" in embedded, and the bot that plays one.
func NewKit[T any, P interface {
	*T
	header() *Header
}](embedded fs.FS, bot func(P) game.Bot) *Kit {
	base := sync.OnceValue(func() P {
		content := P(new(T))
		source, err := Open(embedded, "pack", Default)
		if err == nil {
			err = source.Read(content)
		}
		if err != nil {
			panic(err) // A test reads the embedded pack.
		}
		return content
	})
	return &Kit{
		shape:    reflect.TypeFor[T](),
		Embedded: sync.OnceValue(func() *Pack { return &Pack{Default, base().header().Title, Contents(base()), bot(base())} }),
		Load: func(source *Source) (*Pack, error) {
			content := P(new(T))
			if err := source.Read(content); err != nil {
				return nil, err
			}
			loaded := &Pack{Name: source.Name, Title: cmp.Or(content.header().Title, source.Name), Contents: Contents(content)}
			Back((*T)(content), (*T)(base()))
			loaded.Bot = bot(content)
			return loaded, nil
		},
	}
}
