package bot

import (
	"slices"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/story"
)

// elsewhereRates is the chance, by beat, that the one in danger is not the Intended.
var elsewhereRates = [fd.Beats]float64{0.6, 0.25, 0.2}

// turnedAsideRates is the same chance, once there is a plan for the Intended.
var turnedAsideRates = [fd.Beats]float64{0.7, 0.7, 0.25}

func (s *seat) inReach(id fd.ID) bool {
	return s.Character(id).Alive && slices.Contains(s.Attempt.Present, id) && !slices.Contains(s.Attempt.Clear, id)
}

// endangered picks whom the next beat seems to be after.
func (s *seat) endangered() fd.Danger {
	plot, n := s.Secrets.Plot, len(s.Attempt.Beats)
	rng, last := s.rng(forBeat, n), n == fd.Beats-1
	others := s.people(func(c *fd.CharacterView) bool { return s.inReach(c.ID) && c.ID != plot.Intended })
	players := s.passedOver(others)
	for _, among := range [][]fd.ID{s.paysForPlan(players), players, s.paysForPlan(others)} {
		if len(among) > 0 {
			return fd.Danger{Who: pick(rng, among)}
		}
	}
	elsewhere := elsewhereRates[n]
	if s.plan().IsPlan() {
		elsewhere = turnedAsideRates[n]
	}
	// The Intended is in plain danger at least once, and each of several victims in their turn.
	shown := slices.ContainsFunc(s.Attempt.Beats, func(beat fd.BeatView) bool { return beat.Who == plot.Intended })
	// A plan that takes away one beat leaves the Intended another to face.
	spent := n == fd.Beats-2 && !shown && (s.plan().Kind == fd.Bait || s.plan().Kind == fd.MakeSafe)
	if spent || last && (!shown || plot.Stage == fd.Beginning || plot.Stage == fd.Climax) || len(plot.Targets) > 1 && (n > 0 || plot.Stage == fd.Climax) {
		elsewhere = 0
	}
	safe := !s.inReach(plot.Intended)
	if len(others) == 0 || !safe && rng.Float64() >= elsewhere {
		return fd.Danger{Who: plot.Intended}
	}
	danger := fd.Danger{Who: pick(rng, others)}
	// A ruse needs a victim whom nobody is watching over.
	if !safe && !s.plan().IsPlan() && (last || plot.Stage > fd.Beginning) {
		danger.Exposed = []fd.ID{plot.Intended}
	}
	return danger
}

// passedOver lists the players on whom Death turns in the first and last beats of a Climax that is for none of them, as a
// scenario's can be. It cannot kill them out of turn, but it can maim them (FD-2).
func (s *seat) passedOver(others []fd.ID) []fd.ID {
	plot, isPlayer := s.Secrets.Plot, func(id fd.ID) bool { return played(s.Character(id)) }
	if n := len(s.Attempt.Beats); plot.Stage != fd.Climax || n > 0 && n < fd.Beats-1 || slices.ContainsFunc(plot.Targets, isPlayer) {
		return nil
	}
	return game.Without(others, func(id fd.ID) bool { return !isPlayer(id) })
}

// paysForPlan lists those on whom Death may turn in the next beat, in answer to a plan for its victim. It starts with
// the guard, or with those who came to the refuge, and it ends by taking the bait.
func (s *seat) paysForPlan(others []fd.ID) []fd.ID {
	plan, n := s.plan(), len(s.Attempt.Beats)
	first := n == 0 && len(s.Secrets.Plot.Targets) < fd.Beats
	return game.Without(others, func(id fd.ID) bool {
		switch plan.Kind {
		case fd.Guard:
			return !first || id != plan.Who
		case fd.Refuge:
			return !first || !s.Character(id).Believes
		case fd.Bait:
			return n < fd.Beats-1 || id != plan.Who
		}
		return true
	})
}

// place leaves a beat to one of the players, and has the rest too far off to help (FD-16). That is the guard of the one
// in danger, or else each in turn, so that a group shares the acting and is no safer for its size.
func (s *seat) place(beat *fd.TellBeat) {
	helpers := s.people(func(c *fd.CharacterView) bool {
		able := slices.ContainsFunc(beat.Ways, func(way fd.Way) bool { return way.For != fd.ForSelf && c.Scores.Of(way.Skill) > 0 })
		return played(c) && able && !c.Cursed && s.inReach(c.ID) && c.ID != beat.Who
	})
	if len(helpers) < 2 {
		return
	}
	nearest := helpers[(len(s.Past)+len(s.Attempt.Beats))%len(helpers)]
	for _, errand := range s.Errands.Chosen {
		if errand.Kind == fd.Guard && errand.For == beat.Who && slices.Contains(helpers, errand.Who) {
			nearest = errand.Who
		}
	}
	beat.Barred = game.Without(helpers, func(id fd.ID) bool { return id == nearest })
	beat.Words = story.Passage(string(beat.Words) + " " + s.Character(nearest).Called + " is nearest.")
}
