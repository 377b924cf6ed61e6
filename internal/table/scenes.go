package table

import (
	"slices"
	"strings"

	"vigil/internal/game"
	"vigil/internal/story"
)

// Scenes is what a person who is GM can take from the table's pack.
type Scenes struct {
	// Scenes are listed moves, the best first. The hint of each is its text.
	Scenes []game.Offer `json:"scenes"`
	// More is true if a narrower search would find others.
	More  bool     `json:"more"`
	Notes []string `json:"notes"`
}

const maxScenesListed = 30

var errScenesSecret = game.Forbidden("gm_only", "Only the GM can look through the scenes.")

// Scenes lists those that can be cast now and that have every word of a search, in any letter case.
func (t *Table) Scenes(m *Member, search string) (Scenes, error) {
	found := Scenes{Scenes: []game.Offer{}, Notes: []string{}}
	if m.seat != game.GM {
		return found, errScenesSecret
	}
	bot := t.bot().(story.Bot)
	found.Notes = append(found.Notes, bot.Book().Notes...)
	if t.clock.paused || m.away || t.call != nil || t.Over() {
		return found, nil
	}
	var line game.Line
	if err := line.UnmarshalText([]byte(search)); err != nil {
		return found, err
	}
	words := strings.Fields(game.Fold(string(line)))
	view := game.Look(t.state).View(m.seat)
	for _, offer := range consult(t, nil, func(game.Bot) []game.Offer { return bot.Scenes(view, t.mind(m, false)) }) {
		text := game.Fold(offer.Label + " " + offer.Hint)
		if slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }) {
			continue
		}
		if len(found.Scenes) == maxScenesListed {
			found.More = true
			break
		}
		offer.Move.Common().Step = t.step(m)
		found.Scenes = append(found.Scenes, offer)
	}
	return found, nil
}
