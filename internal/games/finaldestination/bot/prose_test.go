package bot

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	fd "vigil/internal/games/finaldestination"
)

func TestTheProseOfManyGamesHasNoSlips(t *testing.T) {
	games := uint64(120)
	if testing.Short() {
		games = 24
	}
	read := gametest.Proofreader{}
	for seed := range games {
		plain := 0
		table := playOut(t, Kit.Embedded().Bot, []int{1, 1, 3, 5}[seed%4], seed, func(v *fd.View, telling game.Telling) {
			if telling.Scene == "coda-plain" {
				plain++
			}
			if you := telling.Who("you"); you != 0 && len(telling.Deeds) > 0 && telling.Chooser != v.Character(fd.ID(you)).Seat {
				t.Errorf("seed %d: another player can choose in %s", seed, telling.Scene)
			}
		})
		if plain > 1 {
			t.Errorf("seed %d tells the plain coda %d times", seed, plain)
		}
		read.Read(t, seed, table.Entries(1))
	}
	if len(read) < 1000 {
		t.Errorf("only %d passages were read", len(read))
	}
}

// For someone playing alone an owner is “your”, which cannot stand by itself as “Ann’s” can.
func TestEveryOwnerOwnsSomething(t *testing.T) {
	bare := regexp.MustCompile(`.{0,30}\.(s|their)\}([.,;:?!”"]| (is|are|was|were|has|and|or|in|on|at|to|for|with|from|too)\b)`)
	files, _ := filepath.Glob("pack/*.yaml")
	if len(files) == 0 {
		t.Fatal("the pack has no files")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range bare.FindAll(text, -1) {
			t.Errorf("%s has an owner with no noun: %s", file, found)
		}
	}
}
