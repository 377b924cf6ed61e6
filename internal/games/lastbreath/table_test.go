package lastbreath

import (
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
)

// The seats. Each character has their player's name.
const (
	gm game.Seat = iota
	ann
	ben
	cat
)

// table plays Last Breath by hand. Its log is proofread when the test ends.
type table struct {
	*gametest.Table
	s *State
}

// lobby seats players, and makes each a nurse who likes chess.
func lobby(t *testing.T, players int, options ...string) *table {
	t.Helper()
	base := gametest.New(t, Game, 0, options...)
	tb := &table{base, base.State.(*State)}
	for range players {
		tb.enter()
	}
	t.Cleanup(func() { proofread(t, tb.Entries(gm)) })
	return tb
}

func (tb *table) enter() game.Seat {
	tb.T.Helper()
	seat := tb.Join()
	tb.Do(seat, &MakeCharacter{Name: game.Name(gametest.Players[seat-1]), Background: "nurse", Hobby: "chess"})
	return seat
}

// firstTurn is a game whose first turn is about to be planned.
func firstTurn(t *testing.T, players int, options ...string) *table {
	t.Helper()
	tb := lobby(t, players, options...)
	tb.Do(gm, &Begin{})
	tb.Do(gm, &Meet{})
	return tb
}

// between is a game after its first scene, with 5 pennies on each store.
func between(t *testing.T, players int, options ...string) *table {
	t.Helper()
	tb := firstTurn(t, players, options...)
	tb.stock(5, 5, 5, 5)
	tb.turn()
	tb.wantPhase(Between)
	return tb
}

// planning is between, and then a Survival Scene that lasts until the group has some Fuel.
func planning(t *testing.T, players int, options ...string) *table {
	t.Helper()
	tb := between(t, players, options...)
	tb.Do(ann, &OpenSurvival{Aim: Aim{Name: "Fuel"}})
	return tb
}

func (tb *table) who(seat game.Seat) *Character { return tb.s.characterOf(seat) }

func (tb *table) id(seat game.Seat) ID { return tb.who(seat).ID }

func (tb *table) view(seat game.Seat) *View { return game.Look(tb.s).View(seat).(*View) }

func (tb *table) stock(food, water, shelter, clean int) {
	for i, pennies := range []int{food, water, shelter, clean} {
		tb.s.Cards[i].Pennies = pennies
	}
}

func (tb *table) score(seat game.Seat, fight, pain int) {
	tb.who(seat).Fight, tb.who(seat).Pain = fight, pain
}

// ours lays a card of the players' on the table, as if it had been there since an earlier scene.
func (tb *table) ours(kind Kind, name string, pennies int) ID {
	id := tb.s.nextID
	game.Record(tb.s, &CardAdded{Card: Card{ID: id, Name: name, Kind: kind, Pennies: pennies}}, nil)
	tb.s.card(id).arrived = 0
	return id
}

// theirs is ours for a card of the GM's.
func (tb *table) theirs(kind Kind, name string, pennies int) ID {
	id := tb.ours(kind, name, pennies)
	tb.s.card(id).GM = true
	return id
}

func (tb *table) attach(seat game.Seat, to ID) {
	game.Record(tb.s, &Attached{Who: tb.id(seat), To: to}, nil)
}

func (tb *table) named(name string) *Card {
	tb.T.Helper()
	card := named(tb.s.Cards, name)
	if card == nil {
		tb.T.Fatalf("there is no card called %s\n%s", name, tb.Log(gm))
	}
	return card
}

// plan has everyone who has yet to plan claim no bonus, or sit out if they are overwhelmed.
func (tb *table) plan() {
	tb.T.Helper()
	for seat := ann; int(seat) <= tb.Seats; seat++ {
		switch c := tb.who(seat); {
		case c == nil || !unplanned(c):
		case c.Overwhelmed():
			tb.Do(seat, &SitOut{})
		default:
			tb.Do(seat, &Plan{})
		}
	}
}

// roll finishes the planning and rolls these dice: the players' in seat order, and then the GM's.
func (tb *table) roll(faces ...string) {
	tb.T.Helper()
	tb.plan()
	tb.Rig(faces...)
	tb.Do(gm, &RollTurn{})
}

// odd is a roll of so many dice with so many successes.
func odd(successes, dice int) string {
	return strings.Repeat("1", successes) + strings.Repeat("2", dice-successes)
}

// deal rolls the turn so that each player who rolls holds this many pennies, and the GM none.
func (tb *table) deal(pennies int) {
	tb.T.Helper()
	tb.plan()
	for c := range tb.s.group() {
		if rolls(c) {
			tb.Rig(odd(pennies, tb.s.pool(c, c.Hand.Bonus).Size()))
		}
	}
	if n := tb.s.gmPool().Size(); n > 0 {
		tb.Rig(odd(0, n))
	}
	tb.Do(gm, &RollTurn{})
}

// gmStep plays on to the GM's step, with the players spending nothing more, and gives the GM pennies.
func (tb *table) gmStep(pennies int) {
	tb.T.Helper()
	if tb.s.Phase == Planning || tb.s.Phase == Rolling {
		tb.deal(1)
	}
	for seat := ann; int(seat) <= tb.Seats; seat++ {
		if c := tb.who(seat); c != nil && holding(c) {
			tb.Do(seat, &Done{})
		}
	}
	tb.wantPhase(Menacing)
	tb.s.GM.Pennies += pennies
}

// turn plays what is left of a turn, with nothing more happening in it.
func (tb *table) turn() {
	tb.T.Helper()
	tb.gmStep(0)
	tb.Do(gm, &EndTurn{})
}

func want[T comparable](tb *table, what string, got, want T) {
	tb.T.Helper()
	if got != want {
		tb.T.Fatalf("%s: got %v, want %v\n%s", what, got, want, tb.Log(gm))
	}
}

func (tb *table) wantPhase(phase Phase) {
	tb.T.Helper()
	want(tb, "phase", tb.s.Phase, phase)
}

func (tb *table) wantScore(seat game.Seat, fight, pain int) {
	tb.T.Helper()
	c := tb.who(seat)
	want(tb, c.Name+"’s Fight and Pain", [2]int{c.Fight, c.Pain}, [2]int{fight, pain})
}

func (tb *table) wantStores(food, water, shelter, clean int) {
	tb.T.Helper()
	var got [4]int
	for i := range got {
		got[i] = tb.s.card(Food + ID(i)).Pennies
	}
	want(tb, "Food, Water, Shelter and Clean", got, [4]int{food, water, shelter, clean})
}

func (tb *table) wantOurs(id ID, pennies int) {
	tb.T.Helper()
	tb.wantCard(id, false, pennies)
}

func (tb *table) wantTheirs(id ID, pennies int) {
	tb.T.Helper()
	tb.wantCard(id, true, pennies)
}

func (tb *table) wantCard(id ID, theirs bool, pennies int) {
	tb.T.Helper()
	card := tb.s.card(id)
	want(tb, "the card is on the table", card != nil, true)
	want(tb, "the GM holds "+card.Name, card.GM, theirs)
	want(tb, "pennies on "+card.Name, card.Pennies, pennies)
}

func (tb *table) wantGone(id ID) {
	tb.T.Helper()
	want(tb, tb.s.nameOf(id)+" is on the table", tb.s.card(id) != nil, false)
}

// wantAttachments compares a sheet's list, in which the lost are written as "Rex dies" or "Rex flees".
func (tb *table) wantAttachments(seat game.Seat, names ...string) {
	tb.T.Helper()
	var got []string
	for _, a := range tb.who(seat).Attachments {
		got = append(got, strings.TrimSpace(a.Name+" "+string(a.Gone)))
	}
	slices.Sort(got)
	want(tb, tb.who(seat).Name+"’s Attachments", strings.Join(got, ", "), strings.Join(names, ", "))
}

func (tb *table) wantEnding(outcome Outcome) {
	tb.T.Helper()
	tb.wantPhase(Over)
	want(tb, "outcome", tb.s.Ending.Outcome, outcome)
}
