package picture

import "testing"

func TestReadTakesWordsInAnyOrder(t *testing.T) {
	for words, want := range map[string][3]string{
		"church night rain":     {"church", "night", "rain"},
		"Snow, dawn, mill":      {"mill", "dawn", "snow"},
		"petrol-station":        {"petrol-station", "day", "clear"},
		"fireside":              {"fireside", "night", "clear"},
		"old chapel in the fog": {"church", "day", "fog"},
		"hospital":              {"hospital", "day", "clear"},
		"xyzzy dusk":            {"hilltop", "dusk", "clear"},
		"":                      {"hilltop", "day", "clear"},
	} {
		if got := Read(words); got != (Scene{Game: "last-breath", Place: want[0], Light: want[1], Weather: want[2]}) {
			t.Errorf("%q is %+v, want %v", words, got, want)
		}
	}
}

func TestEveryPlaceIsDescribedAndFoundByItsName(t *testing.T) {
	for _, s := range everyPlace() {
		if got := Read(s.Game + " " + s.Place); got.File() != s.File() {
			t.Errorf("%s %s reads as %+v", s.Game, s.Place, got)
		}
		if got := Fitting(s.Game, s.Place); got != s.Place {
			t.Errorf("%s fits %s in %s", got, s.Place, s.Game)
		}
		if d := s.drawing(); d.Label == "" || d.Alt == "" || d.Words == "" {
			t.Errorf("%s %s lacks a label, an alt or words", s.Game, s.Place)
		}
	}
}

func TestFittingPicksAPlaceForOwnWords(t *testing.T) {
	for words, want := range map[string]string{
		"the old chapel":          "church",
		"Hale's barn by the ford": "farm",
		"THE STABLES":             "farm",
		"a walled garden":         "allotments",
		"the garden centre":       "garden-centre",
		"the station":             "railway",
		"a burnt-out gas station": "petrol-station",
		"a carpet of pinecones":   "hilltop",
		"教会":                      "hilltop",
	} {
		if got := Fitting("last-breath", words); got != want {
			t.Errorf("%q fits %s, want %s", words, got, want)
		}
	}
}

func TestAnySceneHasAFile(t *testing.T) {
	for s, want := range map[Scene]string{
		{}: "last-breath.hilltop.day.clear.00.svg",
		{Place: "farm", People: 40, Children: -1, Animal: "goat"}:     "last-breath.farm.day.clear.60goat.svg",
		{Place: "../x", Light: "noon", Children: 2, Animal: "dragon"}: "last-breath.hilltop.day.clear.22.svg",
	} {
		if got := s.File(); got != want {
			t.Errorf("%+v is %s, want %s", s, got, want)
		}
		checkWhole(t, s)
	}
}

func TestOnlyASceneIsServed(t *testing.T) {
	for _, file := range []string{
		"", "farm.svg", ".....", "last-breath.farm.day.clear.00.png", "last-breath.farm.day.clear.70.svg",
		"last-breath.farm.day.clear.12.svg", "last-breath.farm.day.clear.00dragon.svg", "last-breath.barn.day.clear.00.svg",
		"last-breath.farm.noon.clear.00.svg", "shared.farm.day.clear.00.svg", "last-breath.farm.day.clear.0.svg",
	} {
		if _, ok := SVG(file); ok {
			t.Errorf("%q is served", file)
		}
	}
}

func TestAltSaysWhatIsDrawn(t *testing.T) {
	const farm = "A farmhouse, a barn and a silo"
	for s, want := range map[Scene]string{
		{Place: "farm"}:                farm + ", by day.",
		{Place: "farm", Animal: "hen"}: farm + ", by day. A hen.",
		{Place: "farm", People: 1}:     farm + ", by day. One figure.",
		{Place: "farm", Light: "dusk", Weather: "storm", People: 3, Animal: "dog"}: farm + ", at dusk, in a storm. 3 figures and a dog.",
	} {
		if got := s.Alt(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
