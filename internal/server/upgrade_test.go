package server_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"vigil/internal/server"
	"vigil/internal/server/servertest"
)

// faultsOfFormat1 starts a server on a copy of tables that the release of format 1 left with strikes in them, or
// had corrupted by take-backs. Struck words there start with GONE, and the rest with KEPT.
func faultsOfFormat1(t *testing.T) (*servertest.Server, map[string]*servertest.Seat) {
	const folder = "testdata/stored/1/faults/"
	data := t.TempDir()
	if err := os.WriteFile(filepath.Join(data, "vigil.db"), []byte(readFile(t, folder+"vigil.db")), 0o600); err != nil {
		t.Fatal(err)
	}
	s, seats := servertest.StartWith(t, server.Config{Data: data}), map[string]*servertest.Seat{}
	for line := range strings.Lines(readFile(t, folder+"seats.txt")) {
		words := strings.Fields(line)
		seats[words[0]] = s.Seat(words[1], words[2])
	}
	return s, seats
}

func spoken(s *servertest.Seat) (words []string) {
	for _, e := range s.Log() {
		if e.Style.Spoken() && (e.Struck || strings.Contains(e.Text, "KEPT") || strings.Contains(e.Text, "GONE") || e.Text == "No.") {
			words = append(words, e.Text)
		}
	}
	return words
}

// onDisk reports whether any file of a running server's database has some words.
func onDisk(t *testing.T, s *servertest.Server, words string) bool {
	files, _ := filepath.Glob(filepath.Join(s.Data, "vigil.db*"))
	return slices.ContainsFunc(files, func(file string) bool { return strings.Contains(readFile(t, file), words) })
}

func TestStrikesOfFormat1StayStruckAndLeaveTheDisk(t *testing.T) {
	s, seats := faultsOfFormat1(t)
	// Nobody has asked for a table yet.
	for start := time.Now(); onDisk(t, s, "GONE"); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			t.Fatal("the database still has struck words")
		}
	}
	for range 2 {
		for name, want := range map[string][]string{
			"struck-last-breath":       {"No.", "KEPT: the gate swings in the wind.", "[struck]", "[struck]", "KEPT: table talk", "KEPT: the rain stops."},
			"struck-final-destination": {"KEPT: the ferry leaves on time.", "[struck]", "[struck]", "[struck]", "KEPT: sorry"},
		} {
			got := slices.DeleteFunc(spoken(seats[name]), func(text string) bool { return text == "KEPT: a guard is loose." })
			if !slices.Equal(got, want) {
				t.Errorf("%s has %q, want %q", name, got, want)
			}
		}
		s.Restart()
	}
}

func TestStruckArchivesOfFormat1LoseNothingMore(t *testing.T) {
	s := servertest.Start(t)
	for name, want := range map[string]string{"last-breath": "KEPT: the gate swings", "final-destination": "KEPT: the ferry leaves"} {
		var opened servertest.Seat
		s.Call("POST", "/archives", readFile(t, "testdata/stored/1/faults/"+name+".vigil.json")).Want(201, &opened)
		if archive := body(s.Seat(opened.Table, opened.Token), "/archive"); !strings.Contains(archive, want) || strings.Contains(archive, "GONE") {
			t.Errorf("%s became %s", name, archive)
		}
	}
}

func TestTablesThatTakeBacksCorruptedOpenAgain(t *testing.T) {
	s, seats := faultsOfFormat1(t)
	var opened servertest.Seat
	s.Call("POST", "/archives", readFile(t, "testdata/stored/1/faults/played-on.vigil.json")).Want(201, &opened)
	seats["imported"] = s.Seat(opened.Table, opened.Token)
	pennies := func(name, card string) int {
		for _, c := range seats[name].View().Cards {
			if c.Name == card {
				return c.Pennies
			}
		}
		return -1
	}
	for range 2 {
		if pennies("removed-card", "Rats") != 2 || pennies("removed-card", "Food") == 9 {
			t.Errorf("the table that was damaged has %+v", seats["removed-card"].View().Cards)
		}
		for _, name := range []string{"played-on", "imported"} {
			if pennies(name, "Rats") != -1 || pennies(name, "Water") != 7 || len(told(seats[name], "A move is left out")) != 1 {
				t.Errorf("%s has %+v", name, seats[name].View().Cards)
			}
			body(seats[name], "/archive")
		}
		s.Restart()
	}
}
