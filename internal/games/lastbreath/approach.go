package lastbreath

import (
	"cmp"
	"slices"

	"vigil/internal/game"
)

// MaxApproaches is how many a turn can have.
const MaxApproaches = 4

// Approach is a way to go about a turn, with the GM's ruling on whose training fits it (LB-14).
type Approach struct {
	Words       game.Line `json:"words"`
	Backgrounds []ID      `json:"backgrounds,omitempty"`
	Hobbies     []ID      `json:"hobbies,omitempty"`
	// Skill is the sort of work that it is, if the GM has said.
	Skill game.Word `json:"skill,omitempty"`
	// Source is the id of its scene in the story pack, and Choice its own id there.
	Source game.Word `json:"source,omitempty"`
	Choice game.Word `json:"choice,omitempty"`
	Stakes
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
	case len(m.Approaches) == 0 || len(m.Approaches) > MaxApproaches || slices.ContainsFunc(m.Approaches, func(a Approach) bool { return a.Words == "" }):
		return errApproaches
	}
	for i := range m.Approaches {
		if refusal := cmp.Or(m.Approaches[i].check(s), checkSkill(m.Approaches[i].Skill)); refusal != nil {
			return refusal
		}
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
