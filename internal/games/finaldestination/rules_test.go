package finaldestination

import (
	"testing"

	"vigil/internal/game/gametest"
)

func TestEveryRuleHasATest(t *testing.T) { gametest.EveryRuleTested(t, "FD", 33) }
