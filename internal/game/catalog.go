package game

import (
	"maps"
	"math/bits"
	"reflect"
	"slices"
)

// Catalog gives the moves or events of a game the names under which they are sent and stored.
type Catalog[T any] struct {
	types map[string]reflect.Type
	// names is a hash table by the address of a type. It is quicker than a map, and every listed move is looked up.
	names []named
}

type named struct {
	typ  uintptr
	name string
}

// NewCatalog lists types by name, each given as a pointer to a struct.
func NewCatalog[T any](examples map[string]T) *Catalog[T] {
	c := &Catalog[T]{types: map[string]reflect.Type{}, names: make([]named, 4<<bits.Len(uint(len(examples))))}
	for name, example := range examples {
		c.types[name] = reflect.TypeOf(example).Elem()
		typ := typeOf(example)
		*c.place(typ) = named{typ, name}
	}
	return c
}

// New makes an empty value of the named type.
func (c *Catalog[T]) New(name string) (T, bool) {
	t, known := c.types[name]
	if !known {
		var none T
		return none, false
	}
	return reflect.TypeAssert[T](reflect.New(t))
}

// Name is the name of a value's type, or "" if it is not listed.
func (c *Catalog[T]) Name(value T) string { return c.place(typeOf(value)).name }

// place finds a type, or where it would go.
func (c *Catalog[T]) place(typ uintptr) *named {
	for i := typ / 32; ; i++ {
		if found := &c.names[i&uintptr(len(c.names)-1)]; found.typ == typ || found.typ == 0 {
			return found
		}
	}
}

func typeOf(value any) uintptr {
	return uintptr(reflect.ValueOf(reflect.TypeOf(value)).UnsafePointer())
}

// Names lists every name in order.
func (c *Catalog[T]) Names() []string { return slices.Sorted(maps.Keys(c.types)) }
