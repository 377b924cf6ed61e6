// Package story tells scenes: it reads them from packs, chooses the one that fits a moment, casts it, and words it. It
// knows no game. A game gives it a Vocabulary once, and a World each time that it asks for a scene. What has been told
// is in a game.Memory. docs/packs.md describes scenes for their authors.
package story

import "vigil/internal/game"

// Vocabulary is what a game lets its scenes speak of.
type Vocabulary struct {
	Moments []Moment
	// Values are those of the table, and Traits those of each person.
	Values, Traits []Term
	// PersonKeys are what a pack can say of one of its people, and CharacterKeys of a ready-made character.
	PersonKeys, CharacterKeys []Key
}

// Moment is a point in a game that a scene can fill.
type Moment struct {
	Name, About string
	// Given are the roles that the game fills.
	Given []string
	// Keys are what the game needs of a scene, and ChoiceKeys of each of its choices.
	Keys, ChoiceKeys []Key
	// Results are the ways in which a choice can turn out, where the game's rules settle that. The first two must be
	// written. Without any, a choice is put to the players as it stands, and has one outcome.
	Results []string
	// Choices is the fewest choices that a scene must have, or NoChoices.
	Choices int
	// Wordless is true if a scene may have no text.
	Wordless bool
}

// NoChoices is for a moment at which the game cannot stop for one.
const NoChoices = -1

// Key is a part of a scene, a choice or a person that is the game's own. Its value is a text, with placeholders, or a list of them.
type Key struct {
	Name, About string
	Required    bool
	// List lets it have several values.
	List bool
	// Prose marks words that are told, and so can be veiled.
	Prose bool
	// Enum has the values that it may have. Number makes it a whole number from 0 to Max; otherwise Max is the most characters.
	Enum   []string
	Number bool
	Max    int
}

// Term is a name that conditions and texts can use.
type Term struct {
	Name, About string
	Kind        Kind
	// Enum has every value that a text can have, if they are few.
	Enum []string
	// Changes is true for a number that a scene can add to, under a house rule of the game.
	Changes bool
}

// Kind is the type of a value.
type Kind int

// The kinds of value.
const (
	Flag Kind = iota
	Number
	Words
)

func (k Kind) String() string { return [...]string{"true or false", "a number", "a word"}[k] }

// Value is a flag, a number or a text. A flag is true if its number is not 0.
type Value struct {
	Number int
	Text   string
}

// Is gives a flag.
func Is(holds bool) Value {
	if holds {
		return Value{Number: 1}
	}
	return Value{}
}

// Count gives a number.
func Count(n int) Value { return Value{Number: n} }

// Text gives a text.
func Text(text string) Value { return Value{Text: text} }

// World is a table at one moment, as its GM sees it.
type World struct {
	Values map[string]Value
	// People has everyone who has been in the story.
	People []Person
	// Tick is the game's own measure of time, such as the day, and TicksLeft about how many more there will be.
	Tick, TicksLeft int
}

// Person is someone, or something, that can fill a role.
type Person struct {
	// Who is their number in the game, and Key their id in the pack, if they came from one.
	Who int
	Key string

	Name, Called string
	Pronouns     game.Pronouns
	// Seat is their player's, or 0.
	Seat game.Seat
	// You is true for the character of someone who is playing alone, to whom the story speaks.
	You bool
	// The dead and the absent are cast only in a role that asks for them. What is Offstage is cast only by the game.
	Dead, Absent, Offstage bool
	// HarmTag is the content tag of a scene that harms them, such as that of an animal or a child.
	HarmTag string
	// Traits gives one of the game's own, or the zero Value. A scene asks for few of them, so none is worked out before.
	Traits func(name string) Value
}

// Trait is one of the game's own.
func (p *Person) Trait(name string) Value {
	if p.Traits == nil {
		return Value{}
	}
	return p.Traits(name)
}

// The traits that everyone has, in every game.
const (
	traitDead   = "dead"
	traitAbsent = "absent"
	traitHere   = "here"
	traitMet    = "met"
	traitPlayer = "player"
)

var commonTraits = []Term{
	{Name: traitHere, About: "Alive, and with the others"}, {Name: traitDead, About: "Dead"},
	{Name: traitAbsent, About: "Alive, and somewhere else"}, {Name: traitMet, About: "Has come into the story"},
	{Name: traitPlayer, About: "A player’s character"},
}

func (v *Vocabulary) moment(name string) *Moment {
	for i := range v.Moments {
		if v.Moments[i].Name == name {
			return &v.Moments[i]
		}
	}
	return nil
}

// dilemmas names the moments whose choices are put to the players as they stand.
func (v *Vocabulary) dilemmas() (names []string) {
	for _, m := range v.Moments {
		if m.Choices != NoChoices && len(m.Results) == 0 {
			names = append(names, m.Name)
		}
	}
	return names
}
