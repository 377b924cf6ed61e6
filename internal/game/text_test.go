package game_test

import (
	"encoding"
	"strings"
	"testing"

	"vigil/internal/game"
)

func TestTidyDropsOnlyWhatCannotBeSeen(t *testing.T) {
	for typed, want := range map[string]string{
		"  Ann \t\n Lee\u00a0":       "Ann Lee",
		"Zoe\u0308":                  "Zo\u00eb",
		"\ufeffA\x00n\u200bn\u202e":  "Ann",
		"<b>美咲 & ليلى</b>":           "<b>美咲 & ليلى</b>",
		"\U0001F469\u200d\U0001F33E": "\U0001F469\u200d\U0001F33E",
	} {
		if got := game.Tidy(typed); got != want {
			t.Errorf("Tidy(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestLimitsCountCharactersAfterTidying(t *testing.T) {
	for into, limit := range map[encoding.TextUnmarshaler]int{
		new(game.Name): game.MaxName, new(game.Word): game.MaxName, new(game.Line): game.MaxLine, new(game.Passage): game.MaxPassage,
	} {
		full := strings.Repeat("e\u0301", limit)
		if err := into.UnmarshalText([]byte("  " + full + "\n")); err != nil {
			t.Errorf("%T at its limit: %v", into, err)
		}
		if err := into.UnmarshalText([]byte(full + "x")); err == nil || game.AsRefusal(err).Code != "too_long" {
			t.Errorf("%T over its limit: %v", into, err)
		}
	}
}

func TestPassageKeepsLineBreaksButNoEmptyLines(t *testing.T) {
	var p game.Passage
	if err := p.UnmarshalText([]byte(" One \r\n\r\n two\rthree\n")); err != nil || p != "One\ntwo\nthree" {
		t.Errorf("got %q, %v", p, err)
	}
}

func TestWordIgnoresCaseAndSpacing(t *testing.T) {
	var w game.Word
	if err := w.UnmarshalText([]byte(" HuMan ")); err != nil || w != "human" {
		t.Errorf("got %q, %v", w, err)
	}
}

func TestATextGoesTheWayOfMostOfItsLetters(t *testing.T) {
	for text, want := range map[string]string{"عبد has tried the chair.": "ltr", "Ann جلس على الكرسي": "rtl", "שלום": "rtl", "12": "ltr", "": "ltr"} {
		if got := game.Direction(text); got != want {
			t.Errorf("%q is %s", text, got)
		}
	}
}
