package gametest

import "testing"

func TestEachSlipIsFoundInItsExample(t *testing.T) {
	for _, slip := range slips {
		if !slip.pattern.MatchString(slip.example) {
			t.Errorf("%s is not found in %q", slip.name, slip.example)
		}
	}
}
