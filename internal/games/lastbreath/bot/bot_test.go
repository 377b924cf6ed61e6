package bot

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"vigil/internal/dice"
	"vigil/internal/game"
	"vigil/internal/game/gametest"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/pack"
)

func load(t *testing.T, yaml string) *Bot {
	t.Helper()
	source, err := pack.Open(fstest.MapFS{"p.yaml": {Data: []byte(yaml)}}, "p.yaml", "p.yaml")
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := Kit.Load(source)
	if err != nil {
		t.Fatal(err)
	}
	return loaded.Bot.(*Bot)
}

func theLight(t *testing.T) string {
	t.Helper()
	yaml, err := os.ReadFile("../../../../examples/packs/the-light.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(yaml)
}

// played is a game in which a bot has every seat.
type played struct {
	*gametest.Table
	bot  game.Bot
	seed uint64
}

func begin(t *testing.T, bot game.Bot, players int, seed uint64, options ...string) *played {
	table := gametest.New(t, lb.Game, players, append(options, "gm=auto")...)
	table.Cup.Seed = dice.SeedOf(seed)
	return &played{table, bot, seed}
}

func (p *played) view(seat game.Seat) *lb.View { return game.Look(p.State).View(seat).(*lb.View) }

func (p *played) mind(seat game.Seat) game.Mind {
	return game.Mind{Seat: seat, Seed: p.seed + uint64(seat), Automated: true}
}

// step makes the next move, and gives it with the view from which it was made. It is nil once nobody has one.
func (p *played) step() (game.Move, *lb.View) {
	viewer := game.Look(p.State)
	for seat := range game.Seat(p.Seats + 1) {
		view := viewer.Glance(seat)
		if move := p.bot.Suggest(view, p.mind(seat)); move != nil {
			p.Do(seat, move)
			return move, view.(*lb.View)
		}
	}
	return nil, nil
}

// finish plays to the end, showing each move to watch.
func (p *played) finish(watch func(game.Move, *lb.View)) {
	p.T.Helper()
	for range 5000 {
		move, view := p.step()
		if move == nil {
			break
		}
		watch(move, view)
	}
	if !p.State.Over() {
		p.T.Fatalf("seed %d does not end:\n%s", p.seed, p.Log(game.GM))
	}
}

func unwatched(game.Move, *lb.View) {}

func TestTheScenarioKeepsToItsOwnStory(t *testing.T) {
	gametest.Long(t)
	bot, games, endings := load(t, theLight(t)), 500, map[string]int{}
	vigils := Kit.Embedded().Bot.(*Bot).book
	restsOn := map[game.Word]game.Word{"the-oil": "the-stairs", "the-page": "the-oil", "the-ninth": "the-page", "coda-told": "the-ninth"}
	for seed := range uint64(games) {
		p := begin(t, bot, 1+int(seed%3), seed)
		var told []game.Word
		p.finish(func(move game.Move, view *lb.View) {
			for _, scene := range move.Common().Scenes() {
				if vigils.Scene(string(scene.Scene)) != nil || bot.book.Scene(string(scene.Scene)).Spare {
					t.Fatalf("seed %d tells %s", seed, scene.Scene)
				}
				if clue := restsOn[scene.Scene]; clue != "" && !slices.Contains(told, clue) {
					t.Fatalf("seed %d tells %s before %s", seed, scene.Scene, clue)
				}
				for _, cast := range scene.Cast {
					card, c := view.Card(lb.ID(cast.Who)), view.Character(lb.ID(cast.Who))
					if (card == nil || !card.Friend()) && (c == nil || c.Status != lb.Here) && !view.Over {
						t.Fatalf("seed %d has %s, who is not there, in %s", seed, cast.Role, scene.Scene)
					}
				}
				told = append(told, scene.Scene)
			}
		})
		end := p.view(1)
		endings[end.Ending.Title]++
		if end.Characters[0].Source == "" && len(end.Fallen) == 0 {
			t.Fatalf("seed %d was not played by a ready-made character", seed)
		}
	}
	for _, title := range []string{"Two flashes every twenty seconds", "The pilot", "The keeper"} {
		if endings[title] == 0 {
			t.Errorf("the endings were %v", endings)
		}
	}
}

func TestTheScenarioEndsWithEveryTagLined(t *testing.T) {
	bot := load(t, theLight(t)).Within(game.Limits{Lines: game.Tags})
	for seed := range uint64(6) {
		p := begin(t, bot, 1+int(seed%3), seed)
		p.finish(unwatched)
		if strings.Contains(p.Log(1), "Wick") {
			t.Errorf("seed %d has the cat", seed)
		}
	}
}

func TestGamesThatDifferInASecretFactLookTheSameToPlayers(t *testing.T) {
	yaml := theLight(t)
	first, second := begin(t, load(t, yaml), 2, 1), begin(t, load(t, strings.Replace(yaml, "boat = his son", "boat = a stranger", 1)), 2, 1)
	first.finish(func(game.Move, *lb.View) {
		second.step()
		for _, seat := range []game.Seat{1, 2, game.Spectator} {
			if !bytes.Equal(gametest.JSON(t, first.view(seat)), gametest.JSON(t, second.view(seat))) || first.Log(seat) != second.Log(seat) {
				t.Fatalf("seat %d can tell them apart:\n%s", seat, second.Log(seat))
			}
		}
	})
	if bytes.Equal(gametest.JSON(t, first.view(game.GM)), gametest.JSON(t, second.view(game.GM))) {
		t.Error("the games do not differ")
	}
}

func TestNoPassageIsToldTwiceAndEveryApproachIsAnswered(t *testing.T) {
	gametest.Long(t)
	for seed := range uint64(16) {
		p := begin(t, Kit.Embedded().Bot, 1+int(seed%4), seed, []string{"campaign=twelve-days", "campaign=book"}[seed/12])
		told := map[game.Passage]bool{}
		p.finish(func(move game.Move, view *lb.View) {
			text := move.Common().Text
			if text != "" && told[text] {
				t.Errorf("seed %d repeats: %s", seed, text)
			}
			told[text] = true
			if _, answer := move.(*lb.Answer); answer && view.Untold[0].What == lb.OfTurn && text == "" {
				for _, c := range view.Characters {
					if c.Hand.Approach > 0 && view.Scene.Approaches[c.Hand.Approach-1].Choice != "" {
						t.Errorf("seed %d does not answer %s", seed, view.Scene.Approaches[c.Hand.Approach-1].Words)
					}
				}
			}
		})
	}
}

func TestARuleIsTaughtOnceAndOnlyInAFirstGame(t *testing.T) {
	bot := Kit.Embedded().Bot.(*Bot)
	first, second := begin(t, bot, 1, 1), begin(t, bot, 1, 2)
	first.finish(unwatched)
	game.Record(second.State, &game.Met{Entries: first.State.Shared().Dealt}, nil)
	second.finish(unwatched)
	const lesson = "Each odd die is a penny"
	if a, b := strings.Count(first.Log(1), lesson), strings.Count(second.Log(1), lesson); a != 1 || b != 0 {
		t.Errorf("it was taught %d times, and then %d", a, b)
	}
}

func TestAPlaceThatAPersonTellsLateInTheDayBringsItsApproaches(t *testing.T) {
	bot, person := Kit.Embedded().Bot.(*Bot), game.Mind{}
	p := begin(t, bot, 1, 1, "campaign=twelve-days")
	for v := p.view(game.GM); v.Phase != lb.Planning || v.Day.Number < 2 || v.Scene.Turn < 2 || len(v.Untold)+len(v.Scene.Approaches) > 0 ||
		slices.ContainsFunc(v.Cards, func(c lb.CardView) bool { return c.Doom > 0 }); v = p.view(game.GM) {
		if move, _ := p.step(); move == nil {
			t.Fatal("no day had a second turn")
		}
	}
	scenes := bot.Scenes(p.view(game.GM), person)
	place := scenes[slices.IndexFunc(scenes, func(o game.Offer) bool {
		frame, ok := o.Move.(*lb.FrameScene)
		return ok && frame.Source != p.view(game.GM).Scene.Source
	})].Move.(*lb.FrameScene)
	p.Do(game.GM, place)
	owed, ok := bot.Owed(p.view(game.GM), person).(*lb.OfferApproaches)
	if !ok || owed.Approaches[0].Source != place.Source {
		t.Errorf("after %s the GM owes %+v", place.Source, owed)
	}
}

func TestAPersonWhoIsGMCanTellEverySceneOnOffer(t *testing.T) {
	bot := load(t, theLight(t))
	p, kinds := begin(t, bot, 2, 3), map[string]bool{}
	p.finish(func(game.Move, *lb.View) {
		for _, offer := range bot.Scenes(p.view(game.GM), p.mind(game.GM)) {
			kinds[offer.Move.Common().Type] = true
			if _, err := game.Play(p.State, game.Turn{Dice: &dice.Cup{}}, offer.Move); err != nil {
				t.Fatalf("%s: %v", offer.Label, err)
			}
		}
	})
	for _, kind := range []string{game.TellMove, "frame", "bring", "epilogue"} {
		if !kinds[kind] {
			t.Errorf("the moves were %v", kinds)
		}
	}
}

func TestAStandInLeavesTheGroupsChoiceToPeople(t *testing.T) {
	p := begin(t, Kit.Embedded().Bot, 2, 1)
	for !p.view(1).ForAll {
		p.step()
	}
	mind := p.mind(1)
	mind.Company = true
	if move := p.bot.Suggest(p.view(1), mind); move != nil {
		t.Errorf("it makes %+v", move)
	}
}

func TestAJobThatThePackDoesNotKnowIsGoodForWhatThePlayerPicks(t *testing.T) {
	jobs := Kit.Embedded().Bot.(*Bot).pack.Backgrounds
	for _, skill := range lb.Skills {
		if got := skills(jobs, "enfermera", game.Word(skill), 2); got[0] != skill {
			t.Errorf("%s gives %v", skill, got)
		}
	}
	if got := skills(jobs, "Night nurse", "strength", 2); got[0] != "medicine" {
		t.Errorf("a nurse is good for %v", got)
	}
}

func TestNamesFitTheMiddleOfASentence(t *testing.T) {
	for got, want := range map[string]string{
		lb.Within("St Mary’s"): "St Mary’s", lb.Within("The mill"): "the mill", the("A wedding ring"): "the wedding ring", the("Spare key"): "the spare key",
	} {
		if got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}

func TestVigilsPackHasASceneForEveryMoment(t *testing.T) {
	has := map[string]bool{}
	for _, scene := range Kit.Embedded().Bot.(*Bot).book.Scenes {
		has[scene.At.Name] = true
	}
	for _, moment := range Vocabulary.Moments {
		if !has[moment.Name] {
			t.Errorf("nothing is written for %s", moment.Name)
		}
	}
}
