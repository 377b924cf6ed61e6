package game

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Value is what a listed move holds for one of its fields, which is the field's default. It is the zero
// Value if the move has left the field out.
func (o Offer) Value(key string) reflect.Value {
	value := reflect.ValueOf(o.Move)
	for step := range strings.SplitSeq(key, ".") {
		switch value = reflect.Indirect(value); value.Kind() {
		case reflect.Struct:
			value = member(value, step)
		case reflect.Slice, reflect.Array:
			i, err := strconv.Atoi(step)
			if err != nil || i >= value.Len() {
				return reflect.Value{}
			}
			value = value.Index(i)
		case reflect.Map:
			n, err := strconv.Atoi(step)
			if err != nil {
				return reflect.Value{}
			}
			value = value.MapIndex(reflect.ValueOf(n).Convert(value.Type().Key()))
		default:
			return reflect.Value{}
		}
	}
	return reflect.Indirect(value)
}

func member(object reflect.Value, name string) reflect.Value {
	for i := range object.NumField() {
		field := object.Type().Field(i)
		if tag, _, _ := strings.Cut(field.Tag.Get("json"), ","); tag == name {
			return object.Field(i)
		}
		if field.Anonymous {
			if found := member(object.Field(i), name); found.IsValid() {
				return found
			}
		}
	}
	return reflect.Value{}
}

// LabelFor is the label of the listed move that is most like a move: the one of its type that agrees with
// it in the most members.
func (f *Frame) LabelFor(move Move) string {
	label, best := Capital(strings.ReplaceAll(move.Common().Type, "-", " ")), -1
	wanted := reflect.ValueOf(move).Elem()
	for _, offer := range slices.Concat(f.Moves, f.SideMoves) {
		listed, alike := reflect.ValueOf(offer.Move).Elem(), 0
		if listed.Type() != wanted.Type() {
			continue
		}
		for i := range listed.NumField() {
			if listed.Field(i).CanInterface() && reflect.DeepEqual(listed.Field(i).Interface(), wanted.Field(i).Interface()) {
				alike++
			}
		}
		if alike > best {
			label, best = offer.Label, alike
		}
	}
	return label
}
