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
	want := "aquarium bowling-alley building-site cable-car car-park cellar church-hall countryside fairground ferry " +
		"garden graveyard hall home hospital ice-rink kitchen launderette library office pier pool pub restaurant " +
		"salon shop stadium station street studio theatre workshop"
	if got := strings.Join(names, " "); got != want {
		t.Errorf("its places are %s", got)
	}
}

func TestFinalDestinationsWordsFindAFittingPlace(t *testing.T) {
	for words, want := range map[string]string{
		"The multi-storey car park": "car-park", "The garden centre": "garden", "The allotment": "garden",
		"The dentist’s surgery": "hospital", "The hotel kitchen": "kitchen", "The 6:40 ferry": "ferry",
		"The natural history museum": "hall", "After the funeral": "graveyard", "Somewhere else": "street",
		"The barber’s": "salon", "The pub cellar": "cellar", "The pub": "pub", "The football ground": "stadium",
		"The church hall": "church-hall", "The church": "graveyard", "The mountain cable car": "cable-car",
		"The end of the pier": "pier", "The laundrette": "launderette", "The radio station": "studio",
	} {
		if got := Fitting("final-destination", words); got != want {
			t.Errorf("%q is shown as %s, want %s", words, got, want)
		}
	}
}
