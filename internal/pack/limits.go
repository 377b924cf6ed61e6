package pack

import (
	"reflect"
	"slices"
	"strings"

	"vigil/internal/game"
	"vigil/internal/picture"
)

// Subjects is what a table has lined, or what it has veiled. The zero value covers nothing.
type Subjects struct {
	tags Tags
	// phrases are listed under each form of their first word.
	phrases map[string][]phrase
}

// ReadSubjects reads limits as they are stored, which in older tables is just as they were typed.
func ReadSubjects(limits ...string) Subjects {
	s := Subjects{phrases: map[string][]phrase{}}
	for _, what := range game.ReadLimits(strings.Join(limits, ",")) {
		texts := []string{what}
		if slices.Contains(game.Tags, what) {
			s.tags, texts = append(s.tags, what), strings.Fields(subjects[what])
		}
		for _, text := range texts {
			p := phraseOf(text)
			for _, form := range p[0] {
				s.phrases[form] = append(s.phrases[form], p)
			}
		}
	}
	return s
}

// Any reports whether there are subjects at all.
func (s Subjects) Any() bool { return len(s.tags)+len(s.phrases) > 0 }

// Tagged reports whether any of the tags is one of the subjects.
func (s Subjects) Tagged(tags ...string) bool {
	return slices.ContainsFunc(tags, func(tag string) bool { return slices.Contains(s.tags, tag) })
}

// In reports whether any of the texts names one of the subjects, in whole words.
func (s Subjects) In(texts ...Text) bool {
	return len(s.phrases) > 0 && slices.ContainsFunc(texts, func(text Text) bool {
		words := text.words()
		for i, word := range words {
			if slices.ContainsFunc(s.phrases[word], func(p phrase) bool { return p.opens(words[i:]) }) {
				return true
			}
		}
		return false
	})
}

// Limits are a table's lines and veils, ready to be matched.
type Limits struct{ Lines, Veils Subjects }

// ReadLimits makes a table's limits ready.
func ReadLimits(limits game.Limits) Limits {
	return Limits{ReadSubjects(limits.Lines...), ReadSubjects(limits.Veils...)}
}

// Lined reports whether a line covers an entry, or a part of one, by its tags or its own words. Parts inside it do not count.
func (l Limits) Lined(entry any) bool {
	value := reflect.ValueOf(entry).Elem()
	return slices.ContainsFunc(keysOf(value.Type()), func(k key) bool {
		field := value.FieldByIndex(k.index)
		switch held := field.Interface().(type) {
		case Tags:
			return l.Lines.Tagged(held...)
		default:
			return field.Kind() == reflect.String && len(k.enum) == 0 && l.Lines.In(Text(field.String()))
		}
	})
}

// Picture gives the words for one of a game's pictures, with a plain place for one that a line or a veil covers.
func (l Limits) Picture(gameID, words string) string {
	if !l.Lines.Any() && !l.Veils.Any() {
		return words
	}
	return picture.Avoiding(gameID, words, func(shows string) bool {
		tags := strings.Fields(shows)
		return l.Lines.Tagged(tags...) || l.Veils.Tagged(tags...) || l.Lines.In(Text(shows)) || l.Veils.In(Text(shows))
	})
}

// Veil gives a passage as the table may hear it.
func (l Limits) Veil(text Text, tags ...string) Text {
	if text != "" && (l.Veils.Tagged(tags...) || l.Veils.In(text)) {
		return text.OffScreen()
	}
	return text
}

// OffScreen is the sentence that stands for a veiled passage.
func (t Text) OffScreen() Text {
	switch {
	case t.Uses("glimpses"):
		return "There is a glimpse of {glimpses}."
	case t.Uses("friend"):
		return "What happens to {friend} happens off screen."
	case t.Uses("who"):
		return "What happens to {who} happens off screen."
	}
	return "This part happens off screen."
}
