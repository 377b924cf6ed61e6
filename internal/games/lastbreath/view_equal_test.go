package lastbreath

import (
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
)

func TestTwoCardsAreEqualOnlyIfEveryFieldIs(t *testing.T) {
	gametest.Equality(t, func() game.Comparable { return &CardView{Card: &Card{}} })
}

func TestTwoCharactersAreEqualOnlyIfEveryFieldIs(t *testing.T) {
	gametest.Equality(t, func() game.Comparable { return &CharacterView{Sheet: &Sheet{}} })
}
