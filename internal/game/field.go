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
		value = reflect.Indirect(value)
		switch value.Kind() {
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
	place := membersOf(object.Type()).paths[name]
	if place == nil {
		return reflect.Value{}
	}
	return object.FieldByIndex(place)
}

// OfferFor puts a move into the offer that is most like it: the one of its type that agrees with it in the most members.
func (f *Frame) OfferFor(move Move) Offer {
	nearest, best := Offer{Label: Capital(strings.ReplaceAll(move.Common().Type, "-", " "))}, -1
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
			nearest, best = offer, alike
		}
	}
	nearest.Move = move
	return nearest
}
