package table

import "vigil/internal/game"

// Revision grows with every change that a view could show.
func (t *Table) Revision() int { return t.revision }

// RevisionFor grows with every change that one member's view could show. A secret move is no change to someone whom it
// tells nothing, so their view need not be built again.
func (t *Table) RevisionFor(m *Member) int { return t.revision - t.secretMoves + m.secretMoves }

// Touch counts a change that came with time alone.
func (t *Table) Touch() { t.revision++ }

// revise counts a record that has just been applied.
func (t *Table) revise(r *record) {
	t.revision++
	if !r.Hidden || r.stepped || r.Real || t.call != nil {
		return
	}
	t.secretMoves++
	for _, m := range game.With(t.members, t.spectator) {
		told := len(m.entries) > 0 && m.entries[len(m.entries)-1] >= r.from
		if told || m.seat == game.GM || m.id == r.By {
			m.secretMoves++
		}
	}
}
