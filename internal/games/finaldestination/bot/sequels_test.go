package bot

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/story"
)

// toldAt lists the tellings at a moment in some steps.
func toldAt(steps []step, at string) (tellings []*game.Telling) {
	for _, s := range steps {
		if telling := s.told(at); telling != nil {
			tellings = append(tellings, telling)
		}
	}
	return tellings
}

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

func TestTheReaderComesFirstInAPair(t *testing.T) {
	for text, want := range map[string]string{
		"Joy and you land in a heap.":        "You and Joy land in a heap.",
		"It misses. Joy and you lie still.":  "It misses. You and Joy lie still.",
		"It takes Joy and you go after her.": "It takes Joy and you go after her.",
	} {
		if got := readerFirst(text, "Joy"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func tellsWhatNeededNoRoll(t *testing.T, games [][]step) {
	for _, steps := range games {
		for i, s := range steps[1:] {
			if beat, ok := steps[i].move.(*fd.TellBeat); ok && beat.Defused && s.told(atForestall) == nil {
				t.Errorf("seed %d: a defused beat has no passage", s.seed)
			}
		}
		end := &seat{View: steps[len(steps)-1].death}
		if len(end.people(anyone)) > 0 && len(toldAt(steps, atLull)) != 1 {
			t.Errorf("seed %d: the Climax ends with no passage", steps[0].seed)
		}
	}
}

var placeholder = regexp.MustCompile(`\{[^}]*\}`)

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

func staysInARefuge(t *testing.T, games [][]step) {
	bot, stays := Kit.Embedded().Bot.(*Bot), 0
	for _, steps := range games {
		for i, s := range steps {
			plan := s.told(atPlan)
			if plan == nil || s.death.Errands.Choice(fd.ID(plan.Who("you"))).Kind != fd.Refuge {
				continue
			}
			leaves := slices.IndexFunc(steps[i+1:], func(later step) bool { return later.move.Common().Text != "" && len(later.move.Common().Scenes) == 0 })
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

func getsClearInTime(t *testing.T, games [][]step) {
	for _, s := range slices.Concat(games...) {
		if _, ok := s.move.(*fd.GetClear); !ok {
			continue
		}
		later := s.death.Attempt.Foreseen[len(s.death.Attempt.Beats)-1:]
		if harmed := slices.IndexFunc(later, func(beat fd.BeatView) bool { return len(beat.Wounds) > 0 }); harmed > 0 {
			t.Errorf("seed %d: the seer gets clear %d beats early", s.seed, harmed)
		}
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

func swaysNobodyBothWays(t *testing.T, games [][]step) {
	for _, s := range slices.Concat(games...) {
		for _, telling := range s.move.Common().Scenes {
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

func knowsWhoIsEmployed(t *testing.T, games [][]step) {
	want := map[string]bool{"alarm salesman": false, "hill farmer": false, "retired vet": false, "care worker": true, "night porter": true}
	seen := 0
	for _, steps := range games {
		death := Kit.Embedded().Bot.(*Bot).seat(steps[len(steps)-1].death, game.Mind{})
		for _, id := range death.Vision.Order {
			c := death.Character(id)
			if employed, listed := want[c.Occupation]; listed {
				seen++
				if death.person(c).Traits["employed"].Number != story.Is(employed).Number {
					t.Errorf("seed %d: %s is employed: want %t", steps[0].seed, c.Name, employed)
				}
			}
		}
	}
	if seen == 0 {
		t.Error("nobody of those trades was cast")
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

func showsNoOmenTwice(t *testing.T, games [][]step) {
	for _, steps := range games {
		shown := map[game.Word]bool{}
		for i, s := range steps[:len(steps)-1] {
			if told, signs := s.told(atOmen), steps[i+1].death.Signs; told != nil && signs[len(signs)-1].Passed {
				if shown[told.Scene] {
					t.Errorf("seed %d shows %s twice", s.seed, told.Scene)
				}
				shown[told.Scene] = true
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

func TestNobodyIsOfferedTwoWaysThatAreAlike(t *testing.T) {
	for _, scene := range Kit.Embedded().Bot.(*Bot).book.Scenes {
		for i, a := range scene.Choices {
			for _, b := range scene.Choices[:i] {
				same := func(key string) bool { return a.Written(key) == b.Written(key) }
				apart := a.Written("for") != "" && b.Written("for") != "" && !same("for")
				// The one in danger needs a 6 whether or not a way is hard.
				own := slices.Contains([]string{a.Written("for"), b.Written("for")}, string(fd.ForSelf))
				if scene.At.Name == atBeat && !apart && same("skill") && same("risk") && (own || same("odds")) {
					t.Errorf("in %s, %s and %s differ only in their words", scene.ID, a.ID, b.ID)
				}
			}
		}
	}
}

func talliesSeveral(t *testing.T, games [][]step) {
	named := 0
	for _, steps := range games {
		end := steps[len(steps)-1].death
		several := game.Without(end.Past, func(past fd.PastView) bool { return !past.Several })
		if told := toldAt(steps, atTally); len(told) != len(several) {
			t.Errorf("seed %d has %d tallies for %d attempts on several", steps[0].seed, len(told), len(several))
		}
		for _, s := range steps {
			if s.told(atTally) == nil {
				continue
			}
			plot, proved := s.death.Plots[len(s.death.Plots)-1], s.player.Theory.Confirmed.By != ""
			for _, id := range plot.Targets[:2] {
				c := s.death.Character(id)
				if has := strings.Contains(string(s.move.Common().Text), c.Called); npc(c) && has != proved {
					t.Errorf("seed %d: proved is %t, and of %s it says: %s", s.seed, proved, c.Called, s.move.Common().Text)
				} else if has {
					named++
				}
			}
		}
	}
	if named == 0 {
		t.Error("no tally names anyone")
	}
}

func picturesTheDisaster(t *testing.T, games [][]step) {
	for _, steps := range games {
		at := slices.IndexFunc(steps, func(s step) bool { return s.told(atDisaster) != nil })
		if want, got := steps[at].told(atDisaster).Picture, steps[at+1].player.Picture; got != want {
			t.Errorf("seed %d shows %q for %q", steps[0].seed, got, want)
		}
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

func knowsWhoIsBereaved(t *testing.T, games [][]step) {
	bot, bereaved := Kit.Embedded().Bot.(*Bot), 0
	for _, steps := range games {
		end := bot.seat(steps[len(steps)-1].death, game.Mind{})
		for _, c := range end.Characters {
			traits := end.person(c).Traits
			tie, got := fd.ID(traits["tie"].Number), traits["bereaved"].Number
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
