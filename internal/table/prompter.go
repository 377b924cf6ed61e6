package table

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"vigil/internal/game"
	"vigil/internal/story"
)

// prompt adds what the story has for the GM's move. A brought pack's words take the place of the rules' own.
func (t *Table) prompt(view game.View, gm *Member) {
	frame := view.Common()
	if len(frame.Moves) > 0 {
		for _, deal := range consult(t, nil, func(bot game.Bot) []game.Prepared { return bot.Deals(view, t.mind(gm, false)) }) {
			if same := slices.IndexFunc(frame.Moves, func(o game.Offer) bool { return o.Move == deal.Replaces }); same >= 0 {
				frame.Moves[same] = deal.Offer
			} else if form := formFor(frame, deal.Move); form != nil && t.pack != nil {
				form.Move, form.Hint, form.Fields = deal.Move, deal.Hint, deal.Fields
			} else {
				frame.SideMoves = append(frame.SideMoves, deal.Offer)
			}
		}
	}
	cue, has := t.cue(view, gm)
	if !has {
		return
	}
	words := "Your story has " + game.Quote(cue.Label) + " for now, under Scenes."
	if form := formFor(frame, cue.Move); form != nil && SceneOf(*form) == "" && form.Field("text").Key != "" {
		form.Move = cue.Move
	}
	if slices.ContainsFunc(frame.Moves, func(o game.Offer) bool { return SceneOf(o) == SceneOf(cue) }) {
		words = "Your story has " + game.Quote(cue.Label) + " for now, which is filled in here."
	}
	frame.Prompt.Detail = strings.TrimSpace(frame.Prompt.Detail + " " + words)
}

// formFor is the one main offer of a move's type, if there is just one and it has fields.
func formFor(frame *game.Frame, move game.Move) *game.Offer {
	like := func(o game.Offer) bool { return o.Move.Common().Type == move.Common().Type }
	at := slices.IndexFunc(frame.Moves, like)
	if at < 0 || len(frame.Moves[at].Fields) == 0 || slices.ContainsFunc(frame.Moves[at+1:], like) {
		return nil
	}
	return &frame.Moves[at]
}

// cue is the scene of a brought pack that the automated GM would tell now, for a person who is GM and has not put it by.
func (t *Table) cue(view game.View, m *Member) (offer game.Offer, has bool) {
	if t.pack == nil || m.standIn {
		return offer, false
	}
	move := consult(t, nil, func(bot game.Bot) game.Move {
		if prompter, ok := bot.(game.Prompter); ok {
			return prompter.Cue(view, t.mind(m, false))
		}
		return bot.Suggest(view, t.mind(m, false))
	})
	if move == nil || len(move.Common().Scenes()) == 0 {
		return offer, false
	}
	told := move.Common().Scenes()[0]
	scene := t.bot().(story.Bot).Book().Scene(string(told.Scene))
	if scene == nil || scene.Spare || told.Choice != "" || t.marks[told.Scene] != "" {
		return offer, false
	}
	offer = game.Offer{Label: scene.Title(), Hint: string(move.Common().Text), Move: move}
	// The rules' own offer of that kind says where its words are, and whether to ask first.
	for _, listed := range slices.Concat(view.Common().Moves, view.Common().SideMoves) {
		if listed.Move.Common().Type != move.Common().Type {
			continue
		}
		offer.Ask(listed.Confirm())
		for _, field := range listed.Fields {
			if words := offer.Value(field.Key); words.IsValid() && words.Type() == reflect.TypeFor[game.Passage]() {
				offer.Hint = cmp.Or(offer.Hint, words.String())
			}
		}
	}
	offer.Hint = cmp.Or(offer.Hint, scene.Opening())
	return offer, true
}

// keepPromises makes the moves that scenes told by a person have promised. An automated GM makes its own.
func (t *Table) keepPromises() error {
	gm := t.inSeat(game.GM)
	if t.pack == nil && t.state.Shared().Memory.Latest == nil || gm.standIn || gm.away || t.call != nil {
		return nil
	}
	for range botRun {
		view := t.look().View(game.GM)
		owed := consult(t, nil, func(bot game.Bot) game.Move {
			if debtor, ok := bot.(game.Debtor); ok {
				return debtor.Owed(view, t.mind(gm, false))
			}
			return nil
		})
		if owed == nil {
			t.looked.gm = view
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
