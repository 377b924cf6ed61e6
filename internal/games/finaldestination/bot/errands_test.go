package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
)

func staysInARefuge(t *testing.T, games [][]step) {
	bot, stays := Kit.Embedded().Bot.(*Bot), 0
	for _, steps := range games {
		for i, s := range steps {
			plan := s.told(atPlan)
			if plan == nil || s.death.Errands.Choice(fd.ID(plan.Who("you"))).Kind != fd.Refuge {
				continue
			}
			leaves := slices.IndexFunc(steps[i+1:], func(later step) bool { return later.move.Common().Text != "" && len(later.move.Common().Scenes()) == 0 })
			if bot.book.Scene(string(plan.Scene)).Key("until") == "" || steps[i+1].told(atShelter) == nil || leaves < 1 || leaves > 2 {
				t.Errorf("seed %d: %s is not entered, lived in and left", s.seed, plan.Scene)
			}
			stays++
		}
	}
	if stays == 0 {
		t.Error("nobody took refuge")
	}
}

func offersAChoice(t *testing.T, games [][]step) {
	for _, steps := range games {
		last := map[int]game.Word{}
		for _, s := range steps {
			death := &seat{View: s.death}
			for _, chosen := range game.Without(s.death.Errands.Chosen, func(e fd.Errand) bool { return !e.IsPlan() }) {
				last[len(s.death.Past)] = chosen.Kind
			}
			offer, ok := s.move.(*fd.OfferErrands)
			if !ok {
				continue
			}
			if kind := last[len(s.death.Past)-1]; slices.ContainsFunc(offer.Errands, func(e fd.Errand) bool { return e.Kind == kind }) {
				t.Errorf("seed %d: %s is offered twice running", s.seed, kind)
			}
			for _, id := range death.people(played) {
				if own := game.Without(offer.Errands, func(e fd.Errand) bool { return e.Who != id || e.IsPlan() }); len(own) < 2 && len(death.people(npc)) > 0 {
					t.Errorf("seed %d: %d may be left with only %+v", s.seed, id, own)
				}
			}
		}
	}
}

func keepsToWhatWasChosen(t *testing.T, games [][]step) {
	crowds, shaken := 0, 0
	for _, s := range slices.Concat(games...) {
		death := Kit.Embedded().Bot.(*Bot).seat(s.death, game.Mind{})
		switch m := s.move.(type) {
		case *fd.SetScene:
			for _, id := range death.people(func(c *fd.CharacterView) bool { return played(c) && !slices.Contains(m.Present, c.ID) }) {
				if why := death.elsewhere(id, m.Present); why == "" || !strings.Contains(string(m.Text), why) {
					t.Errorf("seed %d: nothing says where %d is", s.seed, id)
				}
			}
			if told := s.told(atAttempt); told != nil && death.asked() == deserted && told.Who("who") != int(s.death.Secrets.Plot.Intended) {
				t.Errorf("seed %d: %s opens on someone who was to stay away", s.seed, told.Scene)
			}
			if targets := s.death.Secrets.Plot.Targets; death.asked() == deserted && len(targets) > 1 && npc(death.Character(targets[1])) {
				sought := slices.ContainsFunc(death.Errands.Chosen, func(e fd.Errand) bool { return e.For == targets[1] || e.Kind == fd.Refuge })
				if !sought && !strings.Contains(string(m.Text), "could not stay away") {
					t.Errorf("seed %d: nothing says why %d has come", s.seed, targets[1])
				}
			}
			if told := s.told(atAttempt); told != nil && death.asked() != deserted && death.follows(fd.ID(told.Who("who"))) {
				t.Errorf("seed %d: %s is led by someone who never leads", s.seed, told.Scene)
			}
			if death.asked() != crowded {
				continue
			}
			crowds++
			if away := death.people(func(c *fd.CharacterView) bool { return npc(c) && c.Believes && !slices.Contains(m.Present, c.ID) }); len(away) > 0 {
				t.Errorf("seed %d: %v were asked, and stay away", s.seed, away)
			}
		case *fd.RollSenses:
			for _, id := range death.people(func(c *fd.CharacterView) bool { return death.shaken(c.ID) }) {
				shaken++
				if !slices.Contains(m.Distracted, id) {
					t.Errorf("seed %d: %d was shaken, and is not distracted", s.seed, id)
				}
			}
		}
	}
	if crowds == 0 || shaken == 0 {
		t.Errorf("%d crowds were asked for, and %d people shaken", crowds, shaken)
	}
}

func TestAGoodPlayerMakesEveryKindOfPlan(t *testing.T) {
	made := map[game.Word]bool{}
	for seed := range uint64(12) {
		playOut(t, Kit.Embedded().Bot, 1, seed, func(v *fd.View, _ game.Telling) {
			for _, errand := range v.Errands.Chosen {
				made[errand.Kind] = true
			}
		})
	}
	for _, kind := range fd.Plans {
		if !made[kind] {
			t.Errorf("nobody chose %s", kind)
		}
	}
}

func pacesOrdinaryLife(t *testing.T, games [][]step) {
	guards := 0
	for _, steps := range games {
		told, asked := map[int]int{}, map[int]int{}
		for _, s := range steps {
			death, tick := Kit.Embedded().Bot.(*Bot).seat(s.death, game.Mind{}), len(s.death.Past)
			if life := s.told(atLife); life != nil {
				told[tick]++
				asked[tick] += min(1, len(life.Deeds))
			}
			for _, at := range []string{atLife, atPlan} {
				if own := s.told(at); own != nil && own.Choice == "" && len(s.death.Errands.Chosen) > 1 {
					if label := s.death.Errands.Choice(fd.ID(own.Who("you"))).Label; string(own.Because) != string(label) {
						t.Errorf("seed %d: %s does not say that it answers “%s”", s.seed, own.Scene, label)
					}
				}
			}
			if told[tick] > 2 || asked[tick] > 1 {
				t.Errorf("seed %d: %d scenes of ordinary life follow attempt %d, and %d have choices", s.seed, told[tick], tick, asked[tick])
			}
			if _, ok := s.move.(*fd.Conceive); ok && slices.ContainsFunc(s.death.Errands.Chosen, isRoutine) && death.now(atRoutine) != 1 {
				t.Errorf("seed %d: a usual week has %d passages", s.seed, death.now(atRoutine))
			}
			for _, at := range []string{atLife, atVisit, atDig} {
				plan, _ := death.past.Latest(atPlan, func(p *game.Telling) bool { return p.Tick == tick })
				if own := s.told(at); own != nil && plan != nil && plan.Who("ward") == own.Who("you") {
					t.Errorf("seed %d: %s comes after %s", s.seed, own.Scene, plan.Scene)
				}
			}
			if plan := s.told(atPlan); plan != nil && death.awaitsWard(s.death.Errands.Choice(fd.ID(plan.Who("you")))) {
				guards++
			}
		}
	}
	if guards == 0 {
		t.Error("no plan was for another player")
	}
}

func repeatsNoErrand(t *testing.T, games [][]step) {
	for _, steps := range games {
		heard, called := map[string]bool{}, map[[2]int]bool{}
		for _, s := range steps {
			if clue, ok := s.move.(*fd.GiveClue); ok {
				what := fmt.Sprint(s.death.Character(clue.To).Seat, clue.Words)
				if heard[what] {
					t.Errorf("seed %d gives a player this twice: %s", s.seed, clue.Words)
				}
				heard[what] = true
			}
			if told := s.told(atVisit); told != nil {
				call := [2]int{told.Tick, told.Who("friend")}
				if strings.Contains(string(told.Scene), "caller") && !called[call] {
					t.Errorf("seed %d: %s is the first visit", s.seed, told.Scene)
				}
				called[call] = true
			}
		}
	}
}

func TestEveryChoiceInOrdinaryLifeLeavesSomething(t *testing.T) {
	for _, scene := range Kit.Embedded().Bot.(*Bot).of(atLife, "") {
		if len(scene.Choices) > 0 && len(scene.Sets()) == 0 {
			t.Errorf("the choice in %s changes nothing", scene.ID)
		}
	}
}
