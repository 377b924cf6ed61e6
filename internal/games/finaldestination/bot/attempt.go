package bot

import (
	"cmp"
	"slices"
	"strings"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/story"
)

// riposteGap is how many attempts go by between two ripostes.
const riposteGap = 2

// attempt is Death's move once the scene is set.
func (s *seat) attempt() game.Move {
	if answer := firstOf(s.answer, s.forestalled, s.broken); answer != nil || len(s.Moves) == 0 {
		return answer
	}
	switch s.Phase {
	case fd.Watching:
		return s.senses()
	case fd.Telling:
		return firstOf(s.unaware, s.payoff, s.riposte, s.latecomer, s.nextVictim, s.beat)
	case fd.Acting:
		return s.help()
	case fd.Harming, fd.Breaking:
		return firstOf(s.harm, s.first)
	case fd.Foreseeing:
		// An NPC who is the seer does what a player would.
		if seer := s.Attempt.Informed[0]; s.timeToGo(seer) {
			return cmp.Or(game.Offered(&s.Frame, func(m *fd.GetClear) bool { return m.Who == seer && m.With == s.victim(seer) }), s.first())
		}
		return s.first()
	default:
		return s.aftermath()
	}
}

// unanswered reports whether a way has been rolled, and the story has not said what came of it.
func (s *seat) unanswered() bool {
	n := len(s.Attempt.Beats)
	if n == 0 || s.Attempt.Beats[n-1].Way == "" {
		return false
	}
	beat := s.Attempt.Beats[n-1]
	telling, _ := s.past.Latest(atBeat, func(t *game.Telling) bool { return t.Scene == beat.Scene })
	return telling != nil && telling.Choice == "" && s.book.Scene(string(beat.Scene)).Answers(string(beat.Way))
}

// answer tells what came of the way that was taken.
func (s *seat) answer() game.Move {
	if !s.unanswered() {
		return nil
	}
	beat, move, result := s.Attempt.Beats[len(s.Attempt.Beats)-1], &game.Tell{}, failed
	if beat.Passed {
		result = passed
	}
	s.speakOf(beat.Roller, beat.Who)
	if r := s.teller().Again(string(beat.Scene)); r != nil && r.With("actor", int(beat.Roller)).Answer(&move.Head, string(beat.Way), result) {
		move.Text = game.Passage(readerFirst(string(move.Text), s.Character(beat.Roller).Called))
		return move
	}
	return nil
}

// readerFirst turns a sentence that opens “Ann and you” into one that opens “You and Ann”.
func readerFirst(text, helper string) string {
	if rest, found := strings.CutPrefix(text, helper+" and you "); found {
		return "You and " + helper + " " + rest
	}
	return strings.ReplaceAll(text, ". "+helper+" and you ", ". You and "+helper+" ")
}

// forestalled tells how a beat that needed no roll came to nothing.
func (s *seat) forestalled() game.Move {
	beat := s.LatestBeat()
	if beat == nil || !beat.Defused || !s.Errands.Planned(fd.MakeSafe, beat.Who) || s.now(atForestall) > 0 {
		return nil
	}
	return tell(s.choose(atForestall, beat.Who))
}

// broken tells how the chain was broken.
func (s *seat) broken() game.Move {
	if !s.Attempt.NewCourse || s.now(atBreak) > 0 || s.LatestBeat().Roller == 0 || s.LatestBeat().Way != "" {
		return nil
	}
	return tell(s.choose(atBreak, s.LatestBeat().Roller))
}

// opening reports whether an attempt's chain has yet to start, and nothing has been told at a moment.
func (s *seat) opening(at string) bool {
	return len(s.Attempt.Beats)+len(s.Attempt.Foreseen) == 0 && s.now(at) == 0
}

// unaware answers the players' failed Sense rolls. One that is passed is answered by what it shows.
func (s *seat) unaware() game.Move {
	var names []string
	sense, numb := s.sense(), true
	for _, id := range s.people(played) {
		if slices.Contains(s.Attempt.Present, id) && !slices.Contains(s.Attempt.Alert, id) {
			names = append(names, s.Character(id).Called)
			numb = numb && s.Character(id).Scores.Of(sense) == 0
		}
	}
	if len(names) == 0 || !s.opening(atUnaware) {
		return nil
	}
	if s.Alone {
		names = []string{"you"}
	}
	if numb {
		s.teller().Set("numb", story.Text(string(sense)))
	}
	s.teller().Set("sense", story.Text(string(sense)))
	s.teller().Set("unaware", story.Text(game.List(names)))
	return tell(s.choose(atUnaware))
}

// riposte shows that Death has seen the plan that was made for its victim. It does not labour the point: an attempt
// that has one is followed by some that have none. With several victims it may never turn on the guard or the bait, and
// so does not say that it will.
func (s *seat) riposte() game.Move {
	if kind := s.plan().Kind; len(s.Secrets.Plot.Targets) > 1 && (kind == fd.Guard || kind == fd.Bait) {
		return nil
	}
	if plan := s.plan(); plan.IsPlan() && s.opening(atRiposte) && s.inReach(plan.Who) && s.count(atRiposte, len(s.Past)-riposteGap) == 0 {
		return tell(s.choose(atRiposte, plan.Who, plan.For))
	}
	return nil
}

func (s *seat) payoff() game.Move {
	if s.Secrets.Plot.Edge == 0 || s.count(atPayoff, 0) > 0 || len(s.Attempt.Beats) > 0 {
		return nil
	}
	return tell(s.choose(atPayoff))
}

// latecomer brings the players who were elsewhere in time for the second beat, so that nobody only watches. Nobody
// comes for someone who has been to the mortuary.
func (s *seat) latecomer() game.Move {
	if len(s.Attempt.Beats) == 0 || s.Errands.Choice(s.Secrets.Plot.Intended).Kind == consult {
		return nil
	}
	return game.Offered(&s.Frame, func(m *fd.Arrive) bool { return played(s.Character(m.Who)) })
}

// nextVictim moves on in time for each target to have a beat. In the Climax the last of them has all that are left.
func (s *seat) nextVictim() game.Move {
	plot, told := s.Secrets.Plot, len(s.Attempt.Beats)
	at := slices.Index(plot.Targets, plot.Intended)
	if told < fd.Beats-(len(plot.Targets)-1-at) && (plot.Stage != fd.Climax || told <= at) {
		return nil
	}
	return game.Offered[*fd.NextVictim](&s.Frame)
}

// link is the scene for the next beat: the chain's own or, once that is broken, one that nobody has seen. It may be nil.
func (s *seat) link(who fd.ID) *story.Reading {
	plot, n := s.Secrets.Plot, len(s.Attempt.Beats)
	attempt := string(plot.Scene)
	best := func(among []*story.Scene, again bool) *story.Reading {
		usable := func(r *story.Reading) bool { return s.allowed(r.Scene) }
		return s.teller().Choose(story.Request{At: atBeat, Given: ints(who, who), Among: among, Again: again, Suits: usable})
	}
	var r *story.Reading
	switch {
	case n >= len(s.rigged()):
	case s.Attempt.NewCourse:
		r = best(slices.DeleteFunc(s.links(attempt, 0), func(beat *story.Scene) bool { return slices.Contains(plot.Chain, game.Word(beat.ID)) }), false)
	default:
		r = cmp.Or(best(s.links(attempt, n+1), true), s.read(plot.Chain[n], who, who))
	}
	if r == nil {
		r = best(s.of(atBeat, ""), false)
	}
	return r
}

func (s *seat) beat() game.Move {
	n, move := len(s.Attempt.Beats), &fd.TellBeat{Danger: s.endangered()}
	move.Skill = fd.Skills[n]
	r := s.link(move.Who)
	if r != nil && len(move.Exposed) > 0 && r.Key("holds") != "" { // It could not let go of one to take the other.
		move.Danger = fd.Danger{Who: move.Exposed[0], Skill: move.Skill}
		r = s.link(move.Who)
	}
	return s.worded(move, r)
}

// worded gives a beat the words and ways of a scene, which may be nil.
func (s *seat) worded(move *fd.TellBeat, r *story.Reading) *fd.TellBeat {
	if r != nil {
		move.Scene, move.Veiled, move.Ways = game.Word(r.Scene.ID), r.Veiled(), ways(r)
		move.Skill, move.Words = move.Ways[0].Skill, story.Passage(r.Note(&move.Head))
	}
	// A room that was made safe takes out the first danger to the one it was made safe for.
	move.Defused = s.madeSafe() && move.Who == s.Secrets.Plot.Intended
	if !move.Defused {
		s.place(move)
	}
	return move
}

// madeSafe reports whether the Intended is still owed a danger that comes to nothing.
func (s *seat) madeSafe() bool {
	intended := s.Secrets.Plot.Intended
	spent := slices.ContainsFunc(s.Attempt.Beats, func(beat fd.BeatView) bool { return beat.Defused })
	return s.Errands.Planned(fd.MakeSafe, intended) && !spent && !s.Character(intended).Cursed
}

func ways(r *story.Reading) (ways []fd.Way) {
	for _, o := range r.Choices() {
		ways = append(ways, fd.Way{
			ID: game.Word(o.ID), Label: line(o.Label), Price: line(o.Price), Skill: fd.Score(o.Key("skill")), For: game.Word(o.Key("for")),
			Thing: name(o.Key("thing")), Hard: o.Key("odds") != "", Shields: o.Key("risk") != "",
		})
	}
	return ways
}

// help has the believer with the best chance act where no player could. Where a player could, and held back, nobody moves.
func (s *seat) help() game.Move {
	acts := game.All[*fd.Act](&s.Frame)
	held := slices.ContainsFunc(s.Attempt.Held, func(id fd.ID) bool { return played(s.Character(id)) })
	if len(acts) == 0 || held && len(s.Attempt.Beats[len(s.Attempt.Beats)-1].Ways) > 0 {
		return &fd.CallTime{}
	}
	return slices.MaxFunc(acts, func(a, b game.Listed[*fd.Act]) int { return cmp.Compare(s.chance(a.Is.Who), s.chance(b.Is.Who)) }).Is
}

// aftermath puts on the board those who were seen in danger, and names nobody.
func (s *seat) aftermath() game.Move {
	move := &fd.Aftermath{Linger: s.Secrets.Stage == fd.Climax}
	for _, beat := range slices.Concat(s.Attempt.Foreseen, s.Attempt.Beats) {
		move.Among = append(move.Among, beat.Who)
	}
	return move
}
