package bot

import (
	"slices"
	"strings"

	"vigil/internal/game"
	"vigil/internal/pack"
)

// drawn has the tags and the things in a place's picture, which a scene that is set there need never mention.
var drawn = map[string]string{
	"aquarium":      "shark fish water underwater",
	"building-site": "crane scaffolding",
	"cable-car":     "vehicles heights mountain",
	"car-park":      "vehicles",
	"cellar":        "alcohol beer",
	"countryside":   "pylon",
	"fairground":    "carousel funfair",
	"ferry":         "vehicles boat ship sea water",
	"graveyard":     "grave cemetery church",
	"hospital":      "illness ward",
	"ice-rink":      "vehicles",
	"pier":          "sea water",
	"pool":          "swimming water",
	"pub":           "alcohol beer bar",
	"stadium":       "crowd football",
	"station":       "vehicles train railway",
}

// plainPlaces have the least in them to object to, and the first suits the most scenes.
var plainPlaces = []string{"street", "hall", "countryside"}

// covers reports whether a line or a veil covers a place or anything in its picture.
func (b *Bot) covers(place string) bool {
	things := place + " " + drawn[place]
	return slices.ContainsFunc([]pack.Subjects{b.limits.Lines, b.limits.Veils}, func(subjects pack.Subjects) bool {
		return subjects.Any() && (subjects.Tagged(strings.Fields(things)...) || subjects.In(pack.Text(things)))
	})
}

// showable is a picture as the table may see it: with a plain place for one that its limits cover. Having none would leave
// the last in sight, or one that is found from an attempt's name.
func (b *Bot) showable(picture game.Word) game.Word {
	words := strings.Fields(string(picture))
	at := slices.IndexFunc(words, func(word string) bool { return drawn[word] != "" && b.covers(word) })
	if at < 0 {
		return picture
	}
	words[at] = plainPlaces[max(0, slices.IndexFunc(plainPlaces, func(place string) bool { return !b.covers(place) }))]
	return game.Word(strings.Join(words, " "))
}

// changePicture takes down a picture that a limit has since covered, or gives nil. A person who is Death picks their own.
func (s *seat) changePicture() game.Move {
	if shown := s.showable(s.Picture); shown != s.Picture && s.View.Automated {
		return game.NewShowPicture(shown)
	}
	return nil
}
