package lastbreath

import (
	"fmt"
	"slices"
	"strings"

	"vigil/internal/game"
)

// Summary puts the table into a few lines of text: the characters, with this seat's first, then each side's
// cards, the obstacles that are left and the goal. It is brief already.
func (v *View) Summary(gm, _ bool) (lines []string) {
	for _, c := range v.Characters {
		if c.ID == v.Me {
			lines = slices.Insert(lines, 0, c.summary(" (you)"))
		} else {
			lines = append(lines, c.summary(""))
		}
	}
	list := func(heading string, items []string) {
		if len(items) > 0 {
			lines = append(lines, heading+": "+strings.Join(items, ", "))
		}
	}
	players, threats := "Yours", "Against you"
	if gm {
		players, threats = "The players'", "Yours"
	}
	list(players, v.cardSummaries(false))
	list(threats, v.cardSummaries(true))
	list("Obstacles", v.obstacleSummaries())
	if v.Day.Number > 0 {
		lines = append(lines, fmt.Sprintf("Day %d. Goal: %s", v.Day.Number, v.Goal.Text))
	} else if v.Goal.Text != "" {
		lines = append(lines, "Goal: "+v.Goal.Text)
	}
	return lines
}

func (c CharacterView) summary(mark string) string {
	line := fmt.Sprintf("%s%s: Fight %d, Pain %d", c.Name, mark, c.Fight, c.Pain)
	var loved []string
	for _, attachment := range c.Attachments {
		loved = append(loved, attachment.Name)
	}
	if len(loved) > 0 {
		line += ", attached to " + strings.Join(loved, ", ")
	}
	return line
}

func (v *View) cardSummaries(gm bool) (cards []string) {
	for _, card := range v.Cards {
		if card.GM != gm {
			continue
		}
		text := fmt.Sprintf("%s %d", card.Name, card.Pennies)
		if card.Doom > 0 {
			text += fmt.Sprintf(" (doom %d)", card.Doom)
		}
		cards = append(cards, text)
	}
	return cards
}

func (v *View) obstacleSummaries() (left []string) {
	if v.Search == nil {
		return nil
	}
	for _, o := range v.Search.Obstacles {
		if !o.Overcome {
			left = append(left, fmt.Sprintf("%s (%s)", o.Name, game.Dice(o.Dice)))
		}
	}
	return left
}
