package trial

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	"vigil/internal/games"
	"vigil/internal/pack"
	"vigil/internal/story"
)

func plan(t *testing.T, g *game.Game, yaml string) Plan {
	t.Helper()
	source, err := pack.Open(fstest.MapFS{"p.yaml": {Data: []byte(yaml)}}, "p.yaml", "p.yaml")
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := games.Kits[g].Load(source)
	if err != nil {
		t.Fatal(err)
	}
	return Plan{Game: g, Bot: loaded.Bot.(story.Bot), Seed: 1}
}

func count(t *testing.T, p Plan, games int) Report {
	t.Helper()
	report, err := p.Count(t.Context(), games)
	if err != nil || report.Finished != games {
		t.Fatalf("%d of %d finished: %v", report.Finished, games, err)
	}
	return report
}

func TestEveryStarterTellsAllItsScenesAndChoices(t *testing.T) {
	gametest.Long(t)
	for _, g := range games.All {
		report := count(t, plan(t, g, string(games.Starter(g))), 30)
		if report.Scenes < 4 || len(report.NeverTold) > 0 || report.Borrowed == 0 {
			t.Errorf("%s: %+v", g.ID, report)
		}
		for _, scene := range report.Told {
			if slices.ContainsFunc(scene.Choices, func(c Choice) bool { return c.Times == 0 }) {
				t.Errorf("%s: %+v", g.ID, scene)
			}
		}
	}
}

const mornings = `
game: last-breath
scenes:
  - {id: always, at: dawn, must: true, text: Always., choices: [{id: yes, label: Yes, then: Aye., sets: nods +2, secrets: who.mood = glad}, {id: no, label: No, when: day > 99, then: Nay.}]}
  - {id: late, at: dawn, when: day > 99, text: Too late.}
  - {id: giant, at: dawn, cast: {giant: age > 999}, text: A giant.}
threads:
  - id: far
    scenes:
      - {id: first, at: dawn, when: day > 99, text: First.}
      - {id: second, at: dawn, text: Second., ends: true}
`

func TestAReportSaysWhyASceneWasNeverTold(t *testing.T) {
	gametest.Long(t)
	p := plan(t, games.All[0], mornings)
	report := count(t, p, 6)
	why := map[string]string{}
	for _, scene := range report.Told {
		why[scene.ID] = scene.Why
	}
	want := map[string]string{"always": "", "late": story.Unmet.String(), "giant": story.NoCast.String(), "first": story.Unmet.String(), "second": story.NotDue.String()}
	if !reflect.DeepEqual(why, want) || !slices.Equal(report.NeverTold, []string{"first", "giant", "late", "second"}) || report.Scenes != 5 {
		t.Errorf("got %+v", report)
	}
	if always := report.Told[0]; always.Games == 0 || !slices.Equal(always.Choices, []Choice{{"yes", always.Games}, {"no", 0}}) {
		t.Errorf("got %+v", always)
	}
	if again := count(t, p, 6); !reflect.DeepEqual(again, report) {
		t.Errorf("the same seed gave %+v", again)
	}
	p.From = "First"
	if from := count(t, p, 6); !slices.Equal(from.NeverTold, []string{"giant", "late"}) {
		t.Errorf("from the thread's start, never told %v", from.NeverTold)
	}
}

func TestOneGameHasItsWordsAndItsFactsAndCanStartAtAScene(t *testing.T) {
	gametest.Long(t)
	p := plan(t, games.All[0], mornings)
	steps, err := p.Read()
	at := slices.IndexFunc(steps, func(s Step) bool { return slices.Contains(s.Scenes, "always/yes") })
	if err != nil || at < 0 {
		t.Fatal(at, err)
	}
	if got := steps[at]; !slices.Equal(got.Facts, []Fact{{"nods", "2", false}, {"who.mood", "glad", true}}) || got.Entries[1].Text != "Aye." {
		t.Errorf("got %+v", got)
	}
	p.From = "late"
	steps, err = p.Read()
	if err != nil || !slices.ContainsFunc(steps[0].Entries, func(e game.Entry) bool { return strings.Contains(e.Text, "Too late.") }) {
		t.Errorf("got %+v, %v", steps[:min(1, len(steps))], err)
	}
	for from, want := range map[string]string{"lat": "did you mean “late”?", "giant": story.NoCast.String()} {
		p.From = from
		if _, err := p.Read(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
