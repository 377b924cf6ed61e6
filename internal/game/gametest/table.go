// Package gametest is the suite that every game must pass, and a table on which tests play by hand.
package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"vigil/internal/dice"
	"vigil/internal/game"
)

// Players are the names of those in seats 1, 2, 3 and so on.
var Players = []string{"Ann", "Ben", "Cat", "Dov", "Eve", "Fay", "Gus", "Hal"}

// Table plays a game with no server, and keeps all that happened.
type Table struct {
	T     testing.TB
	Game  *game.Game
	Setup game.Setup
	State game.State
	// Now is the time in play that the next move will see.
	Now time.Duration
	// Seats counts the players' seats.
	Seats  int
	Events []game.Event
	Story  game.Story
	Cup    dice.Cup

	rigged []string
}

// New starts a game and seats players. Options are written key=value; "gm=auto" says that no person is GM.
func New(t testing.TB, g *game.Game, players int, options ...string) *Table {
	t.Helper()
	given := map[string]string{}
	for _, option := range options {
		key, value, _ := strings.Cut(option, "=")
		given[key] = value
	}
	automated := given["gm"] == "auto"
	delete(given, "gm")
	setup, err := g.Setup(given, automated)
	if err != nil {
		t.Fatal(err)
	}
	table := &Table{T: t, Game: g, Setup: setup, State: g.Start(setup), Cup: dice.Cup{Seed: dice.SeedOf(1)}}
	for range players {
		table.Join()
	}
	return table
}

// Join seats one more player.
func (t *Table) Join() game.Seat {
	t.T.Helper()
	t.Seats++
	t.Do(game.Seat(t.Seats), &game.Sit{Name: Players[(t.Seats-1)%len(Players)]})
	return game.Seat(t.Seats)
}

// Rig fixes the next rolls, each written as its faces: "13524". The test fails if a roll has another
// number of dice, so that rigging a roll also checks its pool.
func (t *Table) Rig(rolls ...string) { t.rigged = append(t.rigged, rolls...) }

// Roll gives the next rigged roll, or else a seeded one.
func (t *Table) Roll(r dice.Request) dice.Roll {
	roll := t.Cup.Roll(r)
	if len(t.rigged) == 0 || r.Count == 0 {
		return roll
	}
	faces := t.rigged[0]
	t.rigged = t.rigged[1:]
	if len(faces) != r.Count {
		t.T.Fatalf("the test rigged %q, but the rules roll %d dice\n%s", faces, r.Count, t.Log(game.GM))
	}
	for i := range faces {
		roll.Faces[i] = int8(faces[i] - '0')
	}
	return roll
}

// Try makes a move. Unless only the table could send it, it goes through JSON as a seat's move would.
func (t *Table) Try(seat game.Seat, move game.Move) error {
	t.T.Helper()
	if name := t.Game.Moves.Name(move); name != "" {
		move.Common().Type = name
		var err error
		move, err = game.ReadMove(JSON(t.T, move), t.Game.Moves)
		if err != nil {
			return err
		}
	}
	var story game.Story
	outcome, err := game.Play(t.State, game.Turn{Seat: seat, Now: t.Now, Dice: t, Story: &story}, move)
	before := len(t.Story.Told)
	for _, event := range outcome.Events {
		game.Record(t.State, event, &t.Story)
	}
	t.Events = append(t.Events, outcome.Events...)
	// A table goes on from the outcome, and after a restart from the events.
	if told := t.Story.Told[before:]; len(told)+len(story.Told) > 0 && !reflect.DeepEqual(told, story.Told) {
		t.T.Fatalf("%s told\n%+v\nbut its events tell\n%+v", JSON(t.T, move), story.Told, told)
	}
	if err == nil && !reflect.DeepEqual(outcome.State, t.State) {
		t.T.Fatalf("%s left\n%+v\nbut its events give\n%+v", JSON(t.T, move), outcome.State, t.State)
	}
	return err
}

// Do makes a move that must be accepted, and must use up every rigged roll.
func (t *Table) Do(seat game.Seat, move game.Move) {
	t.T.Helper()
	if err := t.Try(seat, move); err != nil {
		t.T.Fatalf("seat %d: %s was refused: %v\n%s", seat, JSON(t.T, move), err, t.Log(game.GM))
	}
	if len(t.rigged) > 0 {
		t.T.Fatalf("seat %d: %s did not roll %q\n%s", seat, JSON(t.T, move), t.rigged, t.Log(game.GM))
	}
}

// Refused makes a move that must be refused with a code.
func (t *Table) Refused(seat game.Seat, move game.Move, code string) {
	t.T.Helper()
	err := t.Try(seat, move)
	if refusal, ok := errors.AsType[*game.Refusal](err); !ok || refusal.Code != code {
		t.T.Fatalf("seat %d: %s gave %#v, want the refusal %q\n%s", seat, JSON(t.T, move), err, code, t.Log(game.GM))
	}
}

// Entries is a seat's log.
func (t *Table) Entries(seat game.Seat) []game.Entry {
	var entries []game.Entry
	for _, told := range t.Story.Told {
		if told.To.Has(seat) {
			told.Entry.N = len(entries) + 1
			entries = append(entries, told.Entry)
		}
	}
	return entries
}

// Log is a seat's log as text.
func (t *Table) Log(seat game.Seat) string { return Transcript(t.Entries(seat)) }

// Transcript writes entries one to a line.
func Transcript(entries []game.Entry) string {
	var b strings.Builder
	for _, e := range entries {
		if e.By != "" {
			e.Text = e.By + ": " + e.Text
		}
		if e.Roll != nil {
			e.Text += fmt.Sprint(" ", e.Roll.Dice)
		}
		if e.Secret {
			e.Text = "(secret) " + e.Text
		}
		fmt.Fprintf(&b, "%3d %-7s %s\n", e.N, e.Style, e.Text)
	}
	return b.String()
}

// JSON encodes a value.
func JSON(t testing.TB, value any) []byte {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
