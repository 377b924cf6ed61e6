package finaldestination

import (
	"fmt"
	"slices"

	"vigil/internal/game"
)

// Correct lets Death set any of someone's numbers, for a mistake or a house rule.
type Correct struct {
	game.Head
	Who ID `json:"who"`
	// What is a score, fate, injuries, age or height.
	What  game.Word `json:"what"`
	Value int       `json:"value"`
}

// What a correction can change, besides a score.
const (
	correctFate     game.Word = "fate"
	correctInjuries game.Word = "injuries"
	correctAge      game.Word = "age"
	correctHeight   game.Word = "height"
)

var (
	correctable   = slices.Concat(Faculties, []Score{Signs, Premonitions, correctFate, correctInjuries, correctAge, correctHeight})
	errCorrection = game.Invalid("bad_correction", "A score or fate runs from 0 to 6, an age to 120 and a height from 50 to 275. Injuries can only be taken away.")
)

func (p *Person) number(what game.Word) (value, least, most int) {
	switch what {
	case correctFate:
		return p.Fate, 0, MaxScore
	case correctInjuries:
		return len(p.Injuries), 0, len(p.Injuries)
	case correctAge:
		return p.Age, 1, maxAge
	case correctHeight:
		return int(p.Height), minHeight, maxHeight
	}
	return p.dots(what), 0, MaxScore
}

// Check allows it once the story has begun.
func (m *Correct) Check(s *State, seat game.Seat) *game.Refusal {
	switch p := s.living(m.Who); {
	case seat != game.GM:
		return errDeathOnly
	case s.Stage == Before:
		return game.ErrNotNow
	case p == nil:
		return errNobody
	case !slices.Contains(correctable, m.What):
		return errCorrection
	default:
		if _, least, most := p.number(m.What); m.Value < least || m.Value > most {
			return errCorrection
		}
		return nil
	}
}

// Aloud is true for a number that everyone can see.
func (m *Correct) Aloud() bool {
	return m.What != Signs && m.What != Premonitions && m.What != correctFate
}

func (m *Correct) Play(d *draft) { d.Emit(&Corrected{Who: m.Who, What: m.What, Value: m.Value}) }

// Corrected is Death's change.
type Corrected struct {
	Who   ID        `json:"who"`
	What  game.Word `json:"what"`
	Value int       `json:"value"`
}

func (e *Corrected) Apply(s *State) {
	switch p := s.person(e.Who); e.What {
	case Signs:
		p.Signs = e.Value
	case Premonitions:
		p.Premonitions = e.Value
	case correctFate:
		p.Fate = e.Value
	case correctInjuries:
		p.Injuries = p.Injuries[:e.Value]
	case correctAge:
		p.Age = e.Value
	case correctHeight:
		p.Height = Height(e.Value)
	default:
		// Dots that are given back mend lost ones first.
		*p.Lost.at(e.What) = max(0, p.Lost.Of(e.What)-max(0, e.Value-p.dots(e.What)))
		*p.Scores.at(e.What) = e.Value + p.Lost.Of(e.What)
	}
}

func (e *Corrected) Tell(s *State, story *game.Story) {
	p, to := s.person(e.Who), game.Everyone
	switch mind := s.knows(p.Seat); {
	case e.What == Signs && !mind.Signs, e.What == Premonitions && !mind.Premonitions:
		to = game.Only(game.GM)
	case e.What == Signs, e.What == Premonitions, e.What == correctFate:
		to = s.privy(e.Who)
	}
	was, _, _ := p.number(e.What)
	story.Add(to, game.Entry{Style: game.StyleEvent, Text: fmt.Sprintf("A correction by Death: %s has %s %d, not %d.", s.name(e.Who), Title(e.What), e.Value, was)})
}

var correctablePicks = picks(correctable)

func (m menu) corrections() {
	if cast := m.State.ids(anyone); len(cast) > 0 {
		m.Side(&Correct{Who: cast[0], What: Hearing, Value: m.State.person(cast[0]).dots(Hearing)}).As("Make a correction", "Those who can see the number see it in the log. Narration sent with a hidden number stays private.",
			m.people("who", "Whose", game.FieldOne, cast), one("what", "Change", correctablePicks),
			game.Field{Key: "value", Label: "To", Kind: game.FieldNumber, Max: maxHeight})
	}
}
