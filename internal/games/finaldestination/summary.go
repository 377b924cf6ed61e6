package finaldestination

import (
	"fmt"
	"slices"
	"strings"
)

// Summary puts the table into a few lines of text: the living, with this seat's character first, the order that
// the players have worked out, and the pattern if this view has it. Brief cuts the scores' names to three letters.
func (v *View) Summary(_, brief bool) (lines []string) {
	for _, c := range v.Characters {
		switch {
		case !c.Alive:
		case c.ID == v.Me:
			lines = slices.Insert(lines, 0, c.summary(" (you)", brief))
		default:
			lines = append(lines, c.summary("", brief))
		}
	}
	var order []string
	for _, id := range v.Theory.Order {
		if c := v.Character(id); c != nil {
			order = append(order, c.Called)
		}
	}
	if len(order) > 0 {
		lines = append(lines, "The order: "+strings.Join(order, ", "))
	}
	if next := v.Character(v.Theory.Next); next != nil {
		lines = append(lines, "By your theory, "+next.Called+" is next")
	}
	if v.Pattern != nil && v.Pattern.Words != "" && !v.Over {
		lines = append(lines, "Secret: "+v.Pattern.Words+". The Intended is "+v.Pattern.Intended)
	}
	return lines
}

func (c CharacterView) summary(mark string, brief bool) string {
	line, s := fmt.Sprintf("%s%s, %d, %s:", c.Name, mark, c.Age, c.Height), c.Scores
	for _, score := range []struct {
		name string
		dots *int
	}{
		{"Hearing", &s.Hearing}, {"Smell", &s.Smell}, {"Vision", &s.Vision},
		{"Dexterity", &s.Dexterity}, {"Speed", &s.Speed}, {"Strength", &s.Strength},
		{"Signs", s.Signs}, {"Premonitions", s.Premonitions},
	} {
		if brief {
			score.name = score.name[:3]
		}
		if score.dots != nil {
			line += fmt.Sprintf(" %s %d", score.name, *score.dots)
		}
	}
	if c.Belief != nil {
		line += fmt.Sprintf(", belief %d", *c.Belief)
	}
	return line
}
