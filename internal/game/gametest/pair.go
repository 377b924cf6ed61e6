package gametest

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"vigil/internal/dice"
	"vigil/internal/game"
)

// Secret is one way for two games to differ, by any moves.
type Secret struct {
	Name     string
	KeptFrom []game.Seat
	// Open brings a new game to the point from which the pair plays on. It may make moves with Both.
	Open func(*Pair)
	// Fit makes a move suit both games, given its offer in each. It reports false to leave the move out.
	Fit func(p *Pair, move game.Move, offers [2]game.Offer) bool
	// Vary changes a move for the second game.
	Vary func(*Pair, game.Move)
	// Aside may make moves with Step, ahead of the next one.
	Aside func(p *Pair, next game.Move)
	// Revealed says whether the last move let a seat know. The end of the game reveals everything.
	Revealed func(*Pair, game.Seat) bool
	// Probes are moves whose refusals might give the secret away. Empty moves and the GM's are tried besides.
	Probes []game.Move
}

// Pair plays two games of two players in step, which differ only in a secret.
type Pair struct {
	Tables [2]*Table
	Rand   *rand.Rand
	// Diverged is true once the games have had different moves.
	Diverged bool
	// Last is the second game's latest move, and Before is the GM's view of the first game just ahead of it.
	Last   game.Move
	Mover  game.Seat
	Before game.View
	// Leaks says what a seat could tell the games apart by.
	Leaks []string

	secret   Secret
	watching []game.Seat
	compared map[game.Seat]int
}

const pairedSteps = 35

// Secrets checks that those from whom each secret is kept get the same views, entries, steps and refusals either way.
func Secrets(t *testing.T, g *game.Game, secrets []Secret) {
	const maxPairs = 12
	for i, secret := range secrets {
		t.Run(secret.Name, func(t *testing.T) {
			t.Parallel()
			compared := map[game.Seat]int{}
			short := func(seat game.Seat) bool { return compared[seat] < 2*pairedSteps }
			for n := 0; slices.ContainsFunc(secret.KeptFrom, short); n++ {
				if n == maxPairs {
					t.Fatalf("after diverging, the seats were compared for only %v steps", compared)
				}
				seed := uint64(i*maxPairs + n)
				p := PlayPair(t, g, secret, seed)
				if p.Leaks != nil {
					t.Fatalf("with seed %d it leaks: %q", seed, p.Leaks)
				}
				for seat, steps := range p.compared {
					compared[seat] += steps
				}
			}
		})
	}
}

// PlayPair goes on until the secret is out, something leaks, or enough has been compared.
func PlayPair(t testing.TB, g *game.Game, secret Secret, seed uint64) *Pair {
	p := &Pair{Rand: rand.New(rand.NewPCG(seed, 0)), secret: secret, watching: slices.Clone(secret.KeptFrom), compared: map[game.Seat]int{}}
	for i := range p.Tables {
		p.Tables[i] = New(t, g, 2)
		p.Tables[i].Cup.Seed = dice.SeedOf(seed)
	}
	if secret.Open != nil {
		secret.Open(p)
	}
	const maxMoves = 120
	for range maxMoves {
		if len(p.watching) == 0 || p.Leaks != nil || p.compared[p.watching[0]] >= pairedSteps {
			break
		}
		next := p.choose()
		if secret.Aside != nil {
			secret.Aside(p, next.Move)
		}
		p.Both(next.Seat, next.Move)
	}
	return p
}

// View is what a seat sees in one of the games.
func (p *Pair) View(which int, seat game.Seat) game.View {
	return game.Look(p.Tables[which].State).View(seat)
}

// Both makes a move in both games, varied in the second if it carries the secret.
func (p *Pair) Both(seat game.Seat, move game.Move) {
	other := p.clone(move)
	if p.secret.Vary != nil {
		p.secret.Vary(p, other)
	}
	p.Step(seat, move, other)
}

// Step makes each game's move, unless it is nil, and compares what the other seats can then get.
func (p *Pair) Step(seat game.Seat, first, second game.Move) {
	t := p.Tables[0].T
	p.Last, p.Mover, p.Before = second, seat, p.View(0, game.GM)
	for i, move := range []game.Move{first, second} {
		if move != nil {
			p.Tables[i].Do(seat, move)
		}
	}
	p.Diverged = p.Diverged || !bytes.Equal(JSON(t, first), JSON(t, second))
	over := p.Tables[0].State.Over() || p.Tables[1].State.Over()
	p.watching = slices.DeleteFunc(p.watching, func(seat game.Seat) bool {
		return over || p.Diverged && p.secret.Revealed != nil && p.secret.Revealed(p, seat)
	})
	if !p.Diverged || p.Leaks != nil {
		return
	}
	probes := slices.Concat(emptyMoves(p.Tables[0].Game), p.secret.Probes)
	for i := range p.Tables {
		for _, offer := range p.View(i, game.GM).Common().Moves {
			probes = append(probes, offer.Move)
		}
	}
	for _, seat := range p.watching {
		p.compared[seat]++
		a, b := p.Tables[0].evidence(seat, probes), p.Tables[1].evidence(seat, probes)
		for i := range a {
			if a[i] != b[i] {
				p.Leaks = append(p.Leaks, fmt.Sprintf("%s of seat %d, after %s: %s", a[i].what, seat, JSON(t, second), Contrast(a[i].text, b[i].text)))
			}
		}
	}
}

type exhibit struct{ what, text string }

// evidence is everything that a seat can get from a game, short of changing it.
func (t *Table) evidence(seat game.Seat, probes []game.Move) []exhibit {
	viewer := game.Look(t.State)
	all := []exhibit{
		{"view", string(JSON(t.T, viewer.View(seat)))},
		{"shared screen", string(JSON(t.T, viewer.View(game.Spectator)))},
		{"entries", string(JSON(t.T, t.Entries(seat)))},
		{"step", fmt.Sprint(game.StepOf(t.State))},
	}
	for _, probe := range probes {
		_, err := t.decide(seat, probe)
		all = append(all, exhibit{fmt.Sprintf("refusal of %T", probe), fmt.Sprintf("%#v", err)})
	}
	return all
}

// choose picks at random among the moves that both games list, mostly those that carry the game on.
func (p *Pair) choose() Choice {
	var main, side []Choice
	for seat := range game.Seat(p.Tables[0].Seats + 1) {
		first, second := p.View(0, seat).Common(), p.View(1, seat).Common()
		twins := slices.Concat(second.Moves, second.SideMoves)
		for i, offer := range slices.Concat(first.Moves, first.SideMoves) {
			twin := slices.IndexFunc(twins, func(o game.Offer) bool { return o.Label == offer.Label })
			if twin < 0 || offer.Move.Common().Type == game.StopMove {
				continue
			}
			offer.Move = p.clone(offer.Move)
			if p.secret.Fit != nil && !p.secret.Fit(p, offer.Move, [2]game.Offer{offer, twins[twin]}) {
				continue
			}
			if i < len(first.Moves) {
				main = append(main, Choice{seat, offer})
			} else {
				side = append(side, Choice{seat, offer})
			}
		}
	}
	if len(side) > 0 && p.Rand.IntN(6) == 0 {
		main = side
	}
	if len(main) == 0 {
		p.Tables[0].T.Fatalf("the games have no move in common after %+v", p.Last)
	}
	return main[p.Rand.IntN(len(main))]
}

func (p *Pair) clone(move game.Move) game.Move {
	table := p.Tables[0]
	clone, err := game.ReadMove(JSON(table.T, table.Game.Typed(move)), table.Game.Moves)
	if err != nil {
		table.T.Fatal(err)
	}
	return clone
}

// Contrast quotes two texts around the place where they first differ.
func Contrast(a, b string) string {
	at := 0
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	around := func(text string) string { return text[max(0, at-60):min(len(text), at+60)] }
	return fmt.Sprintf("%q against %q", around(a), around(b))
}
