package bot

import (
	"slices"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/story"
)

// lessons has each rule that a first game teaches, and when it matters.
var lessons = []struct {
	rule    string
	matters func(*seat) bool
}{
	{"dice", func(s *seat) bool { return s.Phase == lb.Planning && s.Turns == 0 }},
	{"pennies", func(s *seat) bool { return s.Phase == lb.Spending }},
	{"goal", func(s *seat) bool { return len(s.Scene.Places) > 0 }},
	{"approaches", func(s *seat) bool { return s.Phase == lb.Planning && len(s.Scene.Approaches) > 0 }},
	{"crisis", func(s *seat) bool { return s.facing(func(c *lb.CardView) bool { return c.Kind == lb.Crisis }) }},
	{"doom", func(s *seat) bool { return s.facing(func(c *lb.CardView) bool { return c.Doom > 0 }) }},
	{"strangers", func(s *seat) bool { return s.facing((*lb.CardView).Hostile) }},
	{"memory", func(s *seat) bool {
		return !s.Over && slices.ContainsFunc(s.group(), func(c *lb.CharacterView) bool { return c.Stirred })
	}},
	{"search", func(s *seat) bool { return s.Phase == lb.Agreeing }},
	{"meaning", func(s *seat) bool { return s.Phase == lb.Sharing }},
	{"low", func(s *seat) bool {
		return !s.Over && slices.ContainsFunc(s.group(), func(c *lb.CharacterView) bool { return c.Low() && !c.Hand.Sacrifice })
	}},
}

func lessonNames() (names []string) {
	for _, lesson := range lessons {
		names = append(names, lesson.rule)
	}
	return names
}

func (s *seat) facing(test func(*lb.CardView) bool) bool {
	return s.Phase == lb.Planning && len(s.cards(test)) > 0
}

// teach tells one rule that matters now, unless these players have been told it before, or began the story without this GM.
func (s *seat) teach() game.Move {
	fresh := func(scene *story.Scene) bool {
		return s.Story.Met[scene.Number] == 0 && !slices.Contains(s.Dealt, scene.Number)
	}
	for _, lesson := range lessons {
		if all := s.lessons[lesson.rule]; lesson.matters(s) && len(all) > 0 && !slices.ContainsFunc(all, func(scene *story.Scene) bool { return !fresh(scene) }) {
			if s.latest(atOpening, nil) == nil {
				return nil
			}
			if r := s.choose(atLesson, func(r *story.Reading) bool { return r.Key("rule") == lesson.rule }); r != nil {
				return &game.Tell{Head: s.told(r), Lesson: true}
			}
		}
	}
	return nil
}
