package bot

import (
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/story"
)

func ownsUpToRuses(t *testing.T, games [][]step) {
	bot, ruses := Kit.Embedded().Bot.(*Bot), 0
	for _, s := range slices.Concat(games...) {
		switch m := s.move.(type) {
		case *fd.TellBeat:
			if scene := bot.book.Scene(string(m.Scene)); scene != nil && scene.Key("holds") != "" && len(m.Exposed) > 0 {
				t.Errorf("seed %d: somebody could blunder into %s", s.seed, m.Scene)
			}
		case *fd.Kill:
			seemed, ruse := s.death.LatestBeat().Who, s.told(atRuse)
			if (seemed != m.Who) != (ruse != nil) || ruse != nil && (ruse.Who("who") != int(m.Who) || ruse.Who("decoy") != int(seemed)) {
				t.Errorf("seed %d: %d dies for %d, after %+v", s.seed, m.Who, seemed, ruse)
			}
			if ruse != nil && slices.Contains(s.death.Attempt.Held, m.Who) != strings.HasPrefix(string(ruse.Scene), "ruse-stood") {
				t.Errorf("seed %d: %s goes against what its victim chose", s.seed, ruse.Scene)
			}
			if swapped := bot.book.Scene(string(s.death.LatestBeat().Scene)).Key("swapped"); ruse != nil && swapped != "" {
				words := slices.MaxFunc(placeholder.Split(swapped, -1), func(a, b string) int { return len(a) - len(b) })
				if !strings.Contains(string(m.Text), words) {
					t.Errorf("seed %d: a death in another’s place lacks “%s”", s.seed, words)
				}
			}
			ruses += story.Is(ruse != nil).Number
		}
	}
	if ruses == 0 {
		t.Error("no death was a ruse")
	}
}

func leavesSightAndHearing(t *testing.T, games [][]step) {
	for _, steps := range games {
		for _, c := range steps[len(steps)-1].death.Characters {
			if skills := c.Scores.Of(fd.Dexterity) + c.Scores.Of(fd.Speed) + c.Scores.Of(fd.Strength); skills > 0 && c.Scores.Of(fd.Sight)*c.Scores.Of(fd.Hearing) == 0 {
				t.Errorf("seed %d: %s is left blind or deaf", steps[0].seed, c.Name)
			}
			if c.Scores.Of(fd.Speed) == 0 && c.Scores.Of(fd.Dexterity)+c.Scores.Of(fd.Strength) > 0 {
				t.Errorf("seed %d: %s cannot walk, after %v", steps[0].seed, c.Name, c.Injuries)
			}
		}
	}
}

func TestAWoundIsToldWhenLittleIsLeftToLose(t *testing.T) {
	bot, wounds := Kit.Embedded().Bot.(*Bot), 0
	for seed := uint64(0); wounds == 0 && seed < 10; seed++ {
		for _, s := range wholeGame(t, bot, 1, seed) {
			m, ok := s.move.(*fd.Injure)
			if !ok {
				continue
			}
			death := bot.seat(s.death, game.Mind{})
			death.Character(m.Who).Scores = fd.ScoresView{}
			got := death.wound(&fd.Injure{Who: m.Who, Score: fd.Speed}, death.teller().Again(string(s.death.LatestBeat().Scene))).(*fd.Injure)
			wounds++
			if got.Injury == "" || got.Text == "" || got.Score != fd.Speed {
				t.Errorf("seed %d: the wound is %+v", seed, got)
			}
			death.Character(m.Who).Injuries = []fd.Injury{{Words: string(got.Injury)}}
			if again := death.wound(got, death.teller().Again(string(s.death.LatestBeat().Scene))); !strings.Contains(string(again.Common().Text), samePlace) {
				t.Errorf("seed %d: the same wound is told as new", seed)
			}
		}
	}
	if wounds == 0 {
		t.Error("nobody was hurt")
	}
}

func sparesTheLame(t *testing.T, games [][]step) {
	for _, s := range slices.Concat(games...) {
		plot, ok := s.move.(*fd.Conceive)
		if !ok || !slices.Contains([]game.Word{"h-bothy", "h-causeway", "h-beech-wood"}, plot.Scene) {
			continue
		}
		for _, c := range s.death.Characters {
			if c.Alive && slices.ContainsFunc(c.Injuries, func(injury fd.Injury) bool { return injury.Score == fd.Speed }) {
				t.Errorf("seed %d: %s is lame, and may have to walk to %s", s.seed, c.Name, plot.Place)
			}
		}
	}
}
