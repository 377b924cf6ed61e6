package bot

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
)

// Observe notes, as the first player is about to pick an approach, whether the best is one with fewer dice than another.
func (b *Bot) Observe(player, _ game.View, figures map[string]float64) {
	s := b.seat(player, game.Mind{})
	if len(s.Scene.Approaches) == 0 || len(game.All[*lb.Plan](&s.Frame)) < 2 {
		return
	}
	me, most := s.Character(s.Me), 0
	if s.purchase(me) != nil { // The approach is picked by a later move.
		return
	}
	for i := range s.Scene.Approaches {
		most = max(most, poolOf(me, &s.Scene.Approaches[i]))
	}
	figures["approaches"]++
	figures["approaches_best_with_fewer_dice"] += game.Figure(poolOf(me, &s.Scene.Approaches[s.bestApproach(me)-1]) < most)
	figures["share_best_with_fewer_dice"] = figures["approaches_best_with_fewer_dice"] / figures["approaches"]
}

// Read counts the scenes that rest on an earlier choice, and the passages that name whom the first player lost.
func (b *Bot) Read(gm game.View, passages []string, figures map[string]float64) {
	s := b.seat(gm, game.Mind{})
	for told := range s.Story.Told() {
		figures["scenes_that_follow_a_choice"] += game.Figure(told.Because != "")
	}
	sheets := s.sheets()
	if at := slices.IndexFunc(sheets, func(c *lb.Sheet) bool { return c.Seat == 1 && c.Lost.Name != "" }); at >= 0 {
		lost := string(sheets[at].Lost.Name)
		name := regexp.MustCompile(`(^|\PL)` + regexp.QuoteMeta(lost) + `($|\PL)`)
		figures["passages_that_name_the_lost"] = float64(len(game.Without(passages, func(text string) bool { return !strings.Contains(text, lost) || !name.MatchString(text) })))
	}
}

// Passages has a key for each scene, result and sequel that was told. Lessons are not part of the story.
func (b *Bot) Passages(gm game.View) []string {
	s, keys := b.seat(gm, game.Mind{}), []string{}
	for told := range s.Story.Told() {
		scene := b.book.Scene(string(told.Scene))
		if scene == nil || scene.At.Name == atLesson {
			continue
		}
		keys = append(keys, fmt.Sprint(told.Scene, " ", told.Choice, " ", told.Result))
		if slices.Contains(s.Dealt, scene.Number+1) {
			keys = append(keys, fmt.Sprint(told.Scene, " sequel"))
		}
	}
	return keys
}
