package chronicle

import (
	"strings"
	"testing"

	"vigil/internal/game"
)

type cast struct{ game.Frame }

func (c *cast) Common() *game.Frame { return &c.Frame }
func (*cast) Cast() []game.Portrait { return []game.Portrait{{ID: 1, Name: "Yusuf"}} }
func (*cast) People() []game.Person { return []game.Person{{ID: 1, Name: "Yusuf", Age: 70}} }

func written(t *testing.T, c Chronicle) (page, text string) {
	t.Helper()
	var html, markdown strings.Builder
	if err := c.HTML(&html); err != nil {
		t.Fatal(err)
	}
	if err := c.Markdown(&markdown); err != nil {
		t.Fatal(err)
	}
	return html.String(), markdown.String()
}

func TestTheStoryIsIllustratedAndItsBookKeepingIsAnOption(t *testing.T) {
	whole := New(&game.Game{ID: "last-breath"}, "origin", &cast{game.Frame{Known: &game.Known{}}}, []game.Entry{
		{Style: game.StyleHeading, Text: "Day 1"},
		{Style: game.StyleGM, By: "Vigil", Text: "He says *sit* <down>.", Picture: "farm dawn", Speaker: 1},
		{Style: game.StyleEvent, Text: "Ann rolls.", Roll: &game.Roll{Dice: []int8{1, 4}}},
		{Style: game.StyleGM, Text: "A mill.", Picture: "mill"},
		{Style: game.StyleGM, Text: "Home.", Picture: "farm dawn"},
		{Style: game.StyleGM, Text: "Regretted.", Picture: "church", Struck: true},
		{Style: game.StyleHeading, Text: "Sums alone"},
		{Style: game.StyleLoss, Text: "Food falls.", Chip: "Food −1"},
	}, nil)
	page, text := written(t, whole.Story())
	for part, want := range map[string]int{"base64,": 3, `class="plate `: 3, `class="face `: 2, "<em>sit</em> &lt;down&gt;": 1, "Regretted": 0} {
		if got := strings.Count(page, part); got != want {
			t.Errorf("the page has %q %d times, want %d", part, got, want)
		}
	}
	if !strings.Contains(text, "\nHe says *sit* \\<down\\>.") {
		t.Errorf("the text is %s", text)
	}
	wholePage, wholeText := written(t, whole)
	for _, sum := range []string{"Ann rolls.", "1 4", "Sums alone", "Food falls."} {
		if strings.Contains(page+text, sum) || !strings.Contains(wholePage, sum) || !strings.Contains(wholeText, sum) {
			t.Errorf("%q should be in the book-keeping, and only there", sum)
		}
	}
}

func TestLessonsAndAScenePutAsideAreLeftOut(t *testing.T) {
	_, text := written(t, New(&game.Game{ID: "last-breath"}, "origin", &cast{game.Frame{Known: &game.Known{}}}, []game.Entry{
		{Style: game.StyleHeading, Text: "The vigil"},
		{Style: game.StyleGM, Text: "Candles."},
		{Style: game.StyleGM, Text: "Odd dice count.", Lesson: true},
		{Style: game.StyleHeading, Text: "The underpass"},
		{Style: game.StyleGM, Text: "Water rises."},
		{Style: game.StyleLoss, Text: "None of it happened.", SetsAside: true},
		{Style: game.StyleHeading, Text: "The florist"},
		{Style: game.StyleGM, Text: "Baskets."},
	}, nil))
	for words, kept := range map[string]bool{"Candles": true, "Baskets": true, "Odd dice": false, "underpass": false, "Water": false, "None of it": false} {
		if strings.Contains(text, words) != kept {
			t.Errorf("%q is kept: %v, in %s", words, !kept, text)
		}
	}
}

func TestAChoiceThatSeveralMadeIsToldOnceAndParagraphsStandApart(t *testing.T) {
	deed := func(by, text string) game.Entry {
		return game.Entry{Style: game.StyleStory, By: by, Text: text, Deed: true}
	}
	page, text := written(t, New(&game.Game{ID: "last-breath"}, "origin", &cast{game.Frame{Known: &game.Known{}}}, []game.Entry{
		{Style: game.StyleHeading, Text: "Day 2"},
		deed("Ann", "Dig"), deed("Ben", "Dig"), deed("Cat", "Dig"), deed("Dov", "Sow"),
		{Style: game.StyleGM, Text: "Onions.\nRadishes."},
	}, nil).Story())
	if strings.Count(text, "Dig") != 1 || !strings.Contains(text, "Ann, Ben and Cat") || !strings.Contains(text, "Dov") || !strings.Contains(page, `Onions.<span class="gap"></span>Radishes.`) {
		t.Errorf("the text is %s", text)
	}
}
