package workshop

import (
	"slices"
	"strings"

	"vigil/internal/game"
	"vigil/internal/story"
)

// Found is one of Vigil's own scenes, ready to be copied into a draft.
type Found struct {
	ID      string `json:"id"`
	At      string `json:"at"`
	Opening string `json:"opening"`
	YAML    string `json:"yaml"`
}

const (
	maxFound = 20
	maxWords = 8
)

// Search finds those of Vigil's own scenes that have all of some words.
func Search(g *game.Game, words string) []Found {
	wanted, found := strings.Fields(strings.ToLower(words)), []Found{}
	wanted = wanted[:min(len(wanted), maxWords)]
	for _, s := range ownBook(g).Scenes {
		copied := copyOf(s)
		text := strings.ToLower(copied.YAML)
		if !slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(text, word) }) {
			found = append(found, copied)
		}
		if len(found) == maxFound {
			break
		}
	}
	return found
}

// copyOf keeps a scene's id, so that the copy is told in its place. A step of a thread gets another, and the thread
// stays whole.
func copyOf(s *story.Scene) Found {
	id := s.ID
	if s.Thread != nil {
		id = "my-" + id
	}
	return Found{id, s.At.Name, s.Opening(), s.YAML(id)}
}
