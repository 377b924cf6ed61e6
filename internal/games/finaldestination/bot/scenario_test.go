package bot

import (
	"os"
	"slices"
	"testing"

	"vigil/internal/dice"
	"vigil/internal/game"
	"vigil/internal/game/gametest"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/pack"
)

func bellTower(t *testing.T) *Bot {
	source, err := pack.Open(os.DirFS("../../../../examples/packs"), "the-bell-tower.yaml", "the-bell-tower.yaml")
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := Kit.Load(source)
	if err != nil {
		t.Fatal(err)
	}
	return loaded.Bot.(*Bot)
}

// playOut plays a game to its end, and shows each scene to a check as things stand just before it is told.
func playOut(t *testing.T, bot game.Bot, players int, seed uint64, check func(*fd.View, game.Telling)) *gametest.Table {
	table := gametest.New(t, fd.Game, players, "gm=auto")
	table.Cup.Seed = dice.SeedOf(seed)
	for moves := 0; !table.State.Over(); moves++ {
		if moves > 2000 {
			t.Fatalf("seed %d does not end:\n%s", seed, table.Log(game.GM))
		}
		viewer := game.Look(table.State)
		for from := range game.Seat(players + 1) {
			v := viewer.Glance(from).(*fd.View)
			if move := bot.Suggest(v, game.Mind{Seat: from, Seed: seed, Automated: true}); move != nil {
				if deeds := game.All[*game.Do](&v.Frame); len(deeds) > 0 { // A careful player would always choose alike.
					move = deeds[int(seed/2)%len(deeds)].Move
				}
				for _, telling := range move.Common().Scenes() {
					check(v, telling)
				}
				table.Do(from, move)
				break
			}
		}
	}
	return table
}

func TestTheBellTowerKeepsToItsOwnStory(t *testing.T) {
	bot, games, told := bellTower(t), 500, map[game.Word]int{}
	if testing.Short() {
		games = 24
	}
	restsOn := map[game.Word]game.Word{"invoice": "ledger", "confession": "invoice", "letter": "invoice", "end-kept": "confession", "end-told": "confession"}
	for seed := range games {
		var before []game.Word
		playOut(t, bot, 1+seed%2, uint64(seed), func(v *fd.View, telling game.Telling) {
			scene := bot.book.Scene(string(telling.Scene))
			if scene == nil && telling.Scene != atVisit || scene != nil && scene.Spare {
				t.Fatalf("seed %d tells %s, which is not the scenario's", seed, telling.Scene)
			}
			if first, rests := restsOn[telling.Scene]; rests && !slices.Contains(before, first) {
				t.Fatalf("seed %d tells %s before %s", seed, telling.Scene, first)
			}
			// A premonition tells a beat again, and the answer to a choice names its scene. An omen that nobody saw is kept
			// for the next Sign.
			missed := scene != nil && scene.At.Name == atOmen && len(v.Signs) > 0 && !v.Signs[len(v.Signs)-1].Passed
			if scene != nil && scene.At.Name != atBeat && !missed && telling.Choice == "" && slices.Contains(before, telling.Scene) {
				t.Fatalf("seed %d tells %s twice", seed, telling.Scene)
			}
			for _, role := range telling.Cast {
				c := v.Character(fd.ID(role.Who))
				if !c.Alive && role.Role != "lost" || v.Attempt != nil && !slices.Contains(v.Attempt.Present, c.ID) || bot.book.Member(string(c.Key)) == nil && len(v.Past) == 0 {
					t.Fatalf("seed %d casts %s in %s", seed, c.Name, telling.Scene)
				}
			}
			before = append(before, telling.Scene)
			told[telling.Scene]++
		})
	}
	for _, ending := range []game.Word{"end-kept", "end-told", "end-unknown"} {
		if told[ending] == 0 {
			t.Errorf("no game had %s", ending)
		}
	}
}

func TestTheBellTowerEndsWithEveryTagLined(t *testing.T) {
	for seed := range uint64(6) {
		playOut(t, bellTower(t).Within(game.Limits{Lines: game.Tags}), 1, seed, func(*fd.View, game.Telling) {})
	}
}

func TestAPersonCanTellEverySceneThatIsListed(t *testing.T) {
	table := staged(t, 2, "beginning", false)
	offers := Kit.Embedded().Bot.(*Bot).Scenes(view(table, game.GM), game.Mind{})
	if _, first := offers[0].Move.(*fd.Conceive); !first || len(offers) < 10 {
		t.Fatalf("the scenes are %+v", offers)
	}
	for _, offer := range offers {
		if _, err := game.Play(table.State, game.Turn{Dice: fixed(true)}, offer.Move); err != nil || offer.Hint == "" {
			t.Errorf("%s: %v", offer.Label, err)
		}
	}
}
