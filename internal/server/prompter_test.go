package server_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/server/servertest"

	"github.com/tidwall/gjson"
)

func TestAScenePlaysAsWrittenWhenAPersonTellsIt(t *testing.T) {
	s := servertest.Start(t)
	gm := bring(s, "human", `
game: last-breath
people:
  - {id: oda, name: Oda, pronouns: she, wants: A baker who wants flour.}
  - {id: tam, name: Tam, pronouns: he, wants: A miller who wants wind.}
scenes:
  - {id: bread, at: opening, days: 4, brings: oda, text: You smell bread.}
  - id: ice
    at: crisis
    name: Ice
    text: Today the wheel has frozen.
    choices: [{label: Break the ice, well: The ice has its answer., badly: The ice has its answer.}, {label: Wait for noon, well: Noon comes., badly: Noon comes.}]
  - id: knock
    at: evening
    text: Somebody knocks.
    choices: [{label: Open, brings: tam, then: It is the miller.}, {label: Wait, then: They go.}]
`)
	ann := s.Join(gm.Invite, "Ann")
	ann.Play("character")
	gm.Play("begin")
	best := func(search string) servertest.Offer {
		var found struct{ Scenes []servertest.Offer }
		gm.Call("GET", "/scenes?q="+search, nil).Want(200, &found)
		return found.Scenes[0]
	}
	if cue := "Your story has “bread”"; !strings.Contains(gm.View().Raw, cue) || strings.Contains(ann.View().Raw, "bread") {
		t.Errorf("the GM alone should read %s: %s", cue, gm.View().Raw)
	}
	if view := gm.Move(best("").Move); !strings.Contains(view.Raw, "by the end of day 4") || !strings.Contains(ann.View().Raw, `"Oda"`) {
		t.Errorf("after the opening: %s", ann.View().Raw)
	}
	if next := best(""); next.Move["type"] == "frame" {
		t.Errorf("a second opening comes first: %s", next.Label)
	}
	gm.Move(best("%23knock").Move)
	ann.Play("deed")
	if !strings.Contains(ann.View().Raw, `"Tam"`) {
		t.Errorf("after the choice: %s", ann.View().Raw)
	}
	var found struct{ Scenes []servertest.Offer }
	gm.Call("GET", "/scenes?q=oda+wheel", nil).Want(200, &found)
	if len(found.Scenes) > 0 {
		t.Errorf("a search for Oda finds %s", found.Scenes[0].Label)
	}

	// The GM takes the rules' own moves, and deals the crisis once. The rest of its scene comes unasked.
	offered := false
	for moves := 0; !hasRead(ann, "The ice has its answer"); moves++ {
		canDeal := slices.ContainsFunc(gm.View().SideMoves, func(o servertest.Offer) bool { return o.Move["what"] == "crisis" })
		breaking := slices.IndexFunc(ann.View().Moves, func(o servertest.Offer) bool { return strings.Contains(o.Label, "Break the ice") })
		switch {
		case moves == 60:
			t.Fatalf("offered: %v, and not answered: %v", offered, ann.Log())
		case canDeal && !hasRead(ann, "has frozen"):
			gm.Move(servertest.Object{"type": "deal", "what": "crisis"})
		case breaking >= 0:
			ann.Move(ann.View().Moves[breaking].Move)
			offered = true
		case len(ann.View().Moves) > 0:
			ann.Move(ann.View().Moves[0].Move)
		default:
			gm.Move(gm.View().Moves[0].Move)
		}
	}
}

func TestAPersonWhoFollowsTheCuesTellsAScenarioToItsEnd(t *testing.T) {
	text, err := os.ReadFile("../../examples/packs/the-light.yaml")
	if err != nil {
		t.Fatal(err)
	}
	s := servertest.Start(t)
	gm := bring(s, "human", string(text))
	ann := s.Join(gm.Invite, "Ann")
	if !strings.Contains(ann.View().Raw, "Isla Rennie") {
		t.Error("the pack’s characters are not offered")
	}
	var told []string
	for range 1000 {
		view := gm.View()
		if strings.Contains(view.Raw, "Your story has") {
			var found struct{ Scenes []servertest.Offer }
			gm.Call("GET", "/scenes", nil).Want(200, &found)
			gm.Move(found.Scenes[0].Move)
			told = append(told, found.Scenes[0].Label)
			continue
		}
		if view.Over {
			break
		}
		if len(ann.View().Moves) > 0 {
			ann.Move(ann.Advice())
		} else {
			gm.Move(view.Moves[0].Move)
		}
	}
	if len(told) < 2 || told[0] != "landfall" || !slices.Contains(told, "the-oil") {
		t.Errorf("the cues were %v", told)
	}
	var end struct{ Ending struct{ Title string } }
	gm.Call("GET", "/view", nil).Want(200, &end)
	if end.Ending.Title == "" || !strings.Contains(string(text), "title: "+end.Ending.Title) {
		t.Errorf("the ending is %q, which is not the pack’s", end.Ending.Title)
	}
}

func TestAGMWhoTakesEachMoveAsItIsFilledInTellsTheirOwnScenario(t *testing.T) {
	s := servertest.Start(t)
	for id, scenario := range map[string]struct{ file, words, stock string }{
		"last-breath":       {"the-light", "The radio on Skerrow", "a number on the news"},
		"final-destination": {"the-bell-tower", "Practice night", "ferry"},
	} {
		gm := s.OpenWith(servertest.Object{"game": id, "pack": readFile(t, "../../examples/packs/"+scenario.file+".yaml")})
		ann := s.Join(gm.Invite, "Ann")
		ann.Move(ann.Advice())
		s.Join(gm.Invite, "Ben").Play("character")
		for i := 0; i < 6 && !hasRead(ann, scenario.words); i++ {
			gm.Move(gm.View().Moves[0].Move)
		}
		if !hasRead(ann, scenario.words) || hasRead(ann, scenario.stock) {
			t.Errorf("%s begins %+v", id, ann.Log())
		}
	}
}

func TestADeathWithAScenarioIsCuedToItsThreadAndShowsItsDisastersPicture(t *testing.T) {
	text, err := os.ReadFile("../../examples/packs/the-bell-tower.yaml")
	if err != nil {
		t.Fatal(err)
	}
	s := servertest.Start(t)
	// Vigil's own scenes stand behind it, and come first between attempts.
	mixed := regexp.MustCompile(`(?m)^alone:.*$`).ReplaceAllString(string(text), "")
	gm := s.OpenWith(servertest.Object{"game": "final-destination", "gm": "human", "name": "Gale", "pack": mixed})
	ann := s.Join(gm.Invite, "Ann")
	for n := 0; gjson.Get(gm.View().Raw, "phase").Str != "between"; n++ {
		if n == 100 {
			t.Fatal("the disaster never ends")
		} else if len(ann.View().Moves) > 0 {
			ann.Move(ann.Advice())
		} else {
			gm.Move(gm.Advice())
		}
	}
	if !slices.ContainsFunc(ann.Log(), func(e game.Entry) bool { return e.Style == game.StyleHeading && e.Picture != "" }) {
		t.Error("the disaster has no picture")
	}
	if prompt := gjson.Get(gm.View().Raw, "prompt.detail").Str; !strings.Contains(prompt, "Your story has") {
		t.Errorf("Death is told only %q", prompt)
	}
}
