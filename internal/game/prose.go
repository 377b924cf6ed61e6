package game

import (
	"reflect"
	"slices"
)

// Prose is words that an event keeps and that a strike may remove. A Line and a Passage count as prose too.
// Names do not, since the rules tell things apart by them.
type Prose string

var proseTypes = []reflect.Type{reflect.TypeFor[Prose](), reflect.TypeFor[Line](), reflect.TypeFor[Passage]()}

// IsProse reports whether a value that Walk has found is prose.
func IsProse(value reflect.Value) bool { return slices.Contains(proseTypes, value.Type()) }

// Reword puts each piece of prose in an event or a move through change, and reports whether any changed.
func Reword(holder any, change func(string) string) (changed bool) {
	Walk(holder, func(_ string, value reflect.Value) {
		if !IsProse(value) {
			return
		}
		if text := change(value.String()); text != value.String() {
			value.SetString(text)
			changed = true
		}
	})
	return changed
}
