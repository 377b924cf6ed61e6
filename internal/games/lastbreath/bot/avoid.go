package bot

import (
	"slices"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/pack"
)

// ideaTags has the tag of each of the rules' ideas whose words do not give it away.
var ideaTags = map[game.Name]string{
	"on wheels": "vehicles", "Bicycles": "vehicles", "Fuel": "vehicles", "mechanic": "vehicles", "The ferryman": "vehicles",
	"Firewood": "fire", "Rising water": "drowning", "Medicine": "illness", "climbing": "heights", "from a high place": "heights",
	"soldier": "violence", "boxing": "violence", "Tin lunchbox": game.TagChildren, "Fairground bear": game.TagChildren,
	"Biscuit the dog": game.TagAnimalHarm, "A grey cat": game.TagAnimalHarm,
}

func linedIdeas(lines pack.Subjects) []game.Name {
	return game.Without(lb.Ideas(), func(idea game.Name) bool { return !lines.Tagged(ideaTags[idea]) && !lines.In(pack.Text(idea)) })
}

// avoid keeps the rules' own suggestions to the lines, as those are drawn and lifted.
func (s *seat) avoid() game.Move {
	if s.Over || slices.Equal(s.Avoided, s.avoided) {
		return nil
	}
	return &lb.Avoid{Ideas: s.avoided}
}
