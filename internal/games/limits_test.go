package games

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	fd "vigil/internal/games/finaldestination"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/story"
)

func TestNothingLinedIsToldOrOffered(t *testing.T) {
	for _, g := range All {
		for n, tag := range game.Tags {
			if testing.Short() && n%8 != 0 {
				continue
			}
			t.Run(g.ID+"/"+tag, func(t *testing.T) {
				for i, lines := range [][]string{{tag}, {tag}, game.Tags} {
					b := newBotTable(t, g, 1+i, uint64(3*n+i))
					b.line(lines...)
					b.finish()
					for _, lined := range lines {
						b.never(subjectWords[lined])
					}
					b.never(anyOf("off screen"))
				}
			})
		}
	}
}

func TestWithEveryTagLinedTwelveDaysEndsAndRepeatsNothing(t *testing.T) {
	for seed := range uint64(gametest.Games(12)) {
		b := newBotTable(t, lb.Game, 1+int(seed%4), seed)
		b.line(game.Tags...)
		b.finish()
		heard := map[string]bool{}
		for _, told := range b.Story.Told {
			if e := told.Entry; e.Style == game.StyleGM {
				if heard[e.Text] {
					t.Errorf("seed %d tells twice: %s", seed, e.Text)
				}
				heard[e.Text] = true
			}
		}
	}
}

func TestWithEveryTagLinedDeathStillHasSeveralPlaces(t *testing.T) {
	b := newBotTable(t, fd.Game, 2, 0)
	b.line(game.Tags...)
	b.finish()
	places := map[string]bool{}
	for _, past := range b.fd().Past {
		places[past.Place] = true
	}
	if len(places) < 3 {
		t.Errorf("the attempts were at %v", places)
	}
}

func TestAGameEndsWhateverIsLinedOrVeiledAndWhenever(t *testing.T) {
	common := []string{"the, a, an, and", "of, to, is, in, it, you, on", "something, somewhere, stranger, delay, way, man, woman, binary"}
	for _, g := range All {
		for seed := range uint64(max(4, gametest.Games(24))) {
			b, moves := newBotTable(t, g, 1+int(seed%3), seed), 0
			b.until(func() bool { moves++; return moves > int(seed/4*seed) })
			[]func(...string){b.line, b.line, b.line, b.veil}[seed%4]([][]string{{"the"}, common, game.Tags, game.Tags}[seed%4]...)
			b.finish()
		}
	}
}

func TestWithChildrenLinedOrVeiledALostChildIsNotSpokenOf(t *testing.T) {
	for drawn, draw := range []func(*botTable, ...string){func(*botTable, ...string) {}, (*botTable).line, (*botTable).veil} {
		b := newBotTable(t, lb.Game, 1, 1)
		draw(b, "children")
		b.Do(1, &lb.MakeCharacter{Name: "Ines", Past: lb.Past{Lost: lb.Loss{Name: "Rosalind", Was: "daughter"}}})
		b.finish()
		if named := b.count("Rosalind"); (drawn > 0) == (named > 0) {
			t.Errorf("in case %d she is named %d times", drawn, named)
		}
	}
}

// A story that can begin under a line must be able to reach its own last night, and each end that can be chosen there.
func TestNoLineLeavesAStoryWithoutItsOwnEnding(t *testing.T) {
	for _, tag := range game.Tags {
		book := Kits[lb.Game].Embedded().Bot.Within(game.Limits{Lines: []string{tag}}).(story.Bot).Book()
		for _, thread := range book.Threads {
			if !thread.Main || book.Lined(thread.Scenes[0].ID) {
				continue
			}
			for _, scene := range book.Scenes {
				if last := scene.At.Name == "closing" || scene.At.Name == "ending"; last && strings.HasPrefix(scene.ID, thread.ID+"-") && book.Lined(scene.ID) {
					t.Errorf("%s takes away %s", tag, scene.ID)
				}
			}
		}
	}
}

var animals = anyOf(`Tuppence|Biscuit|Madam|Captain|Dolly|Mrs Brown|Fly|Bishop`)

func TestWithAnimalHarmLinedALoneSurvivorMeetsAPerson(t *testing.T) {
	gametest.Long(t)
	for seed := range uint64(8) {
		b := newBotTable(t, lb.Game, 1, seed)
		b.line("Animal harm")
		b.finish()
		b.never(regexp.MustCompile(strings.TrimPrefix(animals.String(), "(?i)")))
		if b.count("Found, and glad of it") == 0 {
			t.Errorf("seed %d: there was no companion", seed)
		}
	}
}

func doomed(b *botTable) *lb.CardView {
	cards := b.lb().Cards
	if at := slices.IndexFunc(cards, func(c lb.CardView) bool { return c.Doom > 0 }); at >= 0 {
		return &cards[at]
	}
	return nil
}

func TestAnAnimalInDangerLeavesUnharmedWhenTheLineIsDrawn(t *testing.T) {
	b := reach(t, lb.Game, func(b *botTable) bool { return doomed(b) != nil && animals.MatchString(doomed(b).Name) })
	pet, pain := *doomed(b), b.lb().Characters[0].Pain
	b.line("animal-harm")
	b.step()
	if me := b.lb().Characters[0]; b.lb().Card(pet.ID) != nil || me.Pain != pain || b.count("unharmed") != 1 ||
		slices.ContainsFunc(me.Attachments, func(a lb.Attachment) bool { return a.ID == pet.ID }) {
		t.Errorf("%s is not safely gone: %+v %q", pet.Name, me, b.heard)
	}
	b.finish()
	b.never(regexp.MustCompile(pet.Name))
}

func TestALinedThreatIsCalledOffAndTheFriendStays(t *testing.T) {
	gametest.Long(t)
	b := reach(t, lb.Game, func(b *botTable) bool {
		return doomed(b) != nil && strings.Contains(b.heard[len(b.heard)-2], "The river is fast")
	})
	friend := doomed(b).ID
	b.line("drowning")
	b.step()
	if card := b.lb().Card(friend); card == nil || card.Doom != 0 {
		t.Errorf("the friend is %+v", card)
	}
}

func TestLinedRatsStopAttackingAndLeave(t *testing.T) {
	for _, line := range []string{"vermin", "a rat, rat"} {
		b := reach(t, lb.Game, func(b *botTable) bool {
			return slices.ContainsFunc(b.lb().Cards, func(c lb.CardView) bool { return c.Name == "Rats" })
		})
		b.line(line)
		b.finish()
		b.never(anyOf("rats"))
	}
}

func TestALinedPlaceApproachOrObstacleIsReplaced(t *testing.T) {
	for what, name := range map[string]func(*lb.View) string{
		"place": func(v *lb.View) string {
			return map[bool]string{true: v.Scene.Place}[v.Scene.Number > 1 && v.Scene.Kind == lb.Survival]
		},
		"approach": func(v *lb.View) string {
			if len(v.Scene.Approaches) == 0 {
				return ""
			}
			return string(v.Scene.Approaches[1].Words)
		},
		"obstacle": func(v *lb.View) string {
			if v.Phase != lb.Agreeing {
				return ""
			}
			return v.Search.Obstacles[0].Name
		},
	} {
		b := reach(t, lb.Game, func(b *botTable) bool { return name(b.lb()) != "" })
		lined := name(b.lb())
		b.line(lined)
		b.until(func() bool { return b.bot.Suggest(b.view(game.GM), game.Mind{Seed: b.seed, Automated: true}) == nil })
		if page := string(gametest.JSON(t, b.lb())); strings.Contains(page, lined) || name(b.lb()) == "" {
			t.Errorf("the %s %q is not replaced: %s", what, lined, page)
		}
		b.finish()
		b.never(regexp.MustCompile(regexp.QuoteMeta(lined)))
	}
}

func TestALastStandIsNeverCalledASacrifice(t *testing.T) {
	b := reach(t, lb.Game, func(b *botTable) bool { return b.lb().Phase == lb.Planning && b.lb().Day.Number > 1 })
	b.Do(game.GM, &lb.Correct{Target: b.lb().Me, What: "pain", Value: 20})
	b.line("suicide")
	offer, _ := game.Find[*lb.Sacrifice](&b.lb().Frame)
	b.Do(1, offer.Move)
	b.finish()
	b.heard = append(b.heard, offer.Label, offer.Hint, b.Story.Told[len(b.Story.Told)-1].Entry.Text)
	b.never(subjectWords["suicide"])
	if !strings.Contains(b.Log(1), "makes a last stand") {
		t.Errorf("the log is\n%s", b.Log(1))
	}
}

// replaying is a game at the first beat of a replay, whose second has words to line or veil.
func replaying(t *testing.T) (b *botTable, second fd.BeatView, words string) {
	b = reach(t, fd.Game, func(b *botTable) bool {
		v := b.fd()
		return v.Phase == fd.Foreseeing && len(v.Attempt.Beats) == 1 && len(v.Attempt.Foreseen) > 1 && len(v.Moves) > 0
	})
	second = b.fd().Attempt.Foreseen[1]
	return b, second, strings.Join(strings.Fields(second.Words)[:4], " ")
}

func TestAReplayDoesNotRetellALinedBeat(t *testing.T) {
	b, second, words := replaying(t)
	intended := b.view(game.GM).(*fd.View).Pattern.Intended
	b.line(words)
	b.step()
	if v := b.view(game.GM).(*fd.View); v.Phase != fd.Between || v.Pattern.Intended != intended {
		t.Errorf("it is %s, and %s is next", v.Phase, v.Pattern.Intended)
	}
	b.finish()
	b.never(regexp.MustCompile(regexp.QuoteMeta(second.Words)))
}

func TestALinedVisionOrErrandGivesWayToAnother(t *testing.T) {
	b := reach(t, fd.Game, func(b *botTable) bool { return b.fd().Phase == fd.Saving && b.fd().Vision.Title == "The 6:40 ferry" })
	b.line("drowning")
	b.finish()
	b.never(anyOf("ferry|bow door|gangway"))

	b = reach(t, fd.Game, func(b *botTable) bool {
		return slices.ContainsFunc(b.fd().Errands.Offered, func(e fd.Errand) bool { return e.Label == "Drive your mother to the chiropodist" })
	})
	b.line("vehicles")
	b.finish()
	b.never(anyOf("chiropodist"))
}

func TestADisasterThatHasHappenedIsNotNamedOnceItIsLined(t *testing.T) {
	b := reach(t, fd.Game, func(b *botTable) bool { return len(b.fd().Past) > 0 && b.fd().Vision.Title == "The 6:40 ferry" })
	b.line("drowning")
	b.finish()
	b.never(anyOf("the ferry"))
}

func TestWhoeverAnErrandDistractsIsToldThatTheyNeedASix(t *testing.T) {
	for _, distracted := range []bool{false, true} {
		b := reach(t, fd.Game, func(b *botTable) bool {
			return game.Offered[*fd.Watch](b.fd().Common()) != nil && b.fd().Errands.Choice(b.fd().Me).Distracts() == distracted
		})
		if watch, _ := game.Find[*fd.Watch](b.fd().Common()); strings.Contains(watch.Hint, "need a 6") != distracted {
			t.Errorf("distracted is %v, and watching nothing says %q", distracted, watch.Hint)
		}
	}
}

// This pack tags only the whole attempt, as packs had to before a beat could have tags.
const laundry = `game: final-destination
attempts:
  - place: The campsite laundry
    stage: beginning
    kind: crushing
    tags: [fire]
    concept: A machine that walks.
    text: Every machine is running.
    things:
      - {name: Hose, glimpse: a snake, sense: vision, start: It bulges., skill: speed, danger: "Water sprays at {who}.", injury: wet leg, score: speed, death: "It soaks {who}."}
      - {name: Socket, glimpse: a face, sense: smell, start: It melts., skill: dexterity, danger: "Flames run at {who}.", injury: hot hand, score: speed, death: "It takes {who}."}
      - {name: Shelf, glimpse: snow, sense: hearing, start: It creaks., skill: speed, danger: "It tips over {who}.", injury: splinter in the eye, score: vision, death: "It fells {who}."}
      - {name: Dryer, glimpse: a porthole, sense: smell, start: It hums., skill: speed, danger: "It opens at {who}.", injury: ringing ears, score: hearing, death: "It finds {who}."}
    finale: {skill: strength, danger: "The boiler goes up beside {who}.", injury: sore ribs, score: strength, death: "That is all for {who}."}
`

func TestOnlyTheGMCanTakeSomethingOutAndOnlyWhatIsThere(t *testing.T) {
	b := reach(t, lb.Game, func(b *botTable) bool { return len(b.lb().Scene.Approaches) > 0 })
	offered := b.lb().Scene.Approaches
	b.Refused(1, &lb.WriteOut{Card: lb.Food}, "gm_only")
	b.Refused(game.GM, &lb.WriteOut{Card: lb.Food}, "store_stays")
	b.Refused(game.GM, &lb.WriteOut{Card: 99}, "unknown_card")
	b.Refused(1, &lb.Reword{Old: offered[0].Words, New: "Wait"}, "gm_only")
	b.Refused(game.GM, &lb.Reword{Old: "Wait", New: "Go"}, "not_in_play")
	b.Refused(game.GM, &lb.Reword{Old: offered[0].Words, New: game.Name(offered[1].Words)}, "bad_obstacles")

	b = newBotTable(t, fd.Game, 1, 0)
	for _, move := range []game.Move{&fd.CallOff{}, &fd.VeilBeat{Beat: 1}, &fd.VeilInjury{Who: 1, Injury: 1}} {
		b.Refused(1, move, "gm_only")
	}
	b.Refused(game.GM, &fd.CallOff{}, "nothing_to_call_off")
	b.Refused(game.GM, &fd.VeilBeat{Beat: 1}, "unknown_beat")
	b.Refused(game.GM, &fd.VeilInjury{Who: 1, Injury: 1}, "unknown_injury")
}
