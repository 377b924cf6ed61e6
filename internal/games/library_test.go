package games

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	fdbot "vigil/internal/games/finaldestination/bot"
	lbbot "vigil/internal/games/lastbreath/bot"
	"vigil/internal/story"
)

func TestEmbeddedPacksAreWholeAndLargeEnough(t *testing.T) {
	gametest.Long(t)
	least := map[string]map[string]int{
		"last-breath":       {"survivor": 24, "animal": 8, "arc": 6, "prose": 68_000, "place": 30, "crisis": 60, "object": 60, "obstacle": 40, "evening": 40, "ending": 12, "names": 20, "backgrounds": 20, "hobbies": 20},
		"final-destination": {"disaster": 8, "attempt": 54, "person with a thread": 30, "prose": 68_000, "stranger": 12, "life": 24, "assistant": 5},
	}
	for g, kit := range Kits {
		counts := map[string]int{}
		for _, line := range kit.Embedded().Contents {
			section, count, _ := strings.Cut(line, ": ")
			counts[section], _ = strconv.Atoi(count)
		}
		if bot, ok := kit.Embedded().Bot.(*lbbot.Bot); ok {
			for _, scene := range bot.Book().Scenes {
				counts[scene.At.Name]++
			}
			countStory(t, bot.Book(), counts)
		}
		if bot, ok := kit.Embedded().Bot.(*fdbot.Bot); ok {
			for _, scene := range bot.Book().Scenes {
				counts[scene.At.Name]++
			}
			for _, person := range bot.Book().People {
				if slices.ContainsFunc(bot.Book().Threads, func(thread *story.Thread) bool { return thread.About() == person.ID }) {
					counts["person with a thread"]++
				}
			}
			countProse(t, "finaldestination", counts)
		}
		for section, want := range least[g.ID] {
			if counts[section] < want {
				t.Errorf("%s has %d %s, and needs %d", g.ID, counts[section], section, want)
			}
		}
	}
}

// countStory counts Last Breath's people, its arcs and its words.
func countStory(t *testing.T, book *story.Book, counts map[string]int) {
	for _, person := range book.People {
		if person.Key("animal") == "" {
			counts["survivor"]++
		} else {
			counts["animal"]++
		}
	}
	counts["arc"] = len(game.Without(book.Threads, func(thread *story.Thread) bool { return !thread.Main }))
	countProse(t, "lastbreath", counts)
}

// countProse counts the words of a pack's scenes that someone at the table can read.
func countProse(t *testing.T, pack string, counts map[string]int) {
	for _, list := range reflect.ValueOf(embeddedPacks(t)[pack]).Elem().FieldByName("Source").Fields() {
		eachText(list, nil, func(text string, _ []string) { counts["prose"] += len(strings.Fields(text)) })
	}
	t.Log(counts)
}

func TestTheManualsPacksPlayAndABadOneIsLeftOut(t *testing.T) {
	manual, err := os.ReadFile("../../docs/packs.md")
	if err != nil {
		t.Fatal(err)
	}
	example := regexp.MustCompile("(?s)```yaml\n(game:.*?)```").FindSubmatch(manual)[1]
	dir := t.TempDir()
	for name, text := range map[string][]byte{"Harbour.YAML": example, "broken.yaml": bytes.Replace(example, []byte("text:"), []byte("txet:"), 1), "notes.txt": nil} {
		if err := os.WriteFile(filepath.Join(dir, name), text, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	library, faults, err := ReadLibrary(dir)
	if err != nil || faults == nil || !strings.Contains(faults.Error(), "broken.yaml:") || strings.Contains(faults.Error(), "Harbour") {
		t.Fatal(faults, err)
	}
	g := All[0]
	if _, err := library.Setup(g, map[string]string{"pack": "broken"}, true); err == nil {
		t.Error("a broken pack can be picked")
	}
	setup, err := library.Setup(g, map[string]string{"pack": "harbour"}, true)
	if err != nil {
		t.Fatal(err)
	}
	// A table whose pack has gone plays on with the embedded one.
	for from, want := range map[*Library]bool{&library: true, {}: false} {
		table := gametest.New(t, g, 1, "gm=auto")
		for range 12 {
			for seat := range game.Seat(2) {
				if move := from.Bot(g, setup).Suggest(game.Look(table.State).View(seat), game.Mind{Seat: seat, Automated: true}); move != nil {
					table.Do(seat, move)
					break
				}
			}
		}
		if got := strings.Contains(table.Log(1), "The lifeboat station"); got != want || game.Look(table.State).View(1).Common().Title == "Take stock" {
			t.Errorf("the pack's own place is used: %v\n%s", got, table.Log(1))
		}
	}
}
