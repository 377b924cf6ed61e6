package finaldestination

import (
	"fmt"
	"slices"

	"vigil/internal/game"
)

// Over reports whether the game has ended.
func (s *State) Over() bool { return s.Phase == Over }

// Fortune is how the cast is faring, as anyone can see.
func (s *State) Fortune() []game.Fortune {
	alive, injuries := 0, 0
	for p := range s.cast() {
		alive, injuries = alive+1, injuries+len(p.Injuries)
	}
	return []game.Fortune{{Name: "Alive", Value: alive}, {Name: "Injuries among the living", Value: injuries}}
}

// Cast is everyone who was outside the pattern, and where Death caught up with them.
func (v *View) Cast() []game.Portrait {
	var cast []game.Portrait
	for _, c := range v.Characters {
		portrait := game.Portrait{ID: int(c.ID), Name: c.Name, About: game.Sentence(fmt.Sprint(c.Age, ", ", c.Occupation))}
		for i, past := range v.Past {
			if slices.Contains(past.Dead, c.ID) {
				portrait.Epitaph = epitaph(past.Place, i+1)
			}
		}
		if a := v.Attempt; a != nil && !c.Alive && slices.Contains(a.Present, c.ID) {
			portrait.Epitaph = epitaph(a.Place, a.Number)
		}
		cast = append(cast, portrait)
	}
	return cast
}

func epitaph(place string, attempt int) string {
	return fmt.Sprintf("Late, but expected. %s, attempt %d.", place, attempt)
}
