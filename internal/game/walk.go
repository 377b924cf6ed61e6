package game

import (
	"reflect"
	"strings"
)

// Walk visits every value inside an event, with the JSON name of the member that holds it.
func Walk(e Event, visit func(name string, value reflect.Value)) { walk("", reflect.ValueOf(e), visit) }

func walk(name string, value reflect.Value, visit func(string, reflect.Value)) {
	if value = reflect.Indirect(value); !value.IsValid() {
		return
	}
	visit(name, value)
	switch value.Kind() {
	case reflect.Struct:
		for i := range value.NumField() {
			if field := value.Type().Field(i); field.IsExported() {
				member, _, _ := strings.Cut(field.Tag.Get("json"), ",")
				walk(member, value.Field(i), visit)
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
