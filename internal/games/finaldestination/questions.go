package finaldestination

import (
	"fmt"
	"slices"

	"vigil/internal/game"
)

// Ask sets what else Death wants to know of every character (FD-5).
type Ask struct {
	game.Head
	Questions []game.Name `json:"questions"`
}

var errQuestions = game.Invalid("bad_questions", fmt.Sprintf("Ask up to %d questions, none of them blank.", maxQuestions))

// Check is FD-5.
func (m *Ask) Check(s *State, seat game.Seat) *game.Refusal {
	refusal := s.deathMay(seat, Lobby)
	if refusal == nil && (len(m.Questions) > maxQuestions || slices.Contains(m.Questions, "")) {
		return errQuestions
	}
	return refusal
}

func (m *Ask) Play(d *draft) { d.Emit(&Asked{Questions: plain(m.Questions), Rematch: true}) }

func plain[T ~string](texts []T) []string {
	var list []string
	for _, text := range texts {
		list = append(list, string(text))
	}
	return list
}

// Asked changes Death's questions.
type Asked struct {
	Questions []string `json:"questions"`
	// Rematch keeps each answer with its question, and drops it if that is no longer asked. Older tables lack
	// it, and their answers stay by position.
	Rematch bool `json:"rematch,omitempty"`
}

func (e *Asked) Apply(s *State) {
	if e.Rematch {
		for p := range s.cast() {
			p.Answers = e.rematch(s.Questions, p.Answers)
		}
	}
	s.Questions = e.Questions
}

func (e *Asked) rematch(asked []string, answers []game.Name) []game.Name {
	if len(answers) == 0 {
		return nil
	}
	kept := make([]game.Name, len(e.Questions))
	for i, question := range e.Questions {
		at := slices.IndexFunc(asked, func(old string) bool { return game.Same(old, question) })
		if at >= 0 && at < len(answers) {
			kept[i] = answers[at]
		}
	}
	return kept
}

func (e *Asked) Tell(_ *State, story *game.Story) {
	if len(e.Questions) > 0 {
		story.Event("Death would also like to know, of everyone: " + game.Sentence(game.List(e.Questions)))
	}
}
