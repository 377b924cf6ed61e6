package table

import (
	"cmp"

	"vigil/internal/game"
	"vigil/internal/story"
)

// cue is the scene of a brought pack that the automated GM would tell now, for a person who is GM and has not put it by.
func (t *Table) cue(view game.View, m *Member) (offer game.Offer, has bool) {
	if t.pack == nil || m.seat != game.GM || m.standIn {
		return offer, false
	}
	move := consult(t, nil, func(bot game.Bot) game.Move {
		if prompter, ok := bot.(game.Prompter); ok {
			return prompter.Cue(view, t.mind(m, false))
		}
		return bot.Suggest(view, t.mind(m, false))
	})
	if move == nil || len(move.Common().Scenes) == 0 {
		return offer, false
	}
	told := move.Common().Scenes[0]
	scene := t.bot().(story.Bot).Book().Scene(string(told.Scene))
	if scene == nil || scene.Spare || told.Choice != "" || t.marks[told.Scene] != "" {
		return offer, false
	}
	return game.Offer{Label: scene.ID, Hint: cmp.Or(string(move.Common().Text), scene.Opening()), Move: move}, true
}

// keepPromises makes the moves that scenes told by a person have promised. An automated GM makes its own.
func (t *Table) keepPromises() error {
	gm := t.inSeat(game.GM)
	if t.pack == nil && t.state.Shared().Memory.Latest == nil || gm.standIn || gm.away || t.call != nil {
		return nil
	}
	for range botRun {
		owed := consult(t, nil, func(bot game.Bot) game.Move {
			if debtor, ok := bot.(game.Debtor); ok {
				return debtor.Owed(game.Look(t.state).Glance(game.GM), t.mind(gm, false))
			}
			return nil
		})
		if owed == nil {
			break
		}
		r := &record{By: gm.id, Automated: true}
		if refusal := t.play(r, gm, owed); refusal != nil { // The GM's own moves can leave no room for it.
			t.env.Logger.Debug("a scene's promise cannot be kept", "table", t.id, "error", refusal)
			break
		}
		if err := t.commit(r); err != nil {
			return err
		}
	}
	return nil
}
