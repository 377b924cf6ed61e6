package ui

import (
	"strings"
	"testing"
)

func TestProseHasItalicsAndNoOtherMarkup(t *testing.T) {
	for line, want := range map[string]string{
		"You say: *Nearly there, Rosa.* He hauls.": "You say: <em>Nearly there, Rosa.</em> He hauls.",
		"*One* and *two*":                          "<em>One</em> and <em>two</em>",
		"2*3*4, and * alone *":                     "2*3*4, and * alone *",
		"*<b>&*":                                   "<em>&lt;b&gt;&amp;</em>",
	} {
		var got strings.Builder
		if err := Prose(line).Render(t.Context(), &got); err != nil || got.String() != want {
			t.Errorf("%q gives %q, want %q: %v", line, &got, want, err)
		}
	}
}
