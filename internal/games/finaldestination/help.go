package finaldestination

import (
	"cmp"
	"regexp"
	"slices"

	"vigil/internal/game"
)

// Timer is the countdown on the chance to help, if the table has one (FD-17).
func (s *State) Timer() (game.Timer, bool) {
	from := s.Attempt.since
	return game.Timer{From: from, Until: from + s.countdown, Rings: true}, s.Phase == Acting && s.countdown > 0
}

var (
	errInDanger = game.Conflict("in_danger", "The one in danger cannot be the first to act. They roll if nobody helps.")
	errBarred   = game.Conflict("barred", "You are in no position to help with this.")
	errNoSkill  = game.Conflict("no_dice", "That takes a Skill that you have lost.")
	errHeld     = game.Conflict("held_back", "You have already held back.")
)

// mayHelp is FD-16 and FD-17.
func (s *State) mayHelp(p *Person) *game.Refusal {
	switch beat := s.Attempt.beat(); {
	case !s.inReach(p.ID):
		return errNotThere
	case p.ID == beat.Who:
		return errInDanger
	case slices.Contains(beat.Barred, p.ID):
		return errBarred
	case !p.believes():
		return errDoubts
	case len(s.ways(p)) == 0:
		return errNoSkill
	case slices.Contains(s.Attempt.Held, p.ID):
		return errHeld
	}
	return nil
}

// anyHelper reports whether anyone could still act in this beat.
func (s *State) anyHelper() bool {
	for p := range s.cast() {
		if s.mayHelp(p) == nil {
			return true
		}
	}
	return false
}

func (s *State) helper(seat game.Seat, who ID) *game.Refusal {
	if a := &s.Attempt; s.Phase != Acting && len(a.Beats) > 0 && a.beat().Check != nil {
		if first := a.beat().Check; first.Who != a.beat().Who && s.person(first.Who).Seat != seat {
			return game.Conflict("too_slow", s.name(first.Who)+" got there first.")
		}
	}
	p, refusal := s.actor(seat, who, Acting)
	if refusal != nil {
		return refusal
	}
	return s.mayHelp(p)
}

// Act is being the first to help (FD-16), or choosing how to save yourself (FD-H1).
type Act struct {
	game.Head
	Who ID `json:"who,omitempty"`
	// Way is one of the beat's. Left out, it is the one with the best odds.
	Way game.Word `json:"way,omitempty"`
	// Call has someone who believes make the roll instead (FD-H2).
	Call ID `json:"call,omitempty"`
}

// Check is FD-16, FD-H1 and FD-H2.
func (m *Act) Check(s *State, seat game.Seat) *game.Refusal {
	roller, _ := s.actor(seat, m.Who, Acting)
	if refusal := s.helper(seat, m.Who); refusal != nil && (roller == nil || !s.mayStruggle(roller)) {
		return refusal
	}
	if m.Call != 0 {
		roller = s.living(m.Call)
		if roller == nil || played(roller) || seat == game.GM || len(s.Attempt.beat().Ways) == 0 {
			return errNoCall
		}
		if refusal := s.mayHelp(roller); refusal != nil {
			return refusal
		}
	}
	if _, open := s.way(roller, m.Way); !open {
		return errNoWay
	}
	return nil
}

func (m *Act) Play(d *draft) {
	roller := cmp.Or(d.State.person(m.Call), mover(d, m.Who))
	way, _ := d.State.way(roller, m.Way)
	if m.Call != 0 {
		d.Emit(&Shouted{Who: mover(d, m.Who).ID, For: m.Call, Way: way.Label})
		sway(d, -1, only(m.Call))
	}
	attempt(d, roller, way)
}

// Hold passes up the chance to help (FD-17).
type Hold struct {
	game.Head
	Who ID `json:"who,omitempty"`
}

// Check is FD-17.
func (m *Hold) Check(s *State, seat game.Seat) *game.Refusal { return s.helper(seat, m.Who) }

func (m *Hold) Play(d *draft) {
	s := d.State
	d.Emit(&Held{Who: mover(d, m.Who).ID})
	if d.Seat != game.GM && len(s.Attempt.beat().Ways) > 0 && !s.anyPlayerHelps() { // FD-H2
		sway(d, -1, func(p *Person) bool { return s.inReach(p.ID) })
	}
}

// Held is someone letting a beat go by.
type Held struct {
	Who ID `json:"who"`
}

func (e *Held) Apply(s *State) {
	s.Attempt.Held = game.With(s.Attempt.Held, e.Who)
	if s.Phase == Acting && played(s.person(e.Who)) {
		s.tally.chances++
		s.tally.held++
	}
}

func (e *Held) Tell(s *State, story *game.Story) {
	if s.Phase == Acting {
		story.Change(s.name(e.Who)+" holds back.", s.name(e.Who)+" holds back", "")
	}
}

// CallTime ends the chance to help (FD-17).
type CallTime struct{ game.Head }

// Check is FD-17.
func (*CallTime) Check(s *State, seat game.Seat) *game.Refusal { return s.deathMay(seat, Acting) }

func (*CallTime) Play(d *draft) { rollAlone(d) }

// rollAlone is FD-17.
func rollAlone(d *draft) {
	beat := d.State.Attempt.beat()
	p := d.State.person(beat.Who)
	if beat.Helpless {
		resolve(d, Check{Who: beat.Who, Score: beat.Skill, Why: Helpless})
		return
	}
	way, open := d.State.way(p, "")
	if !open {
		// They have lost the Skill for every way, and try one all the same (FD-10).
		way = Way{Skill: beat.Skill}
		if at := slices.IndexFunc(beat.Ways, func(way Way) bool { return way.For != ForHelper }); at >= 0 {
			way = beat.Ways[at]
		}
	}
	attempt(d, p, way)
}

// attempt rolls a way's Skill, unless it would save an Intended who cannot be saved (FD-26).
func attempt(d *draft, p *Person, way Way) {
	s := d.State
	c := Check{Who: p.ID, Score: way.Skill, Why: Doomed}
	if !s.dooms(&s.Attempt.beat().Danger) {
		c = check(d, p, way.Skill, s.difficult(p, way), false)
	}
	c.Way = way.ID
	resolve(d, c)
}

// threatens is FD-18.
func (danger *Danger) threatens(id ID) bool {
	return danger.Who == id || slices.Contains(danger.Exposed, id)
}

// doomed reports whether someone is the Intended and cannot be saved (FD-26). No player's Check may ask,
// since a refusal would name the Intended.
func (s *State) doomed(id ID) bool { return id == s.Attempt.intended() && s.person(id).Marked }

// dooms reports whether a danger threatens someone who cannot be saved.
func (s *State) dooms(danger *Danger) bool {
	id := s.Attempt.intended()
	return s.doomed(id) && danger.threatens(id)
}

func resolve(d *draft, c Check) {
	d.Emit(&BeatRolled{Check: c})
	if c.Passed {
		endBeat(d)
	} else {
		d.Emit(&PhaseChanged{To: Harming})
	}
}

// BeatRolled is how a beat came out.
type BeatRolled struct {
	game.Revealing
	Check
}

func (e *BeatRolled) Apply(s *State) {
	a := &s.Attempt
	if s.Phase == Foreseeing && e.Why == Doomed { // A vain try at breaking the chain is still their one change.
		a.Changed = game.With(a.Changed, e.Who)
	}
	if s.Phase == Acting && played(s.person(e.Who)) && e.Who != a.beat().Who {
		s.tally.chances++
	}
	if e.Why != Repeated && (e.Way != "" || len(e.Roll.Faces) > 0) {
		s.tally.rolls++
	}
	a.change().Check = &e.Check
	if e.Why == Broken {
		a.NewCourse, a.Script, a.Clear, a.Plans = true, nil, nil, [Beats]Danger{}
	}
}

func (e *BeatRolled) Tell(s *State, story *game.Story) {
	for _, way := range s.Attempt.beat().Ways {
		switch {
		case way.ID != e.Way || e.Why == Repeated:
		case played(s.person(e.Who)):
			s.deed(story, e.Who, string(way.Label))
		case s.Attempt.shouted != len(s.Attempt.Beats): // The words for its result take the way as read.
			story.Say(game.StyleStory, s.tries(s.person(e.Who), way.Label))
		}
	}
	e.tell(s, story, game.Everyone)
}

var (
	saysYou  = regexp.MustCompile(`\byou\b`)
	saysYour = regexp.MustCompile(`\byour(self)?\b`)

	thirdPerson = map[game.Pronouns]map[string]string{
		game.She:  {"your": "her", "yourself": "herself"},
		game.He:   {"your": "his", "yourself": "himself"},
		game.They: {"your": "their", "yourself": "themself"},
	}
)

// tries says what an NPC does. A way out is worded for the one in danger, so there “your” is the NPC's own.
func (s *State) tries(p *Person, way game.Line) string {
	name, deed := s.name(p.ID), toDo(way)
	switch {
	case p.ID != s.Attempt.beat().Who:
	case saysYou.MatchString(deed): // Its verbs would have to agree.
		return name + " has one thought: “" + string(way) + "”."
	default:
		words, known := thirdPerson[p.Pronouns]
		if !known {
			words = thirdPerson[game.They]
		}
		deed = saysYour.ReplaceAllStringFunc(deed, func(word string) string { return words[word] })
	}
	return game.Sentence(name + " tries " + deed)
}
