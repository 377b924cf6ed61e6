package game

import (
	"reflect"
)

// Walk visits every value inside an event, with the JSON name of the member that holds it.
func Walk(e Event, visit func(name string, value reflect.Value)) { walk("", reflect.ValueOf(e), visit) }

func walk(name string, value reflect.Value, visit func(string, reflect.Value)) {
	value = reflect.Indirect(value)
	if !value.IsValid() {
		return
	}
	visit(name, value)
	switch value.Kind() {
	case reflect.Struct:
		for i, member := range membersOf(value.Type()).names {
			if field := value.Field(i); field.CanInterface() {
				walk(member, field, visit)
			}
		}
	case reflect.Slice:
		for i := range value.Len() {
			walk(name, value.Index(i), visit)
		}
	default:
	}
}

// Revealing is embedded in an event that lets a secret out, or that hidden moves may build on. A player
// cannot take back a move that caused one.
type Revealing struct{}

func (Revealing) reveals() {}

// Reveals reports whether an event embeds Revealing.
func Reveals(e Event) bool {
	_, reveals := e.(interface{ reveals() })
	return reveals
}
