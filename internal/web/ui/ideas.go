package ui

import (
	"slices"

	"vigil/internal/game"
	"vigil/internal/table"
)

// Unused is the story pack's ideas for a character, without those that name someone whom the table knows, or one of the
// others. A list that would be left empty stays whole.
func Unused(view *table.View, others ...string) [][]map[string]string {
	taken := slices.Clone(others)
	for _, person := range view.People() {
		taken = append(taken, person.Name)
	}
	lists := view.Bot.Ideas()
	for i, list := range lists {
		lists[i] = game.WithoutIfAble(list, func(idea map[string]string) bool {
			return slices.ContainsFunc(taken, func(name string) bool {
				return name != "" && (game.Same(name, idea["name"]) || game.Same(name, idea["lost.name"]))
			})
		})
	}
	return lists
}
