package ui

import (
	"context"
	"fmt"
	"hash/maphash"
	"io"
	"reflect"

	"github.com/a-h/templ"
)

// Part declares a piece of a page that is rendered once for each value of its props, whichever of a table's seats asks,
// and is sent to a socket once. Assign it to a package's variable.
//
// Props are made of strings, numbers and booleans. Equal props then mean equal HTML, so a part cannot go stale or show one
// seat's secret to another. Part panics on any other type. For a list, make a part of each item.
func Part[P comparable](render func(P) templ.Component) func(P) templ.Component {
	return declare(render, false)
}

// FleetingPart is a Part whose props seldom come back once every seat has had them, so that only a few are kept.
func FleetingPart[P comparable](render func(P) templ.Component) func(P) templ.Component {
	return declare(render, true)
}

func declare[P comparable](render func(P) templ.Component, fleeting bool) func(P) templ.Component {
	if err := checkProps(reflect.TypeFor[P]()); err != nil {
		panic(fmt.Sprintf("ui.Part[%v]: %v", reflect.TypeFor[P](), err))
	}
	declared := &part[P]{render, maphash.MakeSeed(), fleeting}
	return func(props P) templ.Component { return &partCall[P]{declared, props} }
}

func checkProps(t reflect.Type) error {
	switch t.Kind() {
	case reflect.Struct:
		for i := range t.NumField() {
			if err := checkProps(t.Field(i).Type); err != nil {
				return fmt.Errorf("field %s: %w", t.Field(i).Name, err)
			}
		}
	case reflect.Array:
		return checkProps(t.Elem())
	case reflect.Pointer, reflect.UnsafePointer, reflect.Interface, reflect.Chan:
		return fmt.Errorf("%v refers to a value that could change", t)
	default: // The compiler refuses slices, maps and functions, which are not comparable.
	}
	return nil
}

type part[P comparable] struct {
	render func(P) templ.Component
	// seed tells its props from another part's. Nobody outside the process knows it, so nobody can make two props collide.
	seed     maphash.Seed
	fleeting bool
}

type partCall[P comparable] struct {
	part  *part[P]
	props P
}

// Render writes the part or, in a region that is being sent to a socket, its name.
func (call *partCall[P]) Render(ctx context.Context, w io.Writer) error {
	c, props := canvasOf(ctx), maphash.Comparable(call.part.seed, call.props)
	f, found := c.Cache.find(props, call.part.fleeting)
	if !found {
		html := templ.GetBuffer()
		defer templ.ReleaseBuffer(html)
		c.partDepth++
		err := call.part.render(call.props).Render(c.bare, html)
		c.partDepth--
		if err != nil {
			return err
		}
		f = fragment{html.Bytes(), maphash.Bytes(hashSeed, html.Bytes())}
		c.Cache.store(props, call.part.fleeting, f)
	}
	text := f.html
	if c.update.message != nil && c.partDepth == 0 {
		text = c.update.use(f)
	}
	_, err := w.Write(text)
	return err
}

// fragment is a rendered part. It is named by the hash of its HTML, so a change of props that does not show sends nothing.
type fragment struct {
	html []byte
	hash uint64
}

var hashSeed = maphash.MakeSeed()
