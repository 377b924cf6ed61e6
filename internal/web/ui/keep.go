package ui

import (
	"bytes"
	"context"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"unsafe"

	"github.com/a-h/templ"

	"vigil/internal/memo"
)

var shelf = memo.NewShelf(32 << 20)

// Keep makes a part of a page be rendered once for each value that it is given, whichever seat asks. Call it
// only for a package's own variable, so that the part can depend on nothing but its argument.
func Keep[A any](part func(A) templ.Component) func(A) templ.Component {
	k := &keeper[A]{part, memo.ShapeOf(reflect.TypeFor[A]()), rand.Uint64()}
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
	part  func(A) templ.Component
	shape *memo.Shape
	salt  uint64
}

type kept[A any] struct {
	*keeper[A]
	arg A
}

func (k *kept[A]) Render(ctx context.Context, w io.Writer) error {
	c := canvasOf(ctx)
	sum := k.shape.Sum(k.salt^c.rootSum, unsafe.Pointer(&k.arg))
	made, found := shelf.Find(sum)
	if !found {
		html, naming := templ.GetBuffer(), c.naming
		defer templ.ReleaseBuffer(html)
		c.naming = false
		err := k.part(k.arg).Render(ctx, html)
		if c.naming = naming; err != nil {
			return err
		}
		made = shelf.Keep(sum, html.Bytes())
	}
	text := made.Bytes
	if c.naming && len(text) >= worthNaming {
		c.named, c.name = append(c.named, made), appendName(c.name[:0], made)
		text = c.name
	}
	_, err := w.Write(text)
	return err
}

// worthNaming is the size from which a part is sent to a socket only once.
const worthNaming = 200

func appendName(buf []byte, part memo.Made) []byte {
	return append(strconv.AppendUint(append(buf, "<!--="...), part.Sum, 32), "-->"...)
}

// Divider comes between the pieces of a socket's message. No text of a user's can hold it.
const Divider = "<!---->"

// Region is what a socket was last sent of one part of the page.
type Region struct {
	sum   uint64
	parts []uint64
}

// Update appends a region if it has changed. Kept parts are only named in it: each that was not there last
// time comes before it, after its name.
func (r *Region) Update(ctx context.Context, message *bytes.Buffer, region templ.Component) error {
	c, html := canvasOf(ctx), templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	c.naming, c.named = true, c.named[:0]
	err := region.Render(ctx, html)
	sum := memo.Text(html.Bytes())
	if c.naming = false; err != nil || sum == r.sum {
		return err
	}
	for _, part := range c.named {
		if !slices.Contains(r.parts, part.Sum) {
			message.Write(appendName(message.AvailableBuffer(), part))
			message.Write(part.Bytes)
			message.WriteString(Divider)
		}
	}
	r.sum, r.parts = sum, r.parts[:0]
	for _, part := range c.named {
		r.parts = append(r.parts, part.Sum)
	}
	message.Write(html.Bytes())
	message.WriteString(Divider)
	return nil
}
