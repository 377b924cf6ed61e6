package finaldestination

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
)

// The author's cast. The first four are played, each from the seat of the same number.
const (
	agnes = iota + 1
	brian
	cathy
	dave
	willy
	samantha
	newcomer
)

const gm = game.GM

// Rolls of three dice. A five passes unless the roll is difficult.
const miss, five, six = "124", "125", "126"

var (
	visionOrder = []ID{brian, cathy, willy, samantha, agnes, dave}
	byVision    = ChoosePattern{Rule: Rule{By: ByVision}}
)

// sheet has three dots in Vision and in each Skill.
func sheet(name game.Name, age int, height Height, keep int) Sheet {
	return Sheet{Name: name, Age: age, Height: height, Occupation: "clerk", Keep: keep, Scores: Scores{4 - keep/2, 4 - min(keep, 1), 3, 3, 3, 3}}
}

type table struct {
	*gametest.Table
	s *State
}

// lobby has the author's cast. Those named have kept two dots.
func lobby(t *testing.T, gifted []ID, options ...string) *table {
	t.Helper()
	g := &table{Table: gametest.New(t, Game, 4, options...)}
	g.s = g.State.(*State)
	for i, who := range []Sheet{
		{Name: "Agnes Young", Age: 40, Height: 165}, {Name: "Brian Moss", Age: 30, Height: 190}, {Name: "Cathy Abel", Age: 20, Height: 170},
		{Name: "Dave Kerr", Age: 50, Height: 180}, {Name: "Willy Ford", Age: 60, Height: 160}, {Name: "Samantha Tate", Age: 25, Height: 175},
	} {
		keep := 0
		if slices.Contains(gifted, ID(i+1)) {
			keep = 2
		}
		if made := sheet(who.Name, who.Age, who.Height, keep); i < dave {
			g.Do(game.Seat(i+1), &MakeCharacter{Sheet: made})
		} else {
			g.Do(gm, &AddNPC{Sheet: made})
		}
	}
	return g
}

// open plays the Prologue, and gives each seer a Premonition.
func (g *table) open(pattern ChoosePattern, seers ...ID) *table {
	g.T.Helper()
	g.death(&Begin{}, &pattern)
	for _, id := range seers {
		g.death(&Gift{Who: id, Becomes: Premonitions})
	}
	g.death(&TellVision{Seer: dave, Order: visionOrder}, &Save{})
	return g
}

// begun is a game under vision order, in which Brian is the first Intended.
func begun(t *testing.T, seers ...ID) *table {
	t.Helper()
	return lobby(t, seers).open(byVision, seers...)
}

func (g *table) death(moves ...game.Move) {
	g.T.Helper()
	for _, m := range moves {
		g.Do(gm, m)
	}
}

func (g *table) roll(seat game.Seat, m game.Move, rolls ...string) {
	g.T.Helper()
	g.Rig(rolls...)
	g.Do(seat, m)
}

// scene opens an attempt among those present, after a Sign to an NPC.
func (g *table) scene(victims int, present ...ID) {
	g.T.Helper()
	g.death(&Conceive{Concept: "A rotten trunk", Rigged: []game.Name{"tree"}, Decoys: []game.Name{"shed"}, Victims: victims})
	bystanders := g.s.ids(func(p *Person) bool { return !slices.Contains(g.s.Attempt.Targets, p.ID) })
	g.death(&GiveSign{Who: bystanders[len(bystanders)-1], Free: true}, &SetScene{Present: present})
}

// attempt plays up to the first beat, with everyone passing their Sense roll.
func (g *table) attempt(present ...ID) *table {
	g.T.Helper()
	g.scene(1, present...)
	g.roll(gm, &RollSenses{Sense: Sight}, slices.Repeat([]string{five}, len(present))...)
	return g
}

func danger(who ID, exposed ...ID) *TellBeat {
	return &TellBeat{Danger: Danger{Who: who, Skill: Speed, Exposed: exposed}}
}

// alone plays a beat in which nobody helps.
func (g *table) alone(beat *TellBeat, faces string) {
	g.T.Helper()
	beat.Barred = g.s.ids(anyone)
	g.roll(gm, beat, faces)
}

// escape passes the beats that are left.
func (g *table) escape(who ID) {
	g.T.Helper()
	for g.s.Phase == Telling {
		g.alone(danger(who), six)
	}
}

// kill plays an attempt as far as the Intended's death.
func (g *table) kill(who ID, others ...ID) *table {
	g.T.Helper()
	g.attempt(append(others, who)...).alone(danger(who), miss)
	g.death(&Kill{Who: who})
	return g
}

// survive plays a whole attempt that harms nobody.
func (g *table) survive(who ID, others ...ID) {
	g.T.Helper()
	g.attempt(append(others, who)...).escape(who)
	g.death(&Aftermath{})
}

func (g *table) injure(who ID, score Score) {
	g.T.Helper()
	g.alone(danger(who), miss)
	g.death(&Injure{Who: who, Score: score})
}

// save has a player notice a fated stranger and save them.
func (g *table) save(who ID) {
	g.T.Helper()
	g.roll(gm, &OfferFated{Who: who, Roll: Sight}, five)
	g.Do(game.Seat(who), &Rescue{Save: true})
}

func (g *table) view(seat game.Seat) *View { return game.Look(g.s).View(seat).(*View) }

func (g *table) who(id ID) *CharacterView { return g.view(gm).Character(id) }

func (g *table) is(what string, got, want any) {
	g.T.Helper()
	if !reflect.DeepEqual(got, want) {
		g.T.Fatalf("%s: got %v, want %v\n%s", what, got, want, g.Log(gm))
	}
}

func (g *table) phase(want Phase) {
	g.T.Helper()
	g.is("phase", g.s.Phase, want)
}

// next checks who is first in line, and who follows.
func (g *table) next(want ...ID) {
	g.T.Helper()
	g.is("the queue", g.view(gm).Pattern.Queue[:len(want)], want)
}

// knows checks whether some words are in a seat's log or view.
func (g *table) knows(seat game.Seat, words string, want bool) {
	g.T.Helper()
	g.is("knows "+words, strings.Contains(g.Log(seat)+string(gametest.JSON(g.T, g.view(seat))), words), want)
}

// harm checks who is dead, and every dot that has been lost.
func (g *table) harm(lost map[ID]Scores, dead ...ID) {
	g.T.Helper()
	for _, c := range g.view(gm).Characters {
		g.is(c.Name+" is alive", c.Alive, !slices.Contains(dead, c.ID))
		g.is(c.Name+" has lost", c.Lost, lost[c.ID])
	}
}
