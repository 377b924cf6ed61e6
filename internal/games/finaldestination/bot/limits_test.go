package bot

import (
	"slices"
	"strings"
	"testing"

	"vigil/internal/dice"
	"vigil/internal/game"
	"vigil/internal/game/gametest"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/pack"
	"vigil/internal/picture"
)

func placeShown(words game.Word) string { return picture.Read(fd.Game.ID + " " + string(words)).Place }

func TestNoPictureShowsWhatIsLinedOrVeiled(t *testing.T) {
	for subject, places := range map[string][]string{
		"vehicles": {"station", "ferry", "cable-car", "car-park"}, "graves": {"graveyard"}, "alcohol": {"pub", "cellar"},
	} {
		for _, limits := range []game.Limits{{Lines: []string{subject}}, {Veils: []string{subject}}} {
			for seed := range uint64(3) {
				for _, s := range wholeGame(t, Kit.Embedded().Bot.Within(limits), 1, seed) {
					if shown := placeShown(s.player.Picture); slices.Contains(places, shown) {
						t.Fatalf("under %+v, seed %d shows the %s", limits, seed, shown)
					}
				}
			}
		}
	}
}

func TestAPictureComesDownWhenALineIsDrawnThroughIt(t *testing.T) {
	table := gametest.New(t, fd.Game, 1, "gm=auto")
	table.Cup.Seed = dice.SeedOf(1)
	table.Do(game.GM, game.NewShowPicture("station dusk rain"))
	bot := Kit.Embedded().Bot.Within(game.Limits{Lines: []string{"vehicles"}})
	table.Do(game.GM, bot.Suggest(view(table, game.GM), game.Mind{Automated: true}))
	if shown := view(table, 1).Picture; shown != "street dusk rain" {
		t.Errorf("the picture is %q", shown)
	}
}

func TestNoErrandNamesWhatIsLined(t *testing.T) {
	for _, subject := range []string{"mortuary", "bait"} {
		for _, s := range wholeGame(t, Kit.Embedded().Bot.Within(game.Limits{Lines: []string{subject}}), 1, 0) {
			for _, errand := range s.death.Errands.Offered {
				if strings.Contains(string(errand.Label), subject) {
					t.Fatalf("under a line on %s, the errand is %q", subject, errand.Label)
				}
			}
		}
	}
}

// A tag's own telltale words miss these.
func TestNoWoundOrPlaceNamesWhatIsLined(t *testing.T) {
	for tag, words := range map[string]string{
		"fire": "burned, burnt, charred", "gore": "torn throat, split, ribbon-cut", "vehicles": "underground, railway, ambulance, the train",
	} {
		bot, named := Kit.Embedded().Bot.Within(game.Limits{Lines: []string{tag}}).(*Bot), pack.ReadSubjects(words)
		for _, scene := range bot.book.Scenes {
			whole := bot.book.Scene(scene.Key("of"))
			told := bot.allowed(scene) && (whole == nil || bot.allowed(whole))
			for _, key := range []string{"injury", "place", "errand"} {
				if told && named.In(pack.Text(scene.Key(key))) {
					t.Errorf("under a line on %s, %s has %q", tag, scene.ID, scene.Key(key))
				}
			}
		}
	}
}
