package games

import (
	"embed"

	"vigil/internal/game"
	"vigil/internal/story"
)

//go:embed starters
var starters embed.FS

// Starter is a small commented scenario for an author to begin from.
func Starter(g *game.Game) []byte {
	text, _ := starters.ReadFile("starters/" + g.ID + ".yaml") // A test plays every game's.
	return text
}

// Vocabulary is what a game's scenes can speak of.
func Vocabulary(g *game.Game) *story.Vocabulary {
	return Kits[g].Embedded().Bot.(story.Bot).Book().Vocabulary
}
