package bot

import (
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
)

func TestSeveralWhoWereLostAreSpokenOfOneAtATime(t *testing.T) {
	for _, test := range []struct {
		name, was game.Name
		names     []string
		all, kin  string
	}{
		{"Rosa", "daughter", []string{"Rosa"}, "Rosa", kinChild},
		{"Kit", "twin", []string{"Kit"}, "Kit", ""},
		{"Sandy Anderson", "girlfriend", []string{"Sandy Anderson"}, "Sandy Anderson", ""},
		{"my wife", "", []string{"your wife"}, "your wife", ""},
		{"my twins", "", []string{"the elder twin", "the younger twin"}, "your twins", kinChild},
		{"Both my parents", "", []string{"Mum", "Dad"}, "your parents", kinElder},
		{"The kids", "", []string{"the eldest", "the youngest"}, "the kids", kinChild},
		{"Tom & Anna", "my twins", []string{"Tom", "Anna"}, "Tom and Anna", kinChild},
		{"Al, Bo, and Cy", "brothers", []string{"Al", "Bo", "Cy"}, "Al, Bo and Cy", ""},
		{"", "", []string{""}, "", ""},
	} {
		got := mourn(lb.Loss{Name: test.name, Was: test.was}, "your")
		if !slices.Equal(got.names, test.names) || got.all != test.all || got.kin != test.kin || got.several != (len(test.names) > 1) {
			t.Errorf("%q, %q gives %+v", test.name, test.was, got)
		}
	}
}

func TestTwinsAreMournedTogetherAndThenEachInTurn(t *testing.T) {
	p := begin(t, Kit.Embedded().Bot, 1, 1, "campaign=twelve-days")
	p.Do(1, &lb.MakeCharacter{Name: "Ines", Past: lb.Past{Lost: lb.Loss{Name: "my twins", Was: "children"}}})
	p.finish(unwatched)
	log := strings.ToLower(p.Log(1))
	for _, words := range []string{"your twins", "the elder twin", "the younger twin"} {
		if !strings.Contains(log, words) {
			t.Errorf("nothing is said of %s", words)
		}
	}
	if strings.Contains(log, "my twins") {
		t.Error("the GM speaks of them as its own")
	}
}
