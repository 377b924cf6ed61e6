package picture

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
)

// An Icon is the name of a one-colour drawing of a thing.
type Icon string

// NeutralIcon stands for anything that has no icon of its own.
const NeutralIcon Icon = "cube"

const (
	iconPrefix = "icon-"
	// The credit travels with each file, as its licence asks.
	iconFrame = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">` +
		`<!-- game-icons.net, CC BY 3.0 --><path d="%s"/></svg>`
)

var (
	//go:embed icons/words.txt
	iconWordsFile string
	//go:embed icons/paths.txt
	iconPathsFile string

	iconPaths   = readIconLines(iconPathsFile)
	iconPhrases = readIconPhrases(iconWordsFile)
)

// IconFor picks an icon for the name of a card or a thing. It reads nothing but the name, so it tells no more than the
// name does. The phrase that ends last wins, since a "boiler fire" is a fire, and then the longer phrase.
func IconFor(words string) Icon {
	fields := strings.Fields(spacedWords(words))
	for end := range slices.Backward(fields) {
		for start := max(0, end+1-longestIconPhrase); start <= end; start++ {
			if icon, ok := iconPhrases[strings.Join(fields[start:end+1], " ")]; ok {
				return icon
			}
		}
	}
	return NeutralIcon
}

// longestIconPhrase is the most words that a phrase in words.txt may have.
const longestIconPhrase = 3

// File is the name under which SVG serves the icon: black on nothing, so that it can be a CSS mask.
func (i Icon) File() string { return iconPrefix + string(i) + ".svg" }

// Path is the icon's address, below the server's root.
func (i Icon) Path() string { return pathOf(i.File()) }

func iconSVG(file string) ([]byte, bool) {
	icon := Icon(strings.TrimSuffix(strings.TrimPrefix(file, iconPrefix), ".svg"))
	path, ok := iconPaths[icon]
	if !ok || icon.File() != file {
		return nil, false
	}
	return fmt.Appendf(nil, iconFrame, path), true
}

// readIconLines reads lines of the form "ICON: TEXT".
func readIconLines(text string) map[Icon]string {
	lines := map[Icon]string{}
	for line := range strings.Lines(text) {
		name, rest, ok := strings.Cut(line, ":")
		if ok && !strings.HasPrefix(line, "#") {
			lines[Icon(name)] = strings.TrimSpace(rest)
		}
	}
	return lines
}

func readIconPhrases(text string) map[string]Icon {
	phrases := map[string]Icon{}
	for icon, list := range readIconLines(text) {
		for phrase := range strings.SplitSeq(list, ",") {
			phrases[strings.TrimSpace(spacedWords(phrase))] = icon
		}
	}
	return phrases
}
