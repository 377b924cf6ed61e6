package pack

import (
	"reflect"
	"slices"
	"strings"

	"vigil/internal/game"
)

// Within copies a pack for a table with limits. Lined entries are left out, and veiled ones are told in a
// sentence. An entry matches a limit by a tag, or by having the words anywhere in it. If free words would
// empty a list, its untagged entries stay, veiled, so that the game can go on.
func Within[P any](pack *P, limits game.Limits) *P {
	limited := *pack
	limit(reflect.ValueOf(&limited).Elem(), limits, false)
	return &limited
}

func entryOf(value reflect.Value) *Entry {
	if dealt, ok := value.Addr().Interface().(interface{ entry() *Entry }); ok {
		return dealt.entry()
	}
	return nil
}

func limit(value reflect.Value, limits game.Limits, veiled bool) {
	switch value.Kind() {
	case reflect.Struct:
		for _, k := range keysOf(value.Type()) {
			limit(value.FieldByIndex(k.index), limits, veiled)
		}
	case reflect.Slice:
		value.Set(limitList(value, limits, veiled))
	case reflect.String:
		if text, prose := value.Interface().(Text); prose && veiled && text != "" {
			value.SetString(offScreen(text))
		}
	default:
	}
}

func limitList(list reflect.Value, limits game.Limits, veiled bool) reflect.Value {
	kept := reflect.MakeSlice(list.Type(), 0, list.Len())
	for _, lastResort := range []bool{false, true} {
		for i := range list.Len() {
			item := list.Index(i)
			entry := entryOf(item)
			if entry != nil && (tagged(entry, limits.Lines) || !lastResort && mentions(item, limits.Lines)) {
				continue
			}
			kept = reflect.Append(kept, item)
			hide := veiled || lastResort || entry != nil && (tagged(entry, limits.Veils) || mentions(item, limits.Veils))
			limit(kept.Index(kept.Len()-1), limits, hide)
			if veiled && item.Type() == reflect.TypeFor[Text]() {
				return kept // A veiled run of passages is one sentence in all.
			}
		}
		if kept.Len() > 0 {
			break
		}
	}
	return kept
}

func tagged(entry *Entry, limits []string) bool {
	return slices.ContainsFunc(limits, func(what string) bool { return slices.Contains(entry.Tags, game.Fold(what)) })
}

// mentions reports whether an entry has any of the limits that are free words. A plural finds its singular too.
func mentions(item reflect.Value, limits []string) (found bool) {
	for _, what := range limits {
		if what = game.Fold(what); slices.Contains(game.Tags, what) {
			continue
		}
		if len(what) > 3 {
			what = strings.TrimSuffix(what, "s")
		}
		game.Walk(item.Addr().Interface(), func(_ string, value reflect.Value) {
			found = found || value.Kind() == reflect.String && strings.Contains(" "+strings.ToLower(value.String()), " "+what)
		})
	}
	return found
}

func offScreen(text Text) string {
	switch {
	case text.Uses("glimpses"):
		return "There is a glimpse of {glimpses}."
	case text.Uses("friend"):
		return "{friend} is in danger, and we do not look closely."
	case text.Uses("who"):
		return "What happens to {who} happens off screen."
	}
	return "This part happens off screen."
}
