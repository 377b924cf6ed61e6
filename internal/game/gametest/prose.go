package gametest

import (
	"regexp"
	"strings"
	"testing"

	"vigil/internal/game"
)

// slips are the faults of prose that a pattern can find, each with a sentence that has it.
var slips = []struct {
	name, example string
	pattern       *regexp.Regexp
}{
	{"a verb that does not agree with you", "It is late. You still goes.", regexp.MustCompile(
		`(\bYou|\b(that|and|when|until|if|because) you) (at least |still |never |just |only |always )?(is|was|has|does|goes|says|knows|gets|takes|looks|finds|puts|comes|thinks|feels|keeps)\b`)},
	{"a verb that does not agree with they", "Then they is gone.", regexp.MustCompile(`\b[Tt]hey (is|was|has|does|goes|says|knows|gets|takes|looks)\b`)},
	{"a verb that does not agree with he or she", "Then she go.", regexp.MustCompile(`\b(He|She|[Tt]hen s?he) (are|have|do|go|say|know|get|take|look)\b`)},
	{"you after its verb", "“Sit,” says you.", regexp.MustCompile(`” (says|asks|calls|shouts) you\b|, is you\b`)},
	{"two articles", "It is the a door key.", regexp.MustCompile(`\b([Aa]|[Aa]n|[Tt]he|[Yy]our|[Tt]heir) (a|an|the|your)\s`)},
	{"the wrong article", "It is a unposted letter.", regexp.MustCompile(`\b[Aa] ([ai]|e[^u]|un[^i]|o[^n])\w`)},
	{"doubled punctuation", "It is late..", regexp.MustCompile(`[.,;:!?][.,;:]|[.!?]”\.| [.,;:]|  `)},
	{"a stray brace or bar", "{who} goes.", regexp.MustCompile(`[{}|]`)},
	{"a sentence in lower case", "It is late. you go.", regexp.MustCompile(`(^|\n|[.!?] |\.” )\p{Ll}|[?!]” you (went|are|have)\b`)},
	{"an id", "It is turn_rope.", regexp.MustCompile(`\w_\w|\b(eve|day|turn|crisis|threat|start|fall)-[a-z]+-[a-z]+\b`)},
	{"you as an owner", "It is you’s coat.", regexp.MustCompile(`\b[Yy]ou’s\b`)},
}

// Proofreader looks for slips in the GM's passages, and holds those that it has read.
type Proofreader map[string]bool

// Read fails the test for each slip in a passage that is new to it.
func (read Proofreader) Read(t *testing.T, seed uint64, entries []game.Entry) {
	t.Helper()
	for _, entry := range entries {
		if entry.Style != "gm" || read[entry.Text] {
			continue
		}
		read[entry.Text] = true
		text := strings.ReplaceAll(entry.Text, "\n\n", "\n")
		for _, slip := range slips {
			if found := slip.pattern.FindString(text); found != "" {
				t.Errorf("seed %d has %s, %q, in: %s", seed, slip.name, found, text)
			}
		}
	}
}
