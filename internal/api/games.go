package api

import (
	"vigil/internal/game"
	"vigil/internal/games"
)

// GameInfo describes a game to someone about to make a table.
type GameInfo struct {
	ID         string        `json:"id"`
	Title      string        `json:"title"`
	MaxPlayers int           `json:"max_players"`
	Options    []game.Option `json:"options"`
	// Orders are the standing orders that can be left in slow play.
	Orders []game.Order `json:"orders"`
}

func listGames(c *call) (any, error) {
	var infos []GameInfo
	for _, g := range games.All {
		infos = append(infos, GameInfo{g.ID, g.Title, g.MaxPlayers, c.hall.Library.Options(g), g.Orders})
	}
	return infos, nil
}
