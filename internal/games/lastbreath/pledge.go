package lastbreath

import (
	"slices"

	"vigil/internal/dice"
	"vigil/internal/game"
)

// Pledge offers one more penny from a card for this try. It is spent only if the dice are rolled (LB-29).
type Pledge struct {
	game.Head
	Card ID `json:"card"`
}

var (
	errNotTheirs  = game.Conflict("not_your_card", "Pennies for a Search come from the group’s own cards.")
	errNotPledged = game.Conflict("not_pledged", "No penny that can be taken back is pledged from that card.")
	errAgreed     = game.Conflict("already_agreed", "You have already agreed.")
	errNotAgreed  = game.Conflict("not_agreed", "Everyone in the Search must agree before the dice are rolled.")
)

// spare checks that a card of the players' has more pennies than are pledged from it.
func (s *State) spare(id ID, pledged []Purchase) *game.Refusal {
	switch card := s.card(id); {
	case card == nil:
		return errUnknownCard
	case !card.Players() || card.Absent:
		return errNotTheirs
	case card.Pennies <= purchases(pledged, id):
		return errCardEmpty
	}
	return nil
}

// Check is LB-29.
func (m *Pledge) Check(s *State, seat game.Seat) *game.Refusal {
	if _, refusal := s.searcher(seat, Agreeing); refusal != nil {
		return refusal
	}
	if s.searchPool().Size() >= dice.MaxPool {
		return errPoolFull
	}
	return s.spare(m.Card, s.Search.Pledged)
}

func (m *Pledge) Play(d *draft) { d.Emit(&Pledged{Who: d.State.actor(d.Seat), Card: m.Card}) }

// Withdraw takes back a pledged penny that the GM did not require.
type Withdraw struct {
	game.Head
	Card ID `json:"card"`
}

// Check is LB-27.
func (m *Withdraw) Check(s *State, seat game.Seat) *game.Refusal {
	if _, refusal := s.searcher(seat, Agreeing); refusal != nil {
		return refusal
	}
	if n := purchases(s.Search.Pledged, m.Card); n == 0 || n == 1 && slices.Contains(s.Search.Required, m.Card) {
		return errNotPledged
	}
	return nil
}

func (m *Withdraw) Play(d *draft) {
	d.Emit(&Pledged{Who: d.State.actor(d.Seat), Card: m.Card, Back: true})
}

// Pledged changes what the try would cost, so everyone must agree afresh.
type Pledged struct {
	Who  ID   `json:"who"`
	Card ID   `json:"card"`
	Back bool `json:"back,omitempty"`
}

func (e *Pledged) Apply(s *State) {
	if pledged := s.Search.Pledged; e.Back {
		at := slices.IndexFunc(pledged, func(p Purchase) bool { return p.Card == e.Card })
		s.Search.Pledged = slices.Concat(pledged[:at], pledged[at+1:])
	} else {
		s.Search.Pledged = game.With(pledged, Purchase{e.Card, s.nameOf(e.Card)})
	}
	s.unsettle()
	s.step++
}

func (s *State) unsettle() {
	for i := range s.Characters {
		s.Characters[i].Settled = false
	}
}

func (e *Pledged) Tell(s *State, story *game.Story) {
	verb := " offers a penny from "
	if e.Back {
		verb = " would rather keep a penny on "
	}
	story.Event(s.nameOf(e.Who) + verb + game.Sentence(s.nameOf(e.Card)))
}

// Agree accepts the pennies pledged, and leaves the rolling to someone else (LB-29).
type Agree struct{ game.Head }

// Check is LB-29.
func (*Agree) Check(s *State, seat game.Seat) *game.Refusal {
	c, refusal := s.searcher(seat, Agreeing)
	if refusal == nil && c.Settled {
		return errAgreed
	}
	return refusal
}

func (*Agree) Play(d *draft) { d.Emit(&Agreed{Who: d.State.actor(d.Seat)}) }

// Agreed is one searcher's yes.
type Agreed struct {
	Who ID `json:"who"`
}

func (e *Agreed) Apply(s *State) { s.character(e.Who).Settled = true }

func (*Agreed) Tell(*State, *game.Story) {}

func undecided(c *Character) bool { return c.acts() && !c.Settled }
