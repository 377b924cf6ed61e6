package story

import (
	"fmt"
	"strings"
	"testing"
)

// many repeats a line, with its number in the place of each %[1]d.
func many(n int, line string) string {
	var lines strings.Builder
	for i := range n {
		fmt.Fprintf(&lines, line+"\n", i)
	}
	return lines.String()
}

func TestAPackPastALimitIsRefused(t *testing.T) {
	long := strings.Repeat("a", 61)
	scene := func(keys string) string { return "scenes: [{id: a, at: morning, text: x, " + keys + "}]" }
	for yaml, want := range map[string]string{
		"scenes:\n" + many(5001, "- {id: s%d}"):                                                                         "at most 5000 scenes",
		"people:\n" + many(2001, "- {id: p%d}"):                                                                         "at most 2000 people",
		"scenes:\n" + many(2001, "- {id: s%[1]d, at: morning, text: x, sets: f%[1]d}"):                                  "at most 2000 facts",
		"threads:\n- id: t\n  scenes:\n" + many(101, "  - {id: s%d}"):                                                   "from 1 to 100",
		"scenes:\n" + many(1100, "- {id: s%d, at: morning, text: x, when: 'home != \""+strings.Repeat("x", 380)+"\"'}"): "400000 characters in all",
		scene("cast: [a, b, c, d, e, f, g]"):                                                                            "at most 6 roles",
		scene("when: " + strings.Repeat("day > 1 or ", 40) + "day > 1"):                                                 "longer than 400",
		scene("when: 'all(1..999999, true)'"):                                                                           "cannot use",
		// A table that stored any of these could not be opened again.
		scene("sets: " + long): "more than 60 characters",
		scene("cast: " + long): "should be one word",
		scene("choices: {label: x, then: x, id: " + strings.Repeat("ß", 40) + "}"): "is too long",
		"scenes: [{at: morning, text: x, id: " + strings.Repeat("ß", 40) + "}]":    "should be one word",
	} {
		if _, err := read(yaml, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %.200v, want %q", yaml, err, want)
		}
	}
}

func TestTheSearchForACastIsBoundedOverAllOfAMomentsScenes(t *testing.T) {
	const scenes = 500
	e := open(t, "scenes:\n- {id: plain, at: morning, text: Plain}\n"+many(scenes, "- {id: s%d, at: morning, text: x, cast: [a, b, c, d, e, f], when: f.age < 0}"))
	for who := 5; who < 12; who++ {
		e.world.People = append(e.world.People, Person{Who: who, Name: "Someone"})
	}
	teller := e.teller()
	if told := teller.Choose(Request{At: "morning"}); told == nil || told.Text() != "Plain" || teller.searched > maxSearch+maxTries+scenes*maxRoles {
		t.Errorf("chose %+v after %d tries", told, teller.searched)
	}
}
