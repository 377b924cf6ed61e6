package gametest

import (
	"reflect"
	"slices"
	"testing"

	"vigil/internal/game"
)

// Equality checks that Equal sees a change in any field, those added later too, since a socket is not sent what is Equal
// to what it has. blank gives a value whose embedded pointers are set.
func Equality(t *testing.T, blank func() game.Comparable) {
	t.Helper()
	if !blank().Equal(blank()) {
		t.Fatal("two blanks are told apart by something other than their fields")
	}
	var vary func(name string, path []int, of reflect.Type)
	vary = func(name string, path []int, of reflect.Type) {
		if of.Kind() != reflect.Struct {
			other := blank()
			change(reflect.ValueOf(other).Elem().FieldByIndex(path))
			if blank().Equal(other) {
				t.Errorf("a change of %s is not seen", name)
			}
			return
		}
		for field := range of.Fields() {
			if field.Anonymous && field.Type.Kind() == reflect.Pointer {
				field.Type = field.Type.Elem()
			}
			if field.IsExported() {
				vary(name+"."+field.Name, slices.Concat(path, field.Index), field.Type)
			}
		}
	}
	of := reflect.TypeOf(blank()).Elem()
	vary(of.Name(), nil, of)
}

// change makes a zero value something else.
func change(value reflect.Value) {
	switch value.Kind() {
	case reflect.String:
		value.SetString("x")
	case reflect.Bool:
		value.SetBool(true)
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 1, 1))
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
	default:
		value.SetInt(1)
	}
}
