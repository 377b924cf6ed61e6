package lastbreath

import (
	"fmt"
	"strconv"

	"vigil/internal/dice"
	"vigil/internal/game"
)

const firstTurnDice = 5

// Hand is what one side has planned, rolled and still holds in this turn.
type Hand struct {
	Bought    []Purchase
	Ready     bool
	Bonus     Bonus
	Denied    bool
	Sacrifice bool
	SitsOut   bool
	Rolled    *Rolled
	Pennies   int
}

// Bonus is the training that a player claims for a roll (LB-14).
type Bonus = game.Word

// The bonuses.
const (
	NoBonus    Bonus = ""
	Background Bonus = "background"
	Hobby      Bonus = "hobby"
)

func (s *State) hand(who ID) *Hand {
	if who == 0 {
		return &s.GM
	}
	return &s.character(who).Hand
}

// OpenSurvival starts a Survival Scene with an intent (LB-13).
type OpenSurvival struct {
	game.Head
	Aim
}

var errNobodyAble = game.Conflict("nobody_able", "Nobody has the Fight for that.")

// Check is LB-13 and LB-20.
func (m *OpenSurvival) Check(s *State, seat game.Seat) *game.Refusal {
	if _, refusal := s.playerMay(seat, Between); refusal != nil {
		return refusal
	}
	if s.count((*Character).acts) == 0 {
		return errNobodyAble
	}
	_, refusal := s.intent(m.Aim)
	return refusal
}

func (m *OpenSurvival) play(d *draft) {
	intent, _ := d.State.intent(m.Aim)
	passHours(d)
	openSurvival(d, intent)
}

func openSurvival(d *draft, intent Intent) {
	d.Emit(&SceneOpened{Kind: Survival, Intent: intent})
	d.Emit(&TurnBegan{})
}

// TurnBegan starts a Survival turn.
type TurnBegan struct{}

func (*TurnBegan) apply(s *State) {
	s.Scene.Turn++
	s.Scene.emptyAtStart = s.empty()
	s.GM = Hand{}
	for i := range s.Characters {
		s.Characters[i].Hand, s.Characters[i].Blanks = Hand{}, 0
	}
	s.enter(Planning)
}

func (*TurnBegan) tell(s *State, story *game.Story) {
	if s.Scene.Turn > 0 {
		story.Say(game.StyleHeading, "Turn "+strconv.Itoa(s.Scene.Turn+1))
	}
}

// pool is what a character would roll this turn with a given bonus (LB-13, LB-14, LB-37).
func (s *State) pool(c *Character, bonus Bonus) Pool {
	if c.Overwhelmed() {
		return Pool{Fight: c.Fight, Pain: c.Pain}
	}
	if s.Turns == 0 {
		return Pool{Flat: firstTurnDice}
	}
	pool := Pool{Fight: c.Fight, Bought: c.Hand.Bought}
	switch bonus {
	case Background:
		pool.Training, pool.Trained = c.Background, 2
	case Hobby:
		pool.Training, pool.Trained = c.Hobby, 1
	}
	return pool
}

// gmPool is LB-13 and LB-15.
func (s *State) gmPool() Pool {
	if s.Turns == 0 {
		return Pool{Flat: firstTurnDice}
	}
	return Pool{Pain: s.totalPain(), Bought: s.GM.Bought}
}

var (
	errPlanned     = game.Conflict("already_planned", "You have already said what you do this turn.")
	errOverwhelmed = game.Conflict("overwhelmed", "Your Pain is above your Fight. In a Survival Scene you can only sacrifice yourself, or sit the turn out.")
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
	} else if pool = s.gmPool(); s.Phase != Rolling {
		return game.ErrNotNow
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

func (m *Buy) play(d *draft) {
	drain(d, &PenniesMoved{Card: m.Card, Delta: -1, Cause: ByBuying, By: d.State.actor(d.Seat)})
}

// actor is the ID under which a seat holds dice and pennies.
func (s *State) actor(seat game.Seat) ID {
	if seat == game.GM {
		return 0
	}
	return s.characterOf(seat).ID
}

// refund puts back the pennies that a character took for dice that will now not be rolled.
func refund(d *draft, c *Character) {
	if c.Hand.Rolled != nil {
		return
	}
	for _, bought := range c.Hand.Bought {
		d.Emit(&PenniesMoved{Card: bought.Card, Delta: 1, Cause: ByRefund, By: c.ID})
	}
}

// Plan says that a player is ready to roll, with the bonus that they claim (LB-14, LB-16).
type Plan struct {
	game.Head
	Bonus Bonus `json:"bonus,omitempty"`
}

// Check is LB-5, LB-6 and LB-14.
func (m *Plan) Check(s *State, seat game.Seat) *game.Refusal {
	_, refusal := s.planner(seat, false)
	switch {
	case refusal != nil || m.Bonus == NoBonus:
		return refusal
	case m.Bonus != Background && m.Bonus != Hobby:
		return errBadBonus
	case s.Turns == 0:
		return errFirstTurn
	}
	return nil
}

func (m *Plan) play(d *draft) { d.Emit(&Planned{Who: d.State.actor(d.Seat), Bonus: m.Bonus}) }

// SitOut lets an overwhelmed character live through the turn, doing nothing (LB-6).
type SitOut struct{ game.Head }

// Check is LB-6.
func (*SitOut) Check(s *State, seat game.Seat) *game.Refusal {
	_, refusal := s.planner(seat, true)
	return refusal
}

func (*SitOut) play(d *draft) { d.Emit(&Planned{Who: d.State.actor(d.Seat), SitsOut: true}) }

// Planned is a character's part in the turn.
type Planned struct {
	Who       ID    `json:"who"`
	Bonus     Bonus `json:"bonus,omitempty"`
	Sacrifice bool  `json:"sacrifice,omitempty"`
	SitsOut   bool  `json:"sits_out,omitempty"`
}

func (e *Planned) apply(s *State) {
	hand := s.hand(e.Who)
	hand.Ready, hand.Bonus, hand.Sacrifice, hand.SitsOut = true, e.Bonus, e.Sacrifice, e.SitsOut
}

func (e *Planned) tell(s *State, story *game.Story) {
	switch name := s.nameOf(e.Who); {
	case e.Sacrifice:
		story.Say(game.StyleLoss, name+" decides to give everything, and will not live through this turn.")
	case e.SitsOut:
		story.Event(name + " is overwhelmed, and sits the turn out.")
	}
}

func unplanned(c *Character) bool { return c.acts() && !c.Hand.Ready }

func rolls(c *Character) bool { return c.acts() && c.Hand.Ready && !c.Hand.SitsOut }

// settlePlans waits for every player, and ends the scene if nobody will roll (LB-24).
func settlePlans(d *draft) {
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

func (m *Deny) play(d *draft) { d.Emit(&Denied{Who: m.Who}) }

// Denied takes away a claimed bonus.
type Denied struct {
	Who ID `json:"who"`
}

func (e *Denied) apply(s *State) { s.hand(e.Who).Bonus, s.hand(e.Who).Denied = NoBonus, true }

func (e *Denied) tell(s *State, story *game.Story) {
	c := s.character(e.Who)
	story.Event(fmt.Sprintf("The GM rules that %s’s %s is no help with this.", c.Name, c.Hand.Bonus))
}

// RollTurn is the GM's call for everyone to roll (LB-16).
type RollTurn struct{ game.Head }

// Check is LB-16.
func (*RollTurn) Check(s *State, seat game.Seat) *game.Refusal { return s.gmMay(seat, Rolling) }

func (*RollTurn) play(d *draft) {
	s := d.State
	for c := range s.group() {
		if !rolls(c) {
			continue
		}
		kind := ForSurvival
		if c.Hand.Sacrifice {
			kind = ForSacrifice
		}
		roll(d, &Rolled{Who: c.ID, Kind: kind, Pool: s.pool(c, c.Hand.Bonus)})
	}
	roll(d, &Rolled{Kind: ForSurvival, Pool: s.gmPool()})
	d.Emit(&TurnRolled{})
}

// TurnRolled follows the turn's rolls, and opens the players' step.
type TurnRolled struct{}

func (*TurnRolled) apply(s *State) {
	s.Turns++
	s.Scene.rolled = true
	for i := range s.Characters {
		s.Characters[i].Shaken, s.Characters[i].Last = false, ScoreChanged{}
	}
	for i := range s.Cards {
		s.Cards[i].last = PenniesMoved{}
	}
	s.enter(Spending)
}

func (*TurnRolled) tell(*State, *game.Story) {}
