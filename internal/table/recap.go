package table

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"vigil/internal/game"
)

const (
	// recapLines is how many lines a recap has at most, and recapLength about how many characters each has.
	recapLines  = 6
	recapLength = 160
	// recapChanges is how many changes its last line lists.
	recapChanges = 6
	// recapEntries is how far back it looks.
	recapEntries = 400
)

// recap picks the weightiest of a member's entries since their last visit, and gives them in the order that they came.
// Then it lists what has changed.
func (t *Table) recap(m *Member) []string {
	if m == t.spectator {
		return nil
	}
	type line struct {
		at, weight int
		text       string
	}
	var lines []line
	first, _ := slices.BinarySearch(m.entries, m.caughtUp)
	missed, seen := m.entries[max(first, len(m.entries)-recapEntries):], map[string]bool{}
	for at, n := range slices.Backward(missed) {
		e := t.log.entry(n)
		weight, kind := weigh(e, m)
		if weight > 0 && !seen[kind] {
			seen[kind] = true
			lines = append(lines, line{at, weight, gist(e)})
		}
	}
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(b.weight, a.weight) })
	lines = lines[:min(len(lines), recapLines-1)]
	slices.SortFunc(lines, func(a, b line) int { return cmp.Compare(a.at, b.at) })
	var texts []string
	for _, l := range lines {
		texts = append(texts, l.text)
	}
	if changes := t.changes(missed); len(changes) > 0 {
		texts = append(texts, strings.Join(changes, " · "))
	}
	return texts
}

// changes picks the latest chips of some entries, bad news first, and gives them in the order that they came. How a
// roll went is left to the passages.
func (t *Table) changes(entries []int32) []string {
	picked := map[string]int32{}
	for _, tone := range []game.Tone{game.Bad, game.Good} {
		for _, n := range slices.Backward(entries) {
			if e := t.log.entry(n); e.Tone == tone && e.Chip != "" && e.Roll == nil && !e.Struck && len(picked) < recapChanges {
				picked[e.Chip] = max(picked[e.Chip], n)
			}
		}
	}
	return slices.SortedFunc(maps.Keys(picked), func(a, b string) int { return cmp.Compare(picked[a], picked[b]) })
}

// weigh says how much an entry matters to someone who missed it. Only the latest of each kind is told.
func weigh(e *game.Entry, m *Member) (weight int, kind string) {
	switch {
	case e.Struck, e.Deed, e.Lesson: // A label says nothing alone, and a lesson is no news.
	case e.Style == game.StyleShock, e.Style == game.StyleLoss && !e.BookKeeping():
		return 6, e.Text
	case e.Style == game.StyleTable && e.Text == lateWords(m):
		return 5, "late"
	case e.Secret && e.Style == game.StyleGM: // Nobody else can fill them in on this.
		return 5, e.Text
	case e.Style == game.StyleHeading:
		return 4, "heading"
	case e.Style == game.StyleGM && e.Picture != "":
		return 3, "place"
	case e.Style == game.StyleGM:
		return 3, "passage"
	case e.Style == game.StyleStory:
		return 2, "story by " + e.By
	case e.Style == game.StyleTalk || e.Style == game.StyleWhisper:
		return 1, "talk by " + e.By
	}
	return 0, ""
}

// gist is an entry's first sentences, after the name of any player who speaks.
func gist(e *game.Entry) string {
	paragraphs := strings.Split(e.Text, "\n")
	text := paragraphs[0]
	if e.Secret { // A clue comes after the telling of how it was found.
		text = paragraphs[len(paragraphs)-1]
	}
	if e.Style == game.StyleGM {
		text = strings.ReplaceAll(text, "*", "")
	}
	if runes := []rune(text); len(runes) > recapLength {
		text = string(runes[:recapLength])
		if end := strings.LastIndex(text, ". "); end > 0 && strings.Count(text[:end], "“") == strings.Count(text[:end], "”") {
			text = text[:end+1]
		} else {
			text = text[:max(strings.LastIndex(text, " "), len(string(runes[:recapLength/2])))] + "…"
		}
	}
	if e.By != "" && e.Style != game.StyleGM {
		return e.By + ": " + text
	}
	return text
}
