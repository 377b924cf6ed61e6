package table

import (
	"vigil/internal/chronicle"
	"vigil/internal/game"
)

// Chronicle is the game as a story, as far as a member knows it.
func (t *Table) Chronicle(m *Member) chronicle.Chronicle {
	var fortunes [][]game.Fortune
	for _, f := range t.log.fortunes {
		fortunes = append(fortunes, f.figures)
	}
	return chronicle.New(t.game, t.origin, t.look().View(m.seat), t.Entries(m, 0, m.Entries()), append(fortunes, t.state.Fortune()))
}
