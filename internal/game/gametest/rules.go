package gametest

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
)

// EveryRuleTested fails for each rule from 1 to last that no test in the calling package names. With the
// prefix "LB", rule 7 needs a test called TestLB7_Something.
func EveryRuleTested(t *testing.T, prefix string, last int) {
	t.Helper()
	files, err := filepath.Glob("*_test.go")
	if err != nil {
		t.Fatal(err)
	}
	testName, tested := regexp.MustCompile(`(?m)^func Test`+regexp.QuoteMeta(prefix)+`(\d+)_\w`), map[string]bool{}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range testName.FindAllSubmatch(source, -1) {
			tested[string(found[1])] = true
		}
	}
	for rule := 1; rule <= last; rule++ {
		if !tested[strconv.Itoa(rule)] {
			t.Errorf("no test is named Test%s%d_…", prefix, rule)
		}
	}
}
