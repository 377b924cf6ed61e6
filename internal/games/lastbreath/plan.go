package lastbreath

import (
	"fmt"

	"vigil/internal/dice"
	"vigil/internal/game"
)

var (
	errPlanned     = game.Conflict("already_planned", "You have already said what you do this turn.")
	errOverwhelmed = game.Conflict("overwhelmed", "Your Pain is above your Fight. In a Survival Scene you can only make a last stand, or sit the turn out.")
	errNotBroken   = game.Conflict("not_overwhelmed", "That is only for a character whose Pain is above their Fight.")
	errFirstTurn   = game.Conflict("first_turn", "In the very first turn everyone rolls exactly five dice.")
	errCannotBuy   = game.Conflict("cannot_buy", "Extra dice come from your resources, from friends who are here, or from the GM’s objects once no hostile survivor is left.")
	errNotGMs      = game.Conflict("not_gm_card", "That is not one of the GM’s cards.")
	errPoolFull    = game.Conflict("pool_full", fmt.Sprintf("A roll holds at most %d dice.", dice.MaxPool))
	errBadBonus    = game.Invalid("bad_bonus", "The bonus can be background, hobby, or left out.")
	errNoClaim     = game.Conflict("no_bonus", "That character has claimed no bonus.")
)

// planner gives the seat's character if they have still to say what they do, and checks that they are
// overwhelmed or not, as the move needs.
func (s *State) planner(seat game.Seat, overwhelmed bool) (*Character, *game.Refusal) {
	c, refusal := s.playerMay(seat, Planning)
	switch {
	case refusal != nil:
		return nil, refusal
	case c.Fight == 0:
		return nil, errNoFight
	case c.Hand.Ready:
		return nil, errPlanned
	case c.Overwhelmed() && !overwhelmed:
		return nil, errOverwhelmed
	case !c.Overwhelmed() && overwhelmed:
		return nil, errNotBroken
	}
	return c, nil
}

// Buy takes a penny from a card for one more die (LB-14, LB-15).
type Buy struct {
	game.Head
	Card ID `json:"card"`
}

// Check is LB-14 for a player and LB-15 for the GM, who buys once the players are ready.
func (m *Buy) Check(s *State, seat game.Seat) *game.Refusal {
	var pool Pool
	if seat != game.GM {
		c, refusal := s.planner(seat, false)
		if refusal != nil {
			return refusal
		}
		pool = s.pool(c, Background)
	} else {
		if s.Phase != Rolling {
			return game.ErrNotNow
		}
		pool = s.gmPool()
	}
	switch card := s.card(m.Card); {
	case s.Turns == 0:
		return errFirstTurn
	case card == nil:
		return errUnknownCard
	case seat == game.GM && !card.GM:
		return errNotGMs
	case seat != game.GM && !s.lends(card):
		return errCannotBuy
	case card.Pennies == 0:
		return errCardEmpty
	case pool.Size() >= dice.MaxPool:
		return errPoolFull
	}
	return nil
}

func (s *State) lends(card *Card) bool {
	if card.GM {
		return card.Kind == Object && !s.holds((*Card).Hostile)
	}
	return card.Players() && !card.Absent
}

func (m *Buy) Play(d *draft) {
	drain(d, &PenniesMoved{Card: m.Card, Delta: -1, Cause: ByBuying, By: d.State.actor(d.Seat)})
}

// actor is the ID under which a seat holds dice and pennies.
func (s *State) actor(seat game.Seat) ID {
	if seat == game.GM {
		return 0
	}
	return s.characterOf(seat).ID
}

// refund puts back the pennies that a character or the GM took for dice that will now not be rolled. A
// crisis that gave its last penny stays gone (LB-10).
func refund(d *draft, who ID) {
	hand := d.State.hand(who)
	if hand.Rolled != nil {
		return
	}
	for _, bought := range hand.Bought {
		if d.State.card(bought.Card) != nil {
			d.Emit(&PenniesMoved{Card: bought.Card, Delta: 1, Cause: ByRefund, By: who})
		}
	}
}

// Plan says that a player is ready to roll, with the bonus that they claim (LB-14, LB-16).
type Plan struct {
	game.Head
	Bonus Bonus `json:"bonus,omitempty"`
	// Approach is the number of one that the GM offered, which then decides the bonus.
	Approach int `json:"approach,omitempty"`
}

// Check is LB-5, LB-6 and LB-14.
func (m *Plan) Check(s *State, seat game.Seat) *game.Refusal {
	_, refusal := s.planner(seat, false)
	switch {
	case refusal == nil && (m.Approach < 0 || m.Approach > len(s.Scene.Approaches)):
		return errApproaches
	case refusal != nil || m.Bonus == NoBonus:
		return refusal
	case m.Bonus != Background && m.Bonus != Hobby:
		return errBadBonus
	case s.Turns == 0:
		return errFirstTurn
	}
	return nil
}

func (m *Plan) Play(d *draft) {
	planned := &Planned{Who: d.State.actor(d.Seat), Bonus: m.Bonus}
	if m.Approach > 0 {
		approach := d.State.Scene.Approaches[m.Approach-1]
		planned.Approach, planned.Bonus = string(approach.Words), approach.bonus(planned.Who)
		planned.Number = m.Approach
	}
	d.Emit(planned)
}

// SitOut lets an overwhelmed character live through the turn, doing nothing (LB-6).
type SitOut struct{ game.Head }

// Check is LB-6.
func (*SitOut) Check(s *State, seat game.Seat) *game.Refusal {
	_, refusal := s.planner(seat, true)
	return refusal
}

func (*SitOut) Play(d *draft) { d.Emit(&Planned{Who: d.State.actor(d.Seat), SitsOut: true}) }

// Planned is a character's part in the turn.
type Planned struct {
	Who       ID     `json:"who"`
	Bonus     Bonus  `json:"bonus,omitempty"`
	Sacrifice bool   `json:"sacrifice,omitempty"`
	SitsOut   bool   `json:"sits_out,omitempty"`
	Approach  string `json:"approach,omitempty"`
	// Number is the approach's place among those on offer, from 1.
	Number int `json:"number,omitempty"`
}

func (e *Planned) Apply(s *State) {
	hand := s.hand(e.Who)
	hand.Ready, hand.Bonus, hand.Sacrifice, hand.SitsOut = true, e.Bonus, e.Sacrifice, e.SitsOut
	hand.Approach = e.Number
}

func (e *Planned) Tell(s *State, story *game.Story) {
	switch name := s.nameOf(e.Who); {
	case e.Sacrifice:
		story.Say(game.StyleLoss, name+" makes a last stand, and will not live through this turn.")
	case e.Approach != "":
		story.Add(game.Everyone, game.Entry{Style: game.StyleStory, By: name, Text: game.Sentence(e.Approach), Deed: true})
	case e.SitsOut:
		story.Event(name + " is overwhelmed, and sits the turn out.")
	}
}

// planFits reports whether what a character has planned or bought is still open to them (LB-5, LB-6, LB-37).
func (c *Character) planFits() bool {
	switch hand := &c.Hand; {
	case hand.Sacrifice || hand.SitsOut:
		return c.Fight > 0 && c.Overwhelmed()
	case hand.Ready || len(hand.Bought) > 0:
		return c.Fight > 0 && !c.Overwhelmed()
	}
	return true
}

// PlanDropped takes back a plan that a correction to Fight or Pain has ruled out.
type PlanDropped struct {
	Who ID `json:"who"`
}

func (e *PlanDropped) Apply(s *State) { *s.hand(e.Who) = Hand{} }

func (e *PlanDropped) Tell(s *State, story *game.Story) {
	story.Event(s.nameOf(e.Who) + "’s plan for this turn no longer stands.")
}

func unplanned(c *Character) bool { return c.acts() && !c.Hand.Ready }

func rolls(c *Character) bool { return c.acts() && c.Hand.Ready && !c.Hand.SitsOut }

// settlePlans waits for every player, and ends the scene if nobody will roll (LB-24).
func settlePlans(d *draft) {
	for c := range d.State.group() {
		if !c.planFits() {
			refund(d, c.ID)
			d.Emit(&PlanDropped{Who: c.ID})
		}
	}
	switch s := d.State; {
	case s.count(unplanned) > 0:
		if s.Phase != Planning {
			d.Emit(&PhaseChanged{To: Planning})
		}
	case s.count(rolls) == 0:
		closeSurvival(d, NobodyAble)
	case s.Phase != Rolling:
		d.Emit(&PhaseChanged{To: Rolling})
	}
}

// Deny is the GM's ruling that a background or hobby does not fit (LB-14).
type Deny struct {
	game.Head
	Who ID `json:"who"`
}

// Check is LB-14.
func (m *Deny) Check(s *State, seat game.Seat) *game.Refusal {
	if refusal := s.gmMay(seat, Planning, Rolling); refusal != nil {
		return refusal
	}
	c := s.character(m.Who)
	if c == nil {
		return errNoSuchPerson
	}
	if c.Hand.Bonus == NoBonus {
		return errNoClaim
	}
	return nil
}

func (m *Deny) Play(d *draft) { d.Emit(&Denied{Who: m.Who}) }

// Denied takes away a claimed bonus.
type Denied struct {
	Who ID `json:"who"`
}

func (e *Denied) Apply(s *State) { s.hand(e.Who).Bonus, s.hand(e.Who).Denied = NoBonus, true }

func (e *Denied) Tell(s *State, story *game.Story) {
	c := s.character(e.Who)
	story.Event(fmt.Sprintf("The GM rules that %s’s %s is no help with this.", c.Name, c.Hand.Bonus))
}
