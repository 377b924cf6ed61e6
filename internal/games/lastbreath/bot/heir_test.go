package bot

import (
	"testing"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
)

func TestAnHeirIsAPersonIfThereIsOneAndIsNoLongerToldOfAsAFriend(t *testing.T) {
	bot, heirs := Kit.Embedded().Bot.(*Bot), 0
	for seed := range uint64(40) {
		p := begin(t, bot, 1, seed, "campaign=twelve-days")
		for v := p.view(1); len(v.Fallen) == 0 && !v.Over; v = p.view(1) {
			stand := game.Offered[*lb.Sacrifice](&v.Frame)
			switch me := v.Character(v.Me); {
			case stand != nil:
				p.Do(1, stand)
			case v.Day.Number > 1+int(seed%5) && v.Phase == lb.Planning && !v.Choosing && !me.Low():
				p.Do(game.GM, &lb.Correct{Target: v.Me, What: "pain", Value: me.Fight + 1})
			default:
				p.step()
			}
		}
		var heir lb.ID
		var was string
		p.finish(func(move game.Move, view *lb.View) {
			if take, ok := move.(*lb.TakeOver); ok {
				heir, was, heirs = take.Card, string(view.Card(take.Card).Source), heirs+1
				for _, card := range view.Cards {
					if card.Friend() && card.Animal == "" && view.Card(heir).Animal != "" {
						t.Errorf("seed %d plays on as %s, and not %s", seed, view.Card(heir).Name, card.Name)
					}
				}
			}
			for _, telling := range move.Common().Scenes {
				scene := bot.book.Scene(string(telling.Scene))
				for _, cast := range telling.Cast {
					if heir != 0 && cast.Who == int(heir) && (cast.Role != "who" && cast.Role != "keeper" || scene.Thread != nil && scene.Thread.About() == was) {
						t.Errorf("seed %d has its heir as %s in %s: %s", seed, cast.Role, scene.ID, move.Common().Text)
					}
				}
			}
		})
		end := p.view(game.GM)
		if c := end.Character(heir); c != nil && bot.seat(end, game.Mind{}).character(&c.Sheet).Traits["animal"].Number != 0 {
			t.Errorf("seed %d would tell of %s as the group’s animal", seed, c.Name)
		}
	}
	if heirs < 10 {
		t.Errorf("only %d games had an heir", heirs)
	}
}
