package terminal

import (
	"encoding/json"
	"fmt"
	"slices"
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
	Day          struct{ Number int }
	Me           int
	Characters   []character
	Cards        []struct {
		Name          string
		Pennies, Doom int
		GM            bool
	}
	Search struct {
		Obstacles []struct {
			Name     string
			Dice     int
			Overcome bool
		}
	}
	Theory  struct{ Order []int }
	Pattern *struct{ Words, Intended string }
}

type character struct {
	ID                   int
	Name, Called, Height string
	Fight, Pain, Age     int
	Attachments          []struct{ Name string }
	// Alive is nil in Last Breath.
	Alive  *bool
	Scores map[string]int
}

type offer struct {
	Label, Hint string
	Move        json.RawMessage
	Fields      []game.Field
}

// Safe keeps other people's text from sending codes to the terminal.
func Safe(text string) string { return game.Tidy(text) }

var scoreOrder = []string{"hearing", "smell", "vision", "dexterity", "speed", "strength", "signs", "premonitions"}

// line is a character's sheet. If it must be brief, the names of scores are cut to three letters.
func (c character) line(mine, brief bool) string {
	line := c.Name
	if mine {
		line += " (you)"
	}
	if c.Alive == nil {
		line += fmt.Sprintf(": Fight %d, Pain %d", c.Fight, c.Pain)
		var loved []string
		for _, attachment := range c.Attachments {
			loved = append(loved, attachment.Name)
		}
		if len(loved) > 0 {
			line += ", attached to " + strings.Join(loved, ", ")
		}
		return line
	}
	line += fmt.Sprintf(", %d, %s:", c.Age, c.Height)
	for _, score := range scoreOrder {
		if dots, known := c.Scores[score]; known && brief {
			line += fmt.Sprintf(" %s %d", game.Capital(score[:3]), dots)
		} else if known {
			line += fmt.Sprintf(" %s %d", game.Capital(score), dots)
		}
	}
	return line
}

// table is the people and the cards: a line for each character, with this seat's first, and for each side.
func (v *view) table(brief bool) (lines []string) {
	for _, c := range v.Characters {
		switch {
		case c.Alive != nil && !*c.Alive:
		case c.ID == v.Me:
			lines = slices.Insert(lines, 0, c.line(true, brief))
		default:
			lines = append(lines, c.line(false, brief))
		}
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
	if obstacles := v.obstacles(); len(obstacles) > 0 {
		lines = append(lines, "Obstacles: "+strings.Join(obstacles, ", "))
	}
	if v.Day.Number > 0 {
		lines = append(lines, fmt.Sprintf("Day %d. Goal: %s", v.Day.Number, v.Goal.Text))
	} else if v.Goal.Text != "" {
		lines = append(lines, "Goal: "+v.Goal.Text)
	}
	if order := v.order(); len(order) > 0 {
		lines = append(lines, "The order: "+strings.Join(order, ", "))
	}
	if v.Pattern != nil && v.Pattern.Words != "" && !v.Over {
		lines = append(lines, "Secret: "+v.Pattern.Words+". The Intended is "+v.Pattern.Intended)
	}
	for i := range lines {
		lines[i] = Safe(lines[i])
	}
	return lines
}

func (v *view) obstacles() (left []string) {
	for _, o := range v.Search.Obstacles {
		if !o.Overcome {
			left = append(left, o.Name+" ("+game.Dice(o.Dice)+")")
		}
	}
	return left
}

// order names the living in the order that the players have worked out, if they have.
func (v *view) order() (names []string) {
	for _, id := range v.Theory.Order {
		if at := slices.IndexFunc(v.Characters, func(c character) bool { return c.ID == id }); at >= 0 {
			names = append(names, v.Characters[at].Called)
		}
	}
	return names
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
