package bot

import (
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

// outcome is one way through a beat, passed or failed.
type outcome struct {
	beat, way game.Word
	passed    bool
}

// paths plays one attempt again and again, and counts how each way has turned out.
type paths struct {
	*testing.T
	attempt *story.Scene
	taken   map[outcome]int
}

// playerMove takes the way that has least often turned out as this beat will.
func (p *paths) playerMove(v *fd.View, choice int, passes bool) game.Move {
	if acts := game.All[*fd.Act](&v.Frame); len(acts) > 0 {
		beat := v.Attempt.Beats[len(v.Attempt.Beats)-1].Scene
		act := slices.MinFunc(acts, func(a, b game.Listed[*fd.Act]) int {
			return p.taken[outcome{beat, a.Is.Way, passes}] - p.taken[outcome{beat, b.Is.Way, passes}]
		})
		p.taken[outcome{beat, act.Is.Way, passes}]++
		return act.Move
	}
	if v.Phase != fd.Foreseeing || choice == getClear {
		return v.Moves[0].Move
	}
	if len(v.Attempt.Beats) == choice {
		return game.Offered[*fd.BreakChain](&v.Frame)
	}
	return game.Offered[*fd.LetBe](&v.Frame)
}

// play passes each beat whose bit is set in path, and gives the log.
func (p *paths) play(cast, path, choice, try int) string {
	table, bot := staged(p.T, cast, p.attempt.Key("stage"), choice > 0), Kit.Embedded().Bot.(*Bot)
	mind := game.Mind{Seed: uint64(try*1000 + path*100 + choice*10 + cast)}
	death := bot.seat(view(table, game.GM), mind)
	table.Do(game.GM, death.plot(death.read(game.Word(p.attempt.ID), 1)))
	for moves, rolled := 0, false; ; moves++ {
		viewer := game.Look(table.State)
		v := viewer.Glance(game.GM).(*fd.View)
		if len(v.Past) > 0 {
			break
		}
		beat := 0
		if v.Attempt != nil {
			beat = len(v.Attempt.Beats) - map[bool]int{false: 1}[v.Phase == fd.Telling]
		}
		passes := path>>max(0, beat)&1 == 1
		from, move := game.GM, bot.Suggest(v, mind)
		if answer, ok := move.(*game.Tell); rolled && (!ok || answer.Text == "") {
			p.Fatalf("a roll is not answered:\n%s", table.Log(game.GM))
		}
		for move == nil {
			from++
			if own := viewer.Glance(from).(*fd.View); len(own.Moves) > 0 {
				move = p.playerMove(own, choice, passes)
			}
		}
		outcome, err := game.Play(table.State, game.Turn{Seat: from, Dice: fixed(passes)}, move)
		if err != nil || moves > 100 {
			p.Fatalf("cast %d, path %03b, choice %d: %s: %v\n%s", cast, path, choice, gametest.JSON(p, move), err, table.Log(game.GM))
		}
		if kill, ok := move.(*fd.Kill); ok && cast > 1 && v.Attempt.Beats[beat].Scene != "" && !strings.Contains(string(kill.Text), v.Character(kill.Who).Called) {
			p.Errorf("a death does not name its victim: %q", kill.Text)
		}
		for _, event := range outcome.Events {
			game.Record(table.State, event, &table.Story)
		}
		_, rolled = move.(*fd.Act)
	}
	log := table.Log(game.GM)
	if strings.ContainsAny(log, "{}") || choice == 0 && (strings.Contains(log, "Something gives way") || strings.Contains(log, "One accident sets off")) {
		p.Fatalf("cast %d, path %03b, choice %d has a gap or a stand-by text:\n%s", cast, path, choice, log)
	}
	return log
}

// untaken lists the outcomes of the attempt's own beats that no play has had.
func (p *paths) untaken() (left []outcome) {
	for _, beat := range Kit.Embedded().Bot.(*Bot).of(atBeat, p.attempt.ID) {
		for _, way := range beat.Choices {
			for _, passed := range []bool{true, false} {
				if o := (outcome{game.Word(beat.ID), game.Word(way.ID), passed}); p.taken[o] == 0 {
					left = append(left, o)
				}
			}
		}
	}
	return left
}

// everyPath plays each mix of passes, failures and premonitions, for each size of table.
func (p *paths) everyPath() {
	var all strings.Builder
	for cast := 1; cast <= fd.Game.MaxPlayers; cast++ {
		for path := range 1 << fd.Beats {
			for choice := range letBe + 1 {
				all.WriteString(p.play(cast, path, choice, 0))
			}
		}
	}
	for _, seen := range []string{"is hurt: ", " gasps.", "breaks the chain", " clear. "} {
		if !strings.Contains(all.String(), seen) {
			p.Errorf("no path had %q", seen)
		}
	}
}

func TestEveryAttemptPlaysOnEveryPath(t *testing.T) {
	for _, attempt := range Kit.Embedded().Bot.(*Bot).of(atAttempt, "") {
		t.Run(attempt.ID, func(t *testing.T) {
			t.Parallel()
			p := &paths{t, attempt, map[outcome]int{}}
			if !testing.Short() {
				p.everyPath()
			}
			// Alone, the ways are the victim's own, and in a pair the helper's. A beat is reached by passing those before.
			for try := 0; try < 200 && len(p.untaken()) > 0; try++ {
				p.play(1+try/4%2, []int{0b111, 0b110, 0b101, 0b011}[try%4], 0, try)
			}
			if left := p.untaken(); len(left) > 0 {
				t.Errorf("these were never taken: %v", left)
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
