package sim

import (
	"slices"
	"strings"

	"vigil/internal/game"
)

// Reader is a bot that can measure a finished game as a story.
type Reader interface {
	// Read adds figures from the GM's view of the end, and the passages that the GM told.
	Read(gm game.View, passages []string, figures map[string]float64)
	// Passages has a key for each passage that was told. It is the same in any game, whoever was in the cast.
	Passages(gm game.View) []string
}

// turn is a player's move, and how long the log was before it.
type turn struct {
	seat game.Seat
	at   int
}

func isPassage(told game.Told) bool { return told.Entry.Style == game.StyleGM }

// read measures the log of a finished game.
func (t *table) read(reader Reader, played *Played) {
	var passages []string
	own, all := 0, 0
	for _, told := range t.story.Told {
		if !told.To.Has(1) {
			continue
		}
		words := len(strings.Fields(told.Entry.Text))
		all += words
		if isPassage(told) {
			own, passages = own+words, append(passages, told.Entry.Text)
		}
	}
	played.Figures["gm_share_of_words"] = float64(own) / float64(max(1, all))
	played.Figures["two_moves_with_no_passage"] = unanswered(t.turns, t.story.Told)
	gm := t.Look().Glance(game.GM)
	reader.Read(gm, passages, played.Figures)
	played.passages = reader.Passages(gm)
}

// unanswered is the share of the players' moves that brought no passage before that player moved again, when their move
// before had brought none either.
func unanswered(turns []turn, log []game.Told) float64 {
	from, silent := map[game.Seat]int{}, map[game.Seat]bool{}
	twice, moves := 0.0, 0
	for _, move := range turns {
		if at, moved := from[move.seat]; moved {
			quiet := !slices.ContainsFunc(log[at:move.at], isPassage)
			twice, moves = twice+game.Figure(quiet && silent[move.seat]), moves+1
			silent[move.seat] = quiet
		}
		from[move.seat] = move.at
	}
	return twice / float64(max(1, moves))
}
