package finaldestination

import (
	"testing"

	"vigil/internal/game/gametest"
)

func TestCommonSuite(t *testing.T) { gametest.Suite(t, Game, 15, 350) }

func TestPlaythrough(t *testing.T) { gametest.Playthrough(t, Game, 2, 3, 90) }
