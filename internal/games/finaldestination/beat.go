package finaldestination

import (
	"cmp"
	"slices"
	"time"

	"vigil/internal/game"
)

// Danger is a beat as Death tells it (FD-16 to FD-18).
type Danger struct {
	Words game.Passage `json:"words"`
	// Who is in danger. If they are not there yet, they arrive.
	Who   ID    `json:"who"`
	Skill Score `json:"skill"`
	// Barred are in no position to help.
	Barred []ID `json:"barred,omitempty"`
	// Exposed secretly count as in danger too.
	Exposed []ID `json:"exposed,omitempty"`
	// Helpless is true if the one in danger cannot save themselves.
	Helpless bool `json:"helpless,omitempty"`
	// Defused passes without dice, once the chain has been broken (FD-25).
	Defused bool `json:"defused,omitempty"`
	// Ways take the place of the one Skill (FD-H1).
	Ways []Way `json:"ways,omitempty"`
	// Scene is the pack's scene that it is told from, and Veiled is true if a veil has changed its words.
	Scene  game.Word `json:"scene,omitempty"`
	Veiled bool      `json:"veiled,omitempty"`
}

// Beat is a danger and what came of it.
type Beat struct {
	Danger
	// At is the place among the targets of the one who could die.
	At     int
	Check  *Check
	Wounds []Wound
}

func (a *Attempt) beat() *Beat { return &a.Beats[len(a.Beats)-1] }

// change gives the beat in play for changing, without touching a copy of the state that shares it.
func (a *Attempt) change() *Beat {
	a.Beats = slices.Clone(a.Beats)
	return a.beat()
}

// inReach reports whether someone is alive, there, and not out of harm's way.
func (s *State) inReach(id ID) bool {
	return s.living(id) != nil && slices.Contains(s.Attempt.Present, id) && !slices.Contains(s.Attempt.Clear, id)
}

func (s *State) reachable() []ID { return s.ids(func(p *Person) bool { return s.inReach(p.ID) }) }

var (
	errBadSkill   = game.Invalid("bad_skill", "A Skill is dexterity, speed or strength.")
	errThreeBeats = game.Conflict("three_beats", "An attempt has three beats, and no more.")
	errIsClear    = game.Conflict("out_of_reach", "That person is out of harm’s way.")
	errDefuse     = game.Conflict("cannot_defuse", "One later beat can be defused, and only after the chain has been broken or the Intended’s room made safe.")
	errDoomed     = game.Conflict("cannot_be_saved", "The Intended acted without cause, so no danger to them can be defused.")
	errToldBeat   = game.Conflict("beat_told", "Only a beat from 1 to 3 that has been neither told nor foreseen can be prepared.")
)

func (danger *Danger) check(s *State) *game.Refusal {
	if !slices.Contains(Skills, danger.Skill) {
		return errBadSkill
	}
	return cmp.Or(checkWays(danger.Ways), s.distinct([]ID{danger.Who}), s.distinct(danger.Barred), s.distinct(danger.Exposed))
}

// Prepare writes a beat ahead, in secret.
type Prepare struct {
	game.Head
	hushed
	Beat int `json:"beat"`
	Danger
}

// Check allows it for any beat still to come, unless it was foreseen and so will repeat (FD-24).
func (m *Prepare) Check(s *State, seat game.Seat) *game.Refusal {
	if refusal := s.plotting(seat, attemptPhases...); refusal != nil {
		return refusal
	}
	if m.Beat <= max(len(s.Attempt.Beats), len(s.Attempt.Script)) || m.Beat > Beats {
		return errToldBeat
	}
	return m.check(s)
}

func (m *Prepare) Play(d *draft) { d.Emit(&Prepared{Beat: m.Beat, Danger: m.Danger}) }

// Prepared is a beat to come.
type Prepared struct {
	Beat   int    `json:"beat"`
	Danger Danger `json:"danger"`
}

func (e *Prepared) Apply(s *State) { s.Attempt.Plans[e.Beat-1] = e.Danger }

func (*Prepared) Tell(*State, *game.Story) {}

// TellBeat tells the next danger (FD-16).
type TellBeat struct {
	game.Head
	Danger
	// Own drops the Ways and the Scene, for a Death who has written over a beat that was dealt.
	Own bool `json:"own,omitempty"`
}

// Check is FD-16, FD-18, FD-19 and FD-25.
func (m *TellBeat) Check(s *State, seat game.Seat) *game.Refusal {
	a := &s.Attempt
	if seat == game.GM && s.Phase == Settling && len(a.Beats) == Beats {
		return errThreeBeats
	}
	if refusal := s.deathMay(seat, Telling); refusal != nil {
		return refusal
	}
	switch refusal := m.check(s); {
	case refusal != nil:
		return refusal
	case slices.Contains(a.Clear, m.Who):
		return errIsClear
	case slices.ContainsFunc(m.Exposed, func(id ID) bool { return id != m.Who && !s.inReach(id) }):
		return errNotThere
	case m.Defused && !s.mayDefuse():
		return errDefuse
	case m.Defused && s.dooms(&m.Danger):
		return errDoomed
	}
	return nil
}

func (m *TellBeat) Play(d *draft) {
	a := &d.State.Attempt
	if !slices.Contains(a.Present, m.Who) {
		d.Emit(&Arrived{Who: m.Who})
	}
	told := &BeatTold{Danger: m.Danger, At: d.Now}
	told.Danger.Words = cmp.Or(m.Words, beatWords[len(a.Beats)])
	if m.Own {
		told.Danger.Ways, told.Danger.Scene = nil, ""
	}
	d.Emit(told)
	if m.Defused {
		resolve(d, Check{Who: m.Who, Score: m.Skill, Passed: true, Why: Defused})
	}
}

// BeatTold opens the chance to help.
type BeatTold struct {
	Danger Danger        `json:"danger"`
	At     time.Duration `json:"at"`
	// Afresh is true if a foreseen beat is rolled again (FD-24).
	Afresh bool `json:"afresh,omitempty"`
}

func (e *BeatTold) Apply(s *State) {
	a := &s.Attempt
	if !e.Afresh {
		a.Beats = game.With(a.Beats, Beat{Danger: e.Danger, At: a.At})
	}
	a.Held, a.Reached, a.since = nil, a.At, e.At
	s.enter(Acting)
}

func (e *BeatTold) Tell(s *State, story *game.Story) {
	if e.Afresh {
		story.Event("Things are not quite as they were. The dice must decide again.")
		return
	}
	story.Add(game.Everyone, game.Entry{Style: game.StyleGM, By: death, Text: string(e.Danger.Words), Speaker: int(e.Danger.Who)})
	text := s.name(e.Danger.Who) + " is in danger."
	if len(e.Danger.Ways) == 0 {
		text += " It will take " + Title(e.Danger.Skill) + "."
	}
	story.Event(text)
}

// endBeat is FD-19 and FD-20.
func endBeat(d *draft) {
	s := d.State
	a := &s.Attempt
	victim := s.person(a.intended())
	switch last := a.At == len(a.Targets)-1; {
	case len(a.Beats) == Beats || victim.Dead && last || len(s.reachable()) == 0 && len(a.Beats) >= len(a.Script):
		d.Emit(&BeatEnded{Next: Settling, At: a.At})
	case victim.Dead:
		nextBeat(d, a.At+1)
	default:
		nextBeat(d, a.At)
	}
}

func nextBeat(d *draft, at int) {
	a := &d.State.Attempt
	if n := len(a.Beats); n < len(a.Script) {
		d.Emit(&BeatRecalled{Danger: a.Script[n].Danger, At: max(at, a.Script[n].At)})
	} else {
		d.Emit(&BeatEnded{Next: Telling, At: at})
	}
}

// BeatEnded moves on to the next beat, or to the aftermath.
type BeatEnded struct {
	Next Phase `json:"next"`
	At   int   `json:"at"`
}

func (e *BeatEnded) Apply(s *State) {
	s.Attempt.At = e.At
	s.enter(e.Next)
}

func (*BeatEnded) Tell(*State, *game.Story) {}

// NextVictim passes over the one who can die now, for the next of the targets (FD-20).
type NextVictim struct {
	game.Head
	hushed
}

var errLastVictim = game.Conflict("last_victim", "This attempt aims at nobody further.")

// Check is FD-20.
func (*NextVictim) Check(s *State, seat game.Seat) *game.Refusal {
	refusal := s.deathMay(seat, Telling)
	if refusal == nil && s.Attempt.At == len(s.Attempt.Targets)-1 {
		return errLastVictim
	}
	return refusal
}

func (*NextVictim) Play(d *draft) { d.Emit(&VictimPassed{}) }

// VictimPassed is Death moving on within an attempt.
type VictimPassed struct{}

func (*VictimPassed) Apply(s *State) { s.Attempt.Reached, s.Attempt.At = s.Attempt.At, s.Attempt.At+1 }

func (*VictimPassed) Tell(s *State, story *game.Story) {
	toDeath(story, "You pass over "+game.Sentence(s.name(s.Attempt.intended())))
}
