package pack

import (
	"testing"

	"vigil/internal/game"
)

func TestLinedEntriesGoAndVeiledOnesAreToldInASentence(t *testing.T) {
	whole := book{Tales: []tale{
		{Entry: Entry{Tags: []string{"fire"}}, Name: "Blaze", Text: "It burns."},
		{Entry: Entry{Tags: []string{"gore"}}, Name: "Saw", Text: "It finds {who}. Twice."},
		{Name: "Web", Text: "A Spider waits."},
		{Name: "Tea", Text: "The kettle boils."},
	}}
	limits := ReadLimits(game.Limits{Lines: []string{"Fire", "spiders"}, Veils: []string{"gore"}})
	var got []Text
	for _, tale := range whole.Tales {
		if !limits.Lined(&tale) {
			got = append(got, limits.Veil(tale.Text, tale.Tags...))
		}
	}
	if len(got) != 2 || got[0] != "What happens to {who} happens off screen." || got[1] != "The kettle boils." {
		t.Errorf("got %+v", got)
	}
}

func TestTypedWordsMatchWholeWordsInEitherNumber(t *testing.T) {
	for _, c := range []struct {
		typed string
		text  Text
		want  bool
	}{
		{"knives", "A knife falls.", true},
		{"knife", "The KNIVES fall.", true},
		{"mouse", "Mice, again.", true},
		{"lorries", "A lorry’s door.", true},
		{"wasp nest", "Two wasps’ nests.", true},
		{"glass", "Her glasses.", true},
		{"needles, the dark", "In the dark.", true},
		{"fire, drowning", "He drowns.", true},
		{"rat", "A rattle, a ration.", false},
		{"cars", "Nobody cares.", false},
		{"as", "A cup.", false},
		{"friends", "{friend} waves.", false},
		{"the dark", "The dog is dark.", false},
		{"…", "Well…", false},
	} {
		if got := ReadSubjects(c.typed).In(c.text); got != c.want {
			t.Errorf("%q in %q: %v", c.typed, c.text, got)
		}
	}
}

func TestALimitStoredAsItWasTypedFindsItsTags(t *testing.T) {
	stored := ReadSubjects("Animal harm", "fire, drowning")
	for _, tag := range game.Tags {
		if want := tag == "animal-harm" || tag == "fire" || tag == "drowning"; stored.Tagged(tag) != want || subjects[tag] == "" {
			t.Errorf("%s: tagged is not %v, or it has no words", tag, want)
		}
	}
}
