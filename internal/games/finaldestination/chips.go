package finaldestination

import (
	"strconv"

	"vigil/internal/game"
)

// deed puts the words of a choice into the story.
func (s *State) deed(story *game.Story, who ID, words string) {
	story.Add(game.Everyone, game.Entry{Style: game.StyleStory, By: s.name(who), Text: game.Sentence(words), Deed: true})
}

// signed writes a change as a chip has it.
func signed(by int) string {
	if by < 0 {
		return "−" + strconv.Itoa(-by)
	}
	return "+" + strconv.Itoa(by)
}

// few names one or two people, and counts any more, so that a chip stays short.
func (s *State) few(ids []ID) string {
	if len(ids) > 2 {
		return strconv.Itoa(len(ids)) + " people"
	}
	return s.list(ids)
}
