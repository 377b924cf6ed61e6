package table

import (
	"strings"

	"vigil/internal/game"
)

var errNoDeal = game.Conflict("nothing_to_deal", "You cannot deal that just now.")

// deal plays the move that the pack gives, after any narration of the GM's own.
func (t *Table) deal(r *record, m *Member, deal *game.Deal) error {
	if m.seat != game.GM {
		return errNoDeal
	}
	dealt := consult(t, nil, func(bot game.Bot) game.Move {
		if dealer, ok := bot.(game.Dealer); ok {
			return dealer.Deal(t.look().Glance(m.seat), t.mind(m, false), deal.What)
		}
		return nil
	})
	if dealt == nil {
		return errNoDeal
	}
	head := dealt.Common()
	head.Step, head.Careful = deal.Step, deal.Careful
	head.Text = game.Passage(strings.TrimSpace(string(deal.Text + "\n\n" + head.Text)))
	return t.play(r, m, dealt)
}
