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
	got := Within(&whole, game.Limits{Lines: []string{"Fire", "spiders"}, Veils: []string{"gore"}}).Tales
	if len(got) != 2 || got[0].Text != "What happens to {who} happens off screen." || got[1].Text != "The kettle boils." || whole.Tales[1].Text != "It finds {who}. Twice." {
		t.Errorf("got %+v", got)
	}
}
