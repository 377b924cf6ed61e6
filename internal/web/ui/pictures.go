package ui

import (
	"cmp"
	"slices"

	"github.com/a-h/templ"

	"vigil/internal/game"
	"vigil/internal/picture"
)

// adult is the age from which a figure is drawn at full height.
const adult = 15

// Setting is what a picture follows from. Finding a place for words is slow, so a Part does it once.
type Setting struct {
	words            string
	people, children int
	animal           game.Word
}

func (t Table) setting(words string) Setting { return Setting{words: t.GameID + " " + words} }

// Setting is that of the picture over the story: the latest that was shown, or else one that fits the place.
func (t Table) Setting(slots Slots) Setting {
	s := t.setting(cmp.Or(string(t.Play.Common().Picture), slots.Place))
	for _, figure := range t.People() {
		if !slots.Present(figure) {
			continue
		}
		if figure.Animal != "" {
			s.animal = figure.Animal
			continue
		}
		s.people++
		if figure.Age > 0 && figure.Age < adult {
			s.children++
		}
	}
	return s
}

// Scene is the picture.
func (s Setting) Scene() picture.Scene {
	scene := picture.Read(s.words)
	scene.People, scene.Children, scene.Animal = s.people, s.children, string(s.animal)
	return scene
}

// Portrait is what someone's face follows from, in a form that a Part's props can hold.
type Portrait struct {
	seed     uint64
	pronouns game.Pronouns
	age      int
	animal   game.Word
	dead     bool
}

// Person finds someone by their number in the game.
func (t Table) Person(id int) (person game.Person, found bool) {
	if id == 0 {
		return person, false
	}
	people := t.People()
	at := slices.IndexFunc(people, func(p game.Person) bool { return p.ID == id })
	if at < 0 {
		return person, false
	}
	return people[at], true
}

// Portrait is someone's face.
func (t Table) Portrait(p game.Person) Portrait { return t.NthPortrait(p, t.Play.Common().Faces[p.ID]) }

// NthPortrait is one of the faces that someone could have.
func (t Table) NthPortrait(p game.Person, n int) Portrait {
	return Portrait{p.FaceSeed(t.Origin, n), p.Pronouns, p.Age, p.Animal, p.Dead}
}

// Cameo draws the face, as wide as --cameo. It goes beside a name, so it has no words of its own.
func (p Portrait) Cameo() templ.Component { return cameoPart(p) }

func (p Portrait) path() string {
	return picture.DealFace(p.seed, string(p.pronouns), p.age, string(p.animal)).Path(p.dead)
}

var (
	// Picture draws a scene, with its words for a screen reader.
	Picture   = Part(sceneImage)
	cameoPart = Part(cameo)
)
