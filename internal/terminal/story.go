package terminal

import (
	"slices"
	"strings"

	"vigil/internal/game"
)

// detailed reports whether the book-keeping is shown. Whoever runs the game reads it unless they say otherwise.
func (s *session) detailed() bool { return s.view.gm() != s.switched }

// told is a run of the log as this seat reads it.
func (s *session) told(entries []game.Entry) []game.Entry {
	if s.detailed() {
		return entries
	}
	return folded(entries)
}

// folded puts one entry, of what changed, in the place of each run of book-keeping. A secret is never folded.
func folded(entries []game.Entry) (told []game.Entry) {
	var chips []string
	closeRun := func() {
		if len(chips) > 0 {
			told, chips = append(told, game.Entry{Style: game.StyleEvent, Text: "[" + strings.Join(chips, " · ") + "]"}), nil
		}
	}
	for _, e := range entries {
		switch {
		case !e.BookKeeping() || e.Secret:
			closeRun()
			told = append(told, e)
		case e.Chip != "" && !e.Struck:
			chips = append(chips, e.Chip)
		}
	}
	closeRun()
	return told
}

func (v *view) gm() bool { return slices.Contains(v.Seats, seatView{ID: v.You, GM: true}) }
