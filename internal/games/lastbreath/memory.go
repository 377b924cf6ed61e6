package lastbreath

import (
	"slices"

	"vigil/internal/dice"
	"vigil/internal/game"
)

// Memory spends a penny from an object to call up a painful memory in a character (LB-17).
type Memory struct {
	game.Head
	Card ID `json:"card"`
	Who  ID `json:"who"`
}

var (
	errNotObject = game.Conflict("not_an_object", "Only an object can stir a painful memory.")
	errNumb      = game.Conflict("cannot_be_named", "A memory needs someone who is in the scene and has Fight left to lose.")
	errStirred   = game.Conflict("already_remembered", "That object has already stirred a memory in that character.")
)

// Check is LB-17.
func (m *Memory) Check(s *State, seat game.Seat) *game.Refusal {
	card, refusal := s.gmCard(seat, m.Card)
	switch c := s.character(m.Who); {
	case refusal != nil:
		return refusal
	case card.Kind != Object:
		return errNotObject
	case card.Pennies == 0:
		return errCardEmpty
	case c == nil:
		return errNoSuchPerson
	case !c.acts():
		return errNumb
	case slices.Contains(card.stirred, m.Who):
		return errStirred
	}
	return nil
}

func (m *Memory) Play(d *draft) {
	s := d.State
	c := s.character(m.Who)
	d.Emit(&PenniesMoved{Card: m.Card, Delta: -1, Cause: ByEffort})
	own := roll(d, &Rolled{Who: c.ID, Kind: ForMemory, Pool: s.heart(c)})
	pain := roll(d, &Rolled{Kind: ForMemory, Pool: s.numbness(c), Against: c.ID})
	hurts := own > pain != s.resist
	// A roll costs at most 1 Fight in all (LB-4).
	d.Emit(&Remembered{Who: c.ID, Card: m.Card, Hurts: hurts, Blank: own == 0 && !hurts})
	if hurts {
		loseFight(d, c, ByMemory, s.nameOf(m.Card))
	}
}

// numbness is what the GM rolls against a memory. Pain alone is soon outgrown, so Twelve Days adds dice for the weeks since the
// plague, and one for each day (LB-49).
func (s *State) numbness(c *Character) Pool {
	const weeks = 4
	return Pool{Pain: c.Pain, Time: only(s.storied(), weeks+s.Day.Number)}
}

// MemoryOdds is the chance that a painful memory costs Fight, by the memory itself or by a roll with no
// success.
func MemoryOdds(pool, pain int, resist bool) dice.Chance {
	if resist {
		return dice.NotAhead(pool, pain)
	}
	return dice.AheadOrBlank(pool, pain)
}

// Remembered is the outcome of a painful memory.
type Remembered struct {
	Who   ID   `json:"who"`
	Card  ID   `json:"card"`
	Hurts bool `json:"hurts,omitempty"`
	Blank bool `json:"blank,omitempty"`
}

func (e *Remembered) Apply(s *State) {
	c, card := s.character(e.Who), s.card(e.Card)
	card.stirred = game.With(card.stirred, e.Who)
	c.rememberedAt, c.Stirred = s.nextID, true
	s.report(News{What: OfMemory, Who: e.Who, Other: e.Card, Well: !e.Hurts && !e.Blank})
	if e.Blank {
		c.Blanks++
	}
}

func (e *Remembered) Tell(s *State, story *game.Story) {
	switch name := s.nameOf(e.Who); {
	case e.Hurts && s.resist:
		story.Event(name + " cannot beat the Pain, and the memory gets through.")
	case e.Hurts:
		story.Event(name + " has more successes, and so more to lose. The memory cuts deep.")
	case e.Blank:
		story.Event("The memory passes, but a roll with no odd dice will cost " + name + " 1 Fight when the turn ends.")
	default:
		story.Event("The memory comes and goes. " + name + " holds steady.")
	}
}
