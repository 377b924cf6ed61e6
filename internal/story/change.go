package story

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"vigil/internal/game"
)

// change is one item of a scene's “sets” or “secrets”.
type change struct {
	reference
	number int
	text   template
	add    bool
	secret bool
}

// setting is a change as it is written.
type setting struct {
	owner, name string
	kind        Kind
	number      int
	text        string
	add         bool
}

var (
	settingForm = regexp.MustCompile(`(?i)^(not )?(?:([a-z]\w*)\.)?([a-z]\w*)(?: *([+-])=? *(\d{1,4})| *= *(.+))?$`)
	wholeNumber = regexp.MustCompile(`^-?\d{1,4}$`)
	dashes      = strings.NewReplacer(" −", " -", " –", " -")
)

func readSetting(text string) (setting, error) {
	if !strings.Contains(text, "=") {
		text = dashes.Replace(text)
	}
	parts := settingForm.FindStringSubmatch(text)
	if parts == nil || parts[1] != "" && parts[4]+parts[6] != "" {
		return setting{}, fmt.Errorf("cannot be read: %s should look like “promised”, “not promised”, “friend.trust +1” or “route = river”", game.Quote(text))
	}
	if len(parts[3]) > game.MaxName {
		return setting{}, fmt.Errorf("names a fact in more than %d characters", game.MaxName)
	}
	s := setting{owner: strings.ToLower(parts[2]), name: strings.ToLower(parts[3])}
	switch value := parts[6]; {
	case parts[4] != "":
		s.kind, s.add = Number, true
		s.number, _ = strconv.Atoi(parts[4] + parts[5]) // The pattern lets through only digits.
	case wholeNumber.MatchString(value):
		s.kind = Number
		s.number, _ = strconv.Atoi(value)
	case strings.EqualFold(value, "false"):
	case value != "" && !strings.EqualFold(value, "true"):
		s.kind, s.text = Words, strings.Trim(value, `"“”`)
	case parts[1] == "":
		s.number = 1
	}
	return s, nil
}

// maxKnownWords is how many settings of a fact are kept, to check comparisons against.
const maxKnownWords = 200

// declare notes the fact that a setting sets, unless it is one of the game's own numbers.
func (n *names) declare(s setting) error {
	facts, own := n.facts, n.values
	if s.owner != "" {
		facts, own = n.personFacts, n.traits
	}
	if term, ok := own[s.name]; ok {
		if !term.Changes || !s.add {
			return fmt.Errorf("cannot set %s, which is the game’s own%s", game.Quote(s.name), map[bool]string{true: ", but can add to it, as in “" + s.name + " +1”"}[term.Changes])
		}
		return nil
	}
	term, known := facts[s.name]
	if known && term.Kind != s.kind {
		return fmt.Errorf("makes %s %s, and elsewhere it is %s", game.Quote(s.name), s.kind, term.Kind)
	}
	// Only while all its words are known can a comparison with them be checked.
	if s.kind == Words && (!known || len(term.Enum) > 0) && len(term.Enum) < maxKnownWords && s.text != "" && !strings.Contains(s.text, "{") {
		term.Enum = game.With(term.Enum, asCompared(s.text))
	} else {
		term.Enum = nil
	}
	term.Name, term.Kind = s.name, s.kind
	facts[s.name] = term
	return nil
}

func compileChange(s setting, secret bool, in scope) (c change, err error) {
	c = change{number: s.number, add: s.add, secret: secret}
	c.reference, err = in.resolve(s.owner, s.name)
	if err == nil && secret && c.source != fromFact {
		err = fmt.Errorf("cannot keep %s secret, since everyone sees it", game.Quote(s.name))
	}
	if err == nil {
		c.text, err = compileTemplate(s.text, in)
	}
	return c, err
}

// apply adds changes to an upshot. One about someone who has not come into the story does nothing.
func (r *Reading) apply(changes []change, because game.Line, to *game.Upshot) {
	// A fact is read later, perhaps by others, so it has names where a passage would say “you”.
	named := make([]*Person, len(r.cast))
	for i, p := range r.cast {
		named[i] = new(*p)
		named[i].You = false
	}
	for _, c := range changes {
		who := 0
		if p := r.teller.about(&c.reference, r.cast); p != nil {
			who = p.Who
		} else if c.member != "" {
			continue
		}
		if c.source != fromFact {
			to.Effects = append(to.Effects, game.Effect{What: game.Word(c.name), Who: who, By: c.number})
			continue
		}
		fact := game.Fact{Name: game.Word(c.name), Who: who, Number: c.number, Text: line(c.text.fill(r.teller, named)), Secret: c.secret, Because: because}
		to.Sets = append(to.Sets, game.FactChange{Fact: fact, Add: c.add})
	}
}
