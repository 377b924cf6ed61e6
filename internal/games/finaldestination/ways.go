package finaldestination

import (
	"cmp"
	"fmt"
	"slices"

	"vigil/internal/dice"
	"vigil/internal/game"
)

// Way is one way to meet a beat (FD-H1).
type Way struct {
	ID    game.Word `json:"id"`
	Label game.Line `json:"label"`
	Price game.Line `json:"price,omitempty"`
	Skill Score     `json:"skill"`
	// For keeps it to helpers, or to the one in danger. Left out, it is open to both.
	For game.Word `json:"for,omitempty" enum:"helper,self"`
	// Thing makes the roll normal for whoever watched that thing. Otherwise Hard makes it difficult for all.
	Thing game.Name `json:"thing,omitempty"`
	Hard  bool      `json:"hard,omitempty"`
	// Shields promises that a failure harms the helper, and not the one in danger. It is for Death to make that true.
	Shields bool `json:"shields,omitempty"`
}

// Whom a way can be kept to.
const (
	ForHelper game.Word = "helper"
	ForSelf   game.Word = "self"
)

var (
	errBadWays = game.Invalid("bad_ways", fmt.Sprintf("A beat has up to %d ways, each with an id of its own, a label and a Skill, and for a helper, for self or for both.", game.MaxDeeds))
	errNoWay   = game.Conflict("no_way", "That way is not open to whoever would roll.")
	errNoCall  = game.Conflict("cannot_call", "In a beat that has ways, a player can call on someone whom nobody plays.")
)

func checkWays(ways []Way) *game.Refusal {
	for i, way := range ways {
		twice := slices.ContainsFunc(ways[:i], func(other Way) bool { return other.ID == way.ID })
		if i == game.MaxDeeds || twice || way.ID == "" || way.Label == "" || !slices.Contains(Skills, way.Skill) ||
			!slices.Contains([]game.Word{"", ForHelper, ForSelf}, way.For) {
			return errBadWays
		}
	}
	return nil
}

// ways lists those that someone could take in the beat in play. A beat that was told with none has the author's one.
func (s *State) ways(p *Person) []Way {
	beat := s.Attempt.beat()
	ways, others := beat.Ways, ForSelf
	if len(ways) == 0 {
		ways = []Way{{Skill: beat.Skill}}
	}
	if p.ID == beat.Who {
		others = ForHelper
	}
	return game.Without(ways, func(way Way) bool { return way.For == others || p.dots(way.Skill) == 0 })
}

// way finds one that someone could take or, with no id, their best.
func (s *State) way(p *Person, id game.Word) (best Way, found bool) {
	for _, way := range s.ways(p) {
		if way.ID == id || id == "" && (!found || s.chance(p, way).Chance > s.chance(p, best).Chance) {
			best, found = way, true
		}
	}
	return best, found
}

// difficult is FD-16 and FD-17, as ways, plans and the gamble change them (FD-H1, FD-H5, FD-H6).
func (s *State) difficult(p *Person, way Way) bool {
	a := &s.Attempt
	who := a.beat().Who
	switch {
	case a.Edge != 0 && (played(p) || played(s.person(who))):
		return a.Edge < 0
	case a.NewCourse:
		return true
	case a.watched(p.ID, way), s.prepared(p, who):
		return false
	}
	return way.Hard || p.ID == who || !a.alert(p.ID)
}

// prepared reports whether a plan eases someone's roll for the one in danger (FD-H5).
func (s *State) prepared(p *Person, who ID) bool {
	if p.ID == who {
		return s.Errands.Planned(Refuge, who)
	}
	errand := s.Errands.Choice(p.ID)
	return errand.Kind == Guard && errand.For == who
}

// watched reports whether someone had their eye on the thing that a way uses.
func (a *Attempt) watched(who ID, way Way) bool {
	watch := a.watch(who)
	return way.Thing != "" && watch != nil && game.Same(watch.Thing, way.Thing)
}

// chance is the odds of someone's roll in the beat in play.
func (s *State) chance(p *Person, way Way) ChanceView {
	count, difficult := p.dots(way.Skill), s.difficult(p, way)
	if p.Cursed {
		count = 0
	}
	odds := dice.Check(count, difficult)
	return ChanceView{Dice: count, Difficult: difficult, Chance: odds.Float(), Odds: odds.Percent()}
}

func (s *State) anyPlayerHelps() bool {
	return len(s.ids(func(p *Person) bool { return played(p) && s.mayHelp(p) == nil })) > 0
}

// mayStruggle reports whether a player in danger has the choice of how to try. It comes once no other player can help.
func (s *State) mayStruggle(p *Person) bool {
	beat := s.Attempt.beat()
	return p.ID == beat.Who && played(p) && len(beat.Ways) > 0 && !beat.Helpless && len(s.ways(p)) > 0 && !s.anyPlayerHelps()
}

// WayView is a way as one seat could take it now, itself or by calling on someone.
type WayView struct {
	Way
	ChanceView
	Roller ID `json:"roller"`
	// Watched is true if the roll is normal because the roller watched its thing.
	Watched bool `json:"-"`
}

func (s *State) wayView(p *Person, way Way) WayView {
	chance := s.chance(p, way)
	return WayView{way, chance, p.ID, !chance.Difficult && s.Attempt.watched(p.ID, way)}
}

// unaided is the best that the one in danger can do alone, or nil.
func (s *State) unaided() *WayView {
	beat := s.Attempt.beat()
	who := s.person(beat.Who)
	way, can := s.way(who, "")
	if !can || beat.Helpless {
		return nil
	}
	return new(s.wayView(who, way))
}

// options lists a person's own ways and, for a player, the best that a believer could do for them.
func (s *State) options(p *Person) (options []WayView) {
	if s.mayHelp(p) != nil && !s.mayStruggle(p) {
		return nil
	}
	for _, way := range s.ways(p) {
		options = append(options, s.wayView(p, way))
	}
	var calls []WayView
	for other := range s.cast() {
		if played(p) && other.NPC() && len(s.Attempt.beat().Ways) > 0 && s.mayHelp(other) == nil {
			way, _ := s.way(other, "")
			calls = append(calls, s.wayView(other, way))
		}
	}
	if len(calls) > 0 {
		options = append(options, slices.MaxFunc(calls, func(a, b WayView) int { return cmp.Compare(a.Chance, b.Chance) }))
	}
	return options
}
