package bot

import (
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	lb "vigil/internal/games/lastbreath"
)

func TestMadeUpCharactersShareNoKeepsakeNoTradeAndNoNameWithTheLost(t *testing.T) {
	for seed := range uint64(40) {
		p := begin(t, Kit.Embedded().Bot, 4, 10*seed, "campaign=twelve-days")
		for p.view(1).Phase == lb.Lobby {
			p.step()
		}
		seen := map[game.Name]bool{}
		for _, c := range p.view(1).Characters {
			for _, name := range []game.Name{game.Name(c.Name), c.Lost.Name, c.Carries, game.Name(c.Background), game.Name(c.Hobby)} {
				if seen[name] {
					t.Errorf("seed %d has %s twice", seed, name)
				}
				seen[name] = true
			}
		}
	}
}

func TestTheStoryIsToldInOrderAndNamesItsPeople(t *testing.T) {
	gametest.Long(t)
	faces, between := 0, 0
	for seed := range uint64(36) {
		bot := Kit.Embedded().Bot.Within(game.Limits{Veils: game.Tags[:len(game.Tags)*int(seed%2)]}).(*Bot)
		p := begin(t, bot, 1, seed, "campaign=twelve-days")
		p.finish(func(move game.Move, view *lb.View) {
			s, head := bot.seat(view, game.Mind{}), move.Common()
			if doom, ok := move.(*lb.Doom); ok {
				if !s.anyoneAble(0) {
					t.Errorf("seed %d: nobody could answer: %s", seed, head.Text)
				}
				friend := s.npc(s.Card(doom.Card).Card)
				if !names(head.Text, &friend) || s.welcoming() || *doom.Count > s.reach() {
					t.Errorf("seed %d: %d doom for %s, with a welcome due %v: %s", seed, *doom.Count, friend.Name, s.welcoming(), head.Text)
				}
			}
			for _, told := range head.Scenes() {
				friends := game.Without(told.Cast, func(c game.Casting) bool { return s.Card(lb.ID(c.Who)) == nil })
				scene := bot.book.Scene(string(told.Scene))
				if told.Speaker != 0 && !slices.ContainsFunc(told.Cast, func(c game.Casting) bool { return c.Who == told.Speaker }) {
					t.Errorf("seed %d: %s has the face of someone who is not in it", seed, told.Scene)
				}
				if scene.At.Name == atEvening && scene.Thread != nil && told.Speaker != 0 {
					faces++
				}
				if scene.At.Name == atEvening && scene.Thread == nil && len(friends) > 1 {
					between++
				}
			}
		})
	}
	if faces < 72 || between < 12 {
		t.Errorf("36 games have %d evenings with a friend’s face, and %d between friends", faces, between)
	}
}

func TestAKeepsakeIsKnownOnceItHasBeenToldOf(t *testing.T) {
	s := Kit.Embedded().Bot.(*Bot).seat(&lb.View{Frame: game.Frame{Story: &game.Memory{}}, Public: &lb.Public{}}, game.Mind{})
	for carries, later := range map[game.Name]string{"an unposted letter": "the unposted letter", "Mum’s ring": "Mum’s ring"} {
		for turns, want := range []string{string(carries), later} {
			s.Turns = turns
			if got := s.carries(&lb.Sheet{Past: lb.Past{Carries: carries}}); got != want {
				t.Errorf("after %d turns it is %q, not %q", turns, got, want)
			}
		}
	}
}

func TestOpposedApproachesAreNotBothToldAsDone(t *testing.T) {
	bot, opposed, own := Kit.Embedded().Bot.(*Bot), 0, 0
	for seed := range uint64(6) {
		begin(t, bot, 3, seed, "campaign=twelve-days").finish(func(move game.Move, view *lb.View) {
			s, done, excludes := bot.seat(view, game.Mind{}), 0, false
			for _, told := range move.Common().Scenes() {
				if scene := bot.book.Scene(string(told.Scene)); told.Result != "" && scene.Key("own") != "" {
					excludes = true
					own++
					if told.Who("who") != s.again(told.Scene).Who("who").Who {
						t.Errorf("seed %d: %s has changed hands", seed, told.Scene)
					}
				}
				if told.Result != "" {
					done, excludes = done+1, excludes || s.written(&told, "excludes") != ""
				}
				if bot.book.Scene(string(told.Scene)).At.Name == atOverruled {
					opposed++
				}
			}
			if excludes && done > 1 {
				t.Errorf("seed %d tells both: %s", seed, move.Common().Text)
			}
		})
	}
	if opposed == 0 || own == 0 {
		t.Errorf("%d were overruled, and %d had trouble of their own", opposed, own)
	}
}

func TestAStrangerIsReachedByAnErrandAndFriendsShareTheEvenings(t *testing.T) {
	bot, met, evenings, running := Kit.Embedded().Bot.(*Bot), 0, 0, 0
	for seed := range uint64(8) {
		begin(t, bot, 1, seed, "campaign=twelve-days").finish(func(move game.Move, view *lb.View) {
			s, scenes := bot.seat(view, game.Mind{}), move.Common().Scenes()
			for i, told := range scenes {
				switch at := bot.book.Scene(string(told.Scene)).At.Name; {
				case at == atArrival && view.Phase == lb.Menacing:
					met++
					if i == 0 || bot.book.Scene(string(scenes[i-1].Scene)).At.Name != atErrand {
						t.Errorf("seed %d: nothing leads to %s", seed, told.Scene)
					}
				case at == atEvening && told.Speaker != 0 && view.Day.Number < view.Day.Last-1:
					evenings++
					if s.latest(atEvening, func(e *game.Telling) bool { return e.Tick == told.Tick-1 && e.Speaker == told.Speaker }) != nil {
						running++
					}
				}
			}
		})
	}
	if met == 0 || evenings == 0 || running*10 > evenings {
		t.Errorf("%d strangers were met, and %d of %d evenings went to the friend who had the last", met, running, evenings)
	}
}

func TestASearchFindsAPersonAndNamesWhatIsInTheWay(t *testing.T) {
	found := 0
	for seed := range uint64(8) {
		begin(t, Kit.Embedded().Bot, 2, seed, "campaign=twelve-days").finish(func(move game.Move, view *lb.View) {
			switch move := move.(type) {
			case *lb.Reveal:
				found++
				if move.Animal != "" {
					t.Errorf("seed %d follows a person’s signs to %s", seed, move.Name)
				}
			case *lb.SetObstacles:
				if len(view.Search.Obstacles) == 0 && !strings.HasPrefix(string(move.Text), string(move.Names[0])) {
					t.Errorf("seed %d does not name %s: %s", seed, move.Names[0], move.Text)
				}
			}
		})
	}
	if found == 0 {
		t.Error("nobody was found")
	}
}

func TestOneHelperIsToldOfBesideEachDeed(t *testing.T) {
	bot, helpers := Kit.Embedded().Bot.(*Bot), map[int]int{}
	begin(t, bot, 4, 1, "campaign=twelve-days").finish(func(move game.Move, _ *lb.View) {
		doers := map[int]bool{}
		for _, told := range move.Common().Scenes() {
			if bot.book.Scene(string(told.Scene)).At.Name != atBeside {
				continue
			}
			if doers[told.Who("other")] {
				t.Errorf("it is a list: %s", move.Common().Text)
			}
			doers[told.Who("other")] = true
			helpers[told.Who("who")]++
		}
	})
	if len(helpers) != 4 {
		t.Errorf("those who helped were %v", helpers)
	}
}

func TestSomeonesOwnTroubleIsNotToldAsSharedWork(t *testing.T) {
	bot, told := Kit.Embedded().Bot.(*Bot), 0
	for seed := range uint64(8) {
		begin(t, bot, 2, seed, "campaign=twelve-days").finish(func(move game.Move, view *lb.View) {
			owner := int(bot.seat(view, game.Mind{}).owner())
			for _, telling := range move.Common().Scenes() {
				if at := bot.book.Scene(string(telling.Scene)).At.Name; at != atBeside && at != atOverruled {
					continue
				}
				personal := strings.Contains(string(telling.Scene), "-personal-")
				if personal != (telling.Who("other") == owner) {
					t.Errorf("seed %d: %s is told of %d, when the trouble is %d’s", seed, telling.Scene, telling.Who("other"), owner)
				}
				if personal {
					told++
				}
			}
		})
	}
	if told == 0 {
		t.Error("nobody had trouble of their own")
	}
}

func TestAPassageSaysWhatItIsAbout(t *testing.T) {
	bot, named := Kit.Embedded().Bot.(*Bot), map[string]int{}
	for seed := range uint64(6) {
		begin(t, bot, 1, seed, "campaign=twelve-days").finish(func(move game.Move, _ *lb.View) {
			head := move.Common()
			if len(head.Scenes()) == 0 {
				return
			}
			scene := bot.book.Scene(string(head.Scenes()[0].Scene))
			name, text := strings.Fields(strings.ToLower(scene.Key("name"))), strings.ToLower(string(head.Text))
			if head.Scenes()[0].Choice != "" || !slices.Contains([]string{atObject, atPlace, atCrisis}, scene.At.Name) {
				return
			}
			if strings.HasPrefix(text, strings.Join(name, " ")+". ") {
				named[scene.At.Name]++
			}
			if (scene.At.Name != atCrisis || strings.HasPrefix(text, "it ")) && !strings.Contains(text, name[len(name)-1]) {
				t.Errorf("seed %d: nothing says that this is about %s: %s", seed, name, head.Text)
			}
		})
	}
	if len(named) != 3 {
		t.Errorf("those that were named first were %v", named)
	}
}

func TestNoTurnIsToldToThoseWhoCannotAnswerIt(t *testing.T) {
	bot, offers := Kit.Embedded().Bot.(*Bot), 0
	p := begin(t, bot, 1, 1, "campaign=twelve-days")
	p.finish(func(move game.Move, view *lb.View) {
		if head := move.Common(); len(head.Scenes()) == 0 || head.Scenes()[0].Choice != "" || bot.book.Scene(string(head.Scenes()[0].Scene)).At.Name != atTurn {
			return
		}
		public := *view.Public
		public.Characters = slices.Clone(public.Characters)
		public.Characters[0].Fight = 0
		low := *view
		low.Public = &public
		if offer := bot.seat(&low, game.Mind{}).approaches().(*lb.OfferApproaches); offer.Text != "" || len(offer.Approaches) == 0 {
			t.Errorf("someone with no Fight is offered %d approaches to: %s", len(offer.Approaches), offer.Text)
		}
		offers++
	})
	if offers == 0 {
		t.Error("no turn had a scene")
	}
}

func TestTheLastWhoCouldSaveAFriendIsSparedAMemory(t *testing.T) {
	p := begin(t, Kit.Embedded().Bot, 1, 1, "campaign=twelve-days")
	for p.view(1).Turns == 0 {
		p.step()
	}
	s := Kit.Embedded().Bot.(*Bot).seat(p.view(game.GM), game.Mind{})
	c, friend := s.group()[0], s.friends()[0]
	for _, test := range []struct {
		fight, doom int
		want        bool
	}{{1, 2, true}, {1, 0, false}, {3, 2, false}} {
		c.Fight, friend.Doom = test.fight, test.doom
		if got := s.lastRescuer(c); got != test.want {
			t.Errorf("%+v gives %v", test, got)
		}
	}
}
