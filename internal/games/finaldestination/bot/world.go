package bot

import (
	"cmp"
	"maps"
	"slices"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/story"
)

const (
	// usualAttempts is about how many a game has.
	usualAttempts = 10
	// honestRate is how often the assistant's way out is sound.
	honestRate = 0.6
)

// teller tells the scenes of the move that is being made.
func (s *seat) teller() *story.Teller {
	if s.story == nil {
		s.story = s.book.Teller(s.world(), *s.Story, s.Dealt, s.rng(forStory, len(s.Dealt)))
	}
	return s.story
}

func (s *seat) world() story.World {
	w := story.World{Tick: len(s.Past), TicksLeft: max(0, usualAttempts-1-len(s.Past))}
	w.People = make([]story.Person, 0, len(s.Characters))
	alive, believers := 0, 0
	for i := range s.Characters {
		c := s.Characters[i]
		w.People = append(w.People, s.person(c))
		alive += story.Is(c.Alive).Number
		believers += story.Is(c.Alive && npc(c) && c.Believes).Number
	}
	before, killed := s.beatBefore(), 0
	if len(s.Past) > 0 {
		killed = len(s.Past[len(s.Past)-1].Dead)
	}
	w.Values = map[string]story.Value{
		"stage": story.Text(s.stage()), "attempts": story.Count(len(s.Past)), "deaths": story.Count(len(s.Characters) - alive),
		"killed": story.Count(killed), "numb": story.Text("none"), "alive": story.Count(alive), "believers": story.Count(believers), "belief": story.Count(s.belief(0)),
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
	story.AddOwn(w.Values, s.Story)
	maps.Copy(w.Values, together[slices.ContainsFunc(w.People, func(p story.Person) bool { return p.You && !p.Absent })])
	return w
}

// together has the words for several people at once, by whether the reader is one of them.
var together = map[bool]map[string]story.Value{
	true:  {"they": story.Text("you"), "them": story.Text("you"), "their": story.Text("your"), "themselves": story.Text("yourselves")},
	false: {"they": story.Text("they"), "them": story.Text("them"), "their": story.Text("their"), "themselves": story.Text("themselves")},
}

// speakOf makes those words mean these people, for the rest of the move.
func (s *seat) speakOf(ids ...fd.ID) {
	for name, words := range together[slices.ContainsFunc(ids, func(id fd.ID) bool { return s.person(s.Character(id)).You })] {
		s.teller().Set(name, words)
	}
}

func (s *seat) stage() string { return stages[min(max(s.Secrets.Stage, fd.Beginning), fd.Climax)-1] }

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
	s.past.Since(since, at, func(telling *game.Telling) bool {
		n += story.Is(telling.Choice == "").Number
		return false
	})
	return n
}

// called is what the latest disaster or attempt is called in mid-sentence. It is "" if there is none, or a line now covers it.
func (s *seat) called(at string) string {
	if _, scene := s.past.Latest(at, nil); scene != nil && !s.book.Lined(scene.ID) {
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
