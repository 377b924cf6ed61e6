package finaldestination

import (
	"slices"
	"strconv"

	"vigil/internal/game"
)

// Replay is what a premonition adds to an attempt (FD-22 to FD-26).
type Replay struct {
	// Seers has each one whose premonition the attempt turned out to be. The last is the one in play.
	Seers []ID
	// Informed are the seer and those they warned. Changed have made their one change.
	Informed, Changed []ID
	Clear             []ID
	Meddlers          []ID
	// NewCourse is true once the chain has been broken.
	NewCourse bool
}

// nextSeer is whoever must spend a Premonition now: the killed, then the hurt, then witnesses (FD-22).
func (s *State) nextSeer() *Person {
	dead, hurt := s.toll()
	candidates := slices.Concat(dead, hurt)
	if len(dead) > 0 {
		candidates = append(candidates, s.Attempt.Present...)
	}
	for _, id := range candidates {
		if p := s.person(id); p.Premonitions > 0 {
			return p
		}
	}
	return nil
}

// Rewound undoes an attempt's harm, but not the spent point or what anyone has learned (FD-23).
type Rewound struct {
	Seer ID `json:"seer"`
}

// undoHarm gives everyone the body that they had as the scene was set.
func (s *State) undoHarm() {
	for i, body := range s.Attempt.before {
		p := &s.People[i]
		// A player who left while their character lay dead has left that character too.
		p.Body = body
		if !p.NPC() && s.Player(p.Seat).Away {
			p.Former, p.Seat = p.Seat, game.GM
		}
	}
}

func (e *Rewound) Apply(s *State) {
	a, seer := &s.Attempt, s.person(e.Seer)
	s.undoHarm()
	seer.Premonitions--
	seer.Foresaw = true
	if !seer.NPC() {
		s.mind(seer.Seat).Premonitions = true
	}
	a.Script, a.Beats, a.At, a.Reached = a.Beats, nil, 0, 0
	a.Replay = Replay{Seers: game.With(a.Seers, e.Seer), Informed: []ID{e.Seer}, Meddlers: a.Meddlers}
}

func (e *Rewound) Tell(s *State, story *game.Story) {
	seer, name := s.person(e.Seer), s.name(e.Seer)
	story.Say(game.StyleShock, name+" gasps. Nothing has moved. It has not happened yet.")
	if !seer.NPC() && !s.knows(seer.Seat).Premonitions {
		left := "none"
		if seer.Premonitions > 1 {
			left = strconv.Itoa(seer.Premonitions - 1)
		}
		text := "You have Premonitions, and you have just spent one. You have " + left + " left."
		story.Add(game.Only(seer.Seat), game.Entry{Style: game.StyleShock, Text: text})
	}
	story.Change("Only "+name+" has seen it. Anyone else who tries to change it, unwarned, will pay.", "Only "+name+" has seen it", "")
}

// BeatRecalled brings round a beat that was foreseen.
type BeatRecalled struct {
	Danger Danger `json:"danger"`
	At     int    `json:"at"`
}

func (e *BeatRecalled) Apply(s *State) {
	a := &s.Attempt
	a.At, a.Reached, a.Held = e.At, e.At, nil
	a.Beats = game.With(a.Beats, Beat{Danger: e.Danger, At: e.At})
	s.enter(Foreseeing)
}

func (e *BeatRecalled) Tell(s *State, story *game.Story) {
	lead := "Again: "
	if slices.ContainsFunc(s.Attempt.Clear, func(id ID) bool { return s.features(&e.Danger, id) }) { // Its words put them where they no longer are.
		lead += "in the vision, this came next. "
	}
	narrate(story, game.Everyone, lead+string(e.Danger.Words))
}

// features reports whether a beat was about someone: the one in danger, or a player who was singled out to help.
func (s *State) features(danger *Danger, id ID) bool {
	return id == danger.Who || len(danger.Barred) > 0 && played(s.person(id)) && !slices.Contains(danger.Barred, id)
}

var (
	errUninformed = game.Conflict("not_informed", "You have neither seen this nor been warned.")
	errChanged    = game.Conflict("already_changed", "You have made your one change.")
	errSeerOnly   = game.Conflict("not_the_seer", "Only the one who saw it can warn anyone.")
	errInformed   = game.Conflict("already_informed", "They already know what is coming.")
	errConfirm    = game.Invalid("needs_confirmation", "This fails, and so will every later roll of your character’s. Confirm it if you mean it.")
)

// mayChange checks that someone can still act on the vision in this beat (FD-25).
func (s *State) mayChange(p *Person) *game.Refusal {
	switch a := &s.Attempt; {
	case !slices.Contains(a.Informed, p.ID):
		return errUninformed
	case slices.Contains(a.Changed, p.ID):
		return errChanged
	case slices.Contains(a.Held, p.ID):
		return errHeld
	case p.Cursed:
		return errCursed
	}
	return nil
}

var errCursed = game.Conflict("cursed", "Nothing that you try can succeed any more.")

func (s *State) changer(seat game.Seat, who ID) *game.Refusal {
	p, refusal := s.actor(seat, who, Foreseeing)
	if refusal != nil {
		return refusal
	}
	return s.mayChange(p)
}

// Repeat plays a beat that nobody has broken: the same result, and the same harm for whoever is still in
// its way (FD-24). Only a pass by someone who has since acted without cause comes out otherwise.
type Repeat struct{ game.Head }

// Check is FD-24.
func (*Repeat) Check(s *State, seat game.Seat) *game.Refusal { return s.deathMay(seat, Foreseeing) }

func (*Repeat) Play(d *draft) {
	s := d.State
	a := &s.Attempt
	before := a.Script[len(a.Beats)-1]
	if roller := s.person(before.Check.Who); roller.Cursed && before.Check.Passed && before.Check.Why != Defused && s.inReach(roller.ID) { // FD-26
		resolve(d, Check{Who: roller.ID, Score: before.Skill, Why: Cursed})
		return
	}
	d.Emit(&BeatRolled{Check: Check{Who: before.Check.Who, Score: before.Skill, Passed: before.Check.Passed, Why: Repeated}})
	for _, w := range before.Wounds {
		if s.inReach(w.Who) && (w.Score == "" && w.Who == a.intended() || s.person(w.Who).canLose(w.Score)) {
			inflict(d, w)
		} else if slices.Contains(a.Clear, w.Who) {
			d.Emit(&game.Narrated{Seat: game.GM, Text: s.missed(w.Who)})
		}
	}
	endBeat(d)
}

// missed says that harm has come for someone who got clear. The story speaks to a player who is alone.
func (s *State) missed(id ID) game.Prose {
	you := func(id ID) bool { return len(s.Players) == 1 && !s.person(id).NPC() }
	text := "But this time " + s.name(id) + " is not there"
	if you(id) {
		text = "But this time you are not there"
	}
	// The one who seemed to be in danger still is, and has to be accounted for.
	switch seemed := s.Attempt.beat().Who; {
	case !s.inReach(seemed):
	case you(seemed):
		text += ", and it has no use for you"
	default:
		text += ", and it has no use for " + s.name(seemed)
	}
	return game.Prose(text + ".")
}

// Reroll is Death's ruling that the situation differs, so that the beat is rolled afresh (FD-24).
type Reroll struct{ game.Head }

// Check is FD-24.
func (*Reroll) Check(s *State, seat game.Seat) *game.Refusal {
	refusal := s.deathMay(seat, Foreseeing)
	if refusal == nil && !s.inReach(s.Attempt.beat().Who) {
		return errIsClear
	}
	return refusal
}

func (*Reroll) Play(d *draft) {
	d.Emit(&BeatTold{Danger: d.State.Attempt.beat().Danger, At: d.Now, Afresh: true})
}

// Meddle tries to change events with neither vision nor warning (FD-26).
type Meddle struct {
	game.Head
	Confirm bool `json:"confirm"`
}

// Check is FD-26.
func (m *Meddle) Check(s *State, seat game.Seat) *game.Refusal {
	switch p, refusal := s.actor(seat, 0, Foreseeing); {
	case refusal != nil:
		return refusal
	case !slices.Contains(s.Attempt.Present, p.ID):
		return errNotThere
	case slices.Contains(s.Attempt.Informed, p.ID):
		return errInformed
	case p.Cursed:
		return errCursed
	case !m.Confirm:
		return errConfirm
	}
	return nil
}

func (*Meddle) Play(d *draft) { d.Emit(&Meddled{Who: mover(d, 0).ID}) }

// Meddled curses someone.
type Meddled struct {
	Who ID `json:"who"`
}

func (e *Meddled) Apply(s *State) {
	s.person(e.Who).Cursed, s.Attempt.Meddlers = true, game.With(s.Attempt.Meddlers, e.Who)
}

func (e *Meddled) Tell(s *State, story *game.Story) {
	story.Say(game.StyleLoss, s.name(e.Who)+" acts on something that they cannot know. Death notices. Every roll of theirs will fail from now on.")
}
