package lastbreath

import (
	"cmp"
	"strconv"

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
	// Approach is the number of the one that was taken, or 0. Well says how it went, once the pennies are spent.
	Approach int
	Well     bool

	// stood is true once a last stand has been reported, and only the death is left.
	stood bool
	// shown is Rolled as a view has it.
	shown *HandView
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
	// Place is the number of one that the GM offered, which then decides the intent (LB-45).
	Place int `json:"place,omitempty"`
}

func (m *OpenSurvival) aim(s *State) Aim {
	if m.Place == 0 {
		return m.Aim
	}
	return s.aimAt(s.Scene.Places[m.Place-1])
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
	if m.Place < 0 || m.Place > len(s.Scene.Places) {
		return errPlaces
	}
	_, refusal := s.intent(m.aim(s))
	return cmp.Or(s.mayOpen(Survival), refusal)
}

func (m *OpenSurvival) Play(d *draft) {
	intent, _ := d.State.intent(m.aim(d.State))
	places := d.State.Scene.Places
	passHours(d)
	openSurvival(d, intent)
	if m.Place > 0 {
		d.Emit(&SetOut{Place: string(places[m.Place-1].Name), Source: places[m.Place-1].Source, Picture: places[m.Place-1].Picture})
	}
}

func openSurvival(d *draft, intent Intent) {
	d.Emit(&SceneOpened{Kind: Survival, Intent: intent})
	d.Emit(&TurnBegan{})
}

// TurnBegan starts a Survival turn.
type TurnBegan struct{}

func (*TurnBegan) Apply(s *State) {
	s.Scene.Turn++
	s.Scene.emptyAtStart, s.Scene.Approaches = s.empty(), nil
	s.GM = Hand{}
	for i := range s.Characters {
		s.Characters[i].Hand, s.Characters[i].Blanks, s.Characters[i].Stirred = Hand{}, 0, false
	}
	s.enter(Planning)
}

func (*TurnBegan) Tell(s *State, story *game.Story) {
	if s.Scene.Turn > 0 {
		story.Say(s.headingStyle(), "Turn "+strconv.Itoa(s.Scene.Turn+1))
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
	if a := s.approachOf(c); a != nil {
		pool.Skill = a.Skill
		return pool.shifted(a.Dice)
	}
	return pool
}

// gmPool is LB-13 and LB-15.
func (s *State) gmPool() Pool {
	if s.Turns == 0 {
		return Pool{Flat: firstTurnDice}
	}
	return Pool{Pain: s.totalPain(), Flat: s.extraDice(), Bought: s.GM.Bought}.shifted(s.trouble())
}

// RollTurn is the GM's call for everyone to roll (LB-16).
type RollTurn struct{ game.Head }

// Check is LB-16.
func (*RollTurn) Check(s *State, seat game.Seat) *game.Refusal { return s.gmMay(seat, Rolling) }

func (*RollTurn) Play(d *draft) {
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
	for c := range s.group() {
		if a := s.approachOf(c); a != nil && s.carriesOut(c) {
			pay(d, c, a.Sure)
		}
	}
}

// TurnRolled follows the turn's rolls, and opens the players' step.
type TurnRolled struct{}

func (*TurnRolled) Apply(s *State) {
	s.Turns++
	s.Scene.rolled, s.Untold, s.Slots = true, nil, s.slots()
	for i := range s.Characters {
		s.Characters[i].Shaken, s.Characters[i].Last = false, nil
	}
	for i := range s.Cards {
		s.Cards[i].last = nil
	}
	s.enter(Spending)
}

func (*TurnRolled) Tell(*State, *game.Story) {}
