package story

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vigil/internal/game"
)

// Terms lists all that the game's scenes can speak of, for an author.
func (v *Vocabulary) Terms() string {
	b := listing{written: map[string]bool{}}
	b.WriteString("Moments, for “at”\n")
	for _, m := range v.Moments {
		fmt.Fprintf(&b, "\n  %s: %s\n", m.Name, game.Sentence(m.About))
		if len(m.Given) > 0 {
			fmt.Fprintf(&b, "    Roles that the game fills: %s.\n", game.List(m.Given))
		}
		b.keys("    ", m.Keys)
		switch {
		case m.Choices == NoChoices:
			b.WriteString("    No choices.\n")
		case m.Choices > 0:
			fmt.Fprintf(&b, "    At least %s.\n", game.Count(m.Choices, "choice", "choices"))
		}
		if len(m.Results) > 0 {
			fmt.Fprintf(&b, "    Each choice has %s.\n", m.results())
		}
		b.keys("    A choice’s ", m.ChoiceKeys)
	}
	b.terms("Values, for conditions and texts", v.Values)
	b.terms("Traits, as in “who.dead”", slices.Concat(commonTraits, v.Traits))
	fmt.Fprintf(&b, "\nKeys of “people”, besides %s\n\n", game.List(MemberKeys))
	b.keys("  ", v.PersonKeys)
	b.WriteString("\nKeys of “characters”, besides the same\n\n")
	b.keys("  ", v.CharacterKeys)
	fmt.Fprintf(&b, "\nTags\n\n  %s\n", strings.Join(game.Tags, ", "))
	return b.String()
}

// listing describes each key only the first time that it comes.
type listing struct {
	strings.Builder
	written map[string]bool
}

func (m *Moment) results() string {
	if len(m.Results) <= 2 {
		return game.List(m.Results)
	}
	return game.List(m.Results[:2]) + ", and may have " + game.List(m.Results[2:])
}

func (b *listing) keys(lead string, keys []Key) {
	var again []string
	for _, key := range keys {
		whole := fmt.Sprint(key)
		if b.written[whole] {
			again = append(again, key.Name)
			continue
		}
		b.written[whole] = true
		var traits []string
		if key.Required {
			traits = append(traits, "required")
		}
		if key.List {
			traits = append(traits, "a list")
		}
		switch {
		case key.Number:
			traits = append(traits, "0 to "+strconv.Itoa(key.Max))
		case len(key.Enum) > 0:
			traits = append(traits, game.Either(key.Enum))
		default:
			traits = append(traits, "up to "+strconv.Itoa(cmp.Or(key.Max, maxPassage))+" characters")
		}
		b.term(lead+key.Name, traits, key.About)
	}
	if len(again) > 0 {
		fmt.Fprintf(b, "%s%s, as above.\n", lead, game.List(again))
	}
}

func (b *listing) terms(heading string, terms []Term) {
	fmt.Fprintf(b, "\n%s\n\n", heading)
	for _, term := range terms {
		traits := []string{cmp.Or(game.Either(term.Enum), term.Kind.String())}
		if term.Changes {
			traits = append(traits, "a scene can add to it")
		}
		b.term("  "+term.Name, traits, term.About)
	}
}

func (b *listing) term(name string, traits []string, about string) {
	fmt.Fprintf(b, "%s (%s)", name, strings.Join(traits, "; "))
	if about != "" {
		b.WriteString(": " + game.Sentence(about))
	}
	b.WriteString("\n")
}
