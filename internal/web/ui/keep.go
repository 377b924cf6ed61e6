package ui

import (
	"context"
	"encoding/binary"
	"encoding/hex"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"unsafe"

	"github.com/a-h/templ"

	"vigil/internal/memo"
)

// The shelf is made as any command starts. Its size also spaces out the collector where the heap is small, which
// makes "vigil sim" and the rules quicker: see docs/performance.md.
var shelf = memo.NewShelf(6 << 20)

// Keep makes a part of a page be rendered once for each value that it is given, whichever seat asks. Call it
// only for a package's own variable, so that the part can depend on nothing but its argument.
func Keep[A any](render func(A) templ.Component) func(A) templ.Component {
	k := &keeper[A]{render, memo.ShapeOf(reflect.TypeFor[A]()), rand.Uint64()}
	return func(a A) templ.Component { return &kept[A]{k, a} }
}

// Keep2 is Keep for a part with two arguments.
func Keep2[A, B any](part func(A, B) templ.Component) func(A, B) templ.Component {
	keep := Keep(func(p pair[A, B]) templ.Component { return part(p.a, p.b) })
	return func(a A, b B) templ.Component { return keep(pair[A, B]{a, b}) }
}

// Keep3 is Keep for a part with three arguments.
func Keep3[A, B, C any](part func(A, B, C) templ.Component) func(A, B, C) templ.Component {
	keep := Keep2(func(p pair[A, B], c C) templ.Component { return part(p.a, p.b, c) })
	return func(a A, b B, c C) templ.Component { return keep(pair[A, B]{a, b}, c) }
}

type pair[A, B any] struct {
	a A
	b B
}

type keeper[A any] struct {
	render func(A) templ.Component
	shape  *memo.Shape
	salt   uint64
}

type kept[A any] struct {
	*keeper[A]
	arg A
}

func (k *kept[A]) Render(ctx context.Context, w io.Writer) error {
	c := canvasOf(ctx)
	return c.place(ctx, w, c.reader.Sum(k.shape, k.salt^c.rootSum, unsafe.Pointer(&k.arg)), k)
}

func (k *kept[A]) fresh() templ.Component { return k.render(k.arg) }

// place writes a kept part or, in a region that is being updated, its name.
func (c *canvas) place(ctx context.Context, w io.Writer, from uint64, k interface{ fresh() templ.Component }) error {
	region := c.updating
	if region != nil {
		for _, had := range region.parts {
			if had.from == from {
				return c.name(w, had)
			}
		}
	}
	html := templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	found, sum := shelf.Append(html.AvailableBuffer(), from)
	if html.Write(found); sum == 0 {
		c.updating = nil
		err := k.fresh().Render(ctx, html)
		if c.updating = region; err != nil {
			return err
		}
		sum = shelf.Keep(from, html.Bytes())
	}
	if region == nil {
		_, err := w.Write(html.Bytes())
		return err
	}
	p := part{from, sum}
	if !slices.ContainsFunc(region.parts, func(had part) bool { return had.sum == p.sum }) {
		c.message.Write(p.appendName(c.message.AvailableBuffer()))
		c.message.Write(html.Bytes())
		c.message.WriteString(Divider)
	}
	return c.name(w, p)
}

func (c *canvas) name(w io.Writer, p part) error {
	c.named, c.scratch = append(c.named, p), p.appendName(c.scratch[:0])
	_, err := w.Write(c.scratch)
	return err
}

// part has the sums of what a kept part was made from, and of its HTML. It is named by the second, so that
// a change which does not show sends nothing.
type part struct{ from, sum uint64 }

func (p part) appendName(buf []byte) []byte {
	var sum [8]byte
	binary.LittleEndian.PutUint64(sum[:], p.sum)
	return append(hex.AppendEncode(append(buf, "<!--="...), sum[:]), "-->"...)
}
