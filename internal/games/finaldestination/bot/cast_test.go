package bot

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/story"
)

func welcomesNewcomers(t *testing.T, games [][]step) {
	for _, steps := range games {
		end := steps[len(steps)-1].death
		for _, c := range end.Characters[len(end.Vision.Order):] {
			if !slices.ContainsFunc(toldAt(steps, atNewcomer), func(told *game.Telling) bool { return told.Who("who") == int(c.ID) }) {
				t.Errorf("seed %d: %s joins with no scene", steps[0].seed, c.Name)
			}
			if npc(c) && c.Key == "" && c.Belief == nil && c.Alive {
				t.Errorf("seed %d: no choice can sway %s", steps[0].seed, c.Name)
			}
		}
	}
}

func mournsNoStranger(t *testing.T, games [][]step) {
	for _, s := range slices.Concat(games...) {
		for _, at := range []string{atVisit, atDue} {
			told := s.told(at)
			for i := 0; told != nil && i < len(s.death.Past); i++ {
				past := s.death.Past[i]
				dead := slices.ContainsFunc(told.Cast, func(role game.Casting) bool { return slices.Contains(past.Dead, fd.ID(role.Who)) })
				if dead && slices.ContainsFunc(told.Cast, func(role game.Casting) bool { return role.Who > past.Cast }) {
					t.Errorf("seed %d: %s has a newcomer mourn someone whom they never met", s.seed, told.Scene)
				}
			}
		}
		told := s.told(atMeanwhile)
		for i := 0; told != nil && i < len(s.death.Past); i++ {
			past := s.death.Past[i]
			dead := slices.ContainsFunc(told.Cast, func(role game.Casting) bool { return slices.Contains(past.Dead, fd.ID(role.Who)) })
			if (dead || i == len(s.death.Past)-1) && slices.ContainsFunc(told.Cast, func(role game.Casting) bool { return role.Who > past.Cast }) {
				t.Errorf("seed %d: %s has a newcomer remember what came before them", s.seed, told.Scene)
			}
		}
	}
}

func spreadsTheScenes(t *testing.T, games [][]step) {
	bot := Kit.Embedded().Bot.(*Bot)
	for _, steps := range games {
		var last *game.Telling
		for _, s := range steps {
			told := cmp.Or(s.told(atMeanwhile), s.told(atTurn), s.told(atVerdict))
			if told == nil || told.Choice != "" {
				continue
			}
			if scene := bot.book.Scene(string(told.Scene)); last != nil && last.Tick == told.Tick && scene.Thread == nil && !scene.Must() {
				for _, role := range told.Cast {
					if npc(s.death.Character(fd.ID(role.Who))) && slices.ContainsFunc(last.Cast, func(before game.Casting) bool { return before.Who == role.Who }) {
						t.Errorf("seed %d: %s is about the same NPC as %s", s.seed, told.Scene, last.Scene)
					}
				}
			}
			last = told
		}
	}
}

func keepsPairsWhole(t *testing.T, games [][]step) {
	for _, steps := range games {
		death := Kit.Embedded().Bot.(*Bot).seat(steps[len(steps)-1].death, game.Mind{})
		for _, id := range death.Vision.Order {
			if m := death.book.Member(string(death.Character(id).Key)); m != nil && m.Key("tie") != "" && !death.spared(death.keyed(m.Key("tie"))) {
				t.Errorf("seed %d: %s gets out without %s", steps[0].seed, m.ID, m.Key("tie"))
			}
		}
	}
}

func swaysNobodyBothWays(t *testing.T, games [][]step) {
	for _, s := range slices.Concat(games...) {
		for _, telling := range s.move.Common().Scenes() {
			for _, deed := range telling.Deeds {
				for _, all := range game.Without(deed.Effects, func(e game.Effect) bool { return e.What != fd.OfBelief || e.Who != 0 }) {
					if slices.ContainsFunc(deed.Effects, func(e game.Effect) bool { return e.What == fd.OfBelief && e.By*all.By < 0 }) {
						t.Errorf("in %s, “%s” should move the others’ belief, and not everyone’s", telling.Scene, deed.Label)
					}
				}
			}
		}
	}
}

func knowsWhoIsEmployed(t *testing.T, games [][]step) {
	want := map[string]bool{"alarm salesman": false, "hill farmer": false, "retired vet": false, "care worker": true, "night porter": true}
	seen := 0
	for _, steps := range games {
		death := Kit.Embedded().Bot.(*Bot).seat(steps[len(steps)-1].death, game.Mind{})
		for _, id := range death.Vision.Order {
			c := death.Character(id)
			if employed, listed := want[c.Occupation]; listed {
				seen++
				if death.person(c).Traits("employed").Number != story.Is(employed).Number {
					t.Errorf("seed %d: %s is employed: want %t", steps[0].seed, c.Name, employed)
				}
			}
		}
	}
	if seen == 0 {
		t.Error("nobody of those trades was cast")
	}
}

func remembersWhoBelieved(t *testing.T, games [][]step) {
	visits := 0
	for _, steps := range games {
		believed := map[fd.ID]bool{}
		for _, s := range steps {
			for _, c := range s.death.Characters {
				believed[c.ID] = believed[c.ID] || c.Believes
				if believed[c.ID] && !c.Believes && !c.Lapsed {
					t.Fatalf("seed %d: %s did believe, and is taken for a doubter", s.seed, c.Name)
				}
			}
			if told := s.told(atVisit); told != nil && strings.HasPrefix(string(told.Scene), "lapsed-") {
				visits++
			}
		}
	}
	if visits == 0 {
		t.Error("nobody was won back")
	}
}

func knowsWhoIsBereaved(t *testing.T, games [][]step) {
	bot, bereaved := Kit.Embedded().Bot.(*Bot), 0
	for _, steps := range games {
		end := bot.seat(steps[len(steps)-1].death, game.Mind{})
		for _, c := range end.Characters {
			trait := end.person(c).Traits
			tie, got := fd.ID(trait("tie").Number), trait("bereaved").Number
			if want := story.Is(tie != 0 && !end.Character(tie).Alive).Number; got != want {
				t.Errorf("seed %d: %s has bereaved %d", steps[0].seed, c.Name, got)
			}
			bereaved += got
		}
	}
	if bereaved == 0 {
		t.Error("nobody is bereaved")
	}
}
