package picture

import (
	"strings"
	"testing"
)

func TestFinalDestinationHasItsPlaces(t *testing.T) {
	var names []string
	for _, place := range Places("final-destination") {
		names = append(names, place.Name)
	}
	want := "building-site car-park countryside fairground ferry graveyard hall home hospital kitchen office pool " +
		"restaurant shop station street theatre workshop"
	if got := strings.Join(names, " "); got != want {
		t.Errorf("its places are %s", got)
	}
}

func TestFinalDestinationsWordsFindAFittingPlace(t *testing.T) {
	for words, want := range map[string]string{
		"The multi-storey car park": "car-park", "The garden centre": "shop", "The allotment": "countryside",
		"The dentist’s surgery": "hospital", "The hotel kitchen": "kitchen", "The 6:40 ferry": "ferry",
		"The natural history museum": "hall", "After the funeral": "graveyard", "Somewhere else": "street",
	} {
		if got := Fitting("final-destination", words); got != want {
			t.Errorf("%q is shown as %s, want %s", words, got, want)
		}
	}
}
