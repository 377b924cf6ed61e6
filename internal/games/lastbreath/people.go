package lastbreath

import (
	"slices"

	"vigil/internal/game"
)

// People is the characters and every NPC who has had a card.
func (v *View) People() []game.Person {
	people := make([]game.Person, 0, len(v.Characters)+len(v.Fallen)+len(v.Gone)+len(v.Missing)+v.npcs())
	add := func(id ID, name string, is Identity, seat game.Seat, dead bool) {
		if !slices.ContainsFunc(people, func(p game.Person) bool { return p.ID == int(id) }) {
			people = append(people, game.Person{ID: int(id), Name: name, Pronouns: is.Pronouns, Age: is.Age, Animal: is.Animal, Seat: seat, Dead: dead})
		}
	}
	for i := range v.Characters {
		c := &v.Characters[i]
		add(c.ID, c.Name, c.Identity, c.Seat, false)
	}
	for _, c := range v.Fallen {
		add(c.ID, c.Name, c.Identity, c.Seat, true)
	}
	for i := range v.Cards {
		if c := &v.Cards[i]; c.Kind == NPC {
			add(c.ID, c.Name, c.Identity, game.GM, false)
		}
	}
	for _, c := range v.Missing {
		add(c.ID, c.Name, c.Identity, game.GM, false)
	}
	for _, c := range v.Gone {
		add(c.ID, c.Name, c.Identity, game.GM, c.Fate != Flees)
	}
	return people
}

func (v *View) npcs() (n int) {
	for i := range v.Cards {
		n += only(v.Cards[i].Kind == NPC, 1)
	}
	return n
}
