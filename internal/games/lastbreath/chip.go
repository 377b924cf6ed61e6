package lastbreath

import "vigil/internal/game"

// toneOf is how a change looks to the players, when more is better.
func toneOf(change int) game.Tone {
	if change < 0 {
		return game.Bad
	}
	return game.Good
}

// setback tells of a loss that a chip can sum up, so that its sentence is folded away with the book-keeping.
func setback(story *game.Story, text, chip string) {
	story.Add(game.Everyone, game.Entry{Style: game.StyleLoss, Text: text, Chip: chip, Tone: game.Bad})
}

// headingStyle is that of a scene's or a turn's heading. The story of Twelve Days is divided by its days alone.
func (s *State) headingStyle() game.Style {
	if s.twelveDays() {
		return game.StyleEvent
	}
	return game.StyleHeading
}
