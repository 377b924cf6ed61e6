package lastbreath

import (
	"testing"

	"vigil/internal/game/gametest"
)

func TestEveryRuleHasATest(t *testing.T) { gametest.EveryRuleTested(t, "LB", 48) }
