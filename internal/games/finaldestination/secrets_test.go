package finaldestination

import (
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
)

type pair = gametest.Pair

// In a pair Ann has seat 1 and Ben seat 2, and each one's first character has that ID.
var bothPlayers, annOnly = []game.Seat{1, 2}, []game.Seat{1}

func pairView(p *pair, which int, seat game.Seat) *View { return p.View(which, seat).(*View) }

func pairKnows(p *pair, seat game.Seat, part string) bool {
	return slices.Contains(pairView(p, 0, seat).Knows, part) || slices.Contains(pairView(p, 1, seat).Knows, part)
}

func openPair(p *pair) {
	gifted := game.Offered[*MakeCharacter](p.View(0, 1).Common()).(*MakeCharacter)
	for _, score := range Faculties {
		*gifted.Scores.at(score) = 3
	}
	gifted.Keep = 2
	p.Both(1, gifted)
	p.Both(2, game.Offered[*MakeCharacter](p.View(0, 2).Common()))
	for range 3 {
		p.Both(game.GM, game.Offered[*AddNPC](p.View(0, game.GM).Common()))
	}
	p.Both(game.GM, &Begin{})
	p.Both(game.GM, &Gift{Who: 1, Becomes: Premonitions})
	p.Both(game.GM, &ChoosePattern{Rule: Rule{By: ByAge}})
}

func pickedIDs(offer game.Offer, key string) (ids []ID) {
	for _, pick := range offer.Field(key).Picks {
		ids = append(ids, pick.Value.(ID))
	}
	return ids
}

// fitting makes a listed move suit both games, for Death's suggestions follow Death's secrets. It leaves out moves
// that would end the game or meddle with the secret. A secret that rolls hidden dice must be alone in doing so,
// since it shifts their later faces.
func fitting(hiddenDice bool) func(*pair, game.Move, [2]game.Offer) bool {
	return func(p *pair, move game.Move, offers [2]game.Offer) bool {
		anybody := func() ID {
			common := slices.DeleteFunc(pickedIDs(offers[0], "who"), func(id ID) bool { return !slices.Contains(pickedIDs(offers[1], "who"), id) })
			return common[p.Rand.IntN(len(common))]
		}
		switch m := move.(type) {
		case *Advance, *ChoosePattern, *Gift, *Meddle, *Prepare, *Correct:
			return false
		case *OfferFated:
			return hiddenDice
		case *TellVision:
			m.Seer, m.Private = 2, true
		case *GiveSign:
			m.Who, m.Free = anybody(), !hiddenDice || p.Rand.IntN(3) == 0
		case *SetScene:
			m.Place, m.Present = "The yard", pickedIDs(offers[0], "present")
		case *TellBeat:
			m.Danger = Danger{Words: "It falls.", Who: anybody(), Skill: Skills[p.Rand.IntN(len(Skills))]}
		case *Aftermath:
			m.Plain = false
		}
		return true
	}
}

// varying changes each move of a type.
func varying[M game.Move](change func(M)) func(*pair, game.Move) {
	return func(_ *pair, move game.Move) {
		if m, ok := move.(M); ok {
			change(m)
		}
	}
}

// onceBefore slips in Death's moves ahead of the first move of a type.
func onceBefore[M game.Move](first, second game.Move) func(*pair, game.Move) {
	return func(p *pair, next game.Move) {
		if _, ok := next.(M); ok && !p.Diverged {
			p.Step(game.GM, first, second)
		}
	}
}

// signToBen slips in a Sign for Ben ahead of a scene that is not meant for him.
func signToBen(first, second game.Move) func(*pair, game.Move) {
	return func(p *pair, next game.Move) {
		if _, scene := next.(*SetScene); scene && !pairKnows(p, 2, "signs") && pairView(p, 0, game.GM).Pattern.Queue[0] != 2 {
			onceBefore[*SetScene](first, second)(p, next)
		}
	}
}

// benTellsAnn reports whether the last move passed Ann a secret of Ben's that begins with some words.
func benTellsAnn(words string) func(*pair, game.Seat) bool {
	return func(p *pair, _ game.Seat) bool {
		told, ok := p.Last.(*PassOn)
		return ok && p.Mover == 2 && (told.To == 0 || told.To == 1) && strings.HasPrefix(string(pairView(p, 1, 2).Heard[told.Number-1].Text), words)
	}
}

var theRule = gametest.Secret{
	Name: "the rule and the Intended", KeptFrom: bothPlayers,
	Vary: varying(func(m *ChoosePattern) { m.Rule = Rule{By: ByHeight, Reverse: true} }),
	// A death shows who was Intended, and so does living through a third injury.
	Revealed: func(p *pair, _ game.Seat) bool {
		_, killed := p.Last.(*Kill)
		injure, injured := p.Last.(*Injure)
		return killed || injured && len(p.Before.(*View).Character(injure.Who).Injuries) >= 2
	},
}

// secretStance tells a scene that leaves Death a secret about the first NPC.
func secretStance(stance game.Line) game.Move {
	sets := game.Upshot{Sets: []game.FactChange{{Fact: game.Fact{Name: "stance", Who: 3, Text: stance, Secret: true}}}}
	return &game.Tell{Head: game.Head{Text: "Someone takes a call.", Sources: &game.Sources{Scenes: []game.Telling{{Scene: "call", Upshot: sets}}}}}
}

// filing gives the cast their records before the vision. All rise in the first game. In the second the seats go by a
// step, and the others fall.
func filing(seats int) func(*pair, game.Move) {
	return func(p *pair, next game.Move) {
		first, second := &File{}, &File{}
		for n := range pairView(p, 0, game.GM).Characters {
			first.Records = append(first.Records, Records{Row: 30 + n, Ticket: 100 + n, Birthday: 200 + n})
			second.Records = append(second.Records, Records{Row: 30 + n*seats, Ticket: 100 - n, Birthday: 200 - n})
		}
		onceBefore[*TellVision](first, second)(p, next)
	}
}

// gambling has the players take the gamble, and then keeps them out of each beat if it can.
func gambling(p *pair, next game.Move) {
	switch m := next.(type) {
	case *Conceive:
		if !p.Diverged {
			p.Both(game.GM, takeGamble())
		}
		m.Edge = 1
	case *TellBeat:
		m.Barred = pickedIDs(pairView(p, 0, game.GM).Moves[0], "who")
		m.Who = slices.Max(m.Barred)
	}
}

// pairedSecrets makes its moves anew for each caller, since playing a move writes its type.
func pairedSecrets() []gametest.Secret {
	secrets := []gametest.Secret{
		theRule,
		// Only several victims at once would show the Crescendo, and the first game cannot have them.
		{Name: "the stage", KeptFrom: bothPlayers, Aside: onceBefore[*Conceive](nil, &Advance{To: Crescendo.Word()})},
		{Name: "the concept", KeptFrom: bothPlayers, Vary: varying(func(m *Conceive) { m.Concept = "Gas, and a spark" })},
		{
			Name: "what is rigged", KeptFrom: bothPlayers, Vary: varying(func(m *Conceive) { m.Rigged, m.Decoys = m.Decoys, m.Rigged }),
			// It shows when Senses are rolled with someone watching a thing.
			Revealed: func(p *pair, _ game.Seat) bool {
				if _, rolled := p.Last.(*RollSenses); rolled {
					for _, watch := range p.Before.(*View).Secrets.Plot.Watches {
						if watch.Thing != "" {
							return true
						}
					}
				}
				return false
			},
		},
		{
			// A prepared beat shows only if it is told, and these games improvise theirs.
			Name: "a prepared beat", KeptFrom: bothPlayers,
			Aside: onceBefore[*SetScene](nil, &Prepare{Beat: 3, Danger: Danger{Words: "A van skids.", Who: 1, Skill: Speed}}),
		},
		{
			// It shows only if Death harms one who is merely exposed, which the first game cannot do.
			Name: "who is exposed", KeptFrom: bothPlayers,
			Vary: func(p *pair, move game.Move) {
				if beat, ok := move.(*TellBeat); ok {
					beat.Exposed = pickedIDs(pairView(p, 1, game.GM).Moves[0], "exposed")
				}
			},
		},
		{Name: "the assistant's nature", KeptFrom: bothPlayers, Aside: onceBefore[*Conceive](&Assistant{Nature: "hermit"}, &Assistant{Nature: "avatar"})},
		{
			Name: "what two kept dots became", KeptFrom: bothPlayers, Fit: fitting(false), Vary: varying(func(m *Gift) { m.Becomes = Signs }),
			// Ann learns it with her Signs score, and everyone from a rewind.
			Revealed: func(p *pair, seat game.Seat) bool {
				return pairKnows(p, seat, "rewind") || seat == 1 && pairKnows(p, 1, "signs")
			},
		},
		{
			Name: "a failed Signs roll", KeptFrom: bothPlayers, Fit: fitting(false), Aside: signToBen(nil, &GiveSign{Who: 2}),
			// If the roll passes, it is not this secret. A later pass tells nothing of it.
			Revealed: func(p *pair, _ game.Seat) bool {
				sign, ok := p.Last.(*GiveSign)
				return ok && !sign.Free && pairKnows(p, 2, "signs")
			},
		},
		{
			Name: "another's omen", KeptFrom: annOnly, Revealed: benTellsAnn("A stopped clock."),
			Aside: signToBen(&GiveSign{Who: 2, Free: true, Omen: "A crow."}, &GiveSign{Who: 2, Free: true, Omen: "A stopped clock."}),
		},
		{
			Name: "a private First Vision", KeptFrom: annOnly, Revealed: benTellsAnn("The bridge goes."),
			Vary: varying(func(m *TellVision) { m.Stages, m.Order = "The bridge goes.", []ID{5, 4, 3, 2, 1} }),
		},
		{Name: "a stance", KeptFrom: bothPlayers, Aside: onceBefore[*Conceive](secretStance("seller"), secretStance("fatalist"))},
		{
			Name: "records that are still buried", KeptFrom: bothPlayers, Aside: filing(-1),
			Revealed: func(p *pair, seat game.Seat) bool { return len(pairView(p, 0, seat).Board.Found) > 0 },
		},
		{
			Name: "the rest of the evidence, once the seats are found", KeptFrom: bothPlayers,
			Aside: func(p *pair, next game.Move) {
				filing(1)(p, next)
				if _, due := next.(*Conceive); due && len(pairView(p, 0, 1).Board.Found) == 0 {
					p.Both(game.GM, &Uncover{Kind: ByRow})
				}
			},
			Revealed: func(p *pair, seat game.Seat) bool {
				return slices.ContainsFunc(pairView(p, 0, seat).Board.Found, func(kind game.Word) bool { return kind != ByRow })
			},
		},
		{
			Name: "the picture of a place that is only conceived", KeptFrom: bothPlayers,
			Vary: varying(func(m *Conceive) {
				m.Place, m.Text = "The pool", "Deep water."
				m.AddScenes(game.Telling{Scene: "pool", Picture: "pool night"})
			}),
		},
		{
			// It shows in the odds of a beat that a player is part of.
			Name: "whether the gamble is a lie", KeptFrom: bothPlayers, Aside: gambling, Vary: varying(func(m *Conceive) { m.Edge = -m.Edge }),
			Revealed: func(p *pair, _ game.Seat) bool {
				beat, told := p.Last.(*TellBeat)
				return told && p.Before.(*View).Character(beat.Who).Seat != game.GM
			},
		},
		{
			// It shows when someone who has lost a character cannot make another.
			Name: "the Climax", KeptFrom: bothPlayers, Aside: onceBefore[*Conceive](nil, &Advance{To: Climax.Word()}),
			Revealed: func(p *pair, _ game.Seat) bool { return pairView(p, 0, 1).Me == 0 || pairView(p, 0, 2).Me == 0 },
		},
	}
	for i := range secrets {
		secret := &secrets[i]
		secret.Open = openPair
		secret.Probes = []game.Move{&Kill{Who: 1}, &Kill{Who: 2}, &SpendFate{Score: Signs}, &SpendFate{Score: Premonitions}, &Watch{Thing: "The moon"}}
		if secret.Fit == nil {
			secret.Fit = fitting(true)
		}
	}
	return secrets
}

func TestSecretsAreKept(t *testing.T) { gametest.Secrets(t, Game, pairedSecrets()) }

func TestAPlantedLeakIsFound(t *testing.T) {
	own := engine.Own
	t.Cleanup(func() { engine.Own = own })
	engine.Own = func(s *State, view *View, seat game.Seat, glance bool) {
		own(s, view, seat, glance)
		view.Title += string(s.Pattern.By)
	}
	if leaks := gametest.PlayPair(t, Game, pairedSecrets()[0], 0).Leaks; len(leaks) == 0 || !strings.HasPrefix(leaks[0], "view") {
		t.Errorf("the leak was not found in the view: %q", leaks)
	}
}
