package bot

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/story"
)

// The generations of whom a character lost.
const (
	kinChild = "child"
	kinElder = "elder"
)

// mourning is a loss in words that a passage can use. A passage is written of one person, so names has each of several by themselves.
type mourning struct {
	names    []string
	all, kin string
	several  bool
}

var (
	conjunction = regexp.MustCompile(`(?i)\s*[,&+]\s*(?:and\s+)?|\s+and\s+`)
	determiner  = regexp.MustCompile(`(?i)^(?:(?:all|both)\s+(?:of\s+)?)?(my|our|the)\s+`)
	childWords  = regexp.MustCompile(`(?i)\b(?:(?:step|grand|god)?(?:sons?|daughters?|child|children|kids?)|baby|babies|twins|triplets|boys?|girls?|nieces?|nephews?)\b`)
	elderWords  = regexp.MustCompile(`(?i)\b(?:(?:step|grand|god)?(?:mother|father|parents?|mum|mom|dad|ma|pa)|gran|granny|grandad|nan|nana|aunt|uncle|folks)\b`)
	// crowds gives, for a word that means several people, something to call each of them.
	crowds = []struct {
		words *regexp.Regexp
		names []string
	}{
		{regexp.MustCompile(`(?i)\btwins$`), []string{"the elder twin", "the younger twin"}},
		{regexp.MustCompile(`(?i)\bgrandparents$`), []string{"Gran", "Grandad"}},
		{regexp.MustCompile(`(?i)\b(?:parents|folks)$`), []string{"Mum", "Dad"}},
		{
			regexp.MustCompile(`(?i)(?:children|\b(?:kids|babies|triplets|boys|girls|sons|daughters|brothers|sisters|siblings|cousins|friends|family|everyone|everybody))$`),
			[]string{"the eldest", "the youngest"},
		},
	}
)

// mourn reads whom a character lost, as their player typed it. Whose stands in for “my”.
func mourn(lost lb.Loss, whose string) mourning {
	var m mourning
	var parts []string
	for _, name := range conjunction.Split(string(lost.Name), -1) {
		if name == "" {
			continue
		}
		if first := determiner.FindStringSubmatch(name); first != nil && strings.EqualFold(first[1], "the") {
			name = "the " + name[len(first[0]):]
		} else if first != nil {
			name = whose + " " + name[len(first[0]):]
		}
		parts, m.names = append(parts, name), append(m.names, singly(name)...)
	}
	m.all, m.several = strings.Join(parts, " and "), len(m.names) > 1
	if len(parts) > 2 {
		m.all = strings.Join(parts[:len(parts)-1], ", ") + " and " + parts[len(parts)-1]
	}
	if len(m.names) == 0 {
		m.names = []string{""}
	}
	m.kin = cmp.Or(generation(string(lost.Was)), generation(string(lost.Name)))
	return m
}

// singly is a name by itself or, if it means several people, a name for each.
func singly(name string) []string {
	for _, crowd := range crowds {
		if crowd.words.MatchString(name) {
			return slices.Clone(crowd.names)
		}
	}
	return []string{name}
}

func generation(words string) string {
	switch {
	case childWords.MatchString(words):
		return kinChild
	case elderWords.MatchString(words):
		return kinElder
	}
	return ""
}

// owning is the word for what is a person's own.
func owning(p *story.Person) string {
	switch {
	case p.You:
		return "your"
	case p.Pronouns == game.She:
		return "her"
	case p.Pronouns == game.He:
		return "his"
	}
	return "their"
}
