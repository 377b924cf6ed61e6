// Package pack reads story packs. A game describes its pack as a struct, whose
// tags drive the reading, the checking and the JSON Schema:
//
//	pack:"key"      the key in the file; "key,optional" if it may be left out
//	about:"..."     what it is for
//	fill:"a b"      the placeholders that the text may use
//	enum:"a b"      the values that it may have
//	max:"60"        the most characters in a text, or the most items in a list of entries
//	min:"3"         the fewest items in a list
package pack

import (
	"strings"

	"vigil/internal/game"
)

// Entry is embedded in everything that can be dealt.
type Entry struct {
	// ID follows from the entry's list and its first key, and from nothing else. Tables store it, so a release
	// may change an entry's tags and other keys, but not that one.
	ID   uint32
	Tags Tags `pack:"tags,optional" about:"Content that some tables would rather not meet"`
	// Spare is true for an entry of the embedded pack that stands behind a chosen pack's own.
	Spare bool
}

// Tags are some of game.Tags.
type Tags []string

func (e *Entry) entry() *Entry { return e }

// Header is embedded in every pack.
type Header struct {
	Game  string `pack:"game" about:"The game that the pack is for"`
	Title string `pack:"title,optional" max:"60" about:"What the host sees when picking a pack"`
}

// Text is prose that may hold placeholders, such as {who}.
type Text string

// Words gives the value of a placeholder, or "" if there is none at this table.
type Words func(placeholder string) string

func (t Text) each(text func(string), placeholder func(string)) {
	rest := string(t)
	for {
		before, after, found := strings.Cut(rest, "{")
		text(before)
		if !found {
			return
		}
		var name string
		name, rest, _ = strings.Cut(after, "}")
		placeholder(name)
	}
}

// Fits reports whether every placeholder has a value.
func (t Text) Fits(words Words) bool {
	fits := true
	t.each(func(string) {}, func(name string) { fits = fits && words(name) != "" })
	return fits
}

// Uses reports whether the text has a placeholder.
func (t Text) Uses(placeholder string) bool { return strings.Contains(string(t), "{"+placeholder+"}") }

// Fill puts in the values. One that opens a sentence gets a capital. Braces in a value stay as they are.
func (t Text) Fill(words Words) string {
	var b strings.Builder
	t.each(func(text string) { b.WriteString(text) }, func(name string) {
		value, before := words(name), strings.TrimRight(b.String(), " “\"\n")
		if before == "" || strings.ContainsAny(before[len(before)-1:], ".!?") {
			value = game.Capital(value)
		}
		b.WriteString(value)
	})
	return b.String()
}

// Passage is Fill, for a move's narration.
func (t Text) Passage(words Words) game.Passage {
	return game.Passage(clip(t.Fill(words), game.MaxPassage))
}

// Passage joins paragraphs that have been filled in, leaving out any that are empty.
func Passage(paragraphs ...string) game.Passage {
	kept := game.Without(paragraphs, func(p string) bool { return p == "" })
	return game.Passage(clip(strings.Join(kept, "\n"), game.MaxPassage))
}

// Line is Fill, for a field that takes one line.
func (t Text) Line(words Words) game.Line { return game.Line(clip(t.Fill(words), game.MaxLine)) }

// clip keeps a text within a move's limit, which very long names could pass.
func clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return text
}
