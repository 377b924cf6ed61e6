package games_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"testing/fstest"

	"vigil/internal/dice"
	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/pack"
	"vigil/internal/sim"
)

// A pack's scenes that would all be told again and again, and grow each time.
const greedy = `game: last-breath
scenes:
  - {id: a, at: dawn, must: true, again: true, text: "{who}", sets: ["echo = {who.name} {echo}{echo}", count +9999, food +9999], choices: [{label: x, then: x, asks: who.said}]}
  - {id: b, at: evening, must: true, again: true, cast: [a, b], when: count % (day - 2) == 0 or count * count * count * count * count > 0, text: "{a}", sets: [a.dies +1, water -9999]}
`

// Any file has a fault that names it, or is a pack with which a game ends, and can be stored and read again.
func FuzzPack(f *testing.F) {
	for _, pattern := range []string{"../../examples/packs/*.yaml", "starters/*.yaml"} {
		files, _ := filepath.Glob(pattern)
		for _, file := range files {
			text, err := os.ReadFile(file)
			if err != nil {
				f.Fatal(err)
			}
			f.Add(text)
		}
	}
	manual, err := os.ReadFile("../../docs/packs.md")
	if err != nil {
		f.Fatal(err)
	}
	for _, example := range regexp.MustCompile("(?s)```yaml\n(game:.*?)```").FindAllSubmatch(manual, -1) {
		f.Add(example[1])
	}
	for _, seed := range []string{
		"", "game: [", "a: &a [*a]", "<<: *b\n? [1]\n: |\n x", "game: final-destination\nattempts:\n- {stage: climax, beats: [{}]}", "\xff\xfeg\x00",
		"- !!binary x\n---\n", "alone: true", "scenes: &a [{text: *a}]", "threads: [{id: t, scenes: [{id: a, at: dawn, text: x, next: a}]}]", greedy,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for g, kit := range games.Kits {
			source, err := pack.Open(fstest.MapFS{"mine.yaml": {Data: data}}, "mine.yaml", "mine.yaml")
			var loaded *pack.Pack
			if err == nil {
				loaded, err = kit.Load(source)
			}
			if err == nil {
				playWith(t, g, loaded.Bot, len(data))
			} else if !regexp.MustCompile(`^mine\.yaml.*: \S`).MatchString(err.Error()) {
				t.Fatal(err)
			}
		}
	})
}

func playWith(t *testing.T, g *game.Game, bot game.Bot, seed int) {
	setup, err := games.Library{}.Setup(g, nil, true)
	if err != nil {
		t.Fatal(err)
	}
	// What a bot tells is stored, and is read back with the limits of a move that was typed.
	readable := func(seat game.Seat, move game.Move, _ dice.Cup) {
		if seat != game.GM {
			return
		}
		data, err := json.Marshal(move)
		if err == nil {
			_, err = game.ReadMove(data, g.Moves)
		}
		if err != nil {
			t.Fatalf("%s: %v", data, err)
		}
	}
	setting := sim.Setting{Game: g, Setup: setup, Bot: bot, Players: 1 + seed%2, Policy: sim.Curious, Made: readable}
	if played, err := setting.Play(uint64(seed), 0, &game.Story{}); err != nil || !played.Finished {
		t.Fatalf("%s stopped after %d moves: %v", g.ID, played.Moves, err)
	}
}
