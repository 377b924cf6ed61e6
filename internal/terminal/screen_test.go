package terminal

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"charm.land/bubbles/v2/textinput"
	"github.com/charmbracelet/x/ansi"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	"vigil/internal/server/servertest"
)

// solo is a screen of 80x24 at a new table with the automated GM.
func solo(t *testing.T, gameID string) *screen {
	t.Helper()
	s := servertest.Start(t)
	seat := s.OpenWith(servertest.Object{"game": gameID, "gm": "auto"})
	m := &screen{session: &session{ctx: t.Context(), seat: Seat{Server: s.URL, Table: seat.Table, Token: seat.Token}}, input: textinput.New(), width: 80, height: 24}
	if err := m.refresh(nil); err != nil {
		t.Fatal(err)
	}
	return m
}

func (m *screen) enter(lines ...string) {
	for _, line := range lines {
		m.input.SetValue(line)
		m.press("enter")
	}
}

func (m *screen) text() string { return ansi.Strip(strings.Join(m.lines(), "\n")) }

func (m *screen) shows(t *testing.T, texts ...string) {
	t.Helper()
	for _, want := range texts {
		if !strings.Contains(m.text(), want) {
			t.Fatalf("%q is not on the screen:\n%s", want, m.text())
		}
	}
}

func TestEveryScreenOfAGameFitsAndTellsOfItsSideMoves(t *testing.T) {
	gametest.Long(t)
	for _, gameID := range []string{"last-breath", "final-destination"} {
		m := solo(t, gameID)
		for moves := 0; !m.view.Over; moves++ {
			if len(m.view.SideMoves) > 0 {
				m.shows(t, "type more: ", "quit")
			}
			m.enter("?")
			lines := m.lines()
			if len(lines) != 24 || slices.ContainsFunc(lines, func(line string) bool { return ansi.StringWidth(line) > 80 }) {
				t.Fatalf("this is not 80x24:\n%s", m.text())
			}
			m.enter("a")
			if m.notice != "" || moves > 3000 {
				t.Fatalf("the game is stuck:\n%s", m.text())
			}
		}
	}
}

func TestAFormRefusesANumberAtOnceAndCancellingLeavesTheMoveAsItWas(t *testing.T) {
	m := solo(t, "final-destination")
	m.enter("e1", "Zoë Ames", "")
	m.shows(t, "Age (1 to 120)? Enter keeps 24", "Esc cancels")
	m.enter("200")
	m.shows(t, "Age (1 to 120)?", "“200” is not one of the numbers")
	m.enter("cancel", "1")
	m.shows(t, "Dana Okafor (you), 24")
}

func TestALargeCastSaysThatItIsCutAndCanBeSeenWhole(t *testing.T) {
	var cast []string
	for i, name := range strings.Fields("Al Bo Cy Di Ed Flo Gus Hal Ivy") {
		cast = append(cast, fmt.Sprintf(`{"id": %d, "name": %q, "age": 30, "alive": true, "scores": {"smell": 2}}`, i+1, name))
	}
	v, err := readView([]byte(`{"game": "final-destination", "phase": "between", "theory": {}, "me": 9, "characters": [` + strings.Join(cast, ",") + `]}`))
	if err != nil {
		t.Fatal(err)
	}
	m := &screen{session: &session{view: v}, input: textinput.New(), width: 80, height: 24}
	m.shows(t, "Ivy (you), 30", "Sme 2", "type table for the rest")
	m.enter("table")
	m.shows(t, "Hal, 30", "Smell 2")
}

func TestAFormGivesItsDefaultsInWords(t *testing.T) {
	picks := []game.Pick{{Value: 7, Label: "Ann"}, {Value: 9, Label: "Bo"}}
	for want, field := range map[string]game.Field{
		"? Enter keeps Bo, Ann":                          {Key: "ids", Kind: game.FieldOrder, Picks: picks},
		"or none)? Enter keeps it blank":                 {Key: "absent", Kind: game.FieldMany, Picks: picks},
		"add up to 16, with commas)? Enter keeps 9, 7":   {Key: "ids", Kind: game.FieldSpread, Picks: picks, Total: 16},
		"(with commas between)? Enter keeps Rope, Stove": {Key: "names", Kind: game.FieldLines},
		"(yes or no)? Enter keeps no":                    {Key: "absent", Kind: game.FieldFlag},
		"(1 to 5)? Enter keeps 1":                        {Key: "absent", Kind: game.FieldNumber, Min: 1, Max: 5},
	} {
		f, err := newForm(offer{Move: json.RawMessage(`{"ids": [9, 7], "names": ["Rope", "Stove"]}`), Fields: []game.Field{field}})
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := f.question(); !strings.HasSuffix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCardsAreWordedForTheSideThatReadsThem(t *testing.T) {
	for you, want := range map[int][]string{
		1: {"The players': Food 2", "Yours: Storm 3 (doom 1)"},
		2: {"Yours: Food 2", "Against you: Storm 3 (doom 1)"},
	} {
		v, err := readView(fmt.Appendf(nil, `{"game": "last-breath", "you": %d, "seats": [{"id": 1, "gm": true}, {"id": 2}],
			"cards": [{"name": "Food", "pennies": 2}, {"name": "Storm", "pennies": 3, "doom": 1, "gm": true}]}`, you))
		if err != nil {
			t.Fatal(err)
		}
		if got := v.table(false); !slices.Equal(got, want) {
			t.Errorf("seat %d reads %q, want %q", you, got, want)
		}
	}
}

func TestTheStorysChoicesAreNumberedMoves(t *testing.T) {
	s := servertest.Start(t)
	gm := s.Open("last-breath", "Gil")
	ann := s.Join(gm.Invite, "Ann")
	gm.Move(json.RawMessage(`{"type": "tell-scene", "text": "There is a tin.", "scenes": [{"scene": "tin", "because": "Search the cellar", "deeds": [
		{"id": "open", "label": "Open it", "price": "It will be gone.", "answer": "Peaches."},
		{"id": "name", "label": "Write on it", "asks": {"name": "label"}, "answer": "The ink runs."}]}]}`))
	m := &screen{session: &session{ctx: t.Context(), seat: Seat{Server: s.URL, Table: ann.Table, Token: ann.Token}}, input: textinput.New(), width: 80, height: 24}
	if err := m.refresh(nil); err != nil {
		t.Fatal(err)
	}
	m.shows(t, "(because: Search the cellar)", "There is a tin.", "1. Open it · It will be gone.", "2. Write on it (e2 to fill in)")
	m.enter("e2", "For Rosa")
	m.shows(t, "Ann: For Rosa", "The ink runs.")
}

func TestASlowTableGivesItsDeadlineInLocalTime(t *testing.T) {
	due := time.Date(2027, 1, 5, 18, 30, 0, 0, time.Local)
	v, err := readView(fmt.Appendf(nil, `{"game": "final-destination", "phase": "between", "theory": {}, "slow": {"due": %d}}`, due.UnixMilli()))
	if err != nil {
		t.Fatal(err)
	}
	m := &screen{session: &session{view: v}, input: textinput.New(), width: 80, height: 24}
	m.shows(t, "Vigil plays your advice on Tue 5 Jan, 18:30")
}
