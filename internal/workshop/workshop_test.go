package workshop

import (
	"context"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"vigil/internal/game/gametest"
	"vigil/internal/games"
	"vigil/internal/pack"
	"vigil/internal/story"
)

const tin = `game: last-breath
people: [{id: edith, name: Edith Marsh, called: Edith, pronouns: she}]
scenes:
  - id: tin
    at: evening
    picture: kitchen
    cast: [edith]
    when: day > 1
    text:
      - "{who} {finds|find} a tin in {place}. {edith} looks away."
      - {text: It is the second., when: shared}
    secrets: [hoarder = edith]
    choices:
      - {label: "Give it to {edith}", price: Food −1, then: "{edith.they} {eats|eat}.", sets: [shared, edith.trust +1, food -1]}
`

func listed(game, list string, items ...string) string {
	text := "game: " + game + "\n" + list + ":\n"
	for _, item := range items {
		text += "  - " + strings.ReplaceAll(item, "\n", "\n    ") + "\n"
	}
	return text
}

func TestAPreviewHasEveryPassageAndTheFactsThatTheSceneNeedsAndSets(t *testing.T) {
	checked := Check(tin, "TIN", 1)
	p := checked.Preview
	if p == nil {
		t.Fatal(checked.Faults)
	}
	for _, c := range []struct{ got, want any }{
		{p.Text, []story.SampleText{{Text: "You find a tin in [place]. Edith looks away."}, {Text: "It is the second.", When: "shared"}}},
		{p.Choices[0].Label + ": " + p.Choices[0].Outcomes[0].Text[0].Text, "Give it to Edith: She eats."},
		{p.Needs, []string{"day > 1", "shared"}},
		{p.Sets[0], story.Setting{Written: "hoarder = edith", Name: "hoarder", Secret: true}},
		{checked.Facts, []Word{{Name: "hoarder", About: "Set in tin"}, {Name: "shared", About: "Set in tin"}}},
		{checked.PersonFacts, []Word{{Name: "trust", About: "Set in tin"}}},
		{strings.Contains(p.Picture, "kitchen"), true},
	} {
		if !reflect.DeepEqual(c.got, c.want) {
			t.Errorf("got %v, want %v", c.got, c.want)
		}
	}
}

func TestASeedPicksTheCast(t *testing.T) {
	text := func(seed uint64) string { return Check(tin, "tin", seed).Preview.Text[0].Text }
	first, again := text(2), text(2)
	if first != again || first == text(4) || !strings.Contains(first, " finds a tin") {
		t.Errorf("the seeds 2, 2 and 4 gave %q, %q and %q", first, again, text(4))
	}
}

func TestFaultsHaveTheirLinesAndADraftHasAPacksLimits(t *testing.T) {
	faults := Check(strings.Replace(tin, "when: shared", "when: shraed", 1), "tin", 1).Faults
	if len(faults) != 1 || faults[0].Line != 11 || !strings.HasSuffix(faults[0].Cause, "“shared”?") {
		t.Errorf("a misspelt fact gave %v", faults)
	}
	for _, draft := range []string{"", "game: chess", "[", tin + strings.Repeat("#", pack.MaxBytes)} {
		_, err := Try(t.Context(), draft, 1)
		if len(Check(draft, "", 1).Faults) == 0 || err == nil {
			t.Errorf("%.20q has no fault", draft)
		}
	}
}

func TestEveryTemplateLoadsAndCanBePreviewed(t *testing.T) {
	for _, guide := range Guides() {
		var scenes []string
		for _, m := range guide.Moments {
			scenes = append(scenes, m.Template...)
			if checked := Check(listed(guide.Game, "scenes", m.Template...), "new-"+m.Name, 1); checked.Preview == nil {
				t.Errorf("%v in\n%s", checked.Faults, strings.Join(m.Template, "\n\n"))
			}
		}
		for _, draft := range []string{listed(guide.Game, "people", guide.Person), listed(guide.Game, "scenes", scenes...), guide.Starter} {
			if faults := Check(draft, "", 1).Faults; faults != nil {
				t.Errorf("%s: %v", guide.Game, faults)
			}
		}
	}
}

func TestEverySceneOfAScenarioThatStandsAloneCanBePreviewed(t *testing.T) {
	for _, name := range []string{"the-light", "the-bell-tower"} {
		text, _ := os.ReadFile("../../examples/packs/" + name + ".yaml")
		brought, err := games.Bring(strings.NewReader(string(text)))
		if err != nil {
			t.Fatal(err)
		}
		book := brought.Bot.(story.Bot).Book()
		for i, s := range book.Scenes {
			for _, passage := range preview(brought.Game, book, s, uint64(i)).Text {
				if passage.Text == "" || strings.Contains(passage.Text, "{") {
					t.Errorf("%s reads %q", s.ID, passage.Text)
				}
			}
		}
	}
}

func TestACopyOfAnyOfVigilsScenesLoadsAsItWasWritten(t *testing.T) {
	gametest.Long(t)
	for _, g := range games.All {
		for scenes := range slices.Chunk(ownBook(g).Scenes, 400) {
			var copies []string
			for _, s := range scenes {
				copies = append(copies, copyOf(s).YAML)
			}
			brought, err := games.Bring(strings.NewReader(listed(g.ID, "scenes", copies...)))
			if err != nil {
				t.Fatalf("%s: %.1500s", g.ID, err)
			}
			for i, s := range brought.Bot.(story.Bot).Book().Scenes[:len(scenes)] {
				if s.YAML(s.ID) != copies[i] || !slices.Equal(s.Sets(), scenes[i].Sets()) || !slices.Equal(s.Needs(), scenes[i].Needs()) {
					t.Fatalf("wrote\n%s\nand read\n%s", copies[i], s.YAML(s.ID))
				}
			}
		}
	}
}

func TestASearchFindsScenesWithAllItsWordsAndNoMoreThanAPage(t *testing.T) {
	g := games.All[0]
	found := Search(g, "DOG  dawn")
	for _, f := range found {
		if text := strings.ToLower(f.YAML); !strings.Contains(text, "dog") || !strings.Contains(text, "dawn") {
			t.Errorf("found %s", f.YAML)
		}
	}
	if len(found) == 0 || len(Search(g, "")) != maxFound || len(Search(g, "zzyzx")) != 0 {
		t.Error("a search found too few or too many")
	}
}

func TestATrialReportsTheGamesThatItHasWhenItIsStopped(t *testing.T) {
	gametest.Long(t)
	report, err := Try(t.Context(), tin, 1)
	if err != nil || report.Games == 0 || report.Games > trialGames || report.Told[0].ID != "tin" {
		t.Errorf("%+v, %v", report, err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	report, err = Try(stopped, tin, 1)
	if err != nil || report.Games != 0 {
		t.Errorf("a stopped trial played %d games: %v", report.Games, err)
	}
}
