package bot

import (
	"slices"
	"testing"

	"vigil/internal/game/gametest"
	lb "vigil/internal/games/lastbreath"
)

func TestTheProseOfManyGamesHasNoSlips(t *testing.T) {
	games := uint64(120)
	if testing.Short() {
		games = 24
	}
	read := gametest.Proofreader{}
	for seed := range games {
		p := begin(t, Kit.Embedded().Bot, []int{1, 1, 2, 3}[seed%4], seed)
		p.finish(unwatched)
		read.Read(t, seed, p.Entries(1))
	}
	if len(read) < 1000 {
		t.Errorf("only %d passages were read", len(read))
	}
}

func TestNobodyInThePackHasANameThatAPlayerIsOffered(t *testing.T) {
	bot := Kit.Embedded().Bot.(*Bot)
	var offered []string
	for _, name := range bot.pack.Names {
		offered = append(offered, name.Name)
	}
	for _, loss := range lb.Losses {
		offered = append(offered, string(loss.Name))
	}
	for _, person := range lb.People {
		offered = append(offered, string(person.Name))
	}
	for _, person := range bot.book.People {
		if slices.Contains(offered, person.Called) {
			t.Errorf("two people could be called %s", person.Called)
		}
	}
}
