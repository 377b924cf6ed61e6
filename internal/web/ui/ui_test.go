package ui

import "testing"

func TestARightToLeftNameKeepsItsPlaceInAnEnglishSentence(t *testing.T) {
	for sentence, want := range map[string]string{
		"Ann plays Zoë, 31.":     "Ann plays Zoë, 31.",
		"Ann plays ليلى, 31.":    "Ann plays ليلى\u200e, 31.",
		"עדי, ليلى and Ben run.": "עדי\u200e, ليلى and Ben run.",
		"عبد الرحمن sits down.":  "عبد الرحمن sits down.",
	} {
		if got := English(sentence); got != want {
			t.Errorf("English(%q) is %+q", sentence, got)
		}
	}
}
