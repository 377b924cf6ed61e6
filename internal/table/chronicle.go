package table

import (
	"context"

	"vigil/internal/chronicle"
	"vigil/internal/game"
)

// Chronicle is the game as a story, as far as this seat knows it.
func (s Seat) Chronicle(ctx context.Context) (c chronicle.Chronicle, err error) {
	err = s.use(ctx, func(t *table, m *member) error {
		view := t.state.Look(nil).View(m.seat)
		var fortunes [][]game.Fortune
		for _, f := range t.log.fortunes {
			fortunes = append(fortunes, f.figures)
		}
		c = chronicle.New(t.game, view, t.read(nil, m, 0, len(m.entries)), append(fortunes, t.state.Fortune()))
		return nil
	})
	return c, err
}
