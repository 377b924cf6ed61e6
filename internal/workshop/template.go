package workshop

import (
	"fmt"
	"slices"
	"strings"

	"vigil/internal/story"
)

// template makes a small scene for a moment. Its numbers are those of one of Vigil's own, since a game may have rules
// about them. If that one has numbered parts, which name it in “of”, so has this.
func template(own *story.Book, m story.Moment) []string {
	id, example := "new-"+m.Name, &story.Scene{}
	if at := slices.IndexFunc(own.Scenes, func(s *story.Scene) bool { return s.At.Name == m.Name }); at >= 0 {
		example = own.Scenes[at]
	}
	scenes := []string{sceneTemplate(id, m, nil, example.Key)}
	for _, part := range own.Scenes {
		if part.Key("of") != example.ID || example.ID == "" {
			continue
		}
		for _, key := range part.At.Keys {
			if number := part.Key(key.Name); key.Number && number != "" {
				scenes = append(scenes, sceneTemplate(id+"-"+number, *part.At, []string{"of: " + id, key.Name + ": " + number}, part.Key))
			}
		}
	}
	slices.Sort(scenes[1:])
	return slices.CompactFunc(scenes, func(a, b string) bool { return firstLine(a) == firstLine(b) })
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

func sceneTemplate(id string, m story.Moment, more []string, example func(key string) string) string {
	lines := slices.Concat([]string{"id: " + id, "at: " + m.Name}, more, required(m.Keys, example), optional(m.Keys), []string{"text: >"})
	if len(m.Given) > 0 {
		lines = append(lines, fmt.Sprintf("  {%s} {stops|stop}, and {listens|listen}.", m.Given[0]))
	} else {
		lines = append(lines, "  Say what happens.")
	}
	if m.Choices == story.NoChoices {
		return strings.Join(lines, "\n")
	}
	lines = append(lines, "choices:")
	for n := range max(2, m.Choices) {
		lines = append(lines, fmt.Sprint("  - label: Choice ", n+1), "    price: What it costs or risks.")
		for _, line := range required(m.ChoiceKeys, example) {
			lines = append(lines, "    "+line)
		}
		results := []string{"then"}
		if len(m.Results) > 0 {
			results = m.Results[:min(2, len(m.Results))]
		}
		for _, result := range results {
			lines = append(lines, "    "+result+": What comes of it.")
		}
	}
	return strings.Join(lines, "\n")
}

func personTemplate(own *story.Book) string {
	lines := []string{"id: new_person", "name: Someone New", "pronouns: they"}
	return strings.Join(append(lines, required(own.Vocabulary.PersonKeys, own.People[0].Key)...), "\n")
}

// required has a line for each key that must be written.
func required(keys []story.Key, example func(key string) string) (lines []string) {
	for _, key := range keys {
		switch {
		case !key.Required:
		case len(key.Enum) > 0:
			lines = append(lines, key.Name+": "+key.Enum[0])
		case key.Number:
			lines = append(lines, key.Name+": "+example(key.Name))
		default:
			lines = append(lines, key.Name+": Its "+key.Name)
		}
	}
	return lines
}

// optional has a comment for each key that can be left out.
func optional(keys []story.Key) (lines []string) {
	for _, key := range keys {
		if !key.Required {
			lines = append(lines, "# "+key.Name+": "+key.About)
		}
	}
	return lines
}
