package table

import (
	"context"

	"vigil/internal/chronicle"
)

// Chronicle is the game as a story, as far as this seat knows it.
func (s Seat) Chronicle(ctx context.Context) (c chronicle.Chronicle, err error) {
	err = s.use(ctx, func(t *table, m *member) error {
		view := t.state.Look(nil).View(m.seat)
		c = chronicle.New(t.game, view, t.read(nil, m, 0, len(m.entries)), append(t.log.fortunes[:len(t.log.fortunes):len(t.log.fortunes)], t.state.Fortune()))
		return nil
	})
	return c, err
}
