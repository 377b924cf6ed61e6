package lastbreath

import (
	"testing"

	"vigil/internal/game/gametest"
)

func TestCommonSuite(t *testing.T) { gametest.Suite(t, Game, 25, 400) }

func TestPlaythrough(t *testing.T) { gametest.Playthrough(t, Game, 2, 3, 120) }
