package web

import (
	"strings"
	"testing"
)

func TestTheRulesPageHasNoLinkIntoTheManual(t *testing.T) {
	var page strings.Builder
	err := markdown("A [*line* or veil](playing.md#safety), [a sample](sample.md) and [the book](https://example.com/).").Render(t.Context(), &page)
	want := `<p>A <em>line</em> or veil, a sample and <a href="https://example.com/">the book</a>.</p>`
	if got := strings.TrimSpace(page.String()); err != nil || got != want {
		t.Errorf("got %s, %v", got, err)
	}
}
