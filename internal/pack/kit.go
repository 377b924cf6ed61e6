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
	// Skipped says which files of its folder were not read.
	Skipped []error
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

// NewKit describes a game's packs: their struct, the folder "pack" in embedded, and the bot that plays one. bot is given
// the embedded pack's bot as its base, or the zero value when that is the one that it is making. A loaded pack's lists of
// entries come to it with the embedded pack's behind them, marked as spare. Its lists of nodes are its own alone.
func NewKit[T any, B game.Bot, P interface {
	*T
	header() *Header
}](embedded fs.FS, bot func(content P, base B) (B, error)) *Kit {
	var contents []string
	base := sync.OnceValues(func() (P, B) {
		content := P(new(T))
		var made B
		source, err := Open(embedded, "pack", Default)
		if err == nil {
			err = source.Read(content)
		}
		if err == nil {
			made, err = bot(content, made)
		}
		if err != nil {
			panic(err) // A test reads the embedded pack.
		}
		contents = Contents(content)
		dropNodes(content)
		return content, made
	})
	return &Kit{
		shape: reflect.TypeFor[T](),
		Embedded: sync.OnceValue(func() *Pack {
			content, made := base()
			return &Pack{Default, content.header().Title, contents, made, nil}
		}),
		Load: func(source *Source) (*Pack, error) {
			content := P(new(T))
			if err := source.Read(content); err != nil {
				return nil, err
			}
			contents := Contents(content)
			behind, baseBot := base()
			Back((*T)(content), (*T)(behind))
			made, err := bot(content, baseBot)
			if err != nil {
				return nil, err
			}
			return &Pack{source.Name, cmp.Or(content.header().Title, source.Name), contents, made, source.Skipped}, nil
		},
	}
}

// dropNodes frees a pack's lists of nodes once they have been read. They are a third of a large pack's memory.
func dropNodes(pack any) {
	value := reflect.ValueOf(pack).Elem()
	for _, k := range keysOf(value.Type()) {
		if k.kind.Kind() == reflect.Slice && k.kind.Elem() == nodeType {
			value.FieldByIndex(k.index).SetZero()
		}
	}
}
