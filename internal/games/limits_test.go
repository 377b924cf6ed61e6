package games

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"vigil/internal/dice"
	"vigil/internal/game"
	"vigil/internal/game/gametest"
	fd "vigil/internal/games/finaldestination"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/pack"
	"vigil/internal/story"
)

// botTable is a game that bots play, at which limits can be drawn between any two moves.
type botTable struct {
	*gametest.Table
	bot  game.Bot
	seed uint64
	// heard has what has been told to anyone, or offered to a player, since the latest limits.
	heard []string
}

func newBotTable(t *testing.T, g *game.Game, players int, seed uint64) *botTable {
	table := gametest.New(t, g, players, "gm=auto")
	table.Cup.Seed = dice.SeedOf(seed)
	return &botTable{Table: table, bot: Kits[g].Embedded().Bot, seed: seed}
}

func (b *botTable) line(what ...string) { b.bot, b.heard = b.bot.Within(game.Limits{Lines: what}), nil }
func (b *botTable) veil(what ...string) { b.bot, b.heard = b.bot.Within(game.Limits{Veils: what}), nil }

func (b *botTable) view(seat game.Seat) game.View { return game.Look(b.State).View(seat) }
func (b *botTable) lb() *lb.View                  { return b.view(1).(*lb.View) }
func (b *botTable) fd() *fd.View                  { return b.view(1).(*fd.View) }

// step makes the GM's move if it has one, as a table does, or else a player's. It reports false if nobody has any.
func (b *botTable) step() bool {
	b.T.Helper()
	viewer := game.Look(b.State)
	for seat := range game.Seat(b.Seats + 1) {
		view := viewer.Glance(seat)
		move := b.bot.Suggest(view, game.Mind{Seat: seat, Seed: b.seed, Automated: true})
		if move == nil {
			continue
		}
		if frame := view.Common(); seat != game.GM {
			b.heard = append(b.heard, frame.Prompt.Title, frame.Prompt.Detail)
			for _, offer := range slices.Concat(frame.Moves, frame.SideMoves) {
				b.heard = append(b.heard, offer.Label, offer.Hint)
			}
		}
		from := len(b.Story.Told)
		b.Do(seat, move)
		for _, told := range b.Story.Told[from:] {
			b.heard = append(b.heard, told.Entry.Text)
		}
		return true
	}
	return false
}

// until plays on until something holds, and reports false if the game ends first.
func (b *botTable) until(holds func() bool) bool {
	b.T.Helper()
	for moves := 0; !holds(); moves++ {
		if moves > 5000 {
			b.T.Fatalf("the game does not end:\n%s", strings.Join(b.heard[max(0, len(b.heard)-40):], "\n"))
		}
		if !b.step() {
			return false
		}
	}
	return true
}

func (b *botTable) finish() {
	b.T.Helper()
	b.until(func() bool { return false })
	if !b.State.Over() {
		b.T.Fatalf("nobody has a move:\n%s", b.Log(game.GM))
	}
}

func (b *botTable) never(words *regexp.Regexp) {
	b.T.Helper()
	if at := slices.IndexFunc(b.heard, words.MatchString); at >= 0 {
		b.T.Errorf("seed %d has %q in: %s", b.seed, words.FindString(b.heard[at]), b.heard[at])
	}
}

func (b *botTable) count(words string) int { return strings.Count(strings.Join(b.heard, "\n"), words) }

// reach plays solo games until something holds in one.
func reach(t *testing.T, g *game.Game, holds func(*botTable) bool) *botTable {
	t.Helper()
	for seed := range uint64(gametest.Games(200)) {
		if b := newBotTable(t, g, 1, seed); b.until(func() bool { return holds(b) }) {
			return b
		}
	}
	gametest.Long(t)
	t.Fatal("no game got there")
	return nil
}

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

func TestWithAnimalHarmVeiledThePetStaysAndItsDangerIsOffScreen(t *testing.T) {
	b := reach(t, lb.Game, func(b *botTable) bool { return doomed(b) != nil && animals.MatchString(doomed(b).Name) })
	pet := doomed(b).Name
	b = newBotTable(t, lb.Game, 1, b.seed)
	b.veil("animal harm")
	b.until(func() bool { return doomed(b) != nil && doomed(b).Name == pet })
	if b.count(pet+" is in danger, off screen") != 1 {
		t.Errorf("the log is\n%s", b.Log(1))
	}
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

func TestAReplayGoesOnWithAVeiledBeatOffScreen(t *testing.T) {
	b, second, words := replaying(t)
	b.veil(words)
	b.until(func() bool { return b.fd().Attempt.Foreseen[1].Words != second.Words })
	b.Do(1, &fd.LetBe{})
	b.until(func() bool { return b.count("Again: "+fd.VeiledDanger) > 0 })
	b.finish()
	b.never(regexp.MustCompile(regexp.QuoteMeta(second.Words)))
	if b.count("Again: "+fd.VeiledDanger) == 0 || b.count("set aside") > 0 {
		t.Errorf("the replay did not go on: %q", b.heard[:20])
	}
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

func TestAVeilOnGoreHidesWoundsAndLeavesTheRest(t *testing.T) {
	gametest.Long(t)
	b := reach(t, fd.Game, func(b *botTable) bool {
		return slices.ContainsFunc(b.fd().Characters, func(c *fd.CharacterView) bool {
			return len(c.Injuries) > 0 && c.Injuries[0].Words == "splinter in the eye"
		})
	})
	b.veil("gore")
	b.finish()
	if sheets := string(gametest.JSON(t, b.fd().Characters)); strings.Contains(sheets, "splinter in the eye") {
		t.Errorf("the sheets are %s", sheets)
	}
	unnamed, named := 0, 0
	for seed := range uint64(8) {
		b = newBotTable(t, fd.Game, 2, seed)
		b.veil("gore")
		b.finish()
		b.never(regexp.MustCompile(`is hurt: .*` + subjectWords["gore"].String()))
		b.never(anyOf("This part happens"))
		unnamed, named = unnamed+b.count("is hurt. "), named+b.count("is hurt: ")
	}
	if unnamed == 0 || named < unnamed {
		t.Errorf("%d wounds were named, and %d were not", named, unnamed)
	}
}

func TestVeilsLeaveThePlayersChoices(t *testing.T) {
	for seed := range uint64(6) {
		b := newBotTable(t, fd.Game, 1, seed)
		b.veil(game.Tags...)
		b.until(func() bool { return b.fd().Phase == fd.Saving })
		if ways := b.fd().Moves; len(ways) < 3 || strings.Contains(string(gametest.JSON(t, ways)), "off screen") {
			t.Errorf("the ways are %s", gametest.JSON(t, ways))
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

func TestAPackWithFewTagsIsVeiledByItsWords(t *testing.T) {
	source, err := pack.Open(fstest.MapFS{"laundry.yaml": {Data: []byte(laundry)}}, "laundry.yaml", "laundry.yaml")
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := Kits[fd.Game].Load(source)
	if err != nil {
		t.Fatal(err)
	}
	for veil, want := range map[string][2]string{"fire": {"Flames|boiler|hot hand", "Water sprays"}, "gore": {"splinter", "is hurt: wet leg"}} {
		kept := 0
		for seed := range uint64(30) {
			b := newBotTable(t, fd.Game, 1, seed)
			b.bot = loaded.Bot
			b.veil(veil)
			b.until(func() bool { return len(b.fd().Past) > 0 })
			b.never(anyOf(want[0]))
			kept += b.count(want[1]) * b.count("Every machine is running.")
		}
		if kept == 0 {
			t.Errorf("with %s veiled, %q was never told", veil, want[1])
		}
	}
}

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
