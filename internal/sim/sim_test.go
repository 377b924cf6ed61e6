package sim

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	"vigil/internal/games"
)

func setting(t testing.TB, g *game.Game, players int, policy Policy, options map[string]string) Setting {
	setup, err := games.Library{}.Setup(g, options, true)
	if err != nil {
		t.Fatal(err)
	}
	return Setting{Game: g, Setup: setup, Bot: games.Library{}.Bot(g, setup), Players: players, Policy: policy}
}

func series(t *testing.T, s Setting, count, workers int) Report {
	report, err := s.Series(t.Context(), 1, count, workers)
	if err != nil || report.Finished != count {
		t.Fatalf("%s, %d players, %v, %s: %d of %d finished: %v", s.Game.ID, s.Players, s.Setup.Options, s.Policy, report.Finished, count, err)
	}
	report.Seconds = 0
	return report
}

func TestASeedGivesOneReportHoweverManyWorkers(t *testing.T) {
	gametest.Long(t)
	for g := range games.Kits {
		s := setting(t, g, 2, Good, nil)
		if one, many := series(t, s, gametest.Games(20), 1), series(t, s, gametest.Games(20), 7); !reflect.DeepEqual(one, many) {
			t.Errorf("%+v differs from %+v", one, many)
		}
	}
}

func TestBotsFinishEveryGameUnderEveryOption(t *testing.T) {
	for g := range games.Kits {
		for players := 1; players <= gametest.Games(g.MaxPlayers); players++ {
			series(t, setting(t, g, players, Random, nil), gametest.Games(10), 2)
			for _, option := range g.Options {
				for _, choice := range option.Choices {
					series(t, setting(t, g, players, Good, map[string]string{option.Key: choice.Value}), gametest.Games(4), 2)
				}
			}
		}
	}
}

func TestNoStoryHasAGapOrTellsAPassageTwice(t *testing.T) {
	for g := range games.Kits {
		for number := range gametest.Games(30) {
			var story game.Story
			if _, err := setting(t, g, 1+number%g.MaxPlayers, Good, nil).Play(2, number, &story); err != nil {
				t.Fatal(err)
			}
			var passages []string
			for _, told := range story.Told {
				e := told.Entry
				if e.Text == "" || strings.ContainsAny(e.Text, "{}") || strings.Contains(e.Text, "  ") || strings.Contains(e.Text, " .") {
					t.Errorf("%s, game %d: %q", g.ID, number, e.Text)
				}
				if e.Style == game.StyleGM && told.To == game.Everyone && len(e.Text) > 110 && !strings.HasPrefix(e.Text, "Again: ") {
					if slices.Contains(passages, e.Text) {
						t.Errorf("%s, game %d tells twice: %s", g.ID, number, e.Text)
					}
					passages = append(passages, e.Text)
				}
			}
		}
	}
}

// docs/balance.md has the figures from longer runs. These catch a change that throws them out.
func TestTwelveDaysIsAFairFightThatRewardsCare(t *testing.T) {
	gametest.Long(t)
	g := games.All[0]
	for players := 1; players <= 4; players++ {
		// A rate from 120 games is good to about 9 points, and a gap between two to about 12.
		good, first := series(t, setting(t, g, players, Good, nil), 120, 2), series(t, setting(t, g, players, First, nil), 120, 2)
		random := series(t, setting(t, g, players, Random, nil), 20, 2)
		for what, holds := range map[string]bool{
			"good wins":              good.WinRate > 0.5 && good.WinRate < 0.8,
			"first wins":             first.WinRate > 0.2 && first.WinRate < good.WinRate-0.15,
			"random wins":            random.WinRate < good.WinRate/2,
			"over before day 6":      first.Averages["over_before_day_6"] < 0.05,
			"an Attachment is lost":  good.Averages["lost_an_attachment"] >= 0.25,
			"fewer dice are best":    good.Averages["share_best_with_fewer_dice"] >= 0.3,
			"moves with no passage":  good.Averages["two_moves_with_no_passage"] < 0.03,
			"the GM’s share":         players > 1 || good.Averages["gm_share_of_words"] >= 0.5,
			"scenes follow a choice": good.Medians["scenes_that_follow_a_choice"] >= 8,
			"passages name the lost": good.Medians["passages_that_name_the_lost"] >= 4,
		} {
			if !holds {
				t.Errorf("%d players, %s: good %v %v, first %v %v", players, what, good.WinRate, good.Averages, first.WinRate, first.Averages)
			}
		}
	}
	gentle := series(t, setting(t, g, 1, Good, map[string]string{"difficulty": "gentle"}), 100, 2)
	if grim := series(t, setting(t, g, 1, Good, map[string]string{"difficulty": "grim"}), 100, 2); gentle.WinRate < 0.75 || grim.WinRate > 0.55 {
		t.Errorf("good wins %v at gentle, and %v at grim", gentle.WinRate, grim.WinRate)
	}
}

func TestStandingOrdersLetThreePlayersFinishInFewVisits(t *testing.T) {
	for i, most := range []float64{30, 20} {
		s := setting(t, games.All[i], 3, Good, map[string]string{"deadline": "1d"})
		without := series(t, s, gametest.Games(6), 2).Medians["visits_each"]
		s.Orders = s.Game.OrderKeys()
		if with := series(t, s, gametest.Games(12), 2).Medians["visits_each"]; with > most || with < 5 || without < with+5 {
			t.Errorf("%s takes %v visits each with orders, and %v without", s.Game.ID, with, without)
		}
	}
}

func TestAMoveIsUnansweredOnlyIfTheOneBeforeWasToo(t *testing.T) {
	event, passage := game.Told{Entry: game.Entry{Style: game.StyleEvent}}, game.Told{Entry: game.Entry{Style: game.StyleGM}}
	log := []game.Told{event, passage, event, event}
	if got := unanswered([]turn{{1, 0}, {1, 1}, {1, 2}, {1, 3}, {1, 4}}, log); got != 0.25 {
		t.Errorf("the share is %v", got)
	}
}

func TestAGameThatLacksAFigureCountsAsNone(t *testing.T) {
	var played []Played
	for _, figures := range []map[string]float64{{"n": 9}, {"n": 3}, {}} {
		played = append(played, Played{Finished: true, Result: game.Result{Figures: figures}})
	}
	if r := sum(played); r.Averages["n"] != 4 || r.Medians["n"] != 3 {
		t.Errorf("the average is %v, and the median %v", r.Averages, r.Medians)
	}
}

func TestFinalDestinationIsAFairMysteryThatRewardsCare(t *testing.T) {
	gametest.Long(t)
	g := games.All[1]
	for _, players := range []int{1, 3, 5} {
		// From 120 games a rate is good to about 9 points, and a gap in survivors to about 0.4.
		good, planless := series(t, setting(t, g, players, Good, nil), 120, 2), series(t, setting(t, g, players, Planless, nil), 120, 2)
		mean, found := good.Averages, good.Medians["rule_found_after_attempt"]
		targets := map[string]bool{
			"attempts":           mean["attempts"] >= 8 && mean["attempts"] <= 12,
			"rolls are answered": mean["rolls_answered"] == 1,
			"the rule is found":  found >= 4 && found <= 6 && mean["rule_found_before_climax"] >= 0.9,
			"plans save lives":   planless.Averages["plans"] == 0 && mean["survivors_of_the_disaster"] > planless.Averages["survivors_of_the_disaster"]+0.7,
		}
		if players == 1 {
			first := series(t, setting(t, g, 1, First, nil), 120, 2)
			targets["deaths"] = good.Medians["deaths"] >= 4 && mean["under_two_deaths"] < 0.09
			targets["holding back"] = mean["held_back"] <= 0.35
			targets["care is rewarded"] = good.WinRate > 0.35 && good.WinRate < 0.75 && first.WinRate < good.WinRate-0.08
		}
		for what, holds := range targets {
			if !holds {
				t.Errorf("%d players, %s: good %v %v, planless %v", players, what, good.WinRate, mean, planless.Averages)
			}
		}
	}
}

func TestPeopleWhoRememberMeetLessAgain(t *testing.T) {
	gametest.Long(t)
	for g := range games.Kits {
		s := setting(t, g, 1, Good, nil)
		if single := series(t, s, 5, 1); single.Repeats != nil {
			t.Errorf("%s: single games have %v repeats", g.ID, *single.Repeats)
		}
		s.Run = 5
		remembering, spread := series(t, s, 22, 1), series(t, s, 22, 3)
		s.Forget = true
		if forgetting := series(t, s, 22, 1); *remembering.Repeats >= *forgetting.Repeats || !reflect.DeepEqual(remembering, spread) {
			t.Errorf("%s: %v with memory, %v on more workers, and %v without", g.ID, *remembering.Repeats, *spread.Repeats, *forgetting.Repeats)
		}
	}
}
