package games

import (
	"os"
	"regexp"
	"testing"
	"testing/fstest"

	"vigil/internal/pack"
)

// Any file is a pack with a bot, or has a fault that names the file.
func FuzzPack(f *testing.F) {
	manual, err := os.ReadFile("../../docs/packs.md")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(regexp.MustCompile("(?s)```yaml\n(.*?)```").FindSubmatch(manual)[1])
	for _, seed := range []string{"", "game: [", "a: &a [*a]", "<<: *b\n? [1]\n: |\n x", "game: final-destination\nattempts:\n- {stage: climax, beats: [{}]}", "\xff\xfeg\x00", "- !!binary x\n---\n"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, kit := range Kits {
			source, err := pack.Open(fstest.MapFS{"mine.yaml": {Data: data}}, "mine.yaml", "mine.yaml")
			var loaded *pack.Pack
			if err == nil {
				loaded, err = kit.Load(source)
			}
			if err == nil && loaded.Bot == nil || err != nil && !regexp.MustCompile(`^mine\.yaml.*: \S`).MatchString(err.Error()) {
				t.Fatal(loaded, err)
			}
		}
	})
}
