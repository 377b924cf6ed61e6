package cli

import (
	"os"
	"strings"
	"testing"
)

func TestTheChangelogOpensWithThisRelease(t *testing.T) {
	text, err := os.ReadFile("../../CHANGELOG.md")
	if want := "# Changelog\n\n## " + release + "\n"; err != nil || !strings.HasPrefix(string(text), want) {
		t.Errorf("it should begin %q: %v", want, err)
	}
}
