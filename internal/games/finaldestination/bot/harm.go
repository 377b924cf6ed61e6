package bot

import (
	"slices"
	"strings"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/story"
)

// firstMercy is how often a first beat in the Beginning only wounds. Otherwise Death takes any life that a failed roll
// has put within reach, unless things were made safe for it.
const firstMercy = 0.35

// harm picks the consequence that the beat and the way promised. It is nil where the rules' own first move will do.
func (s *seat) harm() game.Move {
	n := len(s.Attempt.Beats) - 1
	told, intended, rng := s.Attempt.Beats[n], s.Secrets.Plot.Intended, s.rng(forHarm, n)
	r := s.teller().Again(string(told.Scene))
	victims := []fd.ID{told.Who, told.Roller, intended}
	if shielded(told) {
		victims = []fd.ID{told.Roller}
	}
	kill := game.Offered(&s.Frame, func(m *fd.Kill) bool { return slices.Contains(victims, m.Who) })
	if kill != nil && !s.madeSafe() && (n > 0 || s.Secrets.Stage > fd.Beginning || rng.Float64() >= firstMercy) {
		return s.kill(kill, r)
	}
	if s.Phase == fd.Breaking && rng.IntN(2) == 0 {
		return nil
	}
	for _, id := range victims {
		injure, ok := game.Find(&s.Frame, func(m *fd.Injure) bool { return m.Who == id })
		if ok && (id != intended || len(s.Character(id).Injuries) < 2) {
			return s.wound(injure.Is, r)
		}
	}
	// Only the Intended could be hurt, and a third injury kills (FD-21).
	switch {
	case kill != nil:
		return s.kill(kill, r)
	case s.Phase == fd.Breaking:
		return nil
	}
	return game.Offered[*fd.InjureGroup](&s.Frame)
}

// shielded reports whether the way that was taken puts the harm on the helper.
func shielded(beat fd.BeatView) bool {
	return slices.ContainsFunc(beat.Ways, func(way fd.Way) bool { return way.ID == beat.Way && way.Shields })
}

// loss is what an injury costs in place of its own score, and the words that say why.
type loss struct {
	score fd.Score
	words string
}

// knockOn spares the last of someone's sight, hearing or speed. Every scene takes it that its people can see, hear and walk (FD-21).
// The words must fit any wound, and promise no future: the next beat may kill.
var knockOn = map[fd.Score]loss{
	fd.Sight:   {fd.Dexterity, "Nothing is quite where {whose} hand expects it."},
	fd.Hearing: {fd.Dexterity, "The worst of it is what it does to {whose} balance."},
	fd.Speed:   {fd.Strength, "Just to keep moving now takes all {whose} strength."},
}

// leftToLose is for an injury to what has been lost already.
var leftToLose = []loss{
	{fd.Dexterity, "On top of the old hurt, it leaves a tremor in both {whose} hands."},
	{fd.Strength, "On top of the old hurt, it takes what was left of {whose} strength."},
	{fd.Smell, "It is one shock too many, and {whose} sense of smell goes out like a light."},
}

// samePlace is for an injury that someone has already.
const samePlace = "It has found the very same place as before."

// wound makes an injury the beat's own.
func (s *seat) wound(injure *fd.Injure, r *story.Reading) game.Move {
	if r == nil {
		return injure
	}
	c, score, why := s.Character(injure.Who), fd.Score(r.Key("score")), ""
	if instead, needed := knockOn[score]; needed && (len(c.Injuries) > 0 || c.Scores.Of(score) == 1) {
		score, why = instead.score, instead.words
	}
	if c.Scores.Of(score) == 0 {
		at := slices.IndexFunc(leftToLose, func(l loss) bool { return c.Scores.Of(l.score) > 0 })
		if at < 0 {
			score, why = injure.Score, "After so much else, it is more than {whose} body can make up for."
		} else {
			score, why = leftToLose[at].score, leftToLose[at].words
		}
	}
	whom, whose := c.Called, c.Called+"’s"
	if s.person(c).You {
		whom, whose = "you", "your"
	}
	injure.Score, why = score, strings.ReplaceAll(why, "{whose}", whose)
	if !s.harmVeiled(r) {
		injure.Injury = name(s.unveiled(r.Key("injury")))
		if slices.ContainsFunc(c.Injuries, func(old fd.Injury) bool { return old.Words == string(injure.Injury) }) {
			why = strings.TrimSpace(samePlace + " " + why)
		}
		injure.Text = story.Passage(strings.TrimSpace(s.unveiled(r.With("who", int(injure.Who)).Key("wound")) + " " + why))
	} else {
		injure.Text = game.Passage("It catches " + whom + ", and how is left off screen.")
	}
	return injure
}

// kill tells a death, and owns up to a ruse.
func (s *seat) kill(kill game.Move, r *story.Reading) game.Move {
	head, victim, beat := kill.Common(), s.Secrets.Plot.Intended, s.Attempt.Beats[len(s.Attempt.Beats)-1]
	if r == nil {
		return kill
	}
	key := "death"
	if beat.Who != victim {
		s.ruse(head, victim, beat)
		if r.Scene.Key("swapped") != "" {
			key = "swapped"
		}
	}
	s.speakOf(game.Without(s.Attempt.Present, func(id fd.ID) bool { return id == victim })...)
	death := s.unveiled(r.With("who", int(victim)).Key(key))
	if death == "" || s.harmVeiled(r) {
		story.Narrate(head, "What happens to "+s.Character(victim).Called+" happens off screen.")
		return kill
	}
	story.Narrate(head, death)
	narrate(head, s.echo(victim))
	return kill
}

// ruse puts the victim in the place of the one who seemed to be in danger, since a beat's death is written for that place.
func (s *seat) ruse(head *game.Head, victim fd.ID, beat fd.BeatView) {
	s.teller().Set("shielded", story.Is(shielded(beat)))
	s.teller().Set("stood", story.Is(slices.Contains(s.Attempt.Held, victim)))
	s.teller().Set("held", story.Is(s.book.Scene(string(beat.Scene)).Key("holds") != ""))
	if r := s.teller().Choose(story.Request{At: atRuse, Given: ints(victim, beat.Who), Again: true}); r != nil {
		r.Tell(head)
		return
	}
	story.Narrate(head, "It lets go of "+s.Character(beat.Who).Called+", and turns on "+s.Character(victim).Called+".")
}

// echo remarks on a last beat that kills someone as the vision did.
func (s *seat) echo(victim fd.ID) *story.Reading {
	attempt := s.source()
	_, foreseen := s.past.Latest(atForeseen, func(t *game.Telling) bool { return t.Who("who") == int(victim) })
	if len(s.Attempt.Beats) < fd.Beats || s.Attempt.NewCourse || attempt == nil || foreseen == nil || foreseen.Key("kind") != attempt.Key("kind") {
		return nil
	}
	same := func(r *story.Reading) bool { return r.Key("kind") == attempt.Key("kind") && !r.Veiled() }
	return s.teller().Choose(story.Request{At: atEcho, Given: ints(victim), Suits: same})
}
