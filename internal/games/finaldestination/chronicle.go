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
	epitaphs := v.epitaphs()
	for _, c := range v.Characters {
		cast = append(cast, game.Portrait{ID: int(c.ID), Name: c.Name, About: game.Sentence(fmt.Sprint(c.Age, ", ", c.Occupation)), Epitaph: epitaphs[c.ID]})
	}
	return cast
}

// grave is a death, and the number of the attempt that brought it.
type grave struct {
	who     *CharacterView
	place   string
	attempt int
}

// graves lists the dead, the earliest first.
func (v *View) graves() (graves []grave) {
	for i, past := range v.Past {
		for _, id := range past.Dead {
			graves = append(graves, grave{v.Character(id), past.Place, i + 1})
		}
	}
	if a := v.Attempt; a != nil {
		for _, id := range a.Present {
			if c := v.Character(id); !c.Alive {
				graves = append(graves, grave{c, a.Place, a.Number})
			}
		}
	}
	return graves
}

// truth is something that could be said of one of the dead.
type truth struct {
	holds bool
	words string
}

// epitaphs gives each of the dead the first sort of thing that is true of them and has been said of nobody else.
func (v *View) epitaphs() map[ID]string {
	epitaphs, said, graves := map[ID]string{}, map[int]bool{}, v.graves()
	for i, g := range graves {
		var before *grave
		words := "The first to be sent for."
		if i > 0 {
			before = &graves[i-1]
			words = "Outlived " + before.who.Called + ", but not by much."
		}
		for sort, truth := range v.truths(g, before) {
			if truth.holds && !said[sort] {
				said[sort], words = true, truth.words
				break
			}
		}
		epitaphs[g.who.ID] = fmt.Sprintf("%s Died in attempt %d: %s", words, g.attempt, game.Sentence(g.place))
	}
	return epitaphs
}

// truths lists what could be said of one of the dead, the most telling first. Before is nil for the first to die.
func (v *View) truths(g grave, before *grave) []truth {
	id, hurts := g.who.ID, len(g.who.Injuries)
	truths := []truth{
		{v.Vision != nil && v.Vision.Seer == id, "Saw it coming, and got the others out."},
		{v.Vision != nil && v.Vision.Order != nil && !slices.Contains(v.Vision.Order, id), "Was not even there that day."},
	}
	if before == nil {
		return truths
	}
	escapes := len(game.Without(v.Past[:g.attempt-1], func(past PastView) bool { return !slices.Contains(past.Present, id) }))
	return append(truths,
		truth{before.attempt == g.attempt, "Went with " + before.who.Called + ", and not alone."},
		truth{hurts > 1, "Taken a piece at a time."},
		truth{escapes > 1, fmt.Sprintf("Came home from %d accidents.", escapes)},
		truth{hurts == 1, "Had been hurt once, and came back."},
		truth{escapes == 0, "Had not seen Death at work since the disaster."},
		truth{escapes > 0, "Had seen it at work, and knew it again."},
	)
}
