package pack

import (
	"testing"

	"vigil/internal/game"
)

func TestAPictureThatALimitCoversGivesWayToAPlainOne(t *testing.T) {
	for _, c := range []struct {
		game, words string
		limits      game.Limits
		want        string
	}{
		{"final-destination", "station night rain", game.Limits{Lines: []string{"vehicles"}}, "street night rain"},
		{"final-destination", "station night rain", game.Limits{Veils: []string{"Trains"}}, "street night rain"},
		{"final-destination", "station night rain", game.Limits{Lines: []string{"vehicles, streets"}}, "hall night rain"},
		{"final-destination", "station night rain", game.Limits{Lines: []string{"fire"}}, "station night rain"},
		{"last-breath", "fireside night", game.Limits{Lines: []string{"fire"}}, "high-street night clear"},
		{"last-breath", "fireside night", game.Limits{Lines: []string{"fire, streets"}}, "hilltop night clear"},
		{"last-breath", "", game.Limits{Lines: []string{"hilltop"}}, ""},
	} {
		if got := ReadLimits(c.limits).Picture(c.game, c.words); got != c.want {
			t.Errorf("%q under %v gives %q, want %q", c.words, c.limits, got, c.want)
		}
	}
}
