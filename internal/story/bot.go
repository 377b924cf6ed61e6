package story

import "vigil/internal/game"

// Bot is a game's bot that tells its story from a book.
type Bot interface {
	game.Bot
	Book() *Book
	// Tried is the same bot, watched by a trial.
	Tried(*Trial) game.Bot
	// Scenes has every scene that can be cast now, as a move for a person who is GM, the best first.
	Scenes(game.View, game.Mind) []game.Offer
	// Teller is the one that it would use for the GM's next move.
	Teller(game.View, game.Mind) *Teller
	// Introduce is the move that brings in someone whom a GM has made up.
	Introduce(view game.View, name game.Name, about game.Line) (game.Move, error)
}
