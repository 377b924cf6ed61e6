package bot

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	lb "vigil/internal/games/lastbreath"
)

func TestAnHeirIsAPersonAndIsNoLongerToldOfAsAFriend(t *testing.T) {
	gametest.Long(t)
	bot, heirs, alone := Kit.Embedded().Bot.(*Bot), 0, 0
	living := regexp.MustCompile(`\b([Yy]our?|the others|will cost)\b`)
	for seed := range uint64(40) {
		p := begin(t, bot, 1, seed, "campaign=twelve-days")
		for v := p.view(1); len(v.Fallen) == 0 && !v.Over; v = p.view(1) {
			stand := game.Offered[*lb.Sacrifice](&v.Frame)
			switch me := v.Character(v.Me); {
			case stand != nil:
				p.Do(1, stand)
			case v.Day.Number > 1+int(seed%5) && v.Phase == lb.Planning && !v.Choosing && !me.Low():
				p.Do(game.GM, &lb.Correct{Target: v.Me, What: "pain", Value: me.Fight + 1})
			default:
				p.step()
			}
		}
		var heir lb.ID
		var was string
		p.finish(func(move game.Move, view *lb.View) {
			if take, ok := move.(*lb.TakeOver); ok {
				heir, was, heirs = take.Card, string(view.Card(take.Card).Source), heirs+1
				if card := view.Card(heir); card.Animal != "" {
					t.Errorf("seed %d plays on as %s, a %s", seed, card.Name, card.Animal)
				}
			}
			if over, ok := move.(*lb.TakeOver); ok && string(over.Background) != bot.book.Member(string(view.Card(over.Card).Source)).Key("job") {
				t.Errorf("seed %d makes %s a %s", seed, view.Card(over.Card).Name, over.Background)
			}
			if bring, ok := move.(*lb.Bring); ok && len(view.Characters) == 0 {
				t.Errorf("seed %d brings %s to nobody", seed, bring.Name)
			}
			for _, telling := range move.Common().Scenes() {
				scene := bot.book.Scene(string(telling.Scene))
				if scene.Key("rule") == "low" && len(view.Characters) == 1 && view.Characters[0].Hand.Sacrifice {
					t.Errorf("seed %d says of a last stand: %s", seed, move.Common().Text)
				}
				for _, cast := range telling.Cast {
					if heir != 0 && cast.Who == int(heir) && (cast.Role != "who" && cast.Role != "keeper" || scene.Thread != nil && scene.Thread.About() == was) {
						t.Errorf("seed %d has its heir as %s in %s: %s", seed, cast.Role, scene.ID, move.Common().Text)
					}
				}
			}
		})
		if end := p.view(game.GM); heir == 0 && len(end.Fallen) > 0 && end.Ending.Outcome == lb.AllDead {
			alone++
			log := p.Log(1)
			if last := log[strings.LastIndex(log, " dies, "):]; living.MatchString(last) {
				t.Errorf("seed %d speaks as if someone were left:%s", seed, last)
			}
		}
	}
	if heirs < 10 || alone == 0 {
		t.Errorf("only %d games had an heir, and %d ended for want of one", heirs, alone)
	}
}

func TestThePackKnowsWhatEachSurvivorsJobIsGoodFor(t *testing.T) {
	bot := Kit.Embedded().Bot.(*Bot)
	for _, m := range bot.book.People {
		// A job that the pack does not know takes whichever skill is picked for it.
		job := m.Key("job")
		if m.Key("animal") == "" && !slices.Equal(skills(bot.pack.Backgrounds, job, "food", 2), skills(bot.pack.Backgrounds, job, "water", 2)) {
			t.Errorf("%s is a %q", m.Name, job)
		}
	}
}

func TestADayOnWhichNobodyCanWorkIsAnswered(t *testing.T) {
	p := begin(t, Kit.Embedded().Bot, 1, 1, "campaign=twelve-days")
	for len(p.view(1).Scene.Places) == 0 || p.view(1).Choosing {
		p.step()
	}
	c := p.view(1).Characters[0]
	p.Do(game.GM, &lb.Correct{Target: c.ID, What: "pain", Value: c.Fight + 3})
	idle := false
	p.finish(func(move game.Move, view *lb.View) {
		if _, answer := move.(*lb.Answer); answer && view.Untold[0].What == lb.OfIdle {
			idle = move.Common().Text != ""
		}
	})
	if !idle {
		t.Errorf("no passage tells of it:\n%s", p.Log(1))
	}
}
