package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"vigil/internal/dice"
	"vigil/internal/game"
	"vigil/internal/game/gametest"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/story"
)

func view(t *gametest.Table, seat game.Seat) *fd.View {
	return game.Look(t.State).View(seat).(*fd.View)
}

// fixed makes every die a 6 or every die a 1.
type fixed bool

func (pass fixed) Roll(r dice.Request) dice.Roll {
	return dice.Roll{Faces: slices.Repeat(dice.Faces{map[fixed]int8{true: 6, false: 1}[pass]}, r.Count)}
}

// staged is a game between attempts, with a cast of players of whom the last has a Premonition.
func staged(t *testing.T, cast int, stage string, premonition bool) *gametest.Table {
	table := gametest.New(t, fd.Game, cast)
	var order []fd.ID
	for i := 1; i <= cast; i++ {
		table.Do(game.Seat(i), &fd.MakeCharacter{Sheet: fd.Sheet{Scores: fd.Scores{Hearing: 3, Smell: 3, Vision: 3, Dexterity: 3, Speed: 3, Strength: 3}, Keep: 2}})
		order = append(order, fd.ID(i))
	}
	table.Do(game.GM, &fd.Begin{})
	if premonition {
		table.Do(game.GM, &fd.Gift{Who: fd.ID(cast), Becomes: fd.Premonitions})
	}
	table.Do(game.GM, &fd.ChoosePattern{Rule: fd.Rule{By: fd.BySeat}})
	table.Do(game.GM, &fd.TellVision{Seer: 1, Order: order})
	table.Do(game.GM, &fd.Save{})
	if stage != "beginning" {
		table.Do(game.GM, &fd.Advance{To: game.Word(stage)})
	}
	return table
}

// The seer's choices: 0 is to have no premonition, 1 to 3 to break the chain at that beat.
const (
	getClear = fd.Beats + 1 + iota
	letBe
)

func playerMove(v *fd.View, choice, way int) game.Move {
	if acts := game.All[*fd.Act](&v.Frame); len(acts) > 0 {
		return acts[way%len(acts)].Move
	}
	if v.Phase != fd.Foreseeing || choice == getClear {
		return v.Moves[0].Move
	}
	if len(v.Attempt.Beats) == choice {
		return game.Offered[*fd.BreakChain](&v.Frame)
	}
	return game.Offered[*fd.LetBe](&v.Frame)
}

func playAttempt(t *testing.T, attempt *story.Scene, cast, path, choice, way int) string {
	table, bot := staged(t, cast, attempt.Key("stage"), choice > 0), Kit.Embedded().Bot.(*Bot)
	mind := game.Mind{Seed: uint64(path*100 + choice*10 + cast)}
	death := &seat{View: view(table, game.GM), Mind: mind, Bot: bot}
	table.Do(game.GM, death.plot(death.read(game.Word(attempt.ID), 1)))
	for moves := 0; len(view(table, game.GM).Past) == 0; moves++ {
		v := view(table, game.GM)
		from, move := game.GM, bot.Suggest(v, mind)
		for move == nil {
			from++
			if len(view(table, from).Moves) > 0 {
				move = playerMove(view(table, from), choice, way)
			}
		}
		beat := 0
		if v.Attempt != nil {
			beat = len(v.Attempt.Beats) - map[bool]int{false: 1}[v.Phase == fd.Telling]
		}
		events, err := game.Play(table.State, game.Turn{Seat: from, Dice: fixed(path>>max(0, beat)&1 == 1)}, move)
		if err != nil || moves > 100 {
			t.Fatalf("%s, cast %d, path %03b, choice %d: %s: %v\n%s", attempt.ID, cast, path, choice, gametest.JSON(t, move), err, table.Log(game.GM))
		}
		if kill, ok := move.(*fd.Kill); ok && cast > 1 && v.Attempt.Beats[beat].Scene != "" && !strings.Contains(string(kill.Text), v.Character(kill.Who).Called) {
			t.Errorf("%s: a death does not name its victim: %q", attempt.ID, kill.Text)
		}
		for _, event := range events {
			game.Record(table.State, event, &table.Story)
		}
		if _, acted := move.(*fd.Act); acted && !strings.HasPrefix(attempt.ID, "entry-") {
			if answer, ok := bot.Suggest(view(table, game.GM), mind).(*game.Tell); !ok || answer.Text == "" {
				t.Errorf("%s: a roll is not answered:\n%s", attempt.ID, table.Log(game.GM))
			}
		}
	}
	return table.Log(game.GM)
}

func TestEveryAttemptPlaysOnEveryPath(t *testing.T) {
	for _, attempt := range Kit.Embedded().Bot.(*Bot).of(atAttempt, "") {
		t.Run(attempt.ID, func(t *testing.T) {
			t.Parallel()
			var all strings.Builder
			for cast := 1; cast <= fd.Game.MaxPlayers; cast++ {
				for path := range 1 << fd.Beats {
					for choice := range letBe + 1 {
						log := playAttempt(t, attempt, cast, path, choice, cast+choice)
						if strings.ContainsAny(log, "{}") || choice == 0 && (strings.Contains(log, "Something gives way") || strings.Contains(log, "One accident sets off")) {
							t.Fatalf("cast %d, path %03b, choice %d has a gap or a stand-by text:\n%s", cast, path, choice, log)
						}
						all.WriteString(log)
					}
				}
			}
			for _, seen := range []string{"is hurt: ", " gasps.", "breaks the chain", " clear. "} {
				if !strings.Contains(all.String(), seen) {
					t.Errorf("no path had %q", seen)
				}
			}
		})
	}
}

// solo plays a whole game by the bots, and shows each move to a check before it is made.
func solo(t *testing.T, seed uint64, check func(*gametest.Table, game.Move)) *gametest.Table {
	table := gametest.New(t, fd.Game, 1, "gm=auto")
	table.Cup.Seed = dice.SeedOf(seed)
	for !view(table, 1).Over {
		for from := range game.Seat(2) {
			if move := Kit.Embedded().Bot.Suggest(view(table, from), game.Mind{Seat: from, Seed: seed, Automated: true}); move != nil {
				check(table, move)
				table.Do(from, move)
				break
			}
		}
	}
	return table
}

func TestWhatDeathSaysIsTrue(t *testing.T) {
	rigs, doubles := map[string]map[string]bool{}, 0
	for seed := range uint64(40) {
		solo(t, seed, func(table *gametest.Table, move game.Move) {
			death, player := view(table, game.GM), view(table, 1)
			if player.Phase == fd.Between && !slices.ContainsFunc(player.Suspects(), func(s fd.Suspect) bool { return s.Rule == death.Pattern.Rule }) {
				t.Fatalf("seed %d: what the player has seen rules out the true rule\n%s", seed, table.Log(1))
			}
			if m, ok := move.(*fd.Conceive); ok {
				if player.Theory.Confirmed.By != "" && player.Theory.Next != death.Pattern.Queue[0] {
					t.Errorf("seed %d: a proved theory puts %d next, and it is %d", seed, player.Theory.Next, death.Pattern.Queue[0])
				}
				if rigs[string(m.Place)] == nil {
					rigs[string(m.Place)] = map[string]bool{}
				}
				rigs[string(m.Place)][fmt.Sprint(m.Rigged)] = true
				doubles += m.Victims - 1
			}
		})
	}
	if len(rigs["The public library"]) < 3 || doubles < 20 {
		t.Errorf("the library was rigged in %d ways, and %d attempts were double", len(rigs["The public library"]), doubles)
	}
}

func TestThePatternIsOneThatNoOtherRuleGives(t *testing.T) {
	for seed := range uint64(40) {
		checked := false
		solo(t, seed, func(table *gametest.Table, _ game.Move) {
			if death := view(table, game.GM); death.Phase == fd.Between && !checked {
				checked = true
				for _, rule := range fd.AllRules {
					if rule != death.Pattern.Rule && slices.Equal(death.Sorted(rule, death.Vision.Order), death.Pattern.Queue) {
						t.Errorf("seed %d: %v gives the same order as %v", seed, rule, death.Pattern.Rule)
					}
				}
			}
		})
	}
}

func TestAPersonCanDealAnAttemptAndEditIt(t *testing.T) {
	table := staged(t, 2, "beginning", false)
	for _, want := range []string{"Deal an attempt", "Use the pack’s words", "Use the pack’s words"} {
		deals := Kit.Embedded().Bot.Deals(view(table, game.GM), game.Mind{})
		if len(deals) == 0 || deals[0].Label != want || len(deals[0].Fields) == 0 {
			t.Fatalf("want %q, got %+v", want, deals)
		}
		if plot, ok := deals[0].Move.(*fd.Conceive); ok {
			plot.Concept = "My own idea"
		}
		table.Do(game.GM, deals[0].Move)
	}
	if v := view(table, game.GM); v.Secrets.Plot.Concept != "My own idea" || len(v.Attempt.Things) != 5 {
		t.Errorf("the plot is %+v", v.Secrets.Plot)
	}
}
