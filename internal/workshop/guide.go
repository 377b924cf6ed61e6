package workshop

import (
	"slices"
	"sync"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/pack"
	"vigil/internal/story"
)

// Guide is all that an editor needs to know of one game's packs.
type Guide struct {
	Game    string   `json:"game"`
	Title   string   `json:"title"`
	Starter string   `json:"starter"`
	Moments []Moment `json:"moments"`
	// Keys has those that can stand under each key, at any moment. The top of a pack is under "".
	Keys   map[string][]Word `json:"keys"`
	Values []Word            `json:"values"`
	Traits []Word            `json:"traits"`
	// Forms are the ways in which a text can speak of a role.
	Forms []string `json:"forms"`
	// Person is the template for one of the people.
	Person string `json:"person"`
}

// Moment is one that a scene can fill, with the keys that it adds.
type Moment struct {
	Word
	Given      []string `json:"given"`
	Keys       []Word   `json:"keys"`
	ChoiceKeys []Word   `json:"choiceKeys"`
	// Template is a new scene whose id is “new-” and the moment's name, and then any scenes that it cannot do without.
	Template []string `json:"template"`
}

// Word is a name that an author can write.
type Word struct {
	Name  string `json:"name"`
	About string `json:"about"`
	// Values has all that it can be, if they are few.
	Values []string `json:"values,omitempty"`
}

// Guides has one for each game.
var Guides = sync.OnceValue(func() (guides []Guide) {
	for _, g := range games.All {
		guides = append(guides, guideTo(g))
	}
	return guides
})

var packKeys = []Word{
	{Name: "game", About: "The game that it is for"}, {Name: "title", About: "What it is called"},
	{Name: "alone", About: "True keeps Vigil’s own scenes and people out", Values: []string{"true", "false"}},
	{Name: "notes", About: "For a person who is GM"}, {Name: "people", About: "Those who can come into the story"},
	{Name: "characters", About: "Ready-made characters"}, {Name: "scenes", About: "Pieces of story"}, {Name: "threads", About: "Scenes in order"},
}

func guideTo(g *game.Game) Guide {
	book := ownBook(g)
	v := book.Vocabulary
	schema := v.Schema()
	guide := Guide{
		Game: g.ID, Title: g.Title, Starter: string(games.Starter(g)), Values: terms(v.Values), Traits: terms(book.Traits()),
		Forms: story.Forms(), Person: personTemplate(book),
		Keys: map[string][]Word{
			"": packKeys, "scenes": described(schema["scenes"], story.SceneKeys), "choices": described(schema["choice"], story.ChoiceKeys),
			"threads": described(schema["threads"], story.ThreadKeys), "text": described(schema["scenes"], story.PassageKeys),
			"people":     slices.Concat(described(schema["people"], story.MemberKeys), keys(v.PersonKeys)),
			"characters": slices.Concat(described(schema["characters"], story.MemberKeys), keys(v.CharacterKeys)),
		},
	}
	for _, m := range v.Moments {
		moment := Moment{Word{Name: m.Name, About: m.About}, m.Given, keys(m.Keys), keys(m.ChoiceKeys), template(book, m)}
		if m.Choices == story.NoChoices {
			moment.About += ". No choices"
		}
		for _, result := range m.Results {
			moment.ChoiceKeys = append(moment.ChoiceKeys, Word{Name: result, About: schema["choice"].Properties[result].Description})
		}
		guide.Moments = append(guide.Moments, moment)
	}
	return guide
}

func described(in *pack.Schema, names []string) (words []Word) {
	for _, name := range names {
		key := in.Properties[name]
		word := Word{name, key.Description, key.Enum}
		if len(key.AnyOf) > 0 {
			word.Values = key.AnyOf[0].Enum
		}
		words = append(words, word)
	}
	return words
}

func keys(own []story.Key) (words []Word) {
	for _, key := range own {
		words = append(words, Word{key.Name, key.About, key.Enum})
	}
	return words
}

func terms(own []story.Term) (words []Word) {
	for _, term := range own {
		words = append(words, Word{term.Name, term.About, term.Enum})
	}
	return words
}
