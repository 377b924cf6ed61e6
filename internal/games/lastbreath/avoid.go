package lastbreath

import (
	"slices"

	"vigil/internal/game"
)

// Ideas lists all that the rules themselves suggest, and that a line might cover.
func Ideas() []game.Name {
	ideas := slices.Concat(Backgrounds, Hobbies, Keepsakes)
	for _, name := range slices.Concat(resourceIdeas, obstacleIdeas, cardIdeas[NPC], cardIdeas[Object], cardIdeas[Crisis]) {
		ideas = append(ideas, game.Name(name))
	}
	for _, way := range Ways[1:] { // Anyone can go on foot.
		ideas = append(ideas, game.Name(way.Label))
	}
	return ideas
}

// Avoid names the ideas that are not to be offered, in place of any that were named before. The rules know nothing else of lines.
type Avoid struct {
	game.Head
	game.ForAutomatedGM
	Ideas []game.Name `json:"ideas"`
}

var errNoSuchIdea = game.Invalid("unknown_idea", "Only what the rules suggest can be avoided, and each idea is named once.")

// Check allows it at any time.
func (m *Avoid) Check(s *State, seat game.Seat) *game.Refusal {
	named := game.Without(Ideas(), func(idea game.Name) bool { return !slices.Contains(m.Ideas, idea) })
	switch {
	case seat != game.GM:
		return errGMOnly
	case len(named) != len(m.Ideas):
		return errNoSuchIdea
	case slices.Equal(m.Ideas, s.Avoided):
		return game.ErrNoChange
	}
	return nil
}

func (m *Avoid) Play(d *draft) { d.Emit(&IdeasAvoided{Ideas: m.Ideas}) }

// IdeasAvoided is the whole list of those that are not offered. A Search that goes by one of them goes on foot.
type IdeasAvoided struct {
	Ideas []game.Name `json:"ideas,omitempty"`
}

func (e *IdeasAvoided) Apply(s *State) {
	s.Avoided = e.Ideas
	if s.avoids(wayWords(s.Search.Way)) {
		s.Search.Way = OnFoot
	}
}

func (*IdeasAvoided) Tell(*State, *game.Story) {}

func (s *State) avoids(idea string) bool { return slices.Contains(s.Avoided, game.Name(idea)) }

// offered is a list of ideas less those that are avoided. If that leaves none, it has only a plain one.
func offered[T ~string](s *State, ideas []T, plain T) []T {
	if len(s.Avoided) == 0 {
		return ideas
	}
	if left := game.Without(ideas, func(idea T) bool { return s.avoids(string(idea)) }); len(left) > 0 {
		return left
	}
	return []T{plain}
}

func (s *State) ways() []game.Pick {
	if len(s.Avoided) == 0 {
		return Ways
	}
	return game.Without(Ways, func(way game.Pick) bool { return s.avoids(way.Label) })
}
