package bot

import (
	"slices"
	"testing"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
)

func TestALatecomerIsIntroducedOnceAndWelcomedBackAfterThat(t *testing.T) {
	bot := Kit.Embedded().Bot.(*Bot)
	for seed := range uint64(6) {
		p := begin(t, bot, 2, seed, "campaign=twelve-days")
		var told []string
		playTo := func(day int, seat game.Seat) {
			for p.view(1).Day.Number < day {
				move, view := p.step()
				for _, telling := range move.Common().Scenes() {
					at := bot.book.Scene(string(telling.Scene)).At.Name
					late := slices.ContainsFunc(view.Characters, func(c lb.CharacterView) bool { return c.Seat == seat && int(c.ID) == telling.Who("who") })
					if late && slices.Contains([]string{string(lb.OfJoin), atPast, string(lb.OfReturn)}, at) {
						told = append(told, at)
					}
				}
			}
		}
		playTo(2, 3)
		late := p.Join()
		p.Do(late, bot.Suggest(p.view(late), p.mind(late)))
		playTo(4, late)
		p.Do(late, &game.Rise{})
		playTo(5, late)
		p.Do(late, &game.Sit{Name: "Cy"})
		playTo(7, late)
		if want := []string{"join", "past", "return"}; !slices.Equal(told, want) {
			t.Errorf("seed %d tells %v of the latecomer, want %v", seed, told, want)
		}
	}
}
