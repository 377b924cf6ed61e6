package lastbreath

import (
	"fmt"

	"vigil/internal/dice"
	"vigil/internal/game"
)

// Moment is one character's turn in a Meaning Scene: the one in play, or the latest.
type Moment struct {
	Who, Partner ID
	Rolls        []*Rolled
}

// successes is what someone, or the GM for 0, rolled in this moment.
func (m *Moment) successes(who ID) int {
	for _, rolled := range m.Rolls {
		if rolled.Who == who {
			return rolled.Roll.Faces.Odd()
		}
	}
	return 0
}

// OpenMeaning starts a Meaning Scene (LB-33).
type OpenMeaning struct{ game.Head }

var (
	errNoPartner  = game.Conflict("no_partner", "A moment needs someone to share it with: another character or a friendly survivor who is here.")
	errNeedsHelp  = game.Conflict("needs_help", "At Fight 0 you need another player’s character, with Fight of their own, to roll for you.")
	errHadMoment  = game.Conflict("had_turn", "You have had your turn in this scene.")
	errNotPartner = game.Conflict("not_partner", "Only the partner in this moment can share successes.")
)

// Check is LB-20 and LB-33.
func (*OpenMeaning) Check(s *State, seat game.Seat) *game.Refusal {
	_, refusal := s.playerMay(seat, Between)
	switch {
	case refusal != nil:
		return refusal
	case s.mayOpen(Meaning) != nil:
		return s.mayOpen(Meaning)
	case s.count(s.canShare) == 0:
		return errNoPartner
	}
	return nil
}

func (*OpenMeaning) Play(d *draft) {
	passHours(d)
	openMeaning(d)
}

func openMeaning(d *draft) {
	d.Emit(&SceneOpened{Kind: Meaning})
	d.Emit(&PhaseChanged{To: Sharing})
}

// partners checks that a character can share a moment with someone (LB-33, LB-36).
func (s *State) partners(c *Character, id ID) *game.Refusal {
	if id == c.ID || !s.present(id) {
		return errNoPartner
	}
	if partner := s.character(id); c.Fight == 0 && (partner == nil || partner.Fight == 0) {
		return errNeedsHelp
	}
	return nil
}

func (s *State) canShare(c *Character) bool {
	return !c.Absent && (s.count(func(other *Character) bool { return s.partners(c, other.ID) == nil }) > 0 ||
		s.holds(func(card *Card) bool { return card.Friend() && s.partners(c, card.ID) == nil }))
}

// waitsForMoment reports whether a character has a Meaning turn still to take.
func (s *State) waitsForMoment(c *Character) bool { return !c.Settled && s.canShare(c) }

func (s *State) sharer(seat game.Seat) (*Character, *game.Refusal) {
	c, refusal := s.playerMay(seat, Sharing)
	if refusal == nil && c.Settled {
		return nil, errHadMoment
	}
	return c, refusal
}

// Share takes a character's Meaning turn with a partner (LB-33).
type Share struct {
	game.Head
	With ID `json:"with"`
}

// Check is LB-33 and LB-36.
func (m *Share) Check(s *State, seat game.Seat) *game.Refusal {
	c, refusal := s.sharer(seat)
	if refusal != nil {
		return refusal
	}
	return s.partners(c, m.With)
}

// sides gives those who roll for a moment, and the character whose Pain the GM rolls against them
// (LB-33, LB-34, LB-36).
func (s *State) sides(c *Character, with ID) (rollers []*Character, pained *Character) {
	switch partner := s.character(with); {
	case partner == nil:
		return []*Character{c}, c
	case c.Fight == 0:
		return []*Character{partner}, c
	case partner.Fight == 0:
		return []*Character{c}, partner
	default:
		return []*Character{c, partner}, partner
	}
}

// momentOdds is the chance that a moment helps, if the partner shares what they roll.
func (s *State) momentOdds(c *Character, with ID) dice.Chance {
	rollers, pained := s.sides(c, with)
	pool := 0
	for _, roller := range rollers {
		pool += s.heart(roller).Size()
	}
	return dice.Opposed(pool, pained.Pain)
}

func (m *Share) Play(d *draft) {
	s := d.State
	c := s.characterOf(d.Seat)
	d.Emit(&MomentBegan{Who: c.ID, Partner: m.With})
	rollers, pained := s.sides(c, m.With)
	for _, roller := range rollers {
		roll(d, &Rolled{Who: roller.ID, Kind: ForMeaning, Pool: s.heart(roller)})
	}
	roll(d, &Rolled{Kind: ForMeaning, Pool: Pool{Pain: pained.Pain}, Against: pained.ID})
	switch offered, needed := s.Moment.successes(m.With), s.Moment.needed(); {
	case c.Fight == 0:
		endMoment(d, offered)
	case needed > 0 && offered >= needed:
		// The partner is asked only when their answer matters.
		d.Emit(&PhaseChanged{To: Giving})
	default:
		endMoment(d, 0)
	}
}

// needed is how many more successes the moment needs to be of any help (LB-35).
func (m *Moment) needed() int { return m.successes(0) - m.successes(m.Who) + 1 }

// Give is the partner's choice of how many successes to share (LB-34).
type Give struct {
	game.Head
	Count int `json:"count"`
}

// Check is LB-34.
func (m *Give) Check(s *State, seat game.Seat) *game.Refusal {
	c, refusal := s.playerMay(seat, Giving)
	if refusal != nil {
		return refusal
	}
	if c.ID != s.Moment.Partner {
		return errNotPartner
	}
	if held := s.Moment.successes(c.ID); m.Count < 0 || m.Count > held {
		return game.Invalid("bad_count", fmt.Sprintf("You can share from 0 to %d successes.", held))
	}
	return nil
}

func (m *Give) Play(d *draft) { endMoment(d, m.Count) }

// endMoment is LB-35, after blank rolls have cost their Fight (LB-4).
func endMoment(d *draft, given int) {
	s := d.State
	moment := s.Moment
	c, helped := s.character(moment.Who), given >= moment.needed()
	d.Emit(&MomentEnded{Who: c.ID, Given: given, Helped: helped})
	for _, rolled := range moment.Rolls {
		if rolled.Who != 0 && rolled.Roll.Faces.Odd() == 0 {
			loseFight(d, s.character(rolled.Who), ByBlank, "")
		}
	}
	switch partner := s.nameOf(moment.Partner); {
	case !helped:
	case s.card(moment.Partner) == nil || c.attachedTo(moment.Partner):
		d.Emit(&ScoreChanged{Who: c.ID, Fight: 1, Cause: ByMeaning, About: partner})
	default:
		d.Emit(&Attached{Who: c.ID, To: moment.Partner})
		if c.Pain > 0 {
			d.Emit(&ScoreChanged{Who: c.ID, Pain: -1, Cause: ByMeaning, About: partner})
		}
	}
}

// Pass gives up a character's Meaning turn.
type Pass struct{ game.Head }

// Check is LB-33.
func (*Pass) Check(s *State, seat game.Seat) *game.Refusal {
	c, refusal := s.sharer(seat)
	if refusal == nil && !s.canShare(c) {
		return errNoPartner
	}
	return refusal
}

func (*Pass) Play(d *draft) { d.Emit(&MomentEnded{Who: d.State.actor(d.Seat), Passed: true}) }

func settleMeaning(d *draft) {
	s := d.State
	if s.Phase == Giving && (!s.present(s.Moment.Who) || !s.present(s.Moment.Partner)) {
		endMoment(d, s.Moment.successes(s.Moment.Partner))
	}
	if s.Phase == Sharing && !checkLoss(d) && s.count(s.waitsForMoment) == 0 {
		d.Emit(&SceneClosed{Why: Finished})
	}
}

// MomentBegan starts a Meaning turn.
type MomentBegan struct {
	Who     ID `json:"who"`
	Partner ID `json:"partner"`
}

func (e *MomentBegan) Apply(s *State) {
	s.Moment, s.Untold = Moment{Who: e.Who, Partner: e.Partner}, nil
}

func (e *MomentBegan) Tell(s *State, story *game.Story) {
	story.Event(s.nameOf(e.Who) + " shares a moment with " + game.Sentence(s.nameOf(e.Partner)))
}

// MomentEnded ends a Meaning turn.
type MomentEnded struct {
	Who    ID   `json:"who"`
	Given  int  `json:"given,omitempty"`
	Helped bool `json:"helped,omitempty"`
	Passed bool `json:"passed,omitempty"`
}

func (e *MomentEnded) Apply(s *State) {
	s.character(e.Who).Settled = true
	if !e.Passed {
		s.report(News{What: OfMoment, Who: e.Who, Other: s.Moment.Partner, Well: e.Helped})
	}
	if s.Phase != Sharing {
		s.enter(Sharing)
	}
}

func (e *MomentEnded) Tell(s *State, story *game.Story) {
	switch name := s.nameOf(e.Who); {
	case e.Passed:
		story.Event(name + " keeps quiet this time.")
	case !e.Helped:
		story.Change("Nothing reaches "+name+" this time.", "No comfort for "+name, "")
	case e.Given > 0:
		story.Event(s.nameOf(s.Moment.Partner) + " shares " + game.Count(e.Given, "success", "successes") + ", and it is enough.")
	}
}
