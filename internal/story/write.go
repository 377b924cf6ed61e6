package story

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// YAML writes a scene out to stand by itself, under an id, and so without its place in any thread.
func (s *Scene) YAML(id string) string {
	var w writer
	w.values("id", id)
	w.values("at", s.At.Name)
	w.keys(s.keys, s.At.Keys)
	var cast writer
	var harmed []string
	for _, ro := range s.roles {
		switch {
		case ro.most != nil:
			var ranked writer
			ranked.values("when", ro.when.written())
			ranked.values(map[bool]string{false: "most", true: "least"}[ro.least], ro.most.name)
			cast.under(ro.name, ranked)
		case ro.when != nil:
			cast.values(ro.name, ro.when.source)
		case !ro.given:
			cast = append(cast, ro.name+":")
		}
		if ro.harmed {
			harmed = append(harmed, ro.name)
		}
	}
	w.under("cast", cast)
	w.values("when", s.when.written())
	w.values("only", s.only.written())
	w.values("harms", harmed...)
	w.values("mood", string(s.mood))
	w.values("tags", s.tags...)
	w.values("veiled", s.veiled.source)
	if s.by != noRole {
		w.values("by", s.roles[s.by].name)
	}
	if s.must {
		w.values("must", "true")
	}
	if s.again {
		w.values("again", "true")
	}
	w.outcome(s, "text", &s.outcome)
	var choices writer
	for i, c := range s.Choices {
		choices.item(s.writtenChoice(c, i+1))
	}
	w.under("choices", choices)
	return strings.Join(w, "\n")
}

func (s *Scene) writtenChoice(c *Choice, number int) (w writer) {
	w.values("label", c.label.source)
	if c.ID != strconv.Itoa(number) {
		w.values("id", c.ID)
	}
	w.values("price", c.price.source)
	w.values("when", c.when.written())
	w.values("tags", c.tags...)
	w.keys(c.keys, s.At.ChoiceKeys)
	if c.asks != nil {
		w.values("asks", s.writtenName(c.asks.reference))
	}
	w.outcome(s, "then", &c.outcome)
	for _, name := range s.At.Results {
		if result := c.results[name]; result != nil && len(result.sets) == 0 {
			w.outcome(s, name, result)
		} else if result != nil {
			var full writer
			full.outcome(s, "text", result)
			w.under(name, full)
		}
	}
	return w
}

func (c *condition) written() string {
	if c == nil {
		return ""
	}
	return c.source
}

func (s *Scene) writtenName(r reference) string {
	switch {
	case r.role != noRole:
		return s.roles[r.role].name + "." + r.name
	case r.member != "":
		return r.member + "." + r.name
	}
	return r.name
}

func (s *Scene) writtenChange(c change) string {
	switch name := s.writtenName(c.reference); {
	case c.add:
		return fmt.Sprintf("%s %+d", name, c.number)
	case c.kind == Number:
		return fmt.Sprintf("%s = %d", name, c.number)
	case c.kind == Words:
		return name + " = " + c.text.source
	case c.number == 0:
		return "not " + name
	default:
		return name
	}
}

// writer is lines of YAML. What is empty is left out.
type writer []string

// needsNoQuotes matches words that YAML takes as they stand, unless they are in brackets.
var needsNoQuotes = regexp.MustCompile(`^[\pL\d“][^:#\n]*$`)

func (w *writer) values(key string, texts ...string) {
	var written []string
	for _, text := range texts {
		if needsNoQuotes.MatchString(text) && (len(texts) == 1 || !strings.ContainsAny(text, `,{}[]"`)) {
			written = append(written, text)
		} else if text != "" {
			written = append(written, strconv.Quote(text))
		}
	}
	if len(written) == 1 {
		*w = append(*w, key+": "+written[0])
	} else if len(written) > 1 {
		*w = append(*w, key+": ["+strings.Join(written, ", ")+"]")
	}
}

func (w *writer) under(key string, lines writer) {
	if len(lines) > 0 {
		*w = append(*w, key+":")
	}
	for _, line := range lines {
		*w = append(*w, "  "+line)
	}
}

func (w *writer) item(lines writer) {
	prefix := "- "
	for _, line := range lines {
		*w, prefix = append(*w, prefix+line), "  "
	}
}

func (w *writer) keys(values keys, described []Key) {
	for _, key := range described {
		var texts []string
		for _, t := range values[key.Name] {
			texts = append(texts, t.source)
		}
		w.values(key.Name, texts...)
	}
}

func (w *writer) outcome(s *Scene, key string, o *outcome) {
	var passages writer
	for _, p := range o.passages {
		var one writer
		one.values("text", p.text.source)
		one.values("when", p.when.written())
		one.values("tags", p.tags...)
		one.values("veiled", p.veiled.source)
		passages.item(one)
	}
	if len(passages) == 1 {
		w.values(key, o.passages[0].text.source)
	} else {
		w.under(key, passages)
	}
	changes := map[bool][]string{}
	for _, c := range o.sets {
		changes[c.secret] = append(changes[c.secret], s.writtenChange(c))
	}
	w.values("sets", changes[false]...)
	w.values("secrets", changes[true]...)
}
