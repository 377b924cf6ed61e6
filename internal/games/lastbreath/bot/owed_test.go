package bot

import (
	"testing"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
)

const packWithADawn = `game: last-breath
title: The canal
scenes:
  - {id: mist, at: dawn, must: true, text: The mist is on the water.}
  - {id: barge, at: place, name: The barge, text: It lies across the cut.}
  - {id: lock, at: place, name: The lock, text: Both gates are shut.}
`

// keepPromises makes the moves that a table makes for a person who is GM.
func (p *played) keepPromises() {
	for {
		owed := p.bot.(*Bot).Owed(p.view(game.GM), game.Mind{Brought: true})
		if owed == nil {
			return
		}
		p.Do(game.GM, owed)
	}
}

// secondMorning is a game in which a person has just become GM, with a dawn of their pack's to tell.
func secondMorning(t *testing.T) *played {
	p := begin(t, load(t, packWithADawn), 2, 1)
	for p.view(1).Day.Number < 2 {
		p.step()
	}
	p.keepPromises()
	return p
}

func TestPlayersAreToldWhyTheDaysPlacesHaveNotCome(t *testing.T) {
	p := secondMorning(t)
	if v := p.view(1); v.Prompt.Title != "The day is breaking" || game.Offered[*lb.OpenSurvival](&v.Frame) == nil {
		t.Errorf("a player has %+v, and %d side moves", v.Prompt, len(v.SideMoves))
	}
	cue := p.bot.(*Bot).Cue(p.view(game.GM), game.Mind{Brought: true})
	if listed := game.Offered[*lb.Dawn](&p.view(game.GM).Frame); listed == nil || cue.Common().Type != listed.Common().Type {
		t.Errorf("the GM is offered %v, and the story has %v", listed, cue)
	}
}

func TestThePlacesFollowTheMorningHoweverItIsTold(t *testing.T) {
	for how, tell := range map[string]func(*played) game.Move{
		"as it is filled in": func(p *played) game.Move { return p.bot.(*Bot).Cue(p.view(game.GM), game.Mind{}) },
		"in no words":        func(*played) game.Move { return &lb.Dawn{} },
		"from the list":      func(p *played) game.Move { return p.bot.(*Bot).Scenes(p.view(game.GM), game.Mind{})[0].Move },
	} {
		p := secondMorning(t)
		p.Do(game.GM, tell(p))
		p.keepPromises()
		if v := p.view(1); v.Prompt.Title != "Where today?" || len(p.view(game.GM).Moves) > 0 {
			t.Errorf("told %s, it leaves a player with %+v", how, v.Prompt)
		}
	}
}
