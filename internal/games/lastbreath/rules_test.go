package lastbreath

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
)

const lastRule = 39

func TestEveryRuleHasATest(t *testing.T) {
	files, err := filepath.Glob("*_test.go")
	if err != nil {
		t.Fatal(err)
	}
	testName, tested := regexp.MustCompile(`(?m)^func TestLB(\d+)_\w`), map[string]bool{}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range testName.FindAllSubmatch(source, -1) {
			tested[string(found[1])] = true
		}
	}
	for rule := 1; rule <= lastRule; rule++ {
		if !tested[strconv.Itoa(rule)] {
			t.Errorf("no test is named TestLB%d_…", rule)
		}
	}
}
