package terminal

import (
	"fmt"
	"strings"

	"vigil/internal/game"
)

// view has the members of either game's view that a terminal shows.
type view struct {
	Title        string
	Over, Paused bool
	Prompt       game.Prompt
	Moves        []offer
	SideMoves    []offer `json:"side_moves"`
	Call         *struct{ Count int }
	Goal         struct{ Text string }
	Characters   []struct {
		Name, Height string
		Fight, Pain  int
		Age          int
		Alive        *bool
		Scores       map[string]int
	}
	Cards []struct {
		Name          string
		Pennies, Doom int
		GM            bool
	}
	Pattern *struct{ Words, Intended string }
}

type offer struct {
	Label, Hint string
	Move        map[string]any
	Fields      []game.Field
}

// Safe keeps other people's text from sending codes to the terminal.
func Safe(text string) string { return game.Tidy(text) }

var scoreOrder = []string{"hearing", "smell", "vision", "dexterity", "speed", "strength", "signs", "premonitions"}

// table is the people and the cards, a line for each character and for each side.
func (v *view) table() (lines []string) {
	for _, c := range v.Characters {
		line := fmt.Sprintf("%s: Fight %d, Pain %d", c.Name, c.Fight, c.Pain)
		if c.Alive != nil && !*c.Alive {
			continue
		} else if c.Alive != nil {
			line = fmt.Sprintf("%s, %d, %s:", c.Name, c.Age, c.Height)
			for _, score := range scoreOrder {
				if dots, known := c.Scores[score]; known {
					line += fmt.Sprintf(" %s %d", game.Capital(score[:3]), dots)
				}
			}
		}
		lines = append(lines, line)
	}
	sides := map[bool][]string{}
	for _, card := range v.Cards {
		text := fmt.Sprint(card.Name, " ", card.Pennies)
		if card.Doom > 0 {
			text += fmt.Sprintf(" (doom %d)", card.Doom)
		}
		sides[card.GM] = append(sides[card.GM], text)
	}
	for i, cards := range [][]string{sides[false], sides[true]} {
		if len(cards) > 0 {
			lines = append(lines, []string{"Yours: ", "Against you: "}[i]+strings.Join(cards, ", "))
		}
	}
	if v.Goal.Text != "" {
		lines = append(lines, "Goal: "+v.Goal.Text)
	}
	if v.Pattern != nil && v.Pattern.Words != "" && !v.Over {
		lines = append(lines, "Secret: "+v.Pattern.Words+". The Intended is "+v.Pattern.Intended)
	}
	for i := range lines {
		lines[i] = Safe(lines[i])
	}
	return lines
}

// tell is an entry as a line of text.
func tell(e game.Entry) string {
	text := e.Text
	if e.By != "" {
		text = e.By + map[game.Style]string{game.StyleTalk: " (table talk)", game.StyleNote: " (note)", game.StyleWhisper: " (whisper)"}[e.Style] + ": " + text
	}
	if e.Roll != nil {
		text += fmt.Sprint(" ", e.Roll.Dice)
	}
	if e.Secret {
		text = "(secret) " + text
	}
	if e.Struck {
		text = "(struck out) " + text
	}
	if e.Style == game.StyleHeading {
		text = "== " + text
	}
	return Safe(text)
}
