package finaldestination

import (
	"slices"
	"strconv"

	"vigil/internal/game"
)

// dangerIdea is the beat that Death prepared, as far as it can still be played, or else one on the Intended.
func (s *State) dangerIdea(n int) Danger {
	a := &s.Attempt
	idea := a.Plans[n]
	if idea.Skill == "" {
		idea = Danger{Words: beatWords[n], Who: a.intended(), Skill: Skills[(n+len(s.Past))%len(Skills)]}
	}
	if s.living(idea.Who) == nil || slices.Contains(a.Clear, idea.Who) {
		if reach := s.reachable(); len(reach) > 0 {
			idea.Who = reach[0]
		}
	}
	gone := func(id ID) bool { return s.living(id) == nil || a.Open && !s.inReach(id) }
	idea.Barred, idea.Exposed, idea.Defused = game.Without(idea.Barred, gone), game.Without(idea.Exposed, gone), false
	return idea
}

func (m menu) dangerFields() []game.Field {
	s := m.State
	near := s.ids(func(p *Person) bool { return !s.Attempt.Open || s.inReach(p.ID) })
	exposed, barred := m.people("exposed", "Secretly exposed too", game.FieldMany, near), field("barred", "Cannot help", game.FieldMany)
	barred.Picks = exposed.Picks
	return []game.Field{
		field("words", "What happens", game.FieldLine),
		m.people("who", "Who is in danger", game.FieldOne, s.ids(func(p *Person) bool { return !slices.Contains(s.Attempt.Clear, p.ID) })),
		one("skill", "It takes", skillPicks),
		exposed, barred,
		field("helpless", "They cannot save themselves", game.FieldFlag),
	}
}

var prepareLabels = [Beats]string{"Prepare beat 1", "Prepare beat 2", "Prepare beat 3"}

func (m menu) plans() {
	s := m.State
	if !s.Attempt.conceived() {
		return
	}
	fields := m.dangerFields()
	for n := len(s.Attempt.Beats); n < Beats; n++ {
		if offer := m.Side(&Prepare{Beat: n + 1, Danger: s.dangerIdea(n)}); offer != nil {
			offer.As(prepareLabels[n], "", fields...)
		}
	}
	m.Side(&Adapt{Concept: game.Line(s.Attempt.Concept)}).As("Adapt the concept", "", conceptFields[:1:1]...)
}

// deciding lists the players' characters for whom the attempt is waiting.
func (s *State) deciding() []ID {
	return s.ids(func(p *Person) bool {
		return played(p) && (s.Phase == Watching && s.mayWatch(p) == nil || s.Phase == Acting && (s.mayHelp(p) == nil || s.mayStruggle(p)) || s.Phase == Foreseeing && s.mayChange(p) == nil)
	})
}

func (m menu) attempt() {
	s := m.State
	a, add := &s.Attempt, m.Main(len(s.deciding()) == 0)
	npcs := func(add adder) {
		for _, id := range s.ids((*Person).NPC) {
			m.inAttempt(s.person(id), id, add)
		}
	}
	switch s.Phase {
	case Watching:
		add(&RollSenses{Sense: Sight, Distracted: []ID{}, Shows: senseWords}).As("Roll Senses", "", one("sense", "Everyone rolls", sensePicks),
			field("shows", "What a pass shows", game.FieldLine), m.people("distracted", "Distracted, so they need a 6", game.FieldMany, a.Present))
		npcs(m.Side)
	case Telling:
		fields := m.dangerFields()
		if s.mayDefuse() {
			fields = append(fields, field("defused", "Defused: it passes without dice", game.FieldFlag))
		}
		m.Add(&TellBeat{Danger: s.dangerIdea(len(a.Beats))}).As("Tell beat "+strconv.Itoa(len(a.Beats)+1), "", fields...)
		m.Side(&NextVictim{}).As("Pass over "+s.name(a.intended()), "You cannot come back to them in this attempt.")
	case Acting:
		npcs(add)
		add(&CallTime{}).As("Call time", s.name(a.beat().Who)+" is on their own.")
	case Harming, Breaking:
		m.harms()
	case Foreseeing:
		add(&Repeat{}).As("Let it run as before", "The same result, for whoever is still in its way.")
		m.Side(&Reroll{}).As("The situation differs", "Call for a fresh roll.")
		npcs(m.Side)
	default:
		m.Add(&Aftermath{Plain: s.Stage == Beginning}).As("Let the dust settle", "", field("plain", "Make plain whom it was meant for", game.FieldFlag))
	}
	for p := range s.cast() {
		if !slices.Contains(a.Present, p.ID) {
			m.Side(&Arrive{Who: p.ID}).About(p.called, " arrives", "")
		}
	}
}

var groupPicks = game.With(facultyPicks, game.Pick{Value: Score(""), Label: "Spared"})

// harms lists the consequences that are legal (FD-18).
func (m menu) harms() {
	s := m.State
	beat := s.Attempt.beat()
	// It comes first in each form, where no list of scores can push it off a phone's screen.
	injury := field("injury", "Name the wound, such as “twisted knee”", game.FieldName)
	m.Add(&Spare{}).As("Spare "+s.name(beat.Who), "The danger that was ignored does no harm.")
	m.Add(&Kill{Who: s.Attempt.intended()}).As("Kill "+s.name(s.Attempt.intended()), "The Intended, and within your reach.")
	group, fields := &InjureGroup{Scores: map[ID]Score{}}, []game.Field{}
	for p := range s.cast() {
		scores, score := make([]game.Pick, 0, len(Faculties)), Score("")
		for i, faculty := range Faculties {
			if dots := p.dots(faculty); dots > 0 {
				after := 0
				if len(p.Injuries) == 0 {
					after = dots - 1
				}
				scores = append(scores, game.Pick{Value: facultyPicks[i].Value, Label: Title(faculty) + " " + strconv.Itoa(dots) + " to " + strconv.Itoa(after)})
				if score != beat.Skill {
					score = faculty
				}
			}
		}
		hint := []string{"A first injury: one dot is lost.", "A second injury: one score falls to 0.", "One more score falls to 0."}[min(2, len(p.Injuries))]
		if s.lethal(p) {
			hint = "A third injury kills the Intended."
		}
		m.Add(&Injure{Who: p.ID, Score: score}).As("Injure "+s.name(p.ID), hint, injury, one("score", "What does "+s.name(p.ID)+" lose for good?", scores))
		if len(p.Injuries) == 0 && s.inReach(p.ID) {
			group.Scores[p.ID] = score
			fields = append(fields, one("scores."+strconv.Itoa(int(p.ID)), s.name(p.ID), groupPicks))
		}
	}
	if len(fields) == 0 {
		m.Add(group).As("Shake them all", "Everyone is hurt already, so first injuries do nothing.")
	} else {
		m.Add(group).As("Injure several", "First injuries only: each loses one dot.", slices.Insert(fields, 0, injury)...)
	}
}
