package lastbreath

import (
	"cmp"

	"vigil/internal/game"
)

// find ends a Search whose obstacles are all gone (LB-32). The GM names a stranger.
func find(d *draft) {
	s := d.State
	switch id := s.Search.For; {
	case !s.sought(id):
		d.Emit(&PhaseChanged{To: Finding})
	case s.missing(id) != nil:
		arrive(d, *s.missing(id))
	default:
		welcome(d, s.character(id))
		closeSearch(d, Finished)
	}
}

// arrive puts a found NPC on the table: the GM's, unless nobody could win them over (LB-32).
func arrive(d *draft, npc Card) {
	s := d.State
	npc.GM = s.count(func(c *Character) bool { return c.Fight > 0 && !c.Overwhelmed() }) > 0
	d.Emit(&CardAdded{Card: npc, Cause: ByFinding})
	for i := range s.Characters {
		if c := &s.Characters[i]; c.attachedTo(npc.ID) {
			d.Emit(&Attached{Who: c.ID, To: npc.ID, Quiet: true})
		}
	}
	closeSearch(d, Finished)
}

// Reveal names the stranger whom the Search has found (LB-32).
type Reveal struct {
	game.Head
	Name game.Name `json:"name"`
	Note game.Line `json:"note,omitempty"`
	Identity
}

// Check is LB-32.
func (m *Reveal) Check(s *State, seat game.Seat) *game.Refusal {
	refusal := s.gmMay(seat, Finding)
	if refusal == nil && s.taken(string(m.Name)) {
		return errNameTaken
	}
	return cmp.Or(refusal, m.check())
}

func (m *Reveal) Play(d *draft) {
	name := cmp.Or(string(m.Name), d.State.unused(cardIdeas[NPC]))
	arrive(d, Card{ID: d.State.nextID, Name: name, Note: string(m.Note), Kind: NPC, Identity: m.Identity})
}
