package finaldestination

import (
	"slices"

	"vigil/internal/dice"
	"vigil/internal/game"
)

// Score names one of a character's scores (FD-5).
type Score = game.Word

// The scores.
const (
	Hearing      Score = "hearing"
	Smell        Score = "smell"
	Sight        Score = "vision"
	Dexterity    Score = "dexterity"
	Speed        Score = "speed"
	Strength     Score = "strength"
	Signs        Score = "signs"
	Premonitions Score = "premonitions"
)

// Senses and Skills together are Faculties, the scores that everyone can see.
var (
	Faculties = []Score{Hearing, Smell, Sight, Dexterity, Speed, Strength}
	Senses    = Faculties[:3]
	Skills    = Faculties[3:]
)

// MaxScore is FD-6.
const MaxScore = 6

// Title is a score's name as the sheet has it.
func Title(score Score) string {
	if at := slices.Index(Faculties, score); at >= 0 {
		return facultyPicks[at].Label
	}
	return game.Capital(string(score))
}

var facultyPicks, sensePicks, skillPicks = picks(Faculties), picks(Senses), picks(Skills)

// Scores holds a number for each Sense and Skill.
type Scores struct {
	Hearing   int `json:"hearing"`
	Smell     int `json:"smell"`
	Vision    int `json:"vision"`
	Dexterity int `json:"dexterity"`
	Speed     int `json:"speed"`
	Strength  int `json:"strength"`
}

func (s *Scores) at(score Score) *int {
	return [...]*int{&s.Hearing, &s.Smell, &s.Vision, &s.Dexterity, &s.Speed, &s.Strength}[slices.Index(Faculties, score)]
}

// Of gives the number for a Sense or a Skill.
func (s Scores) Of(score Score) int { return *s.at(score) }

func (s Scores) less(lost Scores) Scores {
	return Scores{s.Hearing - lost.Hearing, s.Smell - lost.Smell, s.Vision - lost.Vision, s.Dexterity - lost.Dexterity, s.Speed - lost.Speed, s.Strength - lost.Strength}
}

func (s Scores) sum(scores []Score) int {
	total := 0
	for _, score := range scores {
		total += s.Of(score)
	}
	return total
}

func picks(scores []Score) []game.Pick {
	list := make([]game.Pick, len(scores))
	for i, score := range scores {
		list[i] = game.Pick{Value: score, Label: game.Capital(string(score))}
	}
	return list
}

// Check is a roll of a score, or the reason why there was none (FD-10).
type Check struct {
	Who       ID        `json:"who"`
	Score     Score     `json:"score"`
	Roll      dice.Roll `json:"roll,omitzero"`
	Difficult bool      `json:"difficult,omitempty"`
	Passed    bool      `json:"passed,omitempty"`
	// Why says why no dice fell.
	Why Reason `json:"why,omitempty"`
	// Way is the one that was taken, in a beat that has some.
	Way game.Word `json:"way,omitempty"`
}

// Reason is why a check needed no dice.
type Reason string

// The reasons.
const (
	Given    Reason = "given"
	Watchful Reason = "watchful"
	NoDice   Reason = "no-dice"
	Cursed   Reason = "cursed"
	Helpless Reason = "helpless"
	Doomed   Reason = "doomed"
	Defused  Reason = "defused"
	Repeated Reason = "repeated"
	Broken   Reason = "broken"
)

func needs(difficult bool) int8 {
	if difficult {
		return 6
	}
	return 5
}

func needWords(difficult bool) string {
	if difficult {
		return "a 6"
	}
	return "a 5 or 6"
}

// check rolls a die for each dot (FD-10), unless the roller is bound to fail (FD-26). A roll that not
// everyone sees is hidden.
func check(d *draft, p *Person, score Score, difficult, hidden bool) Check {
	c := Check{Who: p.ID, Score: score, Difficult: difficult}
	switch dots := p.dots(score); {
	case p.Cursed:
		c.Why = Cursed
	case dots == 0:
		c.Why = NoDice
	default:
		request := dice.Request{Count: dots, Seat: int(p.Seat), Hidden: hidden}
		if !hidden {
			request.For = p.called + "’s " + Title(score) + ", needing " + needWords(difficult)
		}
		c.Roll = d.Dice.Roll(request)
		c.Passed = c.Roll.Faces.AtLeast(needs(difficult)) > 0
	}
	return c
}

// shown is the check's dice as a seat sees them, or nil if none fell.
func (c *Check) shown() *game.Roll {
	if len(c.Roll.Faces) == 0 {
		return nil
	}
	kind, low := "skill", needs(c.Difficult)
	if c.Score == Signs {
		kind = "signs"
	} else if slices.Contains(Senses, c.Score) {
		kind = "sense"
	}
	return &game.Roll{Kind: kind, Dice: c.Roll.Faces, Successes: c.Roll.Faces.AtLeast(low), Difficult: c.Difficult, Needs: low}
}

// words tell who rolled what, and how it went.
func (c *Check) words(s *State) string {
	name, score := s.name(c.Who), Title(c.Score)
	switch c.Why {
	case Given:
		if c.Score == Signs {
			return "A Sign comes to " + name + " unasked, with no roll."
		}
		return name + " passes " + score + " without a roll."
	case Watchful:
		return name + " was watching the right thing, and needs no roll."
	case NoDice:
		return name + " has no " + score + " left, and fails."
	case Cursed:
		return name + " tried to cheat the design, and fails without a roll."
	case Helpless:
		return "Nobody helps, and there is nothing that " + name + " can do."
	case Doomed:
		return name + " tries, but this time nothing can be done."
	case Defused:
		return "The danger has already been taken out of it. " + name + " is safe, without a roll."
	case Broken:
		return name + " knows what is coming, and breaks the chain. It needs no roll."
	case Repeated:
		return c.repeated(s)
	default:
	}
	result := "fails."
	if c.Passed {
		result = "passes."
	}
	return name + " rolls " + score + " (" + game.Dice(len(c.Roll.Faces)) + ", needing " + needWords(c.Difficult) + ") and " + result
}

// repeated tells a beat that comes round again. Whoever has got clear has no part in it.
func (c *Check) repeated(s *State) string {
	switch who := s.Attempt.beat().Who; {
	case c.Passed && !s.inReach(who):
		return "It comes just as it did before, with nobody in its way."
	case c.Passed && !s.inReach(c.Who) && !s.Attempt.beat().Defused:
		return "This time " + s.name(c.Who) + " is not there to help, and it misses " + s.name(who) + " all the same."
	case c.Passed && s.Attempt.beat().Defused:
		return "It misses " + s.name(who) + ", just as it did before."
	case s.dodgedBefore() && s.inReach(who):
		return "It goes just as it did last time: " + s.name(who) + " is out of its way when it comes."
	case !s.inReach(c.Who) || !s.inReach(who):
		return "It all happens just as it did before."
	case c.Passed:
		return "It goes just as it did before: " + s.name(c.Who) + " passes."
	}
	return "It goes just as it did before: " + s.name(c.Who) + " fails."
}

// dodgedBefore reports whether this beat's failure harmed nobody in the run that a second premonition foresaw (FD-24).
func (s *State) dodgedBefore() bool {
	before := s.Attempt.Script[len(s.Attempt.Beats)-1]
	return before.Check.Why == Repeated && !before.Check.Passed && len(before.Wounds) == 0
}

func (c *Check) tell(s *State, story *game.Story, to game.Audience) {
	entry := game.Entry{Style: game.StyleEvent, Text: c.words(s), Roll: c.shown(), Chip: s.name(c.Who) + " fails", Tone: game.Bad}
	if c.Passed {
		entry.Chip, entry.Tone = s.name(c.Who)+" passes", game.Good
	}
	if c.Why == Repeated && (!s.inReach(c.Who) || s.dodgedBefore()) {
		entry.Chip, entry.Tone = "As before", ""
	}
	story.Add(to, entry)
}
