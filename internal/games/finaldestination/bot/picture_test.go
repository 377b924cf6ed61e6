package bot

import (
	"slices"
	"strings"
	"testing"

	"vigil/internal/picture"
)

// A scene with no picture is told under the one before, which is of wherever the story last was.
func TestASceneThatMovesOnHasAPictureOfItsOwn(t *testing.T) {
	elsewhere := []string{
		atDisaster, atTurn, atMeanwhile, atDue, atNewcomer, atVisit, atLife, atRoutine, atUpshot, atPlan, atAttempt, atMourning, atScar,
		atVerdict, atGamble, atCoda, atSting,
	}
	for _, scene := range Kit.Embedded().Bot.(*Bot).book.Scenes {
		words := strings.Fields(scene.Key("picture"))
		if len(words) == 0 {
			if slices.Contains(elsewhere, scene.At.Name) {
				t.Errorf("%s has no picture", scene.ID)
			}
			continue
		}
		if shown := picture.Read("final-destination " + scene.Key("picture")); shown.Place != words[0] || shown.Light != words[1] {
			t.Errorf("%s asks for %v, and gets %+v", scene.ID, words, shown)
		}
	}
}
