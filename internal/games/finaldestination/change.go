package finaldestination

import (
	"cmp"
	"slices"

	"vigil/internal/game"
)

// Warn has the seer tell someone what is coming, or everyone there if nobody is named (FD-23).
type Warn struct {
	game.Head
	Who  ID `json:"who,omitempty"`
	Whom ID `json:"whom,omitempty"`
}

func (s *State) unwarned() []ID {
	return s.ids(func(p *Person) bool {
		return slices.Contains(s.Attempt.Present, p.ID) && !slices.Contains(s.Attempt.Informed, p.ID)
	})
}

// Check is FD-23.
func (m *Warn) Check(s *State, seat game.Seat) *game.Refusal {
	switch p, refusal := s.actor(seat, m.Who, Foreseeing); {
	case refusal != nil:
		return refusal
	case p.ID != s.Attempt.Informed[0]:
		return errSeerOnly
	case m.Whom != 0 && !slices.Contains(s.Attempt.Present, m.Whom):
		return errNotThere
	case len(s.unwarned()) == 0 || m.Whom != 0 && !slices.Contains(s.unwarned(), m.Whom):
		return errInformed
	}
	return nil
}

func (m *Warn) Play(d *draft) {
	if m.Whom == 0 {
		d.Emit(&Warned{Whom: d.State.unwarned()})
	} else {
		d.Emit(&Warned{Whom: []ID{m.Whom}})
	}
}

// Warned adds to those who know.
type Warned struct {
	game.Revealing
	Whom []ID `json:"whom"`
}

func (e *Warned) Apply(s *State) { s.Attempt.Informed = slices.Concat(s.Attempt.Informed, e.Whom) }

func (e *Warned) Tell(s *State, story *game.Story) {
	story.Change(s.name(s.Attempt.Informed[0])+" warns "+game.Sentence(s.list(e.Whom)), s.few(e.Whom)+" warned", game.Good)
}

// GetClear moves someone who knows, and at most one other, out of harm's way (FD-25).
type GetClear struct {
	game.Head
	Who  ID `json:"who,omitempty"`
	With ID `json:"with,omitempty"`
}

// Check is FD-25.
func (m *GetClear) Check(s *State, seat game.Seat) *game.Refusal {
	if refusal := s.changer(seat, m.Who); refusal != nil {
		return refusal
	}
	if p, _ := s.actor(seat, m.Who, Foreseeing); m.With == p.ID || !s.inReach(cmp.Or(m.With, p.ID)) {
		return errIsClear
	}
	return nil
}

func (m *GetClear) Play(d *draft) {
	cleared := &Cleared{Who: mover(d, m.Who).ID, With: m.With}
	if d.State.doomed(m.With) { // FD-26
		cleared.With, cleared.Left = 0, m.With
	}
	d.Emit(cleared)
}

// Cleared is people getting out of the way.
type Cleared struct {
	Who  ID `json:"who"`
	With ID `json:"with,omitempty"`
	// Left is someone whom they tried to take along, and who cannot be saved (FD-26).
	Left ID `json:"left,omitempty"`
}

func (e *Cleared) Apply(s *State) {
	a := &s.Attempt
	a.Changed, a.Clear = game.With(a.Changed, e.Who), game.With(a.Clear, e.Who)
	if e.With != 0 {
		a.Clear = game.With(a.Clear, e.With)
	}
}

func (e *Cleared) Tell(s *State, story *game.Story) {
	// Someone can leave ahead of the beat that would harm them, and must not seem to be leaving this one.
	a, ahead := &s.Attempt, ""
	leaves := func(id ID) bool { return id == e.Who || id == e.With }
	if !leaves(a.beat().Who) && !slices.ContainsFunc(a.Script[len(a.Beats)-1].Wounds, func(w Wound) bool { return leaves(w.Who) }) {
		ahead = " knows what is still to come, and"
	}
	if with := cmp.Or(e.With, e.Left); played(s.person(e.Who)) && with != 0 {
		s.deed(story, e.Who, "Get clear with "+s.name(with))
	} else if played(s.person(e.Who)) {
		s.deed(story, e.Who, "Get clear alone")
	}
	switch {
	case e.Left != 0:
		story.Say(game.StyleLoss, s.name(e.Who)+" gets clear, but "+s.name(e.Left)+" slips from their grip.")
	case e.With == 0:
		story.Change(s.name(e.Who)+ahead+" gets clear. It needs no roll.", s.name(e.Who)+" is clear", game.Good)
	default:
		story.Change(s.name(e.Who)+ahead+" drags "+s.name(e.With)+" clear. It needs no roll.", s.list([]ID{e.Who, e.With})+" are clear", game.Good)
	}
}

// BreakChain changes what happens, so that the beats that are left take a new course (FD-25).
type BreakChain struct {
	game.Head
	Who ID `json:"who,omitempty"`
}

// Check is FD-25.
func (m *BreakChain) Check(s *State, seat game.Seat) *game.Refusal { return s.changer(seat, m.Who) }

func (m *BreakChain) Play(d *draft) {
	s := d.State
	beat := s.Attempt.beat()
	if s.dooms(&beat.Danger) { // FD-26
		resolve(d, Check{Who: mover(d, m.Who).ID, Score: beat.Skill, Why: Doomed})
		return
	}
	ignored := s.inReach(beat.Who)
	d.Emit(&BeatRolled{Check: Check{Who: mover(d, m.Who).ID, Score: beat.Skill, Passed: true, Why: Broken}})
	if ignored {
		d.Emit(&PhaseChanged{To: Breaking})
	} else {
		endBeat(d)
	}
}

// mayDefuse is FD-25 and FD-H5.
func (s *State) mayDefuse() bool {
	a := &s.Attempt
	return (a.NewCourse || s.Errands.Planned(MakeSafe, a.intended())) && !slices.ContainsFunc(a.Beats, func(b Beat) bool { return b.Defused })
}

// Spare lets the danger that was ignored do no harm (FD-25).
type Spare struct{ game.Head }

// Check is FD-25.
func (*Spare) Check(s *State, seat game.Seat) *game.Refusal { return s.deathMay(seat, Breaking) }

func (*Spare) Play(d *draft) { endBeat(d) }

// LetBe changes nothing in this beat, and keeps the one change for a later one.
type LetBe struct {
	game.Head
	Who ID `json:"who,omitempty"`
}

// Check is FD-24.
func (m *LetBe) Check(s *State, seat game.Seat) *game.Refusal { return s.changer(seat, m.Who) }

func (m *LetBe) Play(d *draft) { d.Emit(&Held{Who: mover(d, m.Who).ID}) }
