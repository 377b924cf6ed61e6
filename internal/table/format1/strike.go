package format1

import (
	"fmt"
	"slices"
	"strings"
)

// A strike in format 1 left the words in the records, and gave a place in the log. That place was always the last
// passage told to everyone that had not been struck, so the events alone say which it was.

const struck = "[struck]"

// told gives the passages that an event put in everyone's log, as format 1 told them.
func told(e event) []string {
	text := func(from map[string]any, name string) []string {
		if words, _ := from[name].(string); words != "" {
			return []string{words}
		}
		return nil
	}
	secret, _ := e.data["secret"].(map[string]any)
	danger, _ := e.data["danger"].(map[string]any)
	switch {
	case e.kind == "narrated" && e.data["secret"] != true:
		return text(e.data, "text")
	case e.kind == "epilogue-told":
		return slices.DeleteFunc(text(e.data, "words"), func(words string) bool { return slices.Contains(outcomes, words) })
	case e.kind == "assistant-met":
		return text(e.data, "says")
	case e.kind == "passed-on" && secret["shared"] == true:
		return text(secret, "text")
	case e.kind == "beat-told" && e.data["afresh"] != true, e.kind == "beat-recalled":
		return text(danger, "words")
	case e.kind == "vision-told" && e.data["private"] != true:
		stages, _ := e.data["stages"].(string)
		return strings.Split(stages, "\n")
	}
	return nil
}

// outcomes were not told again as an epilogue.
var outcomes = []string{
	"The group has reached its goal. There will be a tomorrow.",
	"Nobody has any Fight left, and nobody is left to help them.",
	"Twelve days have gone, and the stores are short.",
	"The last of them is gone.",
	"The story stops here. They are still out there.",
}

// removal is the words of one strike, which went from every record before it.
type removal struct {
	words string
	at    int
}

// telling is the length in bytes from which two passages are not the same by chance.
const telling = 20

func (r removal) holds(text string) bool {
	return text == r.words || min(len(text), len(r.words)) >= telling && (strings.HasSuffix(r.words, text) || strings.HasSuffix(text, r.words))
}

func (r removal) scrub(text string) string {
	lines := strings.Split(text, "\n")
	whole := r.holds(text) && !strings.Contains(strings.TrimSuffix(text, r.words), "\n")
	for i := range lines {
		if whole || r.holds(lines[i]) {
			lines[i] = struck
		}
	}
	return strings.Join(lines, "\n")
}

func applyStrikes(bodies [][]byte, exported bool) error {
	// An archive had the words taken out already, and so has a table up to where it was imported.
	clean := len(bodies)
	for !exported && clean > 0 && !holds("table.imported")(bodies[clean-1]) {
		clean--
	}
	var passages []string
	var removals []removal
	settled := -1
	for at := range bodies {
		err := edit(&bodies[at], func(e event) bool {
			if !exported {
				passages = append(passages, told(e)...)
			}
			if e.kind == "table.dice-settled" {
				settled = at
			}
			if e.kind != "table.struck" {
				return false
			}
			e.whole["type"], e.whole["data"] = "table.passage-struck", struct{}{}
			if at < clean {
				return true
			}
			passages = slices.DeleteFunc(passages, func(text string) bool { return strings.HasSuffix(text, struck) })
			if len(passages) > 0 {
				last := removal{passages[len(passages)-1], at}
				removals = append(removals, last)
				for i := range passages {
					passages[i] = last.scrub(passages[i])
				}
			}
			return true
		})
		if err != nil {
			return fmt.Errorf("record %d: %w", at+1, err)
		}
	}
	for at := range bodies {
		removals = slices.DeleteFunc(removals, func(r removal) bool { return r.at <= at })
		err := edit(&bodies[at], func(e event) bool {
			if e.kind == "table.dice-called" && at < settled {
				e.data["move"] = struct{}{} // It is never read again, and has a copy of its narration.
				return true
			}
			return scrubEvent(e, removals)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

var (
	prose = []string{"text", "words", "stages", "says", "sees", "ways"}
	talk  = []string{"table.said", "table.noted", "table.whispered"}
)

func scrubEvent(e event, removals []removal) (changed bool) {
	var visit func(name string, value any) any
	visit = func(name string, value any) any {
		switch value := value.(type) {
		case map[string]any:
			for name, member := range value {
				value[name] = visit(name, member)
			}
		case []any:
			for i := range value {
				value[i] = visit(name, value[i])
			}
		case string:
			text := value
			for _, r := range removals {
				// Format 1 also hid talk that was the same by chance. That comes back.
				if slices.Contains(prose, name) && (len(text) >= telling || !slices.Contains(talk, e.kind)) {
					text = r.scrub(text)
				}
			}
			changed = changed || text != value
			return text
		}
		return value
	}
	visit("", e.data)
	return changed
}
