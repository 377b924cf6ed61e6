package finaldestination

import (
	"slices"

	"vigil/internal/game"
)

// Aftermath ends the attempt, unless it turns out to have been a premonition (FD-19, FD-22).
type Aftermath struct {
	game.Head
	// Plain lets the players see whom it was meant for.
	Plain bool `json:"plain"`
	// Among narrows down whom it was meant for, on the evidence board. The true victims are always added (FD-H4).
	Among []ID `json:"among,omitempty"`
	// Linger keeps a Climax that is over from ending the game, so that Death can give the survivors their codas.
	Linger bool `json:"linger,omitempty"`
}

// Check is FD-19.
func (m *Aftermath) Check(s *State, seat game.Seat) *game.Refusal {
	refusal := s.deathMay(seat, Settling)
	if refusal == nil && slices.ContainsFunc(m.Among, func(id ID) bool { return !slices.Contains(s.Attempt.Present, id) }) {
		return errNotThere
	}
	return refusal
}

func (m *Aftermath) Play(d *draft) {
	if seer := d.State.nextSeer(); seer != nil {
		d.Emit(&Rewound{Seer: seer.ID})
		nextBeat(d, 0)
		return
	}
	a := &d.State.Attempt
	concluded, result := &Concluded{Plain: m.Plain, Linger: m.Linger}, d.State.testStake()
	if len(m.Among) > 0 {
		concluded.Among = slices.Compact(slices.Sorted(slices.Values(slices.Concat(m.Among, a.Targets[:a.Reached+1]))))
	}
	d.Emit(concluded)
	settleStake(d, result)
}

// hurt reports whether someone was injured in this run of the attempt.
func (s *State) hurt(p *Person) bool { return len(p.Injuries) > len(s.Attempt.before[p.ID-1].Injuries) }

// toll lists those who died in this run of the attempt, and those who were hurt and lived.
func (s *State) toll() (dead, hurt []ID) {
	for _, id := range s.Attempt.Present {
		if p := s.person(id); p.Dead {
			dead = append(dead, id)
		} else if s.hurt(p) {
			hurt = append(hurt, id)
		}
	}
	return dead, hurt
}

// bereaved lists the seats whose characters died in this attempt, unless a premonition is due to undo it (FD-33).
func (s *State) bereaved() (seats []game.Seat) {
	if s.nextSeer() != nil {
		return nil
	}
	dead, _ := s.toll()
	for _, id := range dead {
		if p := s.person(id); !p.NPC() {
			seats = append(seats, p.Seat)
		}
	}
	return seats
}

// Concluded is the aftermath.
type Concluded struct {
	Plain  bool `json:"plain,omitempty"`
	Among  []ID `json:"among,omitempty"`
	Linger bool `json:"linger,omitempty"`
}

func (e *Concluded) Apply(s *State) {
	a := &s.Attempt
	a.Meant, a.Among, s.lingers, s.Theory.Tested = e.Plain, e.Among, e.Linger, ""
	for _, id := range a.Present {
		p := s.person(id)
		p.Veteran, p.Where = true, a.Place
	}
	for _, seat := range s.bereaved() {
		s.mind(seat).Losses++
	}
	for _, id := range a.Targets[:a.Reached+1] { // One who was never reached is not skipped (FD-20).
		p := s.person(id)
		if s.wraps(s.Pattern.Last, id) {
			s.Pattern.Laps++
		}
		s.Pattern.Last, p.Marked, p.Faced = id, false, a.Stage == Climax
		p.hunted = len(s.Past) + 1
	}
	for _, id := range a.Meddlers {
		s.person(id).Marked = true
	}
	a.Dead, a.Hurt = s.toll()
	s.shown.past, s.shown.plots = game.With(s.shown.past, pastView(a)), game.With(s.shown.plots, plotView(a))
	s.shown.rewound = s.shown.rewound || len(a.Seers) > 0
	s.Past, s.Attempt, s.Theory.Open, s.Errands = game.With(s.Past, new(*a)), Attempt{}, false, Errands{}
	s.enter(Between)
}

func (e *Concluded) Tell(s *State, story *game.Story) {
	a := &s.Attempt
	dead, hurt := s.toll()
	text := "It is over."
	if len(dead) > 0 {
		text += " " + s.list(dead) + game.Verb(len(dead), " is", " are") + " dead."
	}
	if len(hurt) > 0 {
		text += " " + s.list(hurt) + game.Verb(len(hurt), " is", " are") + " hurt, and no doctor can mend it."
	}
	chip, tone := "It is over", game.Tone("")
	if len(dead)+len(hurt) == 0 {
		chip, tone = "Nobody is hurt", game.Good
		text += " " + chip + "."
	}
	if meant := a.Targets[:a.Reached+1]; e.Plain && !slices.Equal(meant, dead) {
		text += " Looking back, it was plainly meant for " + game.Sentence(s.list(meant))
		chip, tone = "Meant for "+s.list(meant), game.Bad
	}
	story.Change(text, chip, tone)
}
