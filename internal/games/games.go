// Package games is the list of games.
package games

import (
	"vigil/internal/game"
	"vigil/internal/games/finaldestination"
	finaldestinationbot "vigil/internal/games/finaldestination/bot"
	"vigil/internal/games/lastbreath"
	lastbreathbot "vigil/internal/games/lastbreath/bot"
	"vigil/internal/pack"
)

// All is every game, in the order of the shelf.
var All = []*game.Game{lastbreath.Game, finaldestination.Game}

// Kits makes each game's bots.
var Kits = map[*game.Game]*pack.Kit{lastbreath.Game: lastbreathbot.Kit, finaldestination.Game: finaldestinationbot.Kit}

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
