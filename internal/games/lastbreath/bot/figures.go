package bot

import (
	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
)

// Observe counts, as the first player is about to move, how much of a story the game has been.
func (b *Bot) Observe(player, gm game.View, figures map[string]float64) {
	passages, following := 0.0, 0.0
	for told := range gm.Common().Story.Told() {
		passages++
		following += game.Figure(told.Because != "")
	}
	// A roll is answered only once its pennies are spent.
	figures["moves_with_no_passage"] += game.Figure(passages > 0 && player.(*lb.View).Phase != lb.Spending && passages == figures["scenes_told"])
	figures["scenes_told"], figures["scenes_that_follow_a_choice"] = passages, following
	figures["first_players_moves"]++

	s := b.seat(player, game.Mind{})
	if plans := game.All[*lb.Plan](&s.Frame); len(plans) > 1 && len(s.Scene.Approaches) > 0 {
		me, most := s.Character(s.Me), 0
		for i := range s.Scene.Approaches {
			most = max(most, poolOf(me, &s.Scene.Approaches[i]))
		}
		figures["approaches"]++
		figures["approaches_best_with_fewer_dice"] += game.Figure(poolOf(me, &s.Scene.Approaches[s.bestApproach(me)-1]) < most)
	}
}
