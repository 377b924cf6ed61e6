// Extract copies the icons that words.txt names from Iconify's icons.json into paths.txt. See ../README.md.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"regexp"
	"strings"
)

var onePath = regexp.MustCompile(`^<path fill="currentColor" d="([^"]+)"/>$`)

func main() {
	if err := extract(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func extract(args []string) error {
	if len(args) != 1 {
		return errors.New("usage, in the folder of words.txt: go run ./extract ICONS.JSON")
	}
	source, err := os.ReadFile(args[0])
	if err != nil {
		return err
	}
	var set struct {
		Icons map[string]struct{ Body string }
	}
	if err := json.Unmarshal(source, &set); err != nil {
		return fmt.Errorf("%s: %w", args[0], err)
	}
	words, err := os.ReadFile("words.txt")
	if err != nil {
		return err
	}
	var paths []byte
	for line := range strings.Lines(string(words)) {
		name, _, ok := strings.Cut(line, ":")
		if !ok || strings.HasPrefix(line, "#") {
			continue
		}
		match := onePath.FindStringSubmatch(set.Icons[name].Body)
		if match == nil {
			return fmt.Errorf("%s has no icon %q that is a single path", args[0], name)
		}
		paths = fmt.Appendf(paths, "%s: %s\n", name, match[1])
	}
	return os.WriteFile("paths.txt", paths, 0o644)
}
