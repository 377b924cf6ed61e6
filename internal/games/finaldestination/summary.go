package finaldestination

import (
	"fmt"
	"slices"
	"strings"
)

// Summary puts the table into a few lines of text: the living, with this seat's character first, the evidence until
// the players have worked out the order, then that order, and the pattern if this view has it. Brief leaves out the evidence, and cuts
// the scores' names to three letters.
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
	if !brief && len(v.Past) > 0 && v.Theory.Confirmed.By == "" && !v.Over {
		lines = append(lines, v.evidence()...)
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

// evidence is what the order can be worked out from: the dead, the vision, the records that have been found, and whom
// each attempt might have been for.
func (v *View) evidence() (lines []string) {
	var dead, attempts []string
	for _, c := range v.Characters {
		if !c.Alive {
			dead = append(dead, fmt.Sprintf("%s, %d, %s", c.Name, c.Age, c.Height))
		}
	}
	if len(dead) > 0 {
		lines = append(lines, "The dead: "+strings.Join(dead, "; "))
	}
	if v.Vision != nil && len(v.Vision.Order) > 0 {
		lines = append(lines, "Deaths in the vision: "+v.Names(v.Vision.Order))
	}
	for _, kind := range v.Board.Found {
		var found []string
		for _, c := range v.Characters {
			if shown := c.Records.Shown(kind); shown != "" {
				found = append(found, c.Called+" "+shown)
			}
		}
		lines = append(lines, "The "+kindWords[kind]+": "+strings.Join(found, ", "))
	}
	for i := range v.Past {
		attempts = append(attempts, fmt.Sprintf("%d, %s", i+1, v.meantFor(&v.Past[i])))
	}
	return append(lines, "Whom each attempt was for: "+strings.Join(attempts, "; "))
}

// meantFor says as much as everyone saw of whom an attempt was for.
func (v *View) meantFor(past *PastView) string {
	switch {
	case past.Meant != nil:
		return v.Names(past.Meant)
	case past.Several:
		return "more than one of " + v.Names(past.Among)
	case len(past.Dead) > 0:
		return v.Names(past.Dead)
	case len(past.Among) == 1:
		return v.Names(past.Among)
	case len(past.Among) > 1:
		return "one of " + v.Names(past.Among)
	}
	return "one of " + v.Names(past.Present)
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
