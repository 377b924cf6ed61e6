// Package ui holds the parts from which every game's pages are built.
package ui

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/goccy/go-json"

	"vigil/internal/game"
	"vigil/internal/table"
)

// Face is how a game looks.
type Face struct {
	Game *game.Game
	// Byline, Pitch and Mood go on the game's box.
	Byline, Pitch, Mood string
	// Emblem marks the game's tables on the home page.
	Emblem templ.Component
	// Rules is the reference, in Markdown, as far as a seat may read it.
	Rules func(game.View) string
	// Summary is the rules on one page, in Markdown, and Printed the sheets and cards that go with it.
	Summary string
	Printed templ.Component
	// Ideas fill in a character: one set of values is drawn from each list.
	Ideas func(*table.View) [][]map[string]string
	// Fill says what the game puts in the frame of a seat's page.
	Fill func(Table) Slots
}

// Slots are the places in the frame that a game can fill. Any may be left empty.
type Slots struct {
	// Label and Title say in the bar when and where this is, and Clock goes beside them.
	Label, Title string
	Clock        templ.Component
	// Strip has the few figures that are always in sight.
	Strip templ.Component
	// Place has words from which a picture is chosen, until the story or the GM has shown one.
	Place string
	// Present reports whether someone is in the picture.
	Present func(game.Person) bool
	// Overlay lies on the picture, which does not shrink below its height. Threats stay in sight under it.
	Overlay, Threats templ.Component
	// Controls come first in "Your move", and After last. Between them the frame offers each listed move for which
	// Placed is false. While the story waits for a choice, it shows only its own controls.
	Controls, After templ.Component
	Placed          func(game.Offer) bool
	// Table, Party and Notes lie beside the story on a wide screen, and behind Notes on a narrow one.
	// They are rendered only while they show.
	Table, Party, Notes templ.Component
}

// Table is a view, and what the page knows of the server.
type Table struct {
	*table.View
	// Path is the address of this seat's page, below the server's root.
	Path string
	// Base starts a link for friends, and Reach says which of them can open it.
	Base  string
	Reach Reach
}

// Reach is who can come to the server: Anyone, those in the Room, or else nobody.
type Reach struct {
	Anyone, Room bool
	// Changing is true if the address will not last.
	Changing bool
	// The rest is for someone at the server's machine. Command starts Vigil there, Button is true if the page can open
	// a tunnel, and Install says how to get a program for that if there is none.
	Command, Install string
	Button           bool
}

// Door is how friends join.
type Door struct {
	Invite, Path, Base string
	Closed             bool
	Reach              Reach
}

// Door is how friends join this table.
func (t Table) Door() Door { return Door{t.Invite, t.Path, t.Base, t.Closed, t.Reach} }

// Link is the address that friends open.
func (d Door) Link() string { return d.Base + "/join/" + d.Invite }

// JSON encodes a move or a value for the script.
func JSON(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // Moves and picks are plain data.
	}
	return string(data)
}

// TableMove names a move of the table's own.
func TableMove(move game.Move) game.Move {
	move.Common().Type = table.Moves.Name(move)
	return move
}

// Default is a field's default as text.
func Default(offer game.Offer, key string) string {
	if value := offer.Value(key); value.IsValid() {
		return fmt.Sprint(value.Interface())
	}
	return ""
}

// defaults has a field's default as text, item by item if it is a list.
func defaults(offer game.Offer, field game.Field) []string {
	value := offer.Value(field.Key)
	if value.Kind() != reflect.Slice {
		return []string{Default(offer, field.Key)}
	}
	items := make([]string, value.Len())
	for i := range items {
		items[i] = fmt.Sprint(value.Index(i).Interface())
	}
	return items
}

func nth(items []string, n int) string {
	if n >= len(items) {
		return ""
	}
	return items[n]
}

// English is for a sentence of Vigil's own that may hold names.
func English(sentence string) string { return game.MarkNames(sentence) }

func describe(roll Roll) string {
	if roll.faces == "" {
		return "No dice"
	}
	return "Rolled " + game.List(strings.Split(roll.faces, ""))
}

// Classes joins the names of classes. At the table it stands for templ's own class
// attribute, which takes ten times as long.
func Classes(names ...string) string {
	return strings.Join(slices.DeleteFunc(names, func(name string) bool { return name == "" }), " ")
}

// When is a class, or none.
func When(holds bool, class string) string {
	if holds {
		return class
	}
	return ""
}

// Primary is the class of a button that may be the screen's main one.
func Primary(main bool) string { return When(main, "primary") }

// Alone reports whether the seat is the only person at a table that Vigil runs, and expects nobody. Slow play is for friends.
func (t Table) Alone() bool {
	return t.Slow == nil && len(t.Seats) == 2 && t.Find(func(s table.SeatView) bool { return s.Bot }).Bot
}

// Deals are the moves that a person who is GM can take from the story pack.
func Deals(frame *game.Frame) (deals []game.Offer) {
	for _, offer := range frame.SideMoves {
		if head := offer.Move.Common(); len(head.From()) > 0 || head.Type == game.DealMove {
			deals = append(deals, offer)
		}
	}
	return deals
}
