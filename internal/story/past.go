package story

import (
	"math"
	"slices"

	"vigil/internal/game"
)

// Past searches what has been told. It looks up each telling's scene once, and only as far back as it is asked to go.
type Past struct {
	book *Book
	read []recalled
	// unread is the latest telling that is not in read.
	unread *game.Remembered
}

type recalled struct {
	telling *game.Telling
	scene   *Scene
}

// Past is of a memory as it is now.
func (b *Book) Past(memory *game.Memory) Past { return Past{book: b, unread: memory.Latest} }

// Latest is the last telling at a moment that passes a test, which may be nil, and its scene. Both are nil if there is none.
func (p *Past) Latest(moment string, test func(*game.Telling) bool) (*game.Telling, *Scene) {
	return p.Since(math.MinInt, moment, test)
}

// Since is Latest that goes back no further than a tick.
func (p *Past) Since(tick int, moment string, test func(*game.Telling) bool) (*game.Telling, *Scene) {
	for i := 0; (i < len(p.read) || p.readOn()) && p.read[i].telling.Tick >= tick; i++ {
		if r := &p.read[i]; r.scene != nil && r.scene.At.Name == moment && (test == nil || test(r.telling)) {
			return r.telling, r.scene
		}
	}
	return nil, nil
}

// recent is how far back most searches go. One that goes further may well go to the start.
const recent = 16

func (p *Past) readOn() bool {
	if p.unread == nil {
		return false
	}
	if len(p.read) == recent {
		p.read = slices.Grow(p.read, p.unread.Number)
	}
	p.read, p.unread = append(p.read, recalled{p.unread.Telling, p.book.Scene(string(p.unread.Scene))}), p.unread.Before
	return true
}
