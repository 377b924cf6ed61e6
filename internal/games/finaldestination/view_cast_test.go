package finaldestination

import (
	"reflect"
	"testing"
)

// A socket is not sent a cast that is Equal to its last, so Equal must see every field, those added later too.
func TestTwoCastsAreEqualOnlyIfEveryFieldIs(t *testing.T) {
	blank := func() *Characters { return &Characters{{Particulars: &Particulars{}}} }
	if !blank().Equal(blank()) || blank().Equal(&Characters{}) {
		t.Fatal("casts are told apart by something other than their members")
	}
	var differ func(name string, path []int, of reflect.Type)
	differ = func(name string, path []int, of reflect.Type) {
		if of == reflect.TypeFor[*Particulars]() {
			of = of.Elem()
		}
		if of.Kind() == reflect.Struct {
			for field := range of.Fields() {
				if field.IsExported() {
					differ(name+"."+field.Name, append(path[:len(path):len(path)], field.Index...), field.Type)
				}
			}
			return
		}
		other := blank()
		switch value := reflect.ValueOf((*other)[0]).Elem().FieldByIndex(path); of.Kind() {
		case reflect.String:
			value.SetString("x")
		case reflect.Bool:
			value.SetBool(true)
		case reflect.Slice:
			value.Set(reflect.MakeSlice(of, 1, 1))
		case reflect.Pointer:
			value.Set(reflect.New(of.Elem()))
		default:
			value.SetInt(1)
		}
		if blank().Equal(other) {
			t.Errorf("a change of %s is not seen", name)
		}
	}
	differ("character", nil, reflect.TypeFor[CharacterView]())
}
