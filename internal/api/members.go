package api

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/table"
)

// member is a top-level member of a view.
type member struct {
	// n is its number in the view, and field that in its group's struct.
	n, field int
	// opening is its name, as JSON has it.
	opening string
	// omit is the option of its tag that leaves it out when it is empty or zero, if it has one.
	omit string
	// tellsZero is true if its type has an IsZero method.
	tellsZero bool
	// offers is true for a list of moves, which is made anew for each view.
	offers bool
	// itemized is true for a list whose items are game.Comparable.
	itemized bool
	// same reports whether two of its values are sure to have the same JSON.
	same func(a, b reflect.Value) bool
}

// group is the members that lie in one struct: a view, or one that it embeds.
type group struct {
	// part is 0 in the table's view, and 1 in the game's. path leads from there to the struct, and of is its type.
	part    int
	path    []int
	of      reflect.Type
	members []member
	// shared is true if it lies behind a pointer, as what several seats see does.
	shared bool
}

type zeroer interface{ IsZero() bool }

var zeroType = reflect.TypeFor[zeroer]()

// groupsOf lists the members that a struct has in JSON.
func groupsOf(t reflect.Type) (groups []group) {
	for _, field := range reflect.VisibleFields(t) {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if !field.IsExported() || field.Anonymous || name == "-" {
			continue
		}
		depth := len(field.Index) - 1
		if path := field.Index[:depth]; len(groups) == 0 || !slices.Equal(groups[len(groups)-1].path, path) {
			g := group{path: path, of: t}
			if depth > 0 {
				g.of = t.FieldByIndex(path).Type
			}
			if g.of.Kind() == reflect.Pointer {
				g.of, g.shared = g.of.Elem(), true
			}
			groups = append(groups, g)
		}
		g := &groups[len(groups)-1]
		g.members = append(g.members, member{
			field: field.Index[depth], opening: `"` + cmp.Or(name, field.Name) + `":`, omit: options, same: sameFor(field.Type, true),
			tellsZero: field.Type.Implements(zeroType) || reflect.PointerTo(field.Type).Implements(zeroType), offers: field.Type == reflect.TypeFor[[]game.Offer](),
			itemized: itemized(field.Type),
		})
	}
	return groups
}

// layout has the groups of the table's part of a view and of the game's, and counts their members.
type layout struct {
	groups  []group
	members int
}

var layouts = func() map[*game.Game]*layout {
	all := map[*game.Game]*layout{}
	for _, g := range games.All {
		l := &layout{}
		for part, t := range []reflect.Type{reflect.TypeFor[table.View](), reflect.TypeOf(g.View).Elem()} {
			for _, group := range groupsOf(t) {
				for i := range group.members {
					group.members[i].n = l.members + i
				}
				group.part, l.members = part, l.members+len(group.members)
				l.groups = append(l.groups, group)
			}
		}
		all[g] = l
	}
	return all
}()

func (m *member) omitted(value reflect.Value) bool {
	switch kind := value.Kind(); {
	case m.omit == "":
		return false
	case m.omit == "omitempty" && (kind == reflect.Slice || kind == reflect.Map):
		return value.Len() == 0
	case m.tellsZero && kind == reflect.Pointer:
		return value.IsNil() || value.Interface().(zeroer).IsZero()
	case m.tellsZero:
		return value.Addr().Interface().(zeroer).IsZero()
	}
	return value.IsZero()
}

// sameFor gives a test of whether two values of a type are copies of each other. It follows at most one pointer, so it
// is quick, and false for lists that are only equal, unless their items are game.Comparable.
func sameFor(t reflect.Type, follow bool) func(a, b reflect.Value) bool {
	switch kind := t.Kind(); {
	case itemized(t):
		return func(a, b reflect.Value) bool {
			same := a.Len() == b.Len()
			for i := 0; same && i < a.Len(); i++ {
				same = item(a, i).Equal(item(b, i))
			}
			return same
		}
	case kind == reflect.Struct:
		var fields []func(a, b reflect.Value) bool
		for field := range t.Fields() {
			fields = append(fields, sameFor(field.Type, false))
		}
		return func(a, b reflect.Value) bool {
			for i, same := range fields {
				if !same(a.Field(i), b.Field(i)) {
					return false
				}
			}
			return true
		}
	case kind == reflect.Pointer && follow:
		same := sameFor(t.Elem(), false)
		return func(a, b reflect.Value) bool {
			return a.Pointer() == b.Pointer() || !a.IsNil() && !b.IsNil() && same(a.Elem(), b.Elem())
		}
	case kind == reflect.Pointer, kind == reflect.Map:
		return func(a, b reflect.Value) bool { return a.Pointer() == b.Pointer() }
	case kind == reflect.Slice:
		return func(a, b reflect.Value) bool { return a.Len() == b.Len() && a.Pointer() == b.Pointer() }
	case kind == reflect.String:
		return func(a, b reflect.Value) bool { return a.String() == b.String() }
	case kind == reflect.Int:
		return func(a, b reflect.Value) bool { return a.Int() == b.Int() }
	case kind == reflect.Bool:
		return func(a, b reflect.Value) bool { return a.Bool() == b.Bool() }
	default:
		return func(a, b reflect.Value) bool { return a.Comparable() && a.Equal(b) }
	}
}

func itemized(t reflect.Type) bool {
	want := reflect.TypeFor[game.Comparable]()
	return t.Kind() == reflect.Slice && (t.Elem().Implements(want) || reflect.PointerTo(t.Elem()).Implements(want))
}

// item points to one of an itemized list.
func item(list reflect.Value, i int) game.Comparable {
	return reflect.Indirect(list.Index(i)).Addr().Interface().(game.Comparable)
}
