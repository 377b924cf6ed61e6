package finaldestination

import (
	"maps"
	"slices"
	"strconv"

	"vigil/internal/game"
)

// Wound is harm as Death chooses it. With no score it is a death.
type Wound struct {
	Who   ID     `json:"who"`
	Score Score  `json:"score,omitempty"`
	Words string `json:"words,omitempty"`
	// First is true if it can only be a first injury (FD-18).
	First bool `json:"first,omitempty"`
}

var (
	errNotIntended = game.Conflict("not_the_intended", "Only the Intended can die.")
	errNotAtRisk   = game.Conflict("not_in_danger", "That person was neither in danger nor rolling.")
	errNoGroup     = game.Invalid("nobody_injured", "A failed beat has a price. Name someone to take a first injury.")
	errBadScore    = game.Invalid("bad_score", "An injury takes a Sense or a Skill that is above 0.")
)

// atRisk reports whether a failed beat can single someone out (FD-18). After a broken chain only the
// danger that was ignored can land (FD-25).
func (s *State) atRisk(id ID) bool {
	beat := s.Attempt.beat()
	if s.Phase == Breaking {
		return s.living(id) != nil && beat.Who == id
	}
	return s.inReach(id) && (beat.threatens(id) || beat.Check.Who == id)
}

// lethal reports whether one more injury would kill (FD-21).
func (s *State) lethal(p *Person) bool { return len(p.Injuries) >= 2 && p.ID == s.Attempt.intended() }

// inflict is FD-21.
func inflict(d *draft, w Wound) {
	p := d.State.person(w.Who)
	harmed := &Harmed{Wound: w}
	switch {
	case w.First && len(p.Injuries) > 0:
		return
	case w.Score == "" || d.State.lethal(p):
		harmed.Dies = true
	case len(p.Injuries) == 0:
		harmed.Lost = 1
	default:
		harmed.Lost = p.dots(w.Score)
	}
	d.Emit(harmed)
}

// Kill kills the Intended, who was in danger or rolling (FD-18).
type Kill struct {
	game.Head
	Who ID `json:"who"`
}

// Check is FD-2 and FD-18.
func (m *Kill) Check(s *State, seat game.Seat) *game.Refusal {
	switch refusal := s.deathMay(seat, Harming); {
	case refusal != nil:
		return refusal
	case m.Who != s.Attempt.intended():
		return errNotIntended
	case !s.atRisk(m.Who):
		return errNotAtRisk
	}
	return nil
}

func (m *Kill) Play(d *draft) {
	inflict(d, Wound{Who: m.Who})
	endBeat(d)
}

// Injure hurts the roller or someone in danger (FD-18, FD-21).
type Injure struct {
	game.Head
	Who   ID    `json:"who"`
	Score Score `json:"score"`
	// Injury names it for the sheet, such as "twisted knee".
	Injury game.Name `json:"injury"`
}

func (p *Person) canLose(score Score) bool {
	return slices.Contains(Faculties, score) && p.dots(score) > 0
}

// Check is FD-18 and FD-21.
func (m *Injure) Check(s *State, seat game.Seat) *game.Refusal {
	switch refusal := s.deathMay(seat, Harming, Breaking); {
	case refusal != nil:
		return refusal
	case !s.atRisk(m.Who):
		return errNotAtRisk
	case !s.person(m.Who).canLose(m.Score):
		return errBadScore
	}
	return nil
}

func (m *Injure) Play(d *draft) {
	inflict(d, Wound{Who: m.Who, Score: m.Score, Words: string(m.Injury)})
	endBeat(d)
}

// InjureGroup gives first injuries, which do nothing to those already hurt (FD-18).
type InjureGroup struct {
	game.Head
	// Scores has, for each person's ID, the score that they lose. One left blank is spared.
	Scores map[ID]Score `json:"scores"`
	Injury game.Name    `json:"injury"`
}

// Check is FD-18.
func (m *InjureGroup) Check(s *State, seat game.Seat) *game.Refusal {
	if refusal := s.deathMay(seat, Harming); refusal != nil {
		return refusal
	}
	named := false
	for _, id := range slices.Sorted(maps.Keys(m.Scores)) {
		switch p, score := s.person(id), m.Scores[id]; {
		case !s.inReach(id):
			return errNotThere
		case score == "":
		case !slices.Contains(Faculties, score), len(p.Injuries) == 0 && !p.canLose(score):
			return errBadScore
		default:
			named = true
		}
	}
	if !named && !s.harmless() {
		return errNoGroup
	}
	return nil
}

// harmless reports whether first injuries can come to nothing: someone in reach is hurt already, or there
// is nobody in reach to hurt.
func (s *State) harmless() bool {
	nobody := true
	for p := range s.cast() {
		if s.inReach(p.ID) {
			if len(p.Injuries) > 0 {
				return true
			}
			nobody = nobody && p.Scores == p.Lost
		}
	}
	return nobody
}

func (m *InjureGroup) Play(d *draft) {
	for _, id := range slices.Sorted(maps.Keys(m.Scores)) {
		if score := m.Scores[id]; score != "" {
			inflict(d, Wound{Who: id, Score: score, Words: string(m.Injury), First: true})
		}
	}
	endBeat(d)
}

// Harmed is an injury or a death.
type Harmed struct {
	Wound
	Lost int  `json:"lost,omitempty"`
	Dies bool `json:"dies,omitempty"`
}

func (e *Harmed) Apply(s *State) {
	p, beat := s.person(e.Who), s.Attempt.change()
	beat.Wounds = game.With(beat.Wounds, e.Wound)
	p.Dead = e.Dies
	if !e.Dies {
		*p.Lost.at(e.Score) += e.Lost
		p.Injuries = game.With(p.Injuries, Injury{e.Score, e.Words, beat.Scene})
	}
}

func (e *Harmed) Tell(s *State, story *game.Story) {
	p := s.person(e.Who)
	if e.Dies {
		story.Say(game.StyleShock, string(p.Name)+" is dead.")
		return
	}
	text := s.name(e.Who) + " is hurt"
	if e.Words != "" {
		text += ": " + e.Words
	}
	from := p.dots(e.Score)
	text = game.Sentence(text) + " " + Title(e.Score) + " goes from " + strconv.Itoa(from) + " to " + strconv.Itoa(from-e.Lost) + ", for good."
	chip := s.name(e.Who) + " hurt: " + Title(e.Score) + " " + signed(-e.Lost)
	if e.Words != "" && !s.automated { // A page folds the text under its chip, and a person may have told no passage.
		chip = s.name(e.Who) + ": " + e.Words + ", " + Title(e.Score) + " " + signed(-e.Lost)
	}
	story.Add(game.Everyone, game.Entry{Style: game.StyleLoss, Text: text, Chip: chip, Tone: game.Bad})
}
