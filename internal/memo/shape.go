package memo

import (
	"math/rand/v2"
	"reflect"
	"sync"
)

// Shape says how to read every value that one of some type holds or points to. It reads memory directly,
// because reflection would take as long as encoding the value does.
type Shape struct {
	// Numbers and texts have lists of their own, which are quicker to go through than steps.
	words, bytes, texts []leaf
	steps               []step
}

// Settled marks a type whose lists are never changed in place, nor anything that they lead to. Such a list
// is known by its address, so that a long history is not read again at every move.
type Settled interface{ Settled() }

// leaf is a place in a value, and a key that tells it from the other places.
type leaf struct {
	offset uintptr
	key    uint64
}

type step struct {
	kind         reflect.Kind
	offset, size uintptr
	// of is the shape of what a pointer or a slice leads to.
	of      *Shape
	settled bool
	typ     reflect.Type
}

var shapes sync.Map

// ShapeOf gives the shape of a type of plain data, which must not hold itself. It leaves out a field that is
// tagged memo:"-" because it follows from the others.
func ShapeOf(t reflect.Type) *Shape {
	if known, ok := shapes.Load(t); ok {
		return known.(*Shape)
	}
	s := &Shape{}
	s.add(t, 0)
	shapes.Store(t, s)
	return s
}

func (s *Shape) add(t reflect.Type, offset uintptr) {
	switch kind := t.Kind(); kind {
	case reflect.Struct:
		for field := range t.Fields() {
			if field.Tag.Get("memo") != "-" {
				s.add(field.Type, offset+field.Offset)
			}
		}
	case reflect.Array:
		for i := range uintptr(t.Len()) {
			s.add(t.Elem(), offset+i*t.Elem().Size())
		}
	case reflect.Pointer, reflect.Slice:
		s.steps = append(s.steps, step{kind: kind, offset: offset, size: t.Elem().Size(), of: ShapeOf(t.Elem()), settled: t.Elem().Implements(reflect.TypeFor[Settled]())})
	case reflect.String:
		s.texts = append(s.texts, leaf{offset, rand.Uint64()})
	case reflect.Interface, reflect.Map:
		s.steps = append(s.steps, step{kind: kind, offset: offset, typ: t})
	case reflect.Func, reflect.Chan, reflect.UnsafePointer:
		panic("memo: " + t.String() + " is not plain data")
	default:
		if t.Size() == 8 {
			s.words = append(s.words, leaf{offset, rand.Uint64()})
			return
		}
		for i := range t.Size() {
			s.bytes = append(s.bytes, leaf{offset + i, rand.Uint64()})
		}
	}
}
