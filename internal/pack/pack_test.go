package pack

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"
)

type tale struct {
	Entry
	Name  string   `pack:"name" max:"12"`
	Text  Text     `pack:"text" fill:"who"`
	Moods []string `pack:"moods,optional" enum:"sad odd"`
	True  bool     `pack:"true,optional"`
}

type book struct {
	Header
	Tales []tale `pack:"tales,optional"`
}

func read(text string) (book, error) {
	var b book
	source, err := Open(fstest.MapFS{"p.yaml": {Data: []byte(text)}}, "p.yaml", "p.yaml")
	if err == nil {
		err = source.Read(&b)
	}
	return b, err
}

const clean = "game: x\ntales:\n  - name: Café\n    text: Here is {who}.\n    moods: [sad]\n    true: true\n    tags: [fire]\n"

func TestAPackReadsTheSameHoweverItWasSaved(t *testing.T) {
	want, err := read(clean)
	if err != nil || want.Tales[0].Text != "Here is {who}." {
		t.Fatal(want, err)
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"Windows":            "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":             wide,
		"letter case":        strings.NewReplacer("tales", "TALES", "name", "Name", "{who}", "{ Who }", "sad", "SAD", ": true", ": Yes", "fire", "Fire").Replace(clean),
		"decomposed accents": strings.ReplaceAll(clean, "é", "e\u0301"),
		"no-break spaces":    strings.NewReplacer(": ", ":\u00a0", "  ", "\u00a0 ").Replace(clean),
		"no brackets":        strings.ReplaceAll(clean, "[sad]", "sad"),
		"a folded text":      strings.ReplaceAll(clean, "text: Here is", "text: >\n      Here\n      is"),
	} {
		if got, err := read(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestEachFaultHasItsFileLineAndCause(t *testing.T) {
	bomb := "game: &a " + strings.Repeat("x", 1400) + "\ntales:\n  - name: n\n    text: t\n    moods: &m [" + strings.Repeat("sad,", 999) + "sad]\n"
	for i := range 250 {
		bomb += "  - {name: n" + strings.Repeat("i", i%10) + string(rune('a'+i/10)) + ", text: *a, moods: *m}\n"
	}
	for text, want := range map[string]string{
		strings.Replace(clean, "moods", "mode", 1):                    "p.yaml:5: unknown key “mode”",
		strings.Replace(clean, "    text: Here is {who}.\n", "", 1):   "p.yaml:3: this entry of tales has no “text”",
		strings.Replace(clean, "Here is {who}.", "", 1):               "p.yaml:4: “text” has no text",
		strings.Replace(clean, "{who}", "{whom}", 1):                  "p.yaml:4: “text” has the unknown placeholder {whom}: it can use {who}",
		strings.Replace(clean, "{who}", "{who", 1):                    "p.yaml:4: “text” has a brace that is not closed",
		strings.Replace(clean, "Café", "A very long name", 1):         "p.yaml:3: “name” has 16 characters, and 12 is the most",
		strings.Replace(clean, "fire", "bees", 1):                     "p.yaml:7: “tags” can be gore",
		strings.Replace(clean, "é", "\xe9", 1):                        "p.yaml:3: the file is not in UTF-8",
		strings.Replace(clean, "Here is {who}.", "{who} is here.", 1): "p.yaml:4: this is not valid YAML: put a text in quotes if it starts with",
		strings.Replace(clean, "Here is", "Look:", 1):                 "p.yaml:4: this is not valid YAML: put a text in quotes if it holds a colon",
		strings.Replace(clean, "  - name", "\t- name", 1):             "p.yaml:3: this is not valid YAML: indent with spaces",
		strings.Replace(clean, "[sad]", "sad, odd", 1):                "p.yaml:5: “moods” is a list, so put it in brackets: “[sad, odd]”",
		"```yaml\n" + clean + "```":                                   "p.yaml:1: this is not valid YAML: take out the lines of",
		clean + "  - Just words\n":                                    "p.yaml:8: expected keys and values here, such as “name: …”",
		clean + "---\ngame: y\n":                                      "p.yaml: this is for “y”, and the rest of the pack for “x”",
		clean + "  - {name: CAFÉ, text: Again}\n":                     "p.yaml:8: another entry of tales has the same name",
		clean + "  - name: [\n":                                       "p.yaml:8: this is not valid YAML",
		clean + "  - *nothing\n":                                      "no anchor is called “nothing”",
		"tales: &loop [*loop]":                                        "p.yaml:1: expected keys and values",
		"tales: " + strings.Repeat("[", 9999):                         "p.yaml:1: the file nests more than 32 deep",
		bomb:                                                          "too large once its aliases are expanded",
		clean + "#" + strings.Repeat("x", MaxBytes):                   "p.yaml: the pack is too large",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %.200v, want %q", err, want)
		}
	}
}

func TestAValueStaysTextAndOpensASentenceWithACapital(t *testing.T) {
	words := func(name string) string { return map[string]string{"who": "{it}", "it": "the key"}[name] }
	if got := Text("{it} turns. {who} drops {it}.").Fill(words); got != "The key turns. {it} drops the key." {
		t.Errorf("got %q", got)
	}
	if Text("{lost} is gone").Fits(words) {
		t.Error("a text fits though its placeholder has no value")
	}
}
