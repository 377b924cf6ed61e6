package bot

import (
	"slices"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/story"
)

// beganWith is the dead character who made a choice of their own in a friend's thread, or nil. The rest of such a thread
// speaks to whoever chose, so it is not told to anyone else.
func (s *seat) beganWith(friend string) *lb.Sheet {
	if len(s.Fallen) == 0 || friend == "" {
		return nil
	}
	if s.confidants == nil {
		s.confidants = map[string]*lb.Sheet{}
		for told := range s.Story.Told() {
			scene := s.book.Scene(string(told.Scene))
			if scene == nil || scene.Thread == nil || scene.Thread.Main {
				continue
			}
			if at := slices.IndexFunc(s.Fallen, func(c lb.Sheet) bool { return s.chose(&c, told) }); at >= 0 {
				s.confidants[scene.Thread.About()] = &s.Fallen[at]
			}
		}
	}
	return s.confidants[friend]
}

// chose reports whether a scene's choice was one character's. That of the whole group is too, at a table for one.
func (s *seat) chose(c *lb.Sheet, told *game.Telling) bool {
	alone := len(told.Deeds) > 0 && !slices.ContainsFunc(s.sheets(), func(other *lb.Sheet) bool { return other.Seat != c.Seat })
	return (told.Chooser == c.Seat || alone) && slices.ContainsFunc(told.Cast, func(role game.Casting) bool { return role.Who == int(c.ID) })
}

// brokenOff reports whether a scene is of a thread that a death has ended.
func (s *seat) brokenOff(scene *story.Scene) bool {
	return scene.Thread != nil && !scene.Thread.Main && s.beganWith(scene.Thread.About()) != nil
}
