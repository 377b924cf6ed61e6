package bot

import (
	"fmt"
	"slices"
	"testing"

	"vigil/internal/dice"
	"vigil/internal/game"
	"vigil/internal/game/gametest"
	fd "vigil/internal/games/finaldestination"
)

// step is a move of a whole game, with Death's view and the first player's just before it.
type step struct {
	seed          uint64
	death, player *fd.View
	move          game.Move
}

// told gives the move's telling at a moment, or nil.
func (s step) told(at string) *game.Telling {
	for _, telling := range s.move.Common().Scenes() {
		if scene := Kit.Embedded().Bot.(*Bot).book.Scene(string(telling.Scene)); scene != nil && scene.At.Name == at {
			return &telling
		}
	}
	return nil
}

// wholeGame is played by the bots, but that a player who would make a plan makes each kind in turn.
func wholeGame(t *testing.T, bot game.Bot, players int, seed uint64) (steps []step) {
	table := gametest.New(t, fd.Game, players, "gm=auto")
	table.Cup.Seed = dice.SeedOf(seed)
	for !table.State.Over() {
		viewer := game.Look(table.State)
		next, from := step{seed: seed, death: viewer.Glance(game.GM).(*fd.View), player: viewer.Glance(1).(*fd.View)}, game.GM
		for ; next.move == nil; from++ {
			if int(from) > players || len(steps) > 2000 {
				t.Fatalf("seed %d does not end:\n%s", seed, table.Log(game.GM))
			}
			v := viewer.Glance(from).(*fd.View)
			next.move = bot.Suggest(v, game.Mind{Seat: from, Seed: seed, Automated: true})
			if choice, ok := next.move.(*fd.Choose); ok && v.Errands.Numbered(v.Me, choice.Errand).IsPlan() {
				plans := game.Without(game.All[*fd.Choose](&v.Frame), func(m game.Listed[*fd.Choose]) bool { return !v.Errands.Numbered(v.Me, m.Is.Errand).IsPlan() })
				next.move = plans[(int(seed)+len(v.Past))%len(plans)].Move
			}
		}
		table.Do(from-1, next.move)
		steps = append(steps, next)
	}
	return steps
}

func TestTheAutomatedDeath(t *testing.T) {
	count := uint64(90)
	if testing.Short() {
		count = 15
	}
	var games [][]step
	for seed := range count {
		games = append(games, wholeGame(t, Kit.Embedded().Bot, []int{1, 3, 1, 5, 1}[seed%5], seed))
	}
	for name, check := range map[string]func(*testing.T, [][]step){
		"says only what is true":                saysWhatIsTrue,
		"picks an order that no other gives":    picksADistinctOrder,
		"answers each plan":                     answersPlans,
		"answers every roll":                    answersRolls,
		"aims at two once":                      aimsAtTwoOnce,
		"ends on a player's life":               endsOnAPlayersLife,
		"says when it was for several":          talliesSeveral,
		"shows the disaster's own picture":      picturesTheDisaster,
		"sends the lame on no long walk":        sparesTheLame,
		"knows who is bereaved":                 knowsWhoIsBereaved,
		"shows injuries later":                  showsInjuries,
		"keeps stances out of belief":           hidesStances,
		"shares the game among a group":         sharesTheGame,
		"lets the bereaved play someone known":  passesOnTheCast,
		"gives each newcomer a scene":           welcomesNewcomers,
		"has nobody mourn a stranger":           mournsNoStranger,
		"gives no NPC two scenes running":       spreadsTheScenes,
		"leaves no half of a pair inside":       keepsPairsWhole,
		"tells what needed no roll":             tellsWhatNeededNoRoll,
		"shows how a victim is swapped":         ownsUpToRuses,
		"lets a refuge be lived in":             staysInARefuge,
		"always offers a choice of errand":      offersAChoice,
		"keeps to what was chosen":              keepsToWhatWasChosen,
		"has a seer wait for the harm":          getsClearInTime,
		"leaves people sight and hearing":       leavesSightAndHearing,
		"gives colleagues only to the employed": knowsWhoIsEmployed,
		"paces ordinary life":                   pacesOrdinaryLife,
		"remembers who believed":                remembersWhoBelieved,
		"repeats no errand":                     repeatsNoErrand,
		"shows no omen twice":                   showsNoOmenTwice,
		"sways nobody both ways":                swaysNobodyBothWays,
	} {
		t.Run(name, func(t *testing.T) { check(t, games) })
	}
}

func saysWhatIsTrue(t *testing.T, games [][]step) {
	joined := 0
	for _, steps := range games {
		for _, s := range steps {
			truth, theory := s.death.Pattern, s.player.Theory
			if clue, ok := s.move.(*fd.GiveClue); ok && slices.Contains(clue.RulesOut, truth.Rule.By) {
				t.Errorf("seed %d: a clue rules out the rule", s.seed)
			}
			if _, ok := s.move.(*fd.Conceive); !ok {
				continue
			}
			if !slices.ContainsFunc(s.player.Suspects(), func(suspect fd.Suspect) bool { return suspect.Rule == truth.Rule }) {
				t.Errorf("seed %d: what the player has seen rules out the rule", s.seed)
			}
			if theory.Confirmed.By == "" && theory.Stake.Rule != truth.Rule {
				continue
			}
			if theory.Next != truth.Queue[0] {
				t.Errorf("seed %d: the true theory puts %d next, and it is %d", s.seed, theory.Next, truth.Queue[0])
			}
			if len(s.death.Characters) > len(s.death.Vision.Order) {
				joined++
			}
		}
	}
	if joined == 0 {
		t.Error("no newcomer joined a known order")
	}
}

func TestAnAttemptWithLooseBeatsIsRiggedInSeveralWays(t *testing.T) {
	bot, table, loose := Kit.Embedded().Bot.(*Bot), staged(t, 1, "beginning", false), 0
	for _, attempt := range bot.of(atAttempt, "") {
		if len(bot.links(attempt.ID, 0)) < fd.Beats {
			continue
		}
		rigs := map[string]bool{}
		for seed := range uint64(40) {
			death := bot.seat(view(table, game.GM), game.Mind{Seed: seed})
			rigs[fmt.Sprint(death.plot(death.read(game.Word(attempt.ID), 1)).Rigged)] = true
		}
		if len(rigs) < 3 {
			t.Errorf("%s was rigged in %d ways", attempt.ID, len(rigs))
		}
		loose++
	}
	if loose == 0 {
		t.Error("no attempt has loose beats")
	}
}

func picksADistinctOrder(t *testing.T, games [][]step) {
	for _, steps := range games {
		s := steps[slices.IndexFunc(steps, func(s step) bool { return s.death.Phase == fd.Between })]
		for _, rule := range fd.AllRules {
			if rule != s.death.Pattern.Rule && slices.Equal(s.death.Sorted(rule, s.death.Vision.Order), s.death.Pattern.Queue) {
				t.Errorf("seed %d: %v gives the same order as %v", s.seed, rule, s.death.Pattern.Rule)
			}
		}
	}
}

func answersPlans(t *testing.T, games [][]step) {
	answered, worded := map[game.Word]bool{}, map[game.Word]bool{}
	for _, s := range slices.Concat(games...) {
		beat, telling := s.move.(*fd.TellBeat)
		if !telling && s.told(atRiposte) == nil {
			continue
		}
		death := &seat{View: s.death}
		plan, before := death.plan(), s.death.Attempt.Beats
		if !telling {
			worded[plan.Kind] = true
			continue
		}
		if !plan.IsPlan() || len(s.death.Secrets.Plot.Targets) > 1 || len(s.death.Attempt.Foreseen) > 0 {
			continue
		}
		due, holds := len(before) == 0, beat.Who == plan.Who
		switch plan.Kind {
		case fd.Bait:
			due = len(before) == fd.Beats-1
		case fd.MakeSafe:
			due, holds = beat.Who == plan.For && !slices.ContainsFunc(before, func(b fd.BeatView) bool { return b.Who == plan.For }), beat.Defused
		case fd.Refuge:
			believers := death.people(func(c *fd.CharacterView) bool { return c.Believes && c.ID != plan.For && death.inReach(c.ID) })
			due, holds = due && len(believers) > 0, slices.Contains(believers, beat.Who)
		}
		if due && !holds || len(beat.Exposed) > 0 || beat.Defused && !due {
			t.Errorf("seed %d: %+v is answered by %+v", s.seed, plan, beat.Danger)
		}
		answered[plan.Kind] = answered[plan.Kind] || due
	}
	for _, kind := range fd.Plans {
		if !answered[kind] || !worded[kind] {
			t.Errorf("%s: answered %v, and in words %v", kind, answered[kind], worded[kind])
		}
	}
}

func answersRolls(t *testing.T, games [][]step) {
	for _, steps := range games {
		for i, s := range steps[1:] {
			switch last := steps[i].move.(type) {
			case *fd.Act:
				if answer := s.told(atBeat); answer == nil || answer.Result == "" {
					t.Errorf("seed %d: a Skill roll is followed by %s", s.seed, gametest.JSON(t, s.move))
				}
			case *fd.RollSenses:
				missed := slices.ContainsFunc(s.death.Attempt.Present, func(id fd.ID) bool {
					return played(s.death.Character(id)) && !slices.Contains(s.death.Attempt.Alert, id)
				})
				if last.Shows == "" || missed != (s.told(atUnaware) != nil) {
					t.Errorf("seed %d: a Sense roll is followed by %s", s.seed, gametest.JSON(t, s.move))
				}
			}
		}
	}
}

func aimsAtTwoOnce(t *testing.T, games [][]step) {
	doubles := 0
	for _, steps := range games {
		var victims []int
		for _, s := range steps {
			if plot, ok := s.move.(*fd.Conceive); ok && s.death.Secrets.Stage < fd.Climax && plot.Victims > 1 {
				victims = append(victims, plot.Victims)
			}
		}
		if len(victims) > 0 && !slices.Equal(victims, []int{2}) {
			t.Errorf("seed %d aims at %v", steps[0].seed, victims)
		}
		doubles += len(victims)
	}
	if doubles != len(games) {
		t.Errorf("%d of %d games had a double attempt", doubles, len(games))
	}
}

func showsInjuries(t *testing.T, games [][]step) {
	for _, steps := range games {
		due, shown := false, false
		for _, s := range steps {
			shown = shown || s.told(atScar) != nil
			if _, ok := s.move.(*fd.Conceive); ok {
				due = due || slices.ContainsFunc(s.death.Characters, func(c *fd.CharacterView) bool {
					return c.Alive && len(c.Injuries) > 0 && c.Injuries[len(c.Injuries)-1].Words != "" && !slices.Contains(s.death.Past[len(s.death.Past)-1].Hurt, c.ID)
				})
			}
		}
		if due && !shown {
			t.Errorf("seed %d never goes back to an injury", steps[0].seed)
		}
	}
}

func hidesStances(t *testing.T, games [][]step) {
	seen := map[string]bool{}
	for _, s := range slices.Concat(games...) {
		if add, ok := s.move.(*fd.AddNPC); ok {
			seen[fmt.Sprint(stance(Kit.Embedded().Bot.(*Bot).book.Member(string(add.Key))), *add.Belief)] = true
		}
	}
	for _, stance := range stances {
		if len(seen) != 2*len(stances) || !seen[stance+"1"] || !seen[stance+"2"] {
			t.Fatalf("stances and first beliefs: %v", seen)
		}
	}
}

func sharesTheGame(t *testing.T, games [][]step) {
	for _, steps := range games {
		seats := map[string]map[game.Seat]bool{"digs": {}, "sees": {}, "acts": {}}
		for _, s := range steps {
			switch m := s.move.(type) {
			case *fd.OfferErrands:
				for _, errand := range game.Without(m.Errands, func(e fd.Errand) bool { return e.Kind != investigate }) {
					seats["digs"][s.death.Character(errand.Who).Seat] = true
				}
			case *fd.GiveSign:
				seats["sees"][s.death.Character(m.Who).Seat] = true
			case *fd.TellBeat:
				for _, id := range game.Without(s.death.Attempt.Present, func(id fd.ID) bool { return id == m.Who || slices.Contains(m.Barred, id) }) {
					seats["acts"][s.death.Character(id).Seat] = true
				}
			}
		}
		players := len((&seat{View: steps[slices.IndexFunc(steps, func(s step) bool { return s.death.Phase == fd.Between })].death}).people(played))
		for what, least := range map[string]int{"digs": min(players, 2), "sees": min(players, 2), "acts": players} {
			delete(seats[what], game.GM)
			if players > 1 && len(seats[what]) < least {
				t.Errorf("seed %d: of %d players, only %v %s", steps[0].seed, players, seats[what], what)
			}
		}
	}
}

func passesOnTheCast(t *testing.T, games [][]step) {
	heirs := 0
	for _, s := range slices.Concat(games...) {
		switch s.move.(type) {
		case *fd.TakeOver:
			heirs++
		case *fd.MakeCharacter:
			if len(s.death.Past) > 0 && len((&seat{View: s.death}).people(npc)) > 0 {
				t.Errorf("seed %d: a player makes a stranger while a friend is alive", s.seed)
			}
		}
	}
	if heirs == 0 {
		t.Error("nobody took anyone over")
	}
}

func TestWithEveryTagLinedAGameEndsAndRepeatsNothing(t *testing.T) {
	bot, count := Kit.Embedded().Bot.Within(game.Limits{Lines: game.Tags}), uint64(30)
	if testing.Short() {
		count = 3
	}
	for seed := range count {
		told := map[game.Word]bool{}
		for _, s := range wholeGame(t, bot, 1+int(seed%3)*2, seed) {
			for _, telling := range s.move.Common().Scenes() {
				// An omen that nobody saw is kept for the next Sign.
				missed := s.told(atOmen) != nil && len(s.death.Signs) > 0 && !s.death.Signs[len(s.death.Signs)-1].Passed
				if telling.Choice == "" && told[telling.Scene] && telling.Scene != atVisit && !missed {
					t.Errorf("seed %d tells %s twice", seed, telling.Scene)
				}
				told[telling.Scene] = true
			}
		}
	}
}
