package bot

import (
	"slices"
	"strings"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/story"
)

const adultAge = 18

func beliefOf(c *fd.CharacterView) int {
	if c.Belief == nil {
		return fd.MaxBelief
	}
	return *c.Belief
}

func (s *seat) person(c *fd.CharacterView) story.Person {
	p := story.Person{
		Who: int(c.ID), Key: string(c.Key), Name: c.Name, Called: c.Called, Pronouns: c.Pronouns, Dead: !c.Alive,
		Absent: s.Attempt != nil && !slices.Contains(s.Attempt.Present, c.ID),
		Traits: func(name string) story.Value { return s.trait(name, c) },
	}
	if c.Alive && played(c) {
		p.Seat, p.You = c.Seat, s.Alone
	}
	if c.Age < adultAge {
		p.HarmTag = game.TagChildren
	}
	if m := s.book.Member(p.Key); m != nil && p.Seat != game.GM && !slices.Contains(s.book.Characters, m) {
		p.Key = "" // A player has taken them over, so the pack no longer speaks for them.
	}
	return p
}

func (s *seat) trait(name string, c *fd.CharacterView) story.Value {
	switch name {
	case "age":
		return story.Count(c.Age)
	case "occupation":
		return story.Text(c.Occupation)
	case "retired":
		return story.Is(retired(c))
	case "employed":
		m := s.book.Member(string(c.Key))
		return story.Is(!retired(c) && (m == nil || m.Key("works") == ""))
	case "belief":
		return story.Count(beliefOf(c))
	case "believes":
		return story.Is(c.Believes)
	case "lapsed":
		return story.Is(c.Lapsed)
	case "doubts":
		return story.Is(!c.Believes && !c.Lapsed)
	case "others":
		return story.Count(s.belief(c.ID))
	case "injuries":
		return story.Count(len(c.Injuries))
	case "injury":
		return story.Text(latestInjury(c).Words)
	case "hampered":
		return story.Is(slices.Contains(fd.Skills, latestInjury(c).Score))
	case "lame":
		return story.Is(s.lame(c))
	case "tie", "bond", "bereaved", "stance":
		return s.writtenTrait(name, c)
	}
	return s.storyTrait(name, c)
}

// storyTrait gives one that follows from what has happened.
func (s *seat) storyTrait(name string, c *fd.CharacterView) story.Value {
	switch name {
	case "seer":
		return story.Is(s.Vision != nil && s.Vision.Seer == c.ID)
	case "spared":
		return story.Is(s.spared(c.ID))
	case "bystander":
		return story.Is(s.bystander(c.ID))
	case "rescuer":
		return story.Count(s.rescuer(c))
	case "contact":
		return story.Count(s.contact(c.ID))
	case "wounded":
		return story.Is(len(s.Past) > 0 && slices.Contains(s.Past[len(s.Past)-1].Hurt, c.ID))
	case "witness":
		return story.Is(len(s.Past) > 0 && slices.Contains(s.Past[len(s.Past)-1].Present, c.ID))
	case "attended":
		return story.Count(s.attended(c.ID))
	case "next":
		return story.Is(s.Theory.Next == c.ID)
	case "warded":
		plan, _ := s.past.Since(len(s.Past)-1, atPlan, func(t *game.Telling) bool { return t.Tick == len(s.Past)-1 })
		return story.Is(plan != nil && plan.Who("ward") == int(c.ID))
	}
	return story.Value{}
}

// writtenTrait gives one that only the pack's people have.
func (s *seat) writtenTrait(name string, c *fd.CharacterView) story.Value {
	m := s.book.Member(string(c.Key))
	if m == nil {
		return story.Value{}
	}
	switch tie := s.keyed(game.Fold(m.Key("tie"))); {
	case name == "tie":
		return story.Count(int(tie))
	case name == "bereaved":
		return story.Is(tie != 0 && !s.Character(tie).Alive)
	case name == "bond":
		return story.Text(m.Key("bond"))
	case c.Alive && played(c):
		return story.Value{}
	}
	return story.Text(stance(m))
}

// retired goes by what was typed for their occupation, which is all that is known of it.
func retired(c *fd.CharacterView) bool { return strings.HasPrefix(game.Fold(c.Occupation), "retired") }

func latestInjury(c *fd.CharacterView) fd.Injury {
	if len(c.Injuries) == 0 {
		return fd.Injury{}
	}
	return c.Injuries[len(c.Injuries)-1]
}

// belief adds up that of the living NPCs, leaving out one person's.
func (s *seat) belief(without fd.ID) (sum int) {
	for _, c := range s.Characters {
		if c.Alive && npc(c) && c.ID != without {
			sum += beliefOf(c)
		}
	}
	return sum
}

// lame goes by the wound's own score, since one to the legs may have cost Strength instead.
func (s *seat) lame(c *fd.CharacterView) bool {
	return slices.ContainsFunc(c.Injuries, func(injury fd.Injury) bool {
		beat := s.book.Scene(string(injury.Scene))
		return injury.Score == fd.Speed || beat != nil && fd.Score(beat.Key("score")) == fd.Speed
	})
}

func (s *seat) spared(id fd.ID) bool { return s.Vision != nil && slices.Contains(s.Vision.Order, id) }

func (s *seat) attended(id fd.ID) (attempts int) {
	for _, past := range s.Past {
		attempts += story.Is(slices.Contains(past.Present, id)).Number
	}
	return attempts
}

// bystander reports whether the players know that the last attempt was not for someone.
func (s *seat) bystander(id fd.ID) bool {
	return s.solved() && len(s.Plots) > 0 && !slices.Contains(s.Plots[len(s.Plots)-1].Targets, id)
}

// rescuer is whoever saved someone who came into the story as a fated stranger, or 0.
func (s *seat) rescuer(c *fd.CharacterView) int {
	if s.Vision == nil || s.spared(c.ID) || c.Key != "" {
		return 0
	}
	told, _ := s.past.Latest(atStranger, func(t *game.Telling) bool { return s.book.Scene(string(t.Scene)).Key("name") == c.Name })
	if told == nil {
		return 0
	}
	return told.Who("you")
}

// contact is how far the main thread has been about someone. It starts with the seer.
func (s *seat) contact(id fd.ID) int {
	n := story.Is(s.Vision != nil && s.Vision.Seer == id).Number
	for _, at := range s.Story.Threads {
		if slices.Contains(s.main, at.ID) {
			for _, role := range at.Cast {
				n += story.Is(role.Who == int(id)).Number
			}
		}
	}
	return n
}
