package finaldestination

import "vigil/internal/game"

// People is the cast.
func (v *View) People() []game.Person {
	people := make([]game.Person, len(v.Characters))
	for i := range v.Characters {
		c := v.Characters[i]
		people[i] = game.Person{ID: int(c.ID), Name: c.Called, Pronouns: c.Pronouns, Age: c.Age, Seat: c.Seat, Dead: !c.Alive}
	}
	return people
}
