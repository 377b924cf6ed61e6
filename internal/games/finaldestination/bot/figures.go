package bot

import (
	"fmt"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
)

// Planless is the same bot, but that its players never make a plan.
func (b *Bot) Planless() game.Bot {
	planless := *b
	planless.planless = true
	return &planless
}

// Observe notes how many attempts were over when a player's view first singled out the rule, and whether that was before
// the Climax. A rule that is never singled out counts as found after the last attempt.
func (*Bot) Observe(player, death game.View, figures map[string]float64) {
	v, truth := player.(*fd.View), death.(*fd.View)
	if len(v.Past) == 0 || figures["rule_found_before_climax"] > 0 {
		return
	}
	suspects := v.Suspects()
	found := len(suspects) == 1 && suspects[0].Rule == truth.Pattern.Rule
	climax := truth.Plots[len(truth.Plots)-1].Stage == fd.Climax || truth.Secrets.Stage == fd.Climax && v.Phase != fd.Between
	figures["rule_found_after_attempt"], figures["rule_found_before_climax"] = float64(len(v.Past)), game.Figure(found && !climax)
}

// Read adds nothing: the rules count all that is measured of a finished game.
func (*Bot) Read(game.View, []string, map[string]float64) {}

// Passages has a key for each scene that was told, and for each way that one of its choices turned out.
func (*Bot) Passages(gm game.View) []string {
	keys := []string{}
	for told := range gm.(*fd.View).Story.Told() {
		keys = append(keys, fmt.Sprint(told.Scene, " ", told.Choice, " ", told.Result))
	}
	return keys
}
