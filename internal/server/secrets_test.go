package server_test

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/games/finaldestination"
)

// secret is one way for two games of Final Destination to differ.
type secret struct {
	name     string
	keptFrom []int
	// vary changes a move for the second game.
	vary func(p *pair, move object)
	// aside may slip in a move ahead of the next one. The first game's is nil if it happens only in the second.
	aside func(p *pair, next object) (seat int, moves [2]object)
	// revealed says whether the last move let a player know. The Epilogue ends every pair.
	revealed func(p *pair, player int) bool
	// noHiddenDice leaves the hidden dice to the secret, which would otherwise shift their later faces.
	noHiddenDice bool
}

var bothPlayers, annOnly = []int{annSeat, bobSeat}, []int{annSeat}

// setting varies each move of a type.
func setting(moveType string, members object) func(*pair, object) {
	return func(_ *pair, move object) {
		if move["type"] == moveType {
			maps.Copy(move, members)
		}
	}
}

// onceBefore slips in moves ahead of the first move of a type.
func onceBefore(moveType string, seat int, first, second object) func(*pair, object) (int, [2]object) {
	return func(p *pair, next object) (int, [2]object) {
		if p.diverged || next["type"] != moveType {
			return seat, [2]object{}
		}
		return seat, [2]object{first, second}
	}
}

func (p *pair) knows(player int, part string) bool {
	return p.either(player, func(v *seatView) bool { return slices.Contains(v.Knows, part) })
}

// signToBob slips in a Sign for Bob ahead of a scene that is not meant for him.
func signToBob(first, second object) func(*pair, object) (int, [2]object) {
	return func(p *pair, next object) (int, [2]object) {
		if p.knows(bobSeat, "signs") || p.diverged || p.worlds[0].views[deathSeat].Pattern.Queue[0] == bobSeat {
			return deathSeat, [2]object{}
		}
		return onceBefore("scene", deathSeat, first, second)(p, next)
	}
}

// bobTellsAnn reports whether the last move passed Ann a secret of Bob's that begins with some words.
func bobTellsAnn(words string) func(*pair, int) bool {
	return func(p *pair, _ int) bool {
		to, private := p.last["to"].(float64)
		if p.mover != bobSeat || p.last["type"] != "tell" || private && to != annSeat {
			return false
		}
		var view struct{ Heard []struct{ Text string } }
		p.worlds[1].seats[bobSeat].Call("GET", "/view", nil).Want(http.StatusOK, &view)
		return strings.HasPrefix(view.Heard[int(p.last["secret"].(float64))-1].Text, words)
	}
}

// secretFact tells a scene that leaves Death a secret.
func secretFact(text string) object {
	return object{"type": "tell-scene", "text": "There is a ledger.", "scenes": []object{{"scene": "ledger", "sets": []object{{"name": "invoice", "text": text, "secret": true}}}}}
}

// filed gives the cast their records, which rise or fall by a step.
func (p *pair) filed(step int) object {
	var records []object
	for n := range p.worlds[0].views[deathSeat].Characters {
		records = append(records, object{"row": 30 + n*step, "ticket": 100 + n*step, "birthday": 200 + n*step})
	}
	return object{"type": "file", "records": records}
}

var theRule = secret{
	name: "the rule and the Intended", keptFrom: bothPlayers,
	vary: setting("pattern", object{"by": "height", "reverse": true}),
	// A death shows who was Intended, and so does living through a third injury.
	revealed: func(p *pair, _ int) bool {
		who, _ := p.last["who"].(float64)
		return p.last["type"] == "kill" || p.last["type"] == "injure" && len(p.before.Characters[int(who)-1].Injuries) >= 2
	},
}

var secrets = []secret{
	{name: "a hidden move and its take-back", keptFrom: bothPlayers, revealed: func(p *pair, player int) bool { return p.knows(player, "signs") }, aside: func(p *pair, _ object) (int, [2]object) {
		if view := &p.worlds[0].views[deathSeat]; view.Phase != "between" || !view.Characters[2].Alive {
			return deathSeat, [2]object{}
		}
		p.step(deathSeat, [2]object{nil, {"type": "correct", "who": 3, "what": "signs", "value": 6}})
		return deathSeat, [2]object{nil, undo}
	}},
	theRule,
	{
		// Only several victims at once would show the Crescendo, and the first game cannot have them.
		name: "the stage", keptFrom: bothPlayers,
		aside: onceBefore("conceive", deathSeat, nil, object{"type": "stage", "to": "crescendo"}),
	},
	{
		name: "the concept", keptFrom: bothPlayers,
		vary: setting("conceive", object{"concept": "Gas, and a spark"}),
	},
	{
		name: "what is rigged", keptFrom: bothPlayers,
		vary: func(_ *pair, move object) {
			if move["type"] == "conceive" {
				move["rigged"], move["decoys"] = move["decoys"], move["rigged"]
			}
		},
		// It shows when Senses are rolled with someone watching a thing.
		revealed: func(p *pair, _ int) bool {
			watched := func(w struct{ Thing string }) bool { return w.Thing != "" }
			return p.last["type"] == "senses" && slices.ContainsFunc(p.before.Secrets.Plot.Watches, watched)
		},
	},
	{
		// A prepared beat shows only if it is told, and these games improvise theirs.
		name: "a prepared beat", keptFrom: bothPlayers,
		aside: onceBefore("scene", deathSeat, nil, object{"type": "prepare", "beat": 3, "words": "A van skids.", "who": annSeat, "skill": "speed"}),
	},
	{
		// It shows only if Death harms one who is merely exposed, which the first game cannot do.
		name: "who is exposed", keptFrom: bothPlayers,
		vary: func(p *pair, move object) {
			if move["type"] == "beat" {
				move["exposed"] = p.worlds[1].views[deathSeat].Moves[0].picks("exposed")
			}
		},
	},
	{
		name: "the assistant's nature", keptFrom: bothPlayers,
		aside: onceBefore("conceive", deathSeat, object{"type": "assistant", "nature": "hermit"}, object{"type": "assistant", "nature": "avatar"}),
	},
	{
		name: "a secret fact", keptFrom: bothPlayers,
		aside: onceBefore("conceive", deathSeat, secretFact("forged"), secretFact("honest")),
	},
	{
		name: "what two kept dots became", keptFrom: bothPlayers, noHiddenDice: true,
		vary: setting("gift", object{"becomes": "signs"}),
		// Ann learns it with her Signs score, and everyone from a rewind.
		revealed: func(p *pair, player int) bool {
			return p.knows(player, "rewind") || player == annSeat && p.knows(annSeat, "signs")
		},
	},
	{
		name: "a failed Signs roll", keptFrom: bothPlayers, noHiddenDice: true,
		aside: signToBob(nil, object{"type": "sign", "who": bobSeat}),
		// If the roll passes, it is not this secret. A later pass tells nothing of it.
		revealed: func(p *pair, _ int) bool {
			return p.last["type"] == "sign" && p.last["free"] == nil && p.knows(bobSeat, "signs")
		},
	},
	{
		name: "another's omen", keptFrom: annOnly,
		aside: signToBob(
			object{"type": "sign", "who": bobSeat, "free": true, "omen": "A crow."},
			object{"type": "sign", "who": bobSeat, "free": true, "omen": "A stopped clock."}),
		revealed: bobTellsAnn("A stopped clock."),
	},
	{
		name: "a private First Vision", keptFrom: annOnly,
		vary:     setting("vision", object{"stages": "The bridge goes.", "order": []int{5, 4, 3, 2, 1}}),
		revealed: bobTellsAnn("The bridge goes."),
	},
	{
		name: "records that are still buried", keptFrom: bothPlayers,
		aside: func(p *pair, next object) (int, [2]object) {
			return onceBefore("vision", deathSeat, p.filed(1), p.filed(-1))(p, next)
		},
		revealed: func(p *pair, _ int) bool { return p.last["type"] == "uncover" },
	},
	{
		name: "the picture of a place that is only conceived", keptFrom: bothPlayers,
		vary: setting("conceive", object{"place": "The pool", "text": "Deep water.", "scenes": []object{{"scene": "pool", "picture": "pool night"}}}),
	},
	{
		// Nothing ever reveals a note.
		name: "another's note", keptFrom: annOnly,
		aside: onceBefore("conceive", bobSeat, nil, object{"type": "note", "text": "It goes by age."}),
	},
}

func TestGamesThatDifferInASecretGivePlayersTheSameBytes(t *testing.T) {
	const wantSteps, maxPairs = 35, 8
	for i, s := range secrets {
		if testing.Short() && i > 1 {
			break
		}
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			var compared [3]int
			short := func(player int) bool { return compared[player] < wantSteps }
			for n := 0; slices.ContainsFunc(s.keptFrom, short); n++ {
				if n == maxPairs {
					t.Fatalf("after diverging, the seats were compared for only %v steps", compared)
				}
				seed := byte(i*maxPairs + n)
				p := playPair(t, &s, seed, wantSteps)
				if p.leaks != nil {
					t.Fatalf("with seed %d it leaks through the\n%s", seed, strings.Join(p.leaks, "\n"))
				}
				for player, steps := range p.compared {
					compared[player] += steps
				}
			}
		})
	}
}

func TestAPlantedLeakIsFound(t *testing.T) {
	rules := new(finaldestination.State).Engine().(*game.Rules[*finaldestination.State, finaldestination.View])
	own := rules.Own
	t.Cleanup(func() { rules.Own = own })
	rules.Own = func(s *finaldestination.State, view *finaldestination.View, seat game.Seat, glance bool) {
		own(s, view, seat, glance)
		if seat != game.GM {
			view.Title += game.Look(s).View(game.GM).(*finaldestination.View).Pattern.Intended
		}
	}

	leaks := playPair(t, &theRule, 0, 5).leaks
	for _, channel := range []string{"view", "socket", "live page", "page"} {
		if !slices.ContainsFunc(leaks, func(leak string) bool { return strings.HasPrefix(leak, channel) }) {
			t.Errorf("the leak was not found in the %s: %q", channel, leaks)
		}
	}
}
