// Package ui holds the parts from which every game's pages are built.
package ui

import (
	"bytes"
	"context"
	"fmt"
	"hash/fnv"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/a-h/templ"
	"github.com/goccy/go-json"

	"vigil/internal/game"
	"vigil/internal/memo"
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
	// Ideas fill in a character: one set of values is drawn from each list.
	Ideas func(game.Bot) [][]map[string]string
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
	// Base starts a link that friends can open, unless the server is Unreachable for listening on this machine alone.
	Base        string
	Unreachable bool
}

// Door is how friends join.
type Door struct {
	Invite, Path, Base  string
	Closed, Unreachable bool
}

// Door is how friends join this table.
func (t Table) Door() Door { return Door{t.Invite, t.Path, t.Base, t.Closed, t.Unreachable} }

// Link is the address that friends open.
func (d Door) Link() string { return d.Base + "/join/" + d.Invite }

// canvas is what the parts of one page or message share, one at a time.
type canvas struct {
	root    string
	rootSum uint64
	reader  memo.Reader
	// updating is the region, if any, in which kept parts are only named. named has those that were, and message
	// takes those that it did not have.
	updating *Sent
	message  *bytes.Buffer
	named    []part
	scratch  []byte
}

type canvasKey struct{}

// WithRoot starts a page or a message. It says under which path the server is seen, without its last slash.
func WithRoot(ctx context.Context, root string) context.Context {
	return context.WithValue(ctx, canvasKey{}, &canvas{root: root, rootSum: memo.Text([]byte(root))})
}

func canvasOf(ctx context.Context) *canvas { return ctx.Value(canvasKey{}).(*canvas) }

// URL is the address of a path on this server.
func URL(ctx context.Context, path string) string { return canvasOf(ctx).root + path }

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

// Offers makes a button send a listed move, after asking the offer's question if it has one. place is as for Sends.
func Offers(place string, offer game.Offer) templ.OrderedAttributes {
	return append(Sends(place, offer.Move), asks(offer)...)
}

func asks(offer game.Offer) templ.OrderedAttributes {
	if offer.Confirm == "" {
		return nil
	}
	return templ.OrderedAttributes{{Key: "data-confirm", Value: offer.Confirm}}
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

type asking struct{ id, class, icon, label string }

var keptAsk, keptControl, keptWords = Keep2(ask), Keep2(control), Keep(words)

var endOfRightToLeft = regexp.MustCompile(`([\p{Arabic}\p{Hebrew}]\p{Mn}*)([,.:;] | [\d(·])`)

// English marks where each right-to-left name in an English sentence ends. Without the mark, a number or a
// second name that follows it would change places with it.
func English(sentence string) string {
	if !strings.ContainsFunc(sentence, func(r rune) bool { return r >= '\u0590' && r <= '\u08ff' }) {
		return sentence
	}
	return endOfRightToLeft.ReplaceAllString(sentence, "$1\u200e$2")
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

// Alone reports whether the seat is the only person at a table that Vigil runs.
func (t Table) Alone() bool {
	return len(t.Seats) == 2 && t.Find(func(s table.SeatView) bool { return s.Bot }).Bot
}

// Deals are the moves that a person who is GM can take from the story pack.
func Deals(frame *game.Frame) (deals []game.Offer) {
	for _, offer := range frame.SideMoves {
		if len(offer.Move.Common().From) > 0 {
			deals = append(deals, offer)
		}
	}
	return deals
}

// These are kept, since most stay as they are from one move to the next.
var (
	// Button sends a listed move as it stands, and Choice also shows its cost or odds.
	Button, Choice = Keep2(button), Keep2(choice)
	// Grave is a Choice that cannot be undone, and so asks first.
	Grave = Keep(grave)
	// Fill is a Form with all of a move's fields.
	Fill = Keep2(fill)
	// Invitation shows the three ways to join, or says why friends cannot.
	Invitation = Keep(invitation)
	// Gathering is the lobby's call for friends, with a word on what the game deals in.
	Gathering = Keep(gathering)
	// Dice shows a roll, successes first. A new id makes the dice tumble.
	Dice = Keep2(dice)
	// Icon draws one of the symbols in icons.svg.
	Icon = Keep(icon)
	// Heading rules off a part of the table.
	Heading = Keep2(heading)
	// Track shows how far a list of steps has got.
	Track = Keep3(track)
)
