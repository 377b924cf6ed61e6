package games

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheManualQuotesTheExamplesAsTheyAre(t *testing.T) {
	words := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	read := func(name string) string {
		text, err := os.ReadFile("../../" + name)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	examples := words(read("examples/packs/the-light.yaml") + read("examples/packs/the-bell-tower.yaml"))
	excerpts := regexp.MustCompile("(?s)```yaml\n(- .*?)```").FindAllStringSubmatch(read("docs/packs.md"), -1)
	if len(excerpts) == 0 {
		t.Error("the manual quotes neither")
	}
	for _, excerpt := range excerpts {
		if !strings.Contains(examples, words(excerpt[1])) {
			t.Errorf("no example has this:\n%s", excerpt[1])
		}
	}
}
