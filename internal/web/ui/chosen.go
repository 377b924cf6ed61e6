package ui

import (
	"fmt"
	"slices"
	"strings"

	"vigil/internal/game"
)

// Chosen says in words what an offer's move holds for one of its fields, or "" if it holds nothing.
func Chosen(offer game.Offer, field game.Field) string {
	value := offer.Value(field.Key)
	if !value.IsValid() {
		return ""
	}
	items := defaults(offer, field)
	switch field.Kind {
	case game.FieldFlag:
		if value.IsZero() {
			return "No"
		}
		return "Yes"
	case game.FieldSpread:
		for i := range min(len(items), len(field.Picks)) {
			items[i] = field.Picks[i].Label + " " + items[i]
		}
	case game.FieldOne, game.FieldMany, game.FieldOrder:
		for i, item := range items {
			at := slices.IndexFunc(field.Picks, func(pick game.Pick) bool { return fmt.Sprint(pick.Value) == item })
			if at >= 0 {
				items[i] = field.Picks[at].Label
			} else if value.IsZero() {
				return ""
			}
		}
	default:
	}
	return strings.Join(items, ", ")
}
