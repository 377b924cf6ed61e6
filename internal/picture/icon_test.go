package picture

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestEveryListedIconIsDrawnAndEveryPhraseChoosesIt(t *testing.T) {
	lists := readIconLines(iconWordsFile)
	if len(lists) != len(iconPaths) {
		t.Errorf("%d icons are listed and %d are drawn: see icons/README.md", len(lists), len(iconPaths))
	}
	seen := map[string]Icon{}
	for icon, list := range lists {
		checkPlainSVG(t, icon.File())
		for phrase := range strings.SplitSeq(list, ",") {
			phrase = strings.Replace(phrase, deedMark, " Ada and Ben", 1)
			if other, ok := seen[spacedWords(phrase)]; ok && other != icon {
				t.Errorf("%q chooses both %s and %s", phrase, icon, other)
			}
			seen[spacedWords(phrase)] = icon
			if got := IconFor(phrase); got != icon {
				t.Errorf("%q has %s, want %s", phrase, got, icon)
			}
		}
	}
}

func TestAnIconFitsTheLastThingNamed(t *testing.T) {
	for name, want := range map[string]Icon{
		"Boiler fire": "flame", "RATS": "rat", "Reading glasses": "spectacles", "Barrier glass": "window",
		"Fish tank": "tropical-fish", "Rusted tank": "water-tank", "Pay machine": "vending-machine",
		"Gratitude": NeutralIcon, "": NeutralIcon, "<雨>": NeutralIcon,
	} {
		if got := IconFor(name); got != want {
			t.Errorf("%q has %s, want %s", name, got, want)
		}
	}
}

func TestAnIconShowsTheDeedOrTheSubject(t *testing.T) {
	for name, want := range map[string]Icon{
		"Pull Rose out by the belt": "pull", "Pull your head in": "dodging", "Duck": "dodging", "Roll clear": "dodging",
		"Throw the drop cushion in its way": "throwing-ball", "Drop cushion": "pillow", "Kick stool": "bar-stool",
		"Roll of carpet": "rolled-cloth", "Ring by a sink": "diamond-ring", "Something in the water": "water-drop",
		"Ceiling fan": "computer-fan", "Coat stand": "hanger", "Broom": "broom", "Hot towels": "towel",
	} {
		if got := IconFor(name); got != want {
			t.Errorf("%q has %s, want %s", name, got, want)
		}
	}
}

// The names are from the packs of both games.
func TestEveryCardAndThingHasAnIconUnlessItIsAbstract(t *testing.T) {
	names, err := os.ReadFile("testdata/card-and-thing-names.txt")
	if err != nil {
		t.Fatal(err)
	}
	var neutral []string
	for name := range strings.Lines(string(names)) {
		if IconFor(name) == NeutralIcon {
			neutral = append(neutral, strings.TrimSpace(name))
		}
	}
	if !slices.Equal(neutral, []string{"Nothing to say"}) {
		t.Errorf("the neutral icon goes to %q", neutral)
	}
}

func TestUnknownIconsAreRefused(t *testing.T) {
	for _, file := range []string{"icon-.svg", "icon-unicorn.svg", "icon-rat", "rat.svg", "icon-../rat.svg"} {
		if _, ok := SVG(file); ok {
			t.Errorf("%s is served", file)
		}
	}
}
