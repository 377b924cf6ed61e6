package picture

import (
	"cmp"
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
	//go:embed icons/prepositions.txt
	iconPrepositionsFile string

	iconPaths             = readIconLines(iconPathsFile)
	iconThings, iconDeeds = readIconPhrases(iconWordsFile)
	iconPrepositions      = strings.Fields(spacedWords(iconPrepositionsFile))
)

// IconFor picks an icon for the name of a card, a thing or a way. It reads nothing but the name, so it tells no more
// than the name does. A name that opens with a deed shows the deed, unless it is as short as "drop cushion" and names a
// thing. What comes before a preposition outranks what follows, since a "ring by a sink" is a ring.
func IconFor(words string) Icon {
	fields := strings.Fields(spacedWords(words))
	subject := fields
	if at := slices.IndexFunc(fields, func(word string) bool { return slices.Contains(iconPrepositions, word) }); at >= 0 {
		subject = fields[:at]
	}
	deed, thing := openingDeed(fields), cmp.Or(lastThing(subject), lastThing(fields))
	if len(fields) <= longestCompound {
		return cmp.Or(thing, deed, NeutralIcon)
	}
	return cmp.Or(deed, thing, NeutralIcon)
}

// lastThing takes the phrase that ends last, since a "boiler fire" is a fire, and then the longer phrase.
func lastThing(fields []string) Icon {
	for end := range slices.Backward(fields) {
		for start := max(0, end+1-longestIconPhrase); start <= end; start++ {
			if icon, ok := iconThings[strings.Join(fields[start:end+1], " ")]; ok {
				return icon
			}
		}
	}
	return ""
}

func openingDeed(fields []string) Icon {
	for length := min(len(fields), longestIconPhrase); length > 0; length-- {
		if icon, ok := iconDeeds[strings.Join(fields[:length], " ")]; ok {
			return icon
		}
	}
	return ""
}

const (
	// longestIconPhrase is the most words that a phrase in words.txt may have.
	longestIconPhrase = 3
	// longestCompound is the most words in a name that is read as a thing although it opens with a deed.
	longestCompound = 2
	// deedMark ends each deed in words.txt.
	deedMark = "…"
)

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

func readIconPhrases(text string) (things, deeds map[string]Icon) {
	things, deeds = map[string]Icon{}, map[string]Icon{}
	for icon, list := range readIconLines(text) {
		for phrase := range strings.SplitSeq(list, ",") {
			phrases := things
			if strings.HasSuffix(phrase, deedMark) {
				phrases = deeds
			}
			phrases[strings.TrimSpace(spacedWords(phrase))] = icon
		}
	}
	return things, deeds
}
