// Package ui holds the parts from which every game's pages are built.
package ui

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"reflect"
	"strconv"
	"unicode/utf8"

	"github.com/a-h/templ"

	"vigil/internal/game"
	"vigil/internal/table"
	"vigil/internal/web/assets"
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
	// Regions paints a seat's view.
	Regions func(Table) Regions
}

// Regions are the parts of a table's page that a game paints. Each is sent again only when it changes.
type Regions struct {
	// Top goes in the bar, and Brief over the table on a phone.
	Top, Brief templ.Component
	// Board and Front are the table and what lies nearest the seat.
	Board, Front templ.Component
	// Side and Aside are the people and the notes, on the Party tab of a phone.
	Side, Aside templ.Component
}

// Table is a view, and what the page knows of the server.
type Table struct {
	*table.View
	// Path is the address of this seat's page, below the server's root.
	Path string
	// InviteLink is the address that friends open.
	InviteLink string
	// Unreachable is true if the server listens on this machine alone.
	Unreachable bool
}

type rootKey struct{}

// WithRoot says under which path the server is seen, without its last slash.
func WithRoot(ctx context.Context, root string) context.Context {
	return context.WithValue(ctx, rootKey{}, root)
}

// URL is the address of a path on this server.
func URL(ctx context.Context, path string) string {
	root, _ := ctx.Value(rootKey{}).(string)
	return root + path
}

// Asset is the address of a stylesheet, script or picture.
func Asset(ctx context.Context, name string) string { return URL(ctx, assets.Path(name)) }

// JSON encodes a move or a value for the script.
func JSON(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // Moves and picks are plain data.
	}
	return string(data)
}

// Sends makes a button send a move. Its id follows from the move, so that an update can never leave the
// focus on a button that now does something else. place tells apart two buttons for one move.
func Sends(place string, move game.Move) templ.OrderedAttributes {
	data := JSON(move)
	sum := fnv.New32a()
	sum.Write([]byte(data))
	return templ.OrderedAttributes{
		{Key: "type", Value: "button"},
		{Key: "id", Value: place + "-" + strconv.FormatUint(uint64(sum.Sum32()), 36)},
		{Key: "data-move", Value: data},
	}
}

// TableMove names a move of the table's own, for Sends.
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

// Picked reports whether a pick is, or is among, a field's default.
func Picked(offer game.Offer, key string, pick any) bool {
	value, want := offer.Value(key), fmt.Sprint(pick)
	if value.Kind() != reflect.Slice {
		return Default(offer, key) == want
	}
	for i := range value.Len() {
		if fmt.Sprint(value.Index(i).Interface()) == want {
			return true
		}
	}
	return false
}

// Initial is the first letter of a name.
func Initial(name string) string {
	first, _ := utf8.DecodeRuneInString(game.Capital(name))
	return string(first)
}

func describe(roll *game.Roll) string {
	faces := make([]string, len(roll.Dice))
	for i, face := range roll.Dice {
		faces[i] = strconv.Itoa(int(face))
	}
	if len(faces) == 0 {
		return "No dice"
	}
	return "Rolled " + game.List(faces)
}

// Primary is the class of a button that may be the screen's main one.
func Primary(main bool) string {
	if main {
		return "primary"
	}
	return ""
}

// Alone reports whether the seat is the only person at a table that Vigil runs.
func (t Table) Alone() bool {
	return len(t.Seats) == 2 && t.Find(func(s table.SeatView) bool { return s.Bot }).Bot
}

// Deals are the moves that a person who is GM can take from the story pack.
func (t Table) Deals() []game.Offer {
	return game.Without(t.Play.Common().SideMoves, func(offer game.Offer) bool { return len(offer.Move.Common().From) == 0 })
}
