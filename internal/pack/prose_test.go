package pack

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

type prose struct {
	Texts  []Text   `pack:"texts,optional" fill:"who"`
	Words  []string `pack:"words,optional"`
	Tales  []tale   `pack:"tales,optional"`
	Scenes []Node   `pack:"scenes,optional"`
}

func readProse(text string) (p prose, err error) {
	source, err := Open(fstest.MapFS{"p.yaml": {Data: []byte(text)}}, "p.yaml", "p.yaml")
	if err == nil {
		err = source.Read(&p)
	}
	return p, err
}

// told reads a value as a released pack's key, and as a scene's.
func told(value string) (texts [2][]string, errs [2]error) {
	old, err := readProse("# A pack.\ntexts: " + value + "\nwords: [last]\n")
	errs[0] = err
	for _, text := range old.Texts {
		texts[0] = append(texts[0], string(text))
	}
	scenes, err := readProse("scenes:\n- text: " + value + "\n  id: last\n")
	errs[1] = err
	if err == nil {
		text, _ := scenes.Scenes[0].Get("text")
		for _, item := range text.List() {
			texts[1] = append(texts[1], item.Text)
		}
	}
	return texts, errs
}

func TestProseThatYAMLWouldCutIsRefusedWithItsCause(t *testing.T) {
	for value, want := range map[string]string{
		"The boat is on Pier #4, still fuelled":       "“#4, still fuelled” would not be told",
		"Pier #4":                                     "would not be told",
		"It has gone. #4 is next.":                    "would not be told",
		"a door marked #13":                           "would not be told",
		"Press # to call the nurse.":                  "would not be told",
		"She posts it with #blessed and waits":        "would not be told",
		"It says #Blessed.":                           "would not be told",
		"#4 is the pier.":                             "would not be told",
		"[A bolt drops, and nobody looks up.]":        "split after “A bolt drops”",
		"[It leans., Slowly, Sam looks up.]":          "split after “Slowly”",
		"[Pull the plug, then run]":                   "split after “Pull the plug”",
		"[It fell 1,000 feet.]":                       "split after “It fell 1”",
		`"Go away," says the sign.`:                   "starts with a straight quotation mark",
		`"Go away", says the sign.`:                   "starts with a straight quotation mark",
		`"He said "go" and left."`:                    "starts with a straight quotation mark",
		`'It's cold.'`:                                "starts with a straight quotation mark",
		`["Go," she says.]`:                           "starts with a straight quotation mark",
		`'Tis cold.`:                                  "never closed",
		"{who} waits.":                                "starts with a placeholder",
		"{who}, waiting, sees it.":                    "starts with a placeholder",
		"[It falls on {who}.]":                        "is in brackets",
		"[Static] The radio dies.":                    "starts with [",
		"The sign says: go away.":                     "holds a colon",
		"*Bang* goes the door.":                       "starts with *",
		"!Bang goes the door.":                        "starts with !",
		"!!! is all that it says.":                    "starts with !",
		"&c., &c., it goes on.":                       "starts with &",
		"- Go, she says.":                             "starts with a dash",
		"@home is all that it says.":                  "or another mark",
		`"It is in C:\games."`:                        "backslash",
		strings.Repeat("So long ", 50) + "it is: yes": "holds a colon",
	} {
		_, errs := told(value)
		for _, err := range errs {
			if err == nil || !strings.HasPrefix(err.Error(), "p.yaml:2: ") || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", value, err, want)
			}
		}
	}
	for text, want := range map[string]string{
		"tales: [{name: x, text: The hub falls, and that is that.}]":   "p.yaml:1: in braces a comma ends a text, so this is cut after “The hub falls”",
		"scenes: [{text: Go, now}]":                                    "p.yaml:1: in braces a comma ends a text, so this is cut after “Go”",
		"scenes:\n- text: The boat is on Pier\n    #4, still fuelled.": "p.yaml:3: a # after a space",
		"texts:\n- \"Go away,\" says the sign.":                        "p.yaml:2: " + notYAML + "a text that starts",
		"texts:\n- 'Tis cold.\n- It is dark.\n- It's late.":            "p.yaml:2: " + notYAML + "a text that starts",
		"scenes:\n- text: The sign\n    on it says: go.":               "in quotes if it holds a colon",
		"texts:\n- The sign says: go away.":                            "p.yaml:2: “texts” must be plain text",
	} {
		if _, err := readProse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestCommentsAndListsThatAreMeantAsSuchAreRead(t *testing.T) {
	for value, want := range map[string][]string{
		"The boat has gone. # check this.":             {"The boat has gone."},
		"The boat has gone. #todo":                     {"The boat has gone."},
		"Climb the wall # strength":                    {"Climb the wall"},
		"The lifeboat station # My favourite place.":   {"The lifeboat station"},
		"The pier #todo":                               {"The pier"},
		"Pier   #4 in my notes":                        {"Pier"},
		"day > 3 # late in the game.":                  {"day > 3"},
		"The pier\n#2. The next one.\n\n":              {"The pier"},
		"Pier#4, at 10:30":                             {"Pier#4, at 10:30"},
		`"Pier #4: {who} waits, and waits." #1`:        {"Pier #4: {who} waits, and waits."},
		">\n    \"Go,\" says Pier #4: now\n# 1 more.":  {`"Go," says Pier #4: now`},
		"#1\n  - It falls, and rolls.":                 {"It falls, and rolls."},
		"“Go away,” says the sign.":                    {"“Go away,” says the sign."},
		"[A bolt drops., The wheel leans.]":            {"A bolt drops.", "The wheel leans."},
		"[Pull the plug, Shout that there is a fire]":  {"Pull the plug", "Shout that there is a fire"},
		"[pull the plug, shout]":                       {"pull the plug", "shout"},
		`["A bolt drops, and rolls.", 'It''s still.']`: {"A bolt drops, and rolls.", "It's still."},
		"[&one It falls., *one]":                       {"It falls.", "It falls."},
		"!!str 1984":                                   {"1984"},
	} {
		texts, errs := told(value)
		for i := range texts {
			if errs[i] != nil || !slices.Equal(texts[i], want) {
				t.Errorf("%s: got %q, %v", value, texts[i], errs[i])
			}
		}
	}
	if p, err := readProse("words: [Staff Nurse, carer, Dr.]"); err != nil || len(p.Words) != 3 {
		t.Errorf("got %q, %v", p.Words, err)
	}
}

func TestAFileThatIsNotReadIsNamed(t *testing.T) {
	files := fstest.MapFS{"p/a.yaml": {Data: []byte(clean)}, "p/b.yaml.txt": {}, "p/README.md": {}, "p/.DS_Store": {}}
	source, err := Open(files, "p", "p")
	if err != nil || fmt.Sprint(source.Skipped) != "[p/b.yaml.txt: this was not read, since its name does not end in .yaml or .yml]" {
		t.Errorf("got %v, %v", source.Skipped, err)
	}
}

func TestAShapeThatWouldStallTheParserIsRefusedBeforeIt(t *testing.T) {
	stairs := ""
	for i := range 99 {
		stairs += strings.Repeat(" ", i) + "a:\n"
	}
	for text, want := range map[string]string{
		strings.Repeat("a: b\n", 9999):             "keys stand together",
		strings.Repeat("? a\n", 9999):              "keys stand together",
		strings.Repeat("-\n", 9999):                "have no value",
		strings.Repeat("- a:\n", 9999):             "have no value",
		strings.Repeat("---\n", 9999):              "parts between",
		strings.Repeat("a", 9999) + ": [1, 2]":     "key is too long",
		strings.Repeat("a", 9999) + ":\n  b: c":    "key is too long",
		"a: " + strings.Repeat("&a ", 9999) + "b":  "nests more than",
		strings.Repeat("- ", 9999) + "a":           "nests more than",
		"a: {" + strings.Repeat("b,", 9999):        "have no value",
		"a: [" + strings.Repeat("{b},", 9999):      "have no value",
		stairs:                                     "nests more than",
		"a: [" + strings.Repeat("1,", maxTokens/2): "too large",
	} {
		if _, err := readProse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %.200v, want %q", text, err, want)
		}
	}
}
