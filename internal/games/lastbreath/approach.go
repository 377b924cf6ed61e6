package lastbreath

import (
	"slices"

	"vigil/internal/game"
)

const maxApproaches = 4

// Approach is a way to go about a turn, with the GM's ruling on whose training fits it (LB-14).
type Approach struct {
	Words       game.Name `json:"words"`
	Backgrounds []ID      `json:"backgrounds,omitempty"`
	Hobbies     []ID      `json:"hobbies,omitempty"`
}

func (a Approach) bonus(who ID) Bonus {
	switch {
	case slices.Contains(a.Backgrounds, who):
		return Background
	case slices.Contains(a.Hobbies, who):
		return Hobby
	}
	return NoBonus
}

// OfferApproaches gives the players ways to go about this turn, for those who would rather pick than invent.
type OfferApproaches struct {
	game.Head
	Approaches []Approach `json:"approaches"`
}

var errApproaches = game.Invalid("bad_approach", "A turn has from one to four approaches, each with a few words, and a plan picks one by its number.")

// Check allows it once in each turn but the very first.
func (m *OfferApproaches) Check(s *State, seat game.Seat) *game.Refusal {
	switch refusal := s.gmMay(seat, Planning); {
	case refusal != nil:
		return refusal
	case s.Turns == 0:
		return errFirstTurn
	case len(s.Scene.Approaches) > 0:
		return game.ErrNoChange
	case len(m.Approaches) == 0 || len(m.Approaches) > maxApproaches || slices.ContainsFunc(m.Approaches, func(a Approach) bool { return a.Words == "" }):
		return errApproaches
	}
	return nil
}

func (m *OfferApproaches) Play(d *draft) { d.Emit(&ApproachesOffered{Approaches: m.Approaches}) }

// ApproachesOffered is the GM's offer for this turn.
type ApproachesOffered struct {
	Approaches []Approach `json:"approaches"`
}

func (e *ApproachesOffered) Apply(s *State) { s.Scene.Approaches = e.Approaches }

func (*ApproachesOffered) Tell(*State, *game.Story) {}
