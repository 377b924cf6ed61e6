package picture_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/goccy/go-yaml"

	"vigil/internal/picture"
)

// A packScene has the keys of a scene whose values the pages show with an icon.
type packScene struct {
	At, Name, Thing string
	Harmless        any
	Choices         []struct{ Thing string }
}

func (s packScene) iconNames() []string {
	names := []string{s.Thing}
	if slices.Contains([]string{"crisis", "object", "obstacle"}, s.At) {
		names = append(names, s.Name)
	}
	harmless, isList := s.Harmless.([]any)
	if !isList {
		harmless = []any{s.Harmless}
	}
	for _, thing := range harmless {
		name, _ := thing.(string)
		names = append(names, name)
	}
	for _, choice := range s.Choices {
		names = append(names, choice.Thing)
	}
	return names
}

func iconNamesInPack(t *testing.T, game string) []string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join("..", "games", game, "bot", "pack", "*.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	names := map[string]bool{}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var pack struct {
			Scenes  []packScene
			Threads []struct{ Scenes []packScene }
		}
		err = yaml.Unmarshal(text, &pack)
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		for _, thread := range pack.Threads {
			pack.Scenes = append(pack.Scenes, thread.Scenes...)
		}
		for _, scene := range pack.Scenes {
			for _, name := range scene.iconNames() {
				names[name] = true
			}
		}
	}
	delete(names, "")
	return slices.Sorted(maps.Keys(names))
}

func TestNearlyEveryThingAndCardInThePacksHasAnIcon(t *testing.T) {
	for _, game := range []string{"finaldestination", "lastbreath"} {
		names := iconNamesInPack(t, game)
		if len(names) < 200 {
			t.Fatalf("only %d names were found in the pack of %s", len(names), game)
		}
		plain := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return picture.IconFor(name) != picture.NeutralIcon })
		if 100*len(plain) > 3*len(names) {
			t.Errorf("%d of %d names in %s have the plain icon. Add words to icons/words.txt for %q", len(plain), len(names), game, plain)
		}
	}
}
