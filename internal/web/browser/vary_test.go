package browser

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"vigil/internal/game"
	"vigil/internal/server/servertest"
)

// valueAt is a move's value for a field's key, in which a dot leads into an object or a list.
func valueAt(value any, key string) any {
	for step := range strings.SplitSeq(key, ".") {
		value = members(value)[step]
	}
	return value
}

func members(value any) object {
	found := object{}
	switch value := value.(type) {
	case object:
		maps.Copy(found, value)
	case []any:
		for i, item := range value {
			found[fmt.Sprint(i)] = item
		}
	}
	return found
}

// with is a copy of a move that has another value for a key.
func with(move object, key string, value any) object {
	changed := maps.Clone(move)
	first, rest, nested := strings.Cut(key, ".")
	changed[first] = value
	if !nested {
		return changed
	}
	inner := with(members(move[first]), rest, value)
	changed[first] = inner
	if _, isList := move[first].([]any); isList {
		items := make([]any, len(inner))
		for i := range items {
			items[i] = inner[fmt.Sprint(i)]
		}
		changed[first] = items
	}
	return changed
}

// plain is a field's value in a move, in a form that can be compared: a move may leave out what is empty, and
// the picks of a set have no order.
func plain(move object, field game.Field) string {
	value := valueAt(move, field.Key)
	items, isList := value.([]any)
	if value == nil || reflect.ValueOf(value).IsZero() || isList && len(items) == 0 {
		return ""
	}
	if field.Kind == game.FieldMany {
		value = slices.SortedFunc(slices.Values(items), func(a, b any) int { return strings.Compare(quoted(a), quoted(b)) })
	}
	return fmt.Sprint(value)
}

// differing are the fields in which two moves differ.
func differing(fields []game.Field, a, b object) []game.Field {
	return game.Without(fields, func(f game.Field) bool { return plain(a, f) == plain(b, f) })
}

// others are values for a field besides the one that a move has. No two fields get the same words.
func others(move object, field game.Field) (values []any) {
	now := valueAt(move, field.Key)
	items, _ := now.([]any)
	words := "Q" + field.Key[:1] + field.Key[len(field.Key)-1:]
	switch field.Kind {
	case game.FieldName, game.FieldLine, game.FieldPassage:
		values = []any{words, "171", words + "x"} // A height is a name that must be a number.
		if only := map[string]string{"webhook": servertest.Webhook, "user": "123456789012345678"}[field.Key]; only != "" {
			values = []any{only}
		}
	case game.FieldLines:
		values = []any{append([]any{words}, items[min(1, len(items)):]...)}
	case game.FieldFlag:
		values = []any{now != true}
	case game.FieldNumber:
		n, _ := now.(float64)
		values = game.Without([]any{n + 1, n - 1}, func(v any) bool { return v.(float64) < float64(field.Min) || v.(float64) > float64(field.Max) })
	case game.FieldOne:
		for _, pick := range slices.Backward(field.Picks) {
			values = append(values, pick.Value)
		}
	case game.FieldMany:
		for _, pick := range slices.Backward(field.Picks) {
			if at := slices.Index(items, pick.Value); at >= 0 {
				values = append(values, slices.Delete(slices.Clone(items), at, at+1))
			} else {
				values = append(values, append(slices.Clone(items), pick.Value))
			}
		}
	case game.FieldOrder:
		var order []any
		for _, pick := range field.Picks {
			order = append(order, pick.Value)
		}
		if len(order) > 1 {
			order[0], order[1] = order[1], order[0]
			values = []any{order}
		}
	case game.FieldSpread:
		for i := 1; i < len(items); i++ {
			for _, by := range []float64{1, -1} {
				parts := slices.Clone(items)
				parts[0], parts[i] = parts[0].(float64)-by, parts[i].(float64)+by
				values = append(values, parts)
			}
		}
	}
	return game.Without(values, func(v any) bool { return plain(with(move, field.Key, v), field) == plain(move, field) })
}

// vary changes as many of an offer's fields as the rules allow together, and favours the earlier of those given.
func vary(o offer, fields []game.Field, legal func(object) bool) object {
	move := o.Move
	for _, field := range fields {
		if plain(move, field) == plain(o.Move, field) {
			unchanged := game.Without(o.Fields, func(f game.Field) bool { return f.Key == field.Key || plain(move, f) != plain(o.Move, f) })
			move = varyField(move, field, unchanged, legal)
		}
	}
	return move
}

// varyField changes one field, alone if it can be, or else with a partner, as when scores must add up.
func varyField(move object, field game.Field, partners []game.Field, legal func(object) bool) object {
	var alone []object
	for _, value := range others(move, field) {
		alone = append(alone, with(move, field.Key, value))
	}
	if at := slices.IndexFunc(alone, legal); at >= 0 {
		return alone[at]
	}
	for _, changed := range alone {
		for _, partner := range partners {
			for _, value := range others(move, partner) {
				if both := with(changed, partner.Key, value); legal(both) {
					return both
				}
			}
		}
	}
	return move
}
