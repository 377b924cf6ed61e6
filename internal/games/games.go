// Package games is the list of games.
package games

import (
	"vigil/internal/game"
	"vigil/internal/games/finaldestination"
	"vigil/internal/games/lastbreath"
)

// All is every game, in the order of the shelf.
var All = []*game.Game{lastbreath.Game, finaldestination.Game}

// Find gives the game with an ID or a title, in any letter case.
func Find(name string) (*game.Game, error) {
	var ids []string
	for _, g := range All {
		if folded := game.Fold(name); folded == g.ID || folded == game.Fold(g.Title) {
			return g, nil
		}
		ids = append(ids, g.ID)
	}
	return nil, game.Invalid("unknown_game", "There is no game called "+game.Quote(name)+". It can be "+game.Either(ids)+".")
}
