package server_test

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/server"
	"vigil/internal/server/servertest"
	"vigil/internal/table"
)

// Each folder of testdata/stored has what one version of the format wrote. Never change or remove one.
func storedFiles(t *testing.T, pattern string) []string {
	t.Helper()
	files, _ := filepath.Glob("testdata/stored/*/" + pattern)
	if len(files) < table.Version {
		t.Fatalf("want %s for each of %d formats: %v", pattern, table.Version, files)
	}
	return files
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestStoredDatabasesOpenAndCanBePlayedOn(t *testing.T) {
	for _, file := range storedFiles(t, "vigil.db") {
		data := t.TempDir()
		if err := os.WriteFile(filepath.Join(data, "vigil.db"), []byte(readFile(t, file)), 0o600); err != nil {
			t.Fatal(err)
		}
		s := servertest.StartWith(t, server.Config{Data: data})
		for line := range strings.Lines(readFile(t, filepath.Join(filepath.Dir(file), "seats.txt"))) {
			words := strings.Fields(line)
			seat := s.Seat(words[0], words[1])
			// A newer GM may have something to add as the table opens.
			log := slices.DeleteFunc(seat.Log(), func(e game.Entry) bool { return e.Automated })
			if log[len(log)-1].Text != "The last words before the backup." {
				t.Fatalf("%s ends with %+v", words[0], log[len(log)-1])
			}
			seat.Finish()
		}
	}
}

func TestStoredArchivesOpenAndVerify(t *testing.T) {
	s := servertest.Start(t)
	for _, file := range storedFiles(t, "*.vigil.json") {
		var opened servertest.Seat
		s.Call("POST", "/archives", readFile(t, file)).Want(http.StatusCreated, &opened)
		verdict, err := table.Verify([]byte(readFile(t, file)))
		if !s.Seat(opened.Table, opened.Token).View().Over || err != nil || verdict.Checked < 20 {
			t.Fatalf("%s: %+v, %v", file, verdict, err)
		}
	}
}
