package terminal

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"time"

	"vigil/internal/game"
	"vigil/internal/games"
)

// view has the members that every game's view has, and what the game says of its own.
type view struct {
	Game, Title  string
	Over, Paused bool
	Prompt       game.Prompt
	Moves        []offer
	SideMoves    []offer `json:"side_moves"`
	Call         *struct{ Count int }
	You          int
	Seats        []seatView
	Slow         struct{ Due int64 }

	play summarizer
}

type seatView struct {
	ID int
	GM bool
}

// summarizer is a game's view that can put its table into a few lines. A game whose view is not one cannot
// be played in a terminal.
type summarizer interface {
	// Summary is worded for the GM if gm is true, and is shortened for a small screen if brief is.
	Summary(gm, brief bool) []string
}

// readView decodes a view of the API, both as a table's and as its game's.
func readView(data []byte) (v view, err error) {
	var members map[string]json.RawMessage
	if err := errors.Join(json.Unmarshal(data, &v), json.Unmarshal(data, &members)); err != nil {
		return v, err
	}
	g, err := games.Find(v.Game)
	if err != nil {
		return v, err
	}
	play, ok := reflect.New(reflect.TypeOf(g.View).Elem()).Interface().(summarizer)
	if !ok {
		return v, fmt.Errorf("%s cannot be played in a terminal", g.Title)
	}
	v.play = play
	// A game's own moves are of an interface type, which JSON cannot fill.
	delete(members, "moves")
	delete(members, "side_moves")
	data, err = json.Marshal(members)
	if err != nil {
		return v, err
	}
	return v, json.Unmarshal(data, play)
}

type offer struct {
	Label, Hint, Risk string
	Move              json.RawMessage
	Fields            []game.Field
}

// Safe keeps other people's text from sending codes to the terminal.
func Safe(text string) string { return game.Tidy(text) }

// table is the game's summary for this seat.
func (v *view) table(brief bool) []string {
	lines := v.play.Summary(v.gm(), brief)
	if v.Slow.Due > 0 {
		lines = append(lines, "Vigil plays your advice on "+time.UnixMilli(v.Slow.Due).Format("Mon 2 Jan, 15:04")+" unless you move.")
	}
	for i := range lines {
		lines[i] = Safe(lines[i])
	}
	return lines
}

// entryLine words an entry of the log as one line of text.
func entryLine(e game.Entry) string {
	text := e.Text
	if e.By != "" {
		text = e.By + map[game.Style]string{game.StyleTalk: " (table talk)", game.StyleNote: " (note)", game.StyleWhisper: " (whisper)"}[e.Style] + ": " + text
	}
	if e.Because != "" {
		text = "(because: " + e.Because + ") " + text
	}
	if e.Roll != nil {
		text += fmt.Sprint(" ", e.Roll.Dice)
	}
	if e.Secret {
		text = "(secret) " + text
	}
	if e.Struck {
		text = "(struck out) " + text
	}
	if e.Style == game.StyleHeading {
		text = "== " + text
	}
	return Safe(text)
}
