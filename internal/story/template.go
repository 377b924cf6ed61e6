package story

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"vigil/internal/game"
)

// template is a text with placeholders.
type template struct {
	source string
	pieces []piece
}

// piece is plain words, or one placeholder.
type piece struct {
	text string
	// form is how a role is spoken of, and value a fact or one of the game's values.
	role  int
	form  form
	value *reference
	// plural is the other form of a verb, whose singular is in text.
	plural string
}

type form int

const (
	plainWords form = iota
	asValue
	asVerb
	asSubject
	asCalled
	asName
	asOwner
	asThey
	asThem
	asTheir
	asTheirs
	asThemself
)

var forms = map[string]form{
	"": asSubject, "called": asCalled, "name": asName, "s": asOwner,
	"they": asThey, "them": asThem, "their": asTheir, "theirs": asTheirs, "themself": asThemself,
}

// pronounForms has the forms from asThey on.
var (
	pronounForms = map[game.Pronouns][5]string{
		game.She:  {"she", "her", "her", "hers", "herself"},
		game.He:   {"he", "him", "his", "his", "himself"},
		game.They: {"they", "them", "their", "theirs", "themself"},
		game.It:   {"it", "it", "its", "its", "itself"},
	}
	secondPerson = [5]string{"you", "you", "your", "yours", "yourself"}
)

var danglingArticle = regexp.MustCompile(`(?i)(^|[^\pL’'])an? $`)

// compileTemplate checks a text's placeholders against the names in a scope.
func compileTemplate(source string, in scope) (template, error) {
	t, subject := template{source: source}, noRole
	for rest := source; rest != ""; {
		before, after, found := strings.Cut(rest, "{")
		inside, beyond, closed := strings.Cut(after, "}")
		if strings.Contains(before, "}") || found && (!closed || strings.Contains(inside, "{")) {
			return t, errors.New("has a brace that is not closed or not opened")
		}
		t.pieces, rest = append(t.pieces, piece{text: before}), beyond
		if !found {
			break
		}
		p, err := compilePlaceholder(strings.TrimSpace(inside), in, subject)
		if err != nil {
			return t, err
		}
		if p.form == asSubject || p.form == asThey || p.form == asCalled || p.form == asName {
			subject = p.role
		}
		if p.form == asValue && p.value.kind == Words && len(p.value.enum) == 0 && in.strict && danglingArticle.MatchString(before) {
			return t, fmt.Errorf("has “a” or “an” before {%s}, and cannot know which is right: write round it", inside)
		}
		t.pieces = append(t.pieces, p)
	}
	return t, nil
}

func compilePlaceholder(inside string, in scope, subject int) (piece, error) {
	if singular, plural, isVerb := strings.Cut(inside, "|"); isVerb {
		if name, verb, named := strings.Cut(singular, ":"); named {
			name = game.Fold(name)
			subject, singular = slices.Index(in.roles, name), verb
			if subject < 0 {
				return piece{}, errNoRole(name, in.roles)
			}
		}
		if subject == noRole {
			return piece{}, fmt.Errorf("has the verb {%s} with nobody before it: name the role, as in {who: %s}", inside, inside)
		}
		return piece{form: asVerb, role: subject, text: strings.TrimSpace(singular), plural: strings.TrimSpace(plural)}, nil
	}
	owner, name, dotted := strings.Cut(game.Fold(inside), ".")
	at := slices.Index(in.roles, owner)
	if form, ok := forms[name]; ok && at >= 0 {
		return piece{form: form, role: at}, nil
	}
	_, value := in.values[owner]
	_, fact := in.facts[owner]
	if at < 0 && (dotted || !value && !fact) {
		return piece{}, errNoRole(owner, slices.Concat(in.roles, keysOf(in.values), keysOf(in.facts)))
	}
	if !dotted {
		owner, name = "", owner
	}
	r, err := in.resolve(owner, name)
	if err == nil && r.kind == Flag {
		err = fmt.Errorf("has {%s}, which is true or false and has no words: give the passage a “when”", inside)
	}
	return piece{form: asValue, value: &r}, err
}

// fits reports whether every placeholder has words.
func (t template) fits(teller *Teller, cast []*Person) bool {
	return !slices.ContainsFunc(t.pieces, func(p piece) bool {
		return p.form == asValue && p.value.kind == Words && teller.value(p.value, cast).Text == ""
	})
}

// fill words the text. A placeholder that opens a sentence gets a capital, and a verb agrees with the way in which its
// subject was last spoken of.
func (t template) fill(teller *Teller, cast []*Person) string {
	var b strings.Builder
	plural := make([]bool, len(cast))
	for i, p := range cast {
		plural[i] = p.You
	}
	for _, p := range t.pieces {
		words := p.text
		switch p.form {
		case plainWords:
			b.WriteString(words)
			continue
		case asValue:
			v := teller.value(p.value, cast)
			words = v.Text
			if p.value.kind == Number {
				words = strconv.Itoa(v.Number)
			}
		case asVerb:
			if plural[p.role] {
				words = p.plural
			}
		default:
			words = cast[p.role].as(p.form, &plural[p.role])
		}
		if opensSentence(b.String()) {
			words = game.Capital(words)
		}
		b.WriteString(words)
	}
	return b.String()
}

// as speaks of a person. Where that makes them a subject, it notes whether their verbs are plural.
func (p *Person) as(f form, plural *bool) string {
	called, pronouns := cmp.Or(p.Called, p.Name), cmp.Or(p.Pronouns, game.They)
	switch {
	case f == asName:
		*plural = false
		return p.Name
	case f == asCalled, f == asSubject && !p.You:
		*plural = false
		return called
	case f == asSubject:
		*plural = true
		return secondPerson[0]
	case f == asOwner && p.You:
		return secondPerson[asTheir-asThey]
	case f == asOwner:
		return called + "’s"
	case f == asThey:
		*plural = p.You || pronouns == game.They
	}
	if p.You {
		return secondPerson[f-asThey]
	}
	return pronounForms[pronouns][f-asThey]
}

// opensSentence reports whether whatever follows some words starts a sentence. After speech that ends in a question or
// a cry the sentence may well go on, so only a full stop counts there.
func opensSentence(before string) bool {
	if strings.HasSuffix(before, "“") {
		return true
	}
	before = strings.TrimRight(before, " *")
	if inside, spoken := strings.CutSuffix(before, "”"); spoken {
		return strings.HasSuffix(inside, ".")
	}
	before = strings.TrimRight(before, ` "`)
	return before == "" || strings.ContainsAny(before[len(before)-1:], ".!?")
}
