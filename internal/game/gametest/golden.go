package gametest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"vigil/internal/game"
)

// Playthrough plays a seeded game and compares what each seat is shown, move by move, with
// testdata/playthrough. With UPDATE_GOLDEN=1 it rewrites those files.
func Playthrough(t *testing.T, g *game.Game, players int, seed uint64, moves int) {
	r := NewRandom(t, g, players, seed)
	screens := make([]screen, players+1)
	for range moves {
		choice, playing := r.Pick()
		if !playing {
			break
		}
		r.Do(choice.Seat, choice.Move)
		for seat := range screens {
			screens[seat].update(r.Table, game.Seat(seat), choice)
		}
	}
	for seat := range screens {
		Golden(t, filepath.Join("testdata", "playthrough", fmt.Sprintf("seat-%d.txt", seat)), screens[seat].text.Bytes())
	}
}

// screen writes down what changes for one seat.
type screen struct {
	text    bytes.Buffer
	members map[string]json.RawMessage
	read    int
}

func (s *screen) update(t *Table, seat game.Seat, made Choice) {
	if made.Seat == seat {
		fmt.Fprintf(&s.text, "\n> %s\n", JSON(t.T, made.Move))
	}
	entries := t.Entries(seat)
	s.text.WriteString(Transcript(entries[s.read:]))
	s.read = len(entries)
	view := game.Look(t.State).View(seat)
	var members map[string]json.RawMessage
	if err := json.Unmarshal(JSON(t.T, view), &members); err != nil {
		t.T.Fatal(err)
	}
	for name, offers := range map[string][]game.Offer{"moves": view.Common().Moves, "side_moves": view.Common().SideMoves} {
		labels := []string{}
		for _, offer := range offers {
			labels = append(labels, offer.Label)
		}
		members[name] = JSON(t.T, labels)
	}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		var before, after []json.RawMessage
		switch {
		case bytes.Equal(members[name], s.members[name]):
		case members[name][0] == '[' && members[name][1] == '{' && json.Unmarshal(s.members[name], &before) == nil &&
			json.Unmarshal(members[name], &after) == nil && len(before) <= len(after):
			for i := range after {
				if i >= len(before) || !bytes.Equal(before[i], after[i]) {
					fmt.Fprintf(&s.text, "    %s[%d] = %s\n", name, i, after[i])
				}
			}
		default:
			fmt.Fprintf(&s.text, "    %s = %s\n", name, members[name])
		}
	}
	s.members = members
}

// Golden compares output with a file, or rewrites the file if UPDATE_GOLDEN is set.
func Golden(t testing.TB, path string, got []byte) {
	t.Helper()
	if os.Getenv("UPDATE_GOLDEN") != "" {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, got, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	gotLines, wantLines := bytes.Split(got, []byte("\n")), bytes.Split(want, []byte("\n"))
	for i := range min(len(gotLines), len(wantLines)) {
		if !bytes.Equal(gotLines[i], wantLines[i]) {
			t.Fatalf("%s:%d differs (UPDATE_GOLDEN=1 rewrites it)\n got: %s\nwant: %s", path, i+1, gotLines[i], wantLines[i])
		}
	}
	if len(gotLines) != len(wantLines) {
		t.Fatalf("%s has %d lines, but the test gave %d", path, len(wantLines), len(gotLines))
	}
}
