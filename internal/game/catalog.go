package game

import (
	"maps"
	"reflect"
	"slices"
)

// Catalog gives the moves or events of a game the names under which they are sent and stored.
type Catalog[T any] struct {
	types map[string]reflect.Type
	names map[reflect.Type]string
}

// NewCatalog lists types by name, each given as a pointer to a struct.
func NewCatalog[T any](examples map[string]T) *Catalog[T] {
	c := &Catalog[T]{map[string]reflect.Type{}, map[reflect.Type]string{}}
	for name, example := range examples {
		c.types[name], c.names[reflect.TypeOf(example)] = reflect.TypeOf(example).Elem(), name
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
func (c *Catalog[T]) Name(value T) string { return c.names[reflect.TypeOf(value)] }

// Names lists every name in order.
func (c *Catalog[T]) Names() []string { return slices.Sorted(maps.Keys(c.types)) }
