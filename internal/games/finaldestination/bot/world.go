package bot

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/story"
)

const (
	// usualAttempts is about how many a game has.
	usualAttempts = 10
	// honestRate is how often the assistant's way out is sound.
	honestRate = 0.6
	adultAge   = 18
)

// teller tells the scenes of the move that is being made.
func (s *seat) teller() *story.Teller {
	if s.story == nil {
		s.story = s.book.Teller(s.world(), s.Story, s.Dealt, s.rng(forStory, len(s.Dealt)))
	}
	return s.story
}

func (s *seat) world() story.World {
	w := story.World{Tick: len(s.Past), TicksLeft: max(0, usualAttempts-1-len(s.Past))}
	alive, believers, belief := 0, 0, 0
	for i := range s.Characters {
		c := s.Characters[i]
		w.People = append(w.People, s.person(c))
		alive += story.Is(c.Alive).Number
		if c.Alive && npc(c) {
			believers, belief = believers+story.Is(c.Believes).Number, belief+beliefOf(c)
		}
	}
	plan, _ := s.past.Latest(atPlan, func(t *game.Telling) bool { return t.Tick == len(s.Past)-1 })
	for i, c := range s.Characters {
		w.People[i].Traits["warded"] = story.Is(plan != nil && plan.Who("ward") == int(c.ID))
		w.People[i].Traits["others"] = story.Count(belief - beliefOf(c)*story.Is(c.Alive && npc(c)).Number)
	}
	before, killed := s.beatBefore(), 0
	if len(s.Past) > 0 {
		killed = len(s.Past[len(s.Past)-1].Dead)
	}
	w.Values = map[string]story.Value{
		"stage": story.Text(s.stage()), "attempts": story.Count(len(s.Past)), "deaths": story.Count(len(s.Characters) - alive),
		"killed": story.Count(killed), "numb": story.Text("none"), "alive": story.Count(alive), "believers": story.Count(believers), "belief": story.Count(belief),
		"disaster": story.Text(cmp.Or(s.called(atDisaster), "the accident")), "place": story.Text(s.called(atAttempt)),
		"theory": story.Text(s.theoryIs()), "record": story.Text("none"), "plan": story.Text(string(cmp.Or(s.plan().Kind, "none"))),
		"failed": story.Is(before.Roller != 0 && !before.Passed), "way": story.Text(string(before.Way)),
		"nature": story.Text(s.nature()), "honest": story.Is(s.honest()), "visits": story.Count(s.count(atAssistant, 0)), "gamble": story.Is(s.Gambled),
	}
	w.Values["newcomers"] = story.Count(len(s.people(func(c *fd.CharacterView) bool { return s.Vision != nil && !s.spared(c.ID) })))
	w.Values["limping"] = story.Count(len(s.people(s.lame)))
	if s.Attempt != nil {
		w.Values["present"] = story.Count(len(s.Attempt.Present))
	}
	w.Values["setting"] = story.Text(s.setting())
	story.AddOwn(w.Values, &s.Story)
	maps.Copy(w.Values, together(slices.ContainsFunc(w.People, func(p story.Person) bool { return p.You && !p.Absent })))
	return w
}

// together is the words for several people at once, which are in the second person if the reader is one of them.
func together(reader bool) map[string]story.Value {
	if reader {
		return map[string]story.Value{"they": story.Text("you"), "them": story.Text("you"), "their": story.Text("your"), "themselves": story.Text("yourselves")}
	}
	return map[string]story.Value{"they": story.Text("they"), "them": story.Text("them"), "their": story.Text("their"), "themselves": story.Text("themselves")}
}

// speakOf makes those words mean these people, for the rest of the move.
func (s *seat) speakOf(ids ...fd.ID) {
	for name, words := range together(slices.ContainsFunc(ids, func(id fd.ID) bool { return s.person(s.Character(id)).You })) {
		s.teller().Set(name, words)
	}
}

func (s *seat) stage() string { return stages[min(max(s.Secrets.Stage, fd.Beginning), fd.Climax)-1] }

func beliefOf(c *fd.CharacterView) int { return *cmp.Or(c.Belief, new(fd.MaxBelief)) }

func (s *seat) person(c *fd.CharacterView) story.Person {
	var injury fd.Injury
	if n := len(c.Injuries); n > 0 {
		injury = c.Injuries[n-1]
	}
	p := story.Person{
		Who: int(c.ID), Key: string(c.Key), Name: c.Name, Called: c.Called, Pronouns: c.Pronouns, Dead: !c.Alive,
		Absent: s.Attempt != nil && !slices.Contains(s.Attempt.Present, c.ID),
		Traits: map[string]story.Value{
			"age": story.Count(c.Age), "occupation": story.Text(c.Occupation), "seer": story.Is(s.Vision != nil && s.Vision.Seer == c.ID),
			"belief": story.Count(beliefOf(c)), "believes": story.Is(c.Believes), "injuries": story.Count(len(c.Injuries)),
			"lapsed": story.Is(c.Lapsed), "doubts": story.Is(!c.Believes && !c.Lapsed), "injury": story.Text(injury.Words), "bystander": story.Is(s.bystander(c.ID)),
			"spared": story.Is(s.spared(c.ID)), "rescuer": story.Count(s.rescuer(c)), "contact": story.Count(s.contact(c.ID)),
			"wounded": story.Is(len(s.Past) > 0 && slices.Contains(s.Past[len(s.Past)-1].Hurt, c.ID)),
			"witness": story.Is(len(s.Past) > 0 && slices.Contains(s.Past[len(s.Past)-1].Present, c.ID)),

			"hampered": story.Is(slices.Contains(fd.Skills, injury.Score)), "attended": story.Count(s.attended(c.ID)),
			"lame": story.Is(s.lame(c)), "next": story.Is(s.Theory.Next == c.ID),
			"retired": story.Is(strings.HasPrefix(game.Fold(c.Occupation), "retired")),
		},
	}
	if c.Alive && played(c) {
		p.Seat, p.You = c.Seat, s.Alone
	}
	if c.Age < adultAge {
		p.HarmTag = "children"
	}
	m := s.book.Member(p.Key)
	p.Traits["employed"] = story.Is(p.Traits["retired"].Number == 0 && (m == nil || m.Key("works") == ""))
	if m == nil {
		return p
	}
	tie := s.keyed(game.Fold(m.Key("tie")))
	p.Traits["tie"], p.Traits["bond"] = story.Count(int(tie)), story.Text(m.Key("bond"))
	p.Traits["bereaved"] = story.Is(tie != 0 && !s.Character(tie).Alive)
	if p.Seat == game.GM {
		p.Traits["stance"] = story.Text(stance(m))
	} else if !slices.Contains(s.book.Characters, m) {
		p.Key = "" // A player has taken them over, so the pack no longer speaks for them.
	}
	return p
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

func stance(m *story.Member) string {
	return cmp.Or(m.Key("stance"), stances[m.Number%uint32(len(stances))])
}

// keyed is whoever came from the pack with an id, or 0.
func (s *seat) keyed(id string) fd.ID {
	return fd.ID(1 + slices.IndexFunc(s.Characters, func(c *fd.CharacterView) bool { return id != "" && string(c.Key) == id }))
}

// unknown reports whether nobody in the story shares a given name or a surname with someone.
func (s *seat) unknown(name string) bool {
	return !slices.ContainsFunc(s.Characters, func(c *fd.CharacterView) bool {
		return game.Same(fd.GivenName(c.Name), fd.GivenName(name)) || game.Same(fd.Surname(c.Name), fd.Surname(name))
	})
}

// count is how many scenes have been told at a moment, since some number of attempts had ended.
func (s *seat) count(at string, since int) (n int) {
	s.past.Latest(at, func(telling *game.Telling) bool {
		n += story.Is(telling.Tick >= since && telling.Choice == "").Number
		return false
	})
	return n
}

// called is what the latest disaster or attempt is called in mid-sentence, or "".
func (s *seat) called(at string) string {
	if _, scene := s.past.Latest(at, nil); scene != nil {
		return scene.Key("called")
	}
	return ""
}

// settings are the kinds of place that an attempt can have, the usual one first.
var settings = []string{"public", "private", "wild"}

// setting is the kind of place that the latest attempt had.
func (s *seat) setting() string {
	if _, scene := s.past.Latest(atAttempt, nil); scene != nil {
		return cmp.Or(scene.Key("setting"), settings[0])
	}
	return settings[0]
}

func (s *seat) solved() bool { return s.Theory.Confirmed.By != "" }

func (s *seat) theoryIs() string {
	switch {
	case s.solved():
		return string(fd.Proved)
	case s.Theory.Stake.Rule.By != "":
		return string(fd.Staked)
	case s.Theory.Tested == fd.Disproved:
		return string(fd.Disproved)
	}
	return "none"
}

// beatBefore is the one before the beat that is being told or answered.
func (s *seat) beatBefore() fd.BeatView {
	if s.Attempt == nil {
		return fd.BeatView{}
	}
	n := len(s.Attempt.Beats)
	if s.Phase != fd.Telling || s.unanswered() {
		n--
	}
	if n < 1 {
		return fd.BeatView{}
	}
	return s.Attempt.Beats[n-1]
}

// plan is one that was made for whoever can die now, or the zero value.
func (s *seat) plan() fd.Errand {
	for _, errand := range s.Errands.Chosen {
		if plot := s.Secrets.Plot; plot != nil && errand.For == plot.Intended && errand.IsPlan() {
			return errand
		}
	}
	return fd.Errand{}
}

// nature is what the assistant is in this game: something that the pack's own scenes have words for, if they name any.
func (s *seat) nature() string {
	var own []string
	for _, scene := range s.of(atAssistant, "") {
		if nature := scene.Key("nature"); nature != "" && !scene.Spare && !slices.Contains(own, nature) {
			own = append(own, nature)
		}
	}
	if len(own) == 0 {
		own = natures
	}
	return pick(s.RNG(forNature), own)
}

func (s *seat) honest() bool { return s.RNG(forNature, 1).Float64() < honestRate }
