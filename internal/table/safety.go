package table

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"vigil/internal/game"
)

// Strike removes the words of the last passage that everyone was told. It is made during a pause, and
// nothing says by whom.
type Strike struct{ game.Head }

var (
	errNotPaused = game.Conflict("not_paused", "Pause the table first.")
	errNoPassage = game.Conflict("no_passage", "There is no passage to strike.")
)

const struckWords = "[struck]"

func (*Strike) decide(t *table, _ *member, r *record) error {
	if *r = (record{}); !t.clock.paused {
		return errNotPaused
	}
	if t.rework >= maxRework {
		return errReworked
	}
	for n, at := range slices.Backward(t.log.public) {
		if e := t.log.entry(at); (e.Style == game.StyleGM || e.Style == game.StyleStory) && !strings.HasSuffix(e.Text, struckWords) {
			r.add(&Struck{Entry: n})
			return nil
		}
	}
	return errNoPassage
}

// Struck removes a passage, given by its place among the entries that everyone has.
type Struck struct {
	Entry int `json:"entry"`
}

// prose are the members of events that can hold a passage.
var prose = []string{"text", "words", "stages", "says", "sees", "ways"}

// apply takes the words out of the log and of the events in memory, from which views and exports are made.
func (e *Struck) apply(t *table) {
	words := t.log.entry(t.log.public[e.Entry]).Text
	// The story may have put a few words of its own before a passage.
	holds := func(text string) bool {
		return text == words || min(len(text), len(words)) >= 20 && (strings.HasSuffix(words, text) || strings.HasSuffix(text, words))
	}
	scrub := func(text string) string {
		if holds(text) && !strings.Contains(strings.TrimSuffix(text, words), "\n") {
			return struckWords
		}
		lines := strings.Split(text, "\n")
		for i := range lines {
			if holds(lines[i]) {
				lines[i] = struckWords
			}
		}
		return strings.Join(lines, "\n")
	}
	for at := range t.log.length {
		if text := scrub(t.log.entry(at).Text); text != t.log.entry(at).Text || at == t.log.public[e.Entry] {
			t.amend(at, func(entry *game.Entry) { entry.Text, entry.Struck = text, true })
		}
	}
	earliest := len(t.history)
	for at, past := range t.history {
		for _, event := range past.events {
			game.Walk(event, func(name string, value reflect.Value) {
				if value.Kind() != reflect.String || !slices.Contains(prose, name) {
					return
				}
				if text := scrub(value.String()); text != value.String() {
					value.SetString(text)
					earliest = min(earliest, at)
				}
			})
		}
	}
	t.rework += len(t.history) + t.size/strikeBytes
	t.rebuild(earliest)
	t.announce("A passage has been struck from the story.")
}

// SetLimit sets a line, which never comes up, or a veil, which happens off screen. Nothing says by whom.
type SetLimit struct {
	game.Head
	Kind game.Word `json:"kind" enum:"line,veil"`
	// What is a content tag, or free words.
	What game.Name `json:"what"`
}

const maxLimits = 60

var (
	errBadLimit   = game.Invalid("bad_limit", "A limit is a line or a veil, with a tag or a few words for what it covers.")
	errManyLimits = game.Conflict("too_many_limits", fmt.Sprintf("A table can have at most %d lines and veils.", maxLimits))
)

func (m *SetLimit) decide(t *table, _ *member, r *record) error {
	switch *r = (record{}); {
	case m.Kind != "line" && m.Kind != "veil" || m.What == "":
		return errBadLimit
	case t.limits.Has(string(m.What), m.Kind == "line"):
	case len(t.limits.Lines)+len(t.limits.Veils) >= maxLimits:
		return errManyLimits
	default:
		r.add(&LimitSet{Line: m.Kind == "line", What: string(m.What)})
	}
	return nil
}

// LimitSet adds a line or a veil.
type LimitSet struct {
	Line bool   `json:"line,omitempty"`
	What string `json:"what"`
}

func (e *LimitSet) apply(t *table) {
	if t.limited = nil; e.Line {
		t.limits.Lines, t.limits.Veils = game.With(t.limits.Lines, e.What), game.Without(t.limits.Veils, func(veil string) bool { return game.Same(veil, e.What) })
		t.announce("A line has been drawn, and this will not come up: " + game.Sentence(e.What))
	} else {
		t.limits.Veils = game.With(t.limits.Veils, e.What)
		t.announce("A veil has been drawn, and this stays off screen: " + game.Sentence(e.What))
	}
}
