package api

import (
	"reflect"
	"strings"
	"unsafe"

	"vigil/internal/game"
	"vigil/internal/memo"
)

// kind is a type of value that is encoded once, for all who see it.
type kind struct {
	// pointer is one to such a value.
	pointer any
	size    uintptr
	shape   *memo.Shape
	// salt tells its sums from those of other kinds.
	salt uint64
}

func kindOf(t reflect.Type) *kind {
	return &kind{reflect.New(t).Interface(), t.Size(), memo.ShapeOf(t), memo.Text([]byte(t.String()))}
}

var offerType, entryKind = reflect.TypeFor[game.Offer](), kindOf(reflect.TypeFor[game.Entry]())

// value is a pointer to the value at an address. reflect.NewAt would look its type up each time.
func (k *kind) value(at unsafe.Pointer) any {
	value := k.pointer
	(*[2]unsafe.Pointer)(unsafe.Pointer(&value))[1] = at
	return value
}

func (k *kind) sum(r *memo.Reader, at unsafe.Pointer) uint64 { return r.Sum(k.shape, k.salt, at) }

// member is a top-level member of a view.
type member struct {
	kind
	offset uintptr
	// opening is its name, as JSON has it.
	opening string
	// A lasting member never changes once the table is open.
	optional, lasting bool
	// item is set for a list whose items change one at a time, and offers if they are listed moves.
	item   *kind
	offers bool
}

// layout lists the members of a view's type.
func layout(t reflect.Type) (members []member) {
	for field := range t.Fields() {
		if name, options, _ := strings.Cut(field.Tag.Get("json"), ","); field.Anonymous {
			for _, inner := range layout(field.Type) {
				inner.offset += field.Offset
				members = append(members, inner)
			}
		} else if name != "" && name != "-" {
			m := member{kind: *kindOf(field.Type), offset: field.Offset, opening: `"` + name + `":`, optional: options != "", lasting: field.Tag.Get("view") == "lasting"}
			if list := field.Type; list.Kind() == reflect.Slice && list.Elem().Kind() == reflect.Struct && !list.Elem().Implements(reflect.TypeFor[memo.Settled]()) {
				m.item, m.offers = kindOf(list.Elem()), list.Elem() == offerType
			}
			members = append(members, m)
		}
	}
	return members
}
