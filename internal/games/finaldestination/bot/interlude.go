package bot

import (
	"cmp"
	"slices"
	"strings"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/story"
)

const (
	// thinCast is the size below which someone new slips outside the pattern.
	thinCast = 3
	// shortestCrescendo is long enough for plans to tell.
	shortestCrescendo = 3
)

// interlude is the time between attempts: what the last one left, a scene or two, one errand for each player, what
// comes of it, and the next plot.
func (s *seat) interlude() game.Move {
	if _, asked := s.first().(*fd.Answer); asked {
		return s.verdict()
	}
	if s.Secrets.Plot == nil && s.attemptsIn(fd.Climax) > 0 {
		return s.epilogue()
	}
	switch s.first().(type) {
	case nil:
		return s.replan()
	case *fd.GiveSign, *fd.SetScene:
		return s.open()
	case *fd.Advance, *fd.Conceive:
	default:
		return s.first()
	}
	if len(s.Errands.Offered) > 0 {
		return firstOf(s.welcome, s.outcomes, s.lastDay, s.conceive)
	}
	return firstOf(s.tally, s.reckoning, s.judgement, s.advance, s.days, s.errands, s.lastDay, s.conceive)
}

// days are the scenes that come before the errands.
func (s *seat) days() game.Move {
	if s.Secrets.Stage == fd.Climax {
		return firstOf(s.welcome, s.upshot, s.scar)
	}
	return firstOf(s.turn, s.welcome, s.newcomer, s.upshot, s.scar, s.meanwhile, s.due)
}

// lastDay leads straight into the Climax. It comes after the errands, which can take days.
func (s *seat) lastDay() game.Move {
	if s.Secrets.Stage != fd.Climax {
		return nil
	}
	return firstOf(s.meanwhile, s.turn, s.gamble)
}

// verdict leaves a theory to the attempts that follow. One in a player's own words cannot be tested (FD-4).
func (s *seat) verdict() game.Move {
	return game.Offered(&s.Frame, func(m *fd.Answer) bool {
		return m.Verdict == fd.Staked || m.Verdict == fd.Silence && game.Offered(&s.Frame, func(m *fd.Answer) bool { return m.Verdict == fd.Staked }) == nil
	})
}

// now is how many scenes have been told at a moment since the last attempt.
func (s *seat) now(at string) int { return s.count(at, len(s.Past)) }

// toll is the moment that follows the last attempt, and whom it is about.
func (s *seat) toll() (at string, about []fd.ID) {
	if len(s.Past) == 0 {
		return atEscape, nil
	}
	if dead := s.Past[len(s.Past)-1].Dead; len(dead) > 0 {
		return atMourning, dead
	}
	if hurt := s.Past[len(s.Past)-1].Hurt; len(hurt) > 0 {
		return atEscape, hurt[len(hurt)-1:]
	}
	if s.solved() { // Everyone knows who has been let off.
		return atEscape, []fd.ID{s.Plots[len(s.Plots)-1].Intended}
	}
	if telling, _ := s.past.Latest(atBeat, nil); telling != nil && telling.Tick == len(s.Past)-1 {
		about = []fd.ID{fd.ID(telling.Who("who"))}
	}
	return atEscape, about
}

// tally says that the last attempt was for more than one, which the board shows too. It gives their names only once the
// order is proved, when they are no secret (FD-20).
func (s *seat) tally() game.Move {
	if len(s.Past) == 0 || !s.Past[len(s.Past)-1].Several || s.now(atTally) > 0 {
		return nil
	}
	if plot := s.Plots[len(s.Plots)-1]; s.solved() {
		var names []string
		for _, id := range plot.Targets[:slices.Index(plot.Targets, plot.Intended)+1] {
			name := s.Character(id).Called
			if s.person(s.Character(id)).You {
				name = "you"
			}
			names = append(names, name)
		}
		last := len(names) - 1
		s.teller().Set("sought", story.Text(strings.Join(names[:last], ", then ")+" and then "+names[last]))
	}
	return tell(s.choose(atTally))
}

// reckoning mourns each of the dead, or else counts the cost of an escape.
func (s *seat) reckoning() game.Move {
	at, about := s.toll()
	if n := s.now(at); n < len(about) && s.now(atMeanwhile) == 0 && len(s.people(played)) > 0 {
		return tell(cmp.Or(s.owed(at), s.chooseNew(at, about[n])))
	}
	return nil
}

// owed is a scene that must be told of whoever was known to be next, and has escaped. It may be nil.
func (s *seat) owed(at string) *story.Reading {
	due, _ := s.past.Since(len(s.Past)-1, atDue, func(t *game.Telling) bool { return t.Tick == len(s.Past)-1 })
	if due == nil || at != atEscape {
		return nil
	}
	return s.teller().Choose(story.Request{At: at, Given: []int{due.Who("who")}, Suits: func(r *story.Reading) bool { return r.Scene.Must() }})
}

func (s *seat) judgement() game.Move {
	if s.Theory.Tested != fd.Proved && s.Theory.Tested != fd.Disproved || s.now(atVerdict) > 0 {
		return nil
	}
	s.teller().Set("theory", story.Text(string(s.Theory.Tested)))
	return tell(s.chooseSpread(atVerdict))
}

// advance moves the story on when the rules suggest it, but holds the Climax until it can reach a player. A scenario
// goes there early if it would otherwise have to repeat itself.
func (s *seat) advance() game.Move {
	if s.onlyClimaxLeft() {
		return &fd.Advance{To: game.Word(stages[len(stages)-1])}
	}
	move, due := s.first().(*fd.Advance)
	if !due || s.Secrets.Stage == fd.Crescendo && (s.attemptsIn(fd.Crescendo) < shortestCrescendo || s.playersOutOfReach()) {
		return nil
	}
	return move
}

// playersOutOfReach reports whether the first player's turn is further off than one attempt can go (FD-20). Each attempt
// brings it nearer.
func (s *seat) playersOutOfReach() bool {
	return slices.IndexFunc(s.Pattern.Queue, func(id fd.ID) bool { return played(s.Character(id)) }) >= fd.Beats
}

// onlyClimaxLeft reports whether a pack that stands alone has a Climax, and no other attempt left to tell.
func (s *seat) onlyClimaxLeft() bool {
	if !s.book.Alone || len(s.Past) == 0 || s.Secrets.Stage >= fd.Climax || len(s.people(anyone)) == 0 {
		return false
	}
	left := func(climax bool) bool {
		suits := func(a *story.Scene) bool { return !a.Spare && (a.Key("stage") == stages[len(stages)-1]) == climax }
		return len(s.tellable(suits, false, 1)) > 0
	}
	return left(true) && !left(false)
}

func (s *seat) turn() game.Move {
	if s.attemptsIn(s.Secrets.Stage) > 0 || s.now(atTurn) > 0 {
		return nil
	}
	return tell(s.chooseSpread(atTurn))
}

func (s *seat) newcomer() game.Move {
	if len(s.people(anyone)) >= thinCast || s.Secrets.Stage >= fd.Climax {
		return nil
	}
	return s.survivor()
}

// welcome gives a scene to each who has joined the order since the First Vision.
func (s *seat) welcome() game.Move {
	for _, id := range s.people(func(c *fd.CharacterView) bool { return !s.spared(c.ID) && !s.toldOf(atNewcomer, c.ID) }) {
		if scene := tell(s.choose(atNewcomer, id)); scene != nil {
			return scene
		}
	}
	return nil
}

// upshot tells what came of one choice that a player made in ordinary life. One that must be told, such as a
// bereavement, comes first, whoever's it is.
func (s *seat) upshot() game.Move {
	if s.now(atUpshot)+s.now(atLife)+s.now(atCoda) > 0 {
		return nil
	}
	for _, suits := range []func(*story.Reading) bool{func(r *story.Reading) bool { return r.Scene.Must() }, nil} {
		for _, id := range s.people(played) {
			if upshot := tell(s.teller().Choose(story.Request{At: atUpshot, Given: ints(id), Suits: suits})); upshot != nil {
				return upshot
			}
		}
	}
	return nil
}

// scar shows one person living with an injury from before the last attempt. Each has one such scene.
func (s *seat) scar() game.Move {
	if len(s.Past) == 0 || s.now(atScar)+s.now(atUpshot) > 0 {
		return nil
	}
	for _, id := range s.people(func(c *fd.CharacterView) bool { return len(c.Injuries) > 0 }) {
		if s.toldOf(atScar, id) || slices.Contains(s.Past[len(s.Past)-1].Hurt, id) {
			continue
		}
		if scar := tell(s.choose(atScar, id)); scar != nil {
			return scar
		}
	}
	return nil
}

// toldOf reports whether someone has been the “who” of a scene at a moment.
func (s *seat) toldOf(at string, id fd.ID) bool {
	told, _ := s.past.Latest(at, func(t *game.Telling) bool { return t.Who("who") == int(id) })
	return told != nil
}

// meanwhile tells one scene, and a second if nobody is being mourned or is known to be next.
func (s *seat) meanwhile() game.Move {
	told, begun := s.now(atMeanwhile), s.now(atDue) > 0 || s.Secrets.Stage == fd.Climax && s.now(atTurn)+s.now(atGamble) > 0
	if begun || told > 1 || told > 0 && (s.now(atMourning) > 0 || s.waiting() != nil) {
		return nil
	}
	return tell(s.chooseNew(atMeanwhile))
}

// waiting is a new scene for whoever the proved order puts next, or nil. The last day has scenes of its own.
func (s *seat) waiting() *story.Reading {
	if !s.solved() || s.Theory.Next == 0 || s.Secrets.Stage == fd.Climax || s.now(atDue) > 0 {
		return nil
	}
	fresh := func(r *story.Reading) bool { return (s.isNew(r.Scene) || s.book.Alone) && s.knewTheDead(r) }
	return s.teller().Choose(story.Request{At: atDue, Given: ints(s.Theory.Next), Suits: fresh})
}

func (s *seat) due() game.Move { return tell(s.waiting()) }

// asked is the company that the players have chosen for whoever is next, or "".
func (s *seat) asked() string {
	told, _ := s.past.Since(len(s.Past), atDue, func(t *game.Telling) bool { return t.Tick == len(s.Past) && t.Choice != "" })
	if told == nil {
		return ""
	}
	if choice := s.choice(told.Scene, told.Choice); choice != nil {
		return choice.Written("company")
	}
	return ""
}

func (s *seat) gamble() game.Move {
	if s.count(atGamble, 0) > 0 {
		return nil
	}
	return tell(s.choose(atGamble))
}

// epilogue lets the Climax die away, mourns those whom it took, gives each survivor a coda, the players' characters
// last, and ends on a sting.
func (s *seat) epilogue() game.Move {
	if len(s.people(anyone)) > 0 && s.now(atLull)+s.now(atMourning)+s.now(atCoda) == 0 {
		if lull := tell(s.choose(atLull)); lull != nil {
			return lull
		}
	}
	if tally := s.tally(); tally != nil {
		return tally
	}
	if at, lost := s.toll(); at == atMourning && s.now(at) < len(lost) && s.now(atCoda) == 0 {
		plain := func(r *story.Reading) bool { return len(r.Scene.Choices) == 0 }
		if mourning := tell(s.teller().Choose(story.Request{At: at, Given: ints(lost[s.now(at)]), Suits: plain})); mourning != nil {
			return mourning
		}
	}
	if upshot := s.upshot(); upshot != nil {
		return upshot
	}
	if s.count(atGamble, 0) > 0 && s.now(atTruth)+s.now(atCoda) == 0 && len(s.people(anyone)) > 0 {
		if truth := tell(s.choose(atTruth)); truth != nil {
			return truth
		}
	}
	for _, id := range slices.Concat(s.people(npc), s.people(played)) {
		if s.toldOf(atCoda, id) {
			continue
		}
		if coda := tell(s.choose(atCoda, id)); coda != nil {
			return coda
		}
	}
	end := &fd.Advance{To: "epilogue"}
	narrate(&end.Head, s.choose(atSting))
	return end
}
