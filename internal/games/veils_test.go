package games

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	fd "vigil/internal/games/finaldestination"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/pack"
)

func TestWithAnimalHarmVeiledThePetStaysAndItsDangerIsOffScreen(t *testing.T) {
	b := reach(t, lb.Game, func(b *botTable) bool { return doomed(b) != nil && animals.MatchString(doomed(b).Name) })
	pet := doomed(b).Name
	b = newBotTable(t, lb.Game, 1, b.seed)
	b.veil("animal harm")
	b.until(func() bool { return doomed(b) != nil && doomed(b).Name == pet })
	if b.count(pet+" is in danger, off screen") != 1 {
		t.Errorf("the log is\n%s", b.Log(1))
	}
}

func TestAReplayGoesOnWithAVeiledBeatOffScreen(t *testing.T) {
	b, second, words := replaying(t)
	b.veil(words)
	b.until(func() bool { return b.fd().Attempt.Foreseen[1].Words != second.Words })
	b.Do(1, &fd.LetBe{})
	b.until(func() bool { return b.count("Again: "+fd.VeiledDanger) > 0 })
	b.finish()
	b.never(regexp.MustCompile(regexp.QuoteMeta(second.Words)))
	if b.count("Again: "+fd.VeiledDanger) == 0 || b.count("set aside") > 0 {
		t.Errorf("the replay did not go on: %q", b.heard[:20])
	}
}

func TestAVeilOnGoreHidesWoundsAndLeavesTheRest(t *testing.T) {
	gametest.Long(t)
	b := reach(t, fd.Game, func(b *botTable) bool {
		return slices.ContainsFunc(b.fd().Characters, func(c *fd.CharacterView) bool {
			return len(c.Injuries) > 0 && c.Injuries[0].Words == "splinter in the eye"
		})
	})
	b.veil("gore")
	b.finish()
	if sheets := string(gametest.JSON(t, b.fd().Characters)); strings.Contains(sheets, "splinter in the eye") {
		t.Errorf("the sheets are %s", sheets)
	}
	unnamed, named := 0, 0
	for seed := range uint64(8) {
		b = newBotTable(t, fd.Game, 2, seed)
		b.veil("gore")
		b.finish()
		b.never(regexp.MustCompile(`is hurt: .*` + subjectWords["gore"].String()))
		b.never(anyOf("This part happens"))
		unnamed, named = unnamed+b.count("is hurt. "), named+b.count("is hurt: ")
	}
	if unnamed == 0 || named < unnamed {
		t.Errorf("%d wounds were named, and %d were not", named, unnamed)
	}
}

func TestVeilsLeaveThePlayersChoices(t *testing.T) {
	for seed := range uint64(6) {
		b := newBotTable(t, fd.Game, 1, seed)
		b.veil(game.Tags...)
		b.until(func() bool { return b.fd().Phase == fd.Saving })
		if ways := b.fd().Moves; len(ways) < 3 || strings.Contains(string(gametest.JSON(t, ways)), "off screen") {
			t.Errorf("the ways are %s", gametest.JSON(t, ways))
		}
	}
}

func TestAPackWithFewTagsIsVeiledByItsWords(t *testing.T) {
	source, err := pack.Open(fstest.MapFS{"laundry.yaml": {Data: []byte(laundry)}}, "laundry.yaml", "laundry.yaml")
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := Kits[fd.Game].Load(source)
	if err != nil {
		t.Fatal(err)
	}
	for veil, want := range map[string][2]string{"fire": {"Flames|boiler|hot hand", "Water sprays"}, "gore": {"splinter", "is hurt: wet leg"}} {
		kept := 0
		for seed := range uint64(30) {
			b := newBotTable(t, fd.Game, 1, seed)
			b.bot = loaded.Bot
			b.veil(veil)
			b.until(func() bool { return len(b.fd().Past) > 0 })
			b.never(anyOf(want[0]))
			kept += b.count(want[1]) * b.count("Every machine is running.")
		}
		if kept == 0 {
			t.Errorf("with %s veiled, %q was never told", veil, want[1])
		}
	}
}
