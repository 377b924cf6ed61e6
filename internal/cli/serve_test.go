package cli

import (
	"path/filepath"
	"testing"
)

func TestTheCommandForStartingAgainNamesTheSameTables(t *testing.T) {
	for want, got := range map[string]string{
		"./vigil":                           command("./vigil", ""),
		`"my games/vigil" --data "old one"`: command("my games/vigil", "old one"),
		"go run ./cmd/vigil --data here":    command(filepath.Join("cache", "go-build1", "vigil"), "here"),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
