package bot

import (
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	lb "vigil/internal/games/lastbreath"
)

func TestTheStoresEndNearTheGoalAndMemoriesGoEitherWay(t *testing.T) {
	gametest.Long(t)
	const games = 24
	var near, over float64
	memories, eased := 0, 0
	for seed := range uint64(games) {
		p := begin(t, Kit.Embedded().Bot, 1+int(seed%3), seed, "campaign=twelve-days")
		p.finish(func(move game.Move, view *lb.View) {
			if _, answer := move.(*lb.Answer); answer && view.Untold[0].What == lb.OfMemory {
				memories++
				eased += int(game.Figure(view.Untold[0].Well))
			}
		})
		figures := p.State.(*lb.State).Result().Figures
		near, over = near+figures["ended_near_the_goal"], over+figures["ended_half_over_the_goal"]
	}
	if near < games*2/3 || over > games/10 {
		t.Errorf("of %d games, %v ended near the goal and %v far over it", games, near, over)
	}
	if eased*10 < memories*3 || eased*10 > memories*6 {
		t.Errorf("%d of %d memories cost nothing", eased, memories)
	}
}

func TestOneThingHappensAtATime(t *testing.T) {
	gametest.Long(t)
	bot := Kit.Embedded().Bot.(*Bot)
	for seed := range uint64(12) {
		var turn, memories int
		begin(t, bot, 1+int(seed%3), seed, "campaign=twelve-days").finish(func(move game.Move, view *lb.View) {
			s := bot.seat(view, game.Mind{})
			if view.Turns != turn {
				turn, memories = view.Turns, 0
			}
			crises := s.cards(func(c *lb.CardView) bool { return c.Kind == lb.Crisis })
			switch move := move.(type) {
			case *lb.Memory:
				memories++
				if memories > 1 || s.threatened() || !s.rested(s.Character(move.Who)) || len(crises) > 0 {
					t.Errorf("seed %d has no room for: %s", seed, move.Text)
				}
			case *lb.Doom:
				if s.threatsTo(move.Card) >= mostThreats || s.slight(*move.Count) {
					t.Errorf("seed %d has %d doom for one who has had %d threats", seed, *move.Count, s.threatsTo(move.Card))
				}
			case *lb.Bring:
				late := view.Day.Last-view.Day.Number < lastMeeting && len(s.friends()) > 0
				if lb.Kind(move.Kind) == lb.NPC && (len(crises) > 0 || late) {
					t.Errorf("seed %d has no time for %s", seed, move.Name)
				}
			}
		})
	}
}

func TestNoWayToMeetDangerOffersOnlyFewerDiceForTheGM(t *testing.T) {
	for _, scene := range Kit.Embedded().Bot.(*Bot).book.Scenes {
		for _, choice := range scene.Choices {
			if danger := scene.At.Name == atCrisis || scene.At.Name == atThreat; danger && count(choice.Written("trouble")) < 0 && choice.Written("gains") == "" {
				t.Errorf("in %s, choice %s does nothing about the danger", scene.ID, choice.ID)
			}
		}
	}
}

func TestAPlaceIsOfferedForWhatItPromises(t *testing.T) {
	bot := Kit.Embedded().Bot.(*Bot)
	begin(t, bot, 1, 1, "campaign=twelve-days").finish(func(move game.Move, _ *lb.View) {
		if offer, ok := move.(*lb.OfferPlaces); ok {
			for _, place := range offer.Places {
				if suits := bot.book.Scene(string(place.Source)).Key("for"); suits != "" && !strings.HasPrefix(suits, stores[place.Store-lb.Food]) {
					t.Errorf("%s is for %s, and is offered for %s", place.Name, suits, stores[place.Store-lb.Food])
				}
			}
		}
	})
}

func TestAnApproachNeedsMoreAsFightGrows(t *testing.T) {
	p := begin(t, Kit.Embedded().Bot, 1, 1, "campaign=twelve-days")
	for p.view(1).Turns == 0 {
		p.step()
	}
	s := Kit.Embedded().Bot.(*Bot).seat(p.view(game.GM), game.Mind{})
	for fight, want := range map[int]int{1: 3, 7: 3, 8: 4, 11: 5, 30: lb.MaxNeed} {
		s.group()[0].Fight = fight
		if got := s.need(); got != want {
			t.Errorf("Fight %d needs %d, not %d", fight, got, want)
		}
	}
}

func TestAComfortGivesADieToThoseWithNoPain(t *testing.T) {
	p := begin(t, Kit.Embedded().Bot, 1, 1, "campaign=twelve-days")
	for p.view(1).Turns == 0 {
		p.step()
	}
	s := Kit.Embedded().Bot.(*Bot).seat(p.view(game.GM), game.Mind{})
	for pain, want := range []int{1, -1} {
		s.group()[0].Pain = pain
		comfort := lb.Approach{Stakes: lb.Stakes{Dice: -1, Sure: effects([]string{"pain -1"})}}
		s.steadied(&comfort)
		if comfort.Dice != want {
			t.Errorf("with Pain %d it gives %d dice", pain, comfort.Dice)
		}
	}
}

func TestAStrikeTakesFromTheFullestStoresUntilTheyAreLevel(t *testing.T) {
	p := begin(t, Kit.Embedded().Bot, 1, 1, "campaign=twelve-days")
	for p.view(1).Turns == 0 {
		p.step()
	}
	s := Kit.Embedded().Bot.(*Bot).seat(p.view(game.GM), game.Mind{})
	s.Card(lb.Food).Pennies, s.Card(lb.Water).Pennies, s.Card(lb.Shelter).Pennies = 3, 12, 8
	for pennies, want := range map[int]int{2: 2, 8: 6, 99: 12} {
		if store, count := s.target(pennies); store.ID != lb.Water || count != want {
			t.Errorf("of %d pennies, %d strike %s", pennies, count, store.Name)
		}
	}
}

func TestASearchForAFriendIsAboutThem(t *testing.T) {
	gametest.Long(t)
	bot, searches := Kit.Embedded().Bot.(*Bot), 0
	for seed := uint64(0); seed < 200 && searches < 3; seed++ {
		begin(t, bot, 1, seed, "campaign=twelve-days").finish(func(move game.Move, view *lb.View) {
			sought := bot.seat(view, game.Mind{}).sought()
			if _, set := move.(*lb.SetObstacles); set && sought != nil && len(view.Search.Obstacles) == 0 {
				searches++
				if told := move.Common().Scenes()[0]; told.Who("friend") != int(sought.ID) {
					t.Errorf("seed %d: %s has nothing to do with %s", seed, told.Scene, sought.Name)
				}
			}
		})
	}
	if searches == 0 {
		t.Error("nobody was searched for")
	}
}

func TestAFriendWhoIsFoundAgainIsToldOfAtOnce(t *testing.T) {
	gametest.Long(t)
	bot, found := Kit.Embedded().Bot.(*Bot), 0
	for seed := uint64(0); seed < 300 && found < 2; seed++ {
		begin(t, bot, 1, seed, "campaign=twelve-days").finish(func(move game.Move, view *lb.View) {
			if _, answer := move.(*lb.Answer); answer && view.Untold[0].What == lb.OfFinding {
				found++
				friend := view.Card(view.Untold[0].Who)
				if told := move.Common(); view.Phase != lb.Between || len(told.Scenes()) != 1 || told.Scenes()[0].Who("friend") != int(friend.ID) {
					t.Errorf("seed %d: in the phase %s, %s is met with %q", seed, view.Phase, friend.Name, told.Text)
				}
			}
		})
	}
	if found == 0 {
		t.Error("nobody was found again")
	}
}

func TestNoSceneOffersToEasePainThatIsNotThere(t *testing.T) {
	gametest.Long(t)
	bot := Kit.Embedded().Bot.(*Bot)
	offered := 0
	for seed := range uint64(40) {
		begin(t, bot, 1+int(seed%2), seed, "campaign=twelve-days").finish(func(move game.Move, view *lb.View) {
			for _, telling := range move.Common().Scenes() {
				scene := bot.book.Scene(string(telling.Scene))
				for _, deed := range telling.Deeds {
					for _, effect := range deed.Effects {
						if effect.What != lb.OnPain || effect.By > 0 || !strings.Contains(string(deed.Price), "Pain") {
							continue
						}
						offered++
						if view.Character(lb.ID(effect.Who)).Pain == 0 {
							t.Errorf("seed %d: %s offers “%s” to someone with no Pain", seed, scene.ID, deed.Price)
						}
					}
				}
			}
		})
	}
	if offered == 0 {
		t.Error("no scene offered to ease Pain")
	}
}

func TestNobodyHasAMemoryOnThreeDaysRunning(t *testing.T) {
	bot := Kit.Embedded().Bot.(*Bot)
	for seed := range uint64(gametest.Games(40)) {
		days := map[int]bool{}
		begin(t, bot, 1, seed, "campaign=twelve-days").finish(func(move game.Move, view *lb.View) {
			if _, ok := move.(*lb.Memory); !ok {
				return
			}
			day := view.Day.Number
			days[day] = true
			if days[day-1] && days[day-2] {
				t.Errorf("seed %d has memories on days %d to %d", seed, day-2, day)
			}
		})
	}
}

func TestACrisisIsSeenOutInWordsOnlyIfItSpendsItself(t *testing.T) {
	bot, outlasting := Kit.Embedded().Bot.(*Bot), 0
	for seed := range uint64(12) {
		p := begin(t, bot, 1, seed, "campaign=twelve-days", "difficulty=grim")
		p.finish(func(move game.Move, view *lb.View) {
			attack, ok := move.(*lb.Attack)
			if !ok || view.Card(attack.Card).Kind != lb.Crisis || view.Card(attack.Card).Pennies <= bot.seat(view, game.Mind{}).stocked() {
				return
			}
			outlasting++
			if attack.Text != "" {
				t.Errorf("seed %d ends a crisis that goes on: %s", seed, attack.Text)
			}
		})
	}
	if outlasting == 0 {
		t.Error("no crisis outlasted the stores")
	}
}
