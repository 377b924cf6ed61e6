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

// pictureTags has the tag of each picture that shows a subject which its name does not.
var pictureTags = map[string]string{
	"bridge": "vehicles", "flats": "vehicles", "hospital": "vehicles", "houses": "vehicles", "petrol-station": "vehicles", "railway": "vehicles",
	"supermarket": "vehicles", "warehouse": "vehicles", "fireside": "fire",
}

// plainPictures stand in for one that is lined, the first that is not.
var plainPictures = []string{"houses", "high-street", "hilltop"}

// pictured is a picture, or another if a line covers what it shows.
func (b *Bot) pictured(picture string) string {
	lined := func(p string) bool { return b.limits.Lines.Tagged(pictureTags[p]) || b.limits.Lines.In(pack.Text(p)) }
	if !b.limits.Lines.Any() || !lined(picture) {
		return picture
	}
	return game.WithoutIfAble(plainPictures, lined)[0]
}
