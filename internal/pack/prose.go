package pack

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

	"vigil/internal/game"
)

// YAML gives a meaning to marks that prose has too. What follows finds prose that it would cut, split or refuse, and
// says how to mend it.

const (
	notYAML    = "this is not valid YAML: "
	holdsColon = "put a text in quotes if it holds a colon"
)

// cutProse gives a fault for each text that YAML would not read whole.
func cutProse(file string, tokens token.Tokens) (faults []error) {
	line, open := 0, []token.Type{token.UnknownType}
	for _, t := range tokens {
		switch {
		case t.Type == token.InvalidType: // The parser will say why, and what follows may be misread.
			return faults
		case opens(t) > 0:
			open = append(open, t.Type)
		case opens(t) < 0 && len(open) > 1:
			open = open[:len(open)-1]
		}
		if cause := cutAt(t, open[len(open)-1]); cause != "" && t.Position.Line > line && len(faults) < maxFaults {
			line = t.Position.Line
			faults = append(faults, Fault{file, line, cause})
		}
	}
	return faults
}

// opens is 1 for an opening bracket or brace, and -1 for a closing one.
func opens(t *token.Token) int {
	switch t.Type {
	case token.SequenceStartType, token.MappingStartType:
		return 1
	case token.SequenceEndType, token.MappingEndType:
		return -1
	default:
		return 0
	}
}

var anchorName = regexp.MustCompile(`^[\pL\d_-]+([./][\pL\d_-]+)*$`)

// cutAt says how a token spoils a text, or is "". within is the bracket or brace that it stands in.
func cutAt(t *token.Token, within token.Type) string {
	inBrackets := within != token.UnknownType
	switch t.Type {
	case token.CollectEntryType:
		if within == token.MappingStartType && keyAlone(t) && t.Prev.Type == token.StringType && (capital(t.Prev.Value) || strings.Contains(t.Next.Value, " ")) {
			return "in braces a comma ends a text, so this is cut after " + game.Quote(t.Prev.Value) + `: put the whole text in straight quotes, "like this"`
		}
	case token.CommentType:
		if continuesProse(t) {
			return "a # after a space starts a comment, so " + game.Quote("#"+t.Value) + " would not be told: put the whole text in quotes, " +
				"or two spaces before a comment"
		}
	case token.DoubleQuoteType, token.SingleQuoteType:
		if runsOn(t, inBrackets) {
			return notYAML + "a text that starts with a straight quotation mark ends at the next one: use “curly” marks for speech, " +
				"or write > and put the text on the lines below"
		}
	case token.MappingValueType:
		if text := t.Prev; !inBrackets && text != nil && text.Type == token.StringType && text.Prev != nil &&
			text.Prev.Type == token.MappingValueType && !strings.Contains(gap(text.Prev), "\n") {
			return notYAML + holdsColon
		}
	case token.MappingEndType:
		if runsOn(t, inBrackets) {
			return notYAML + "put a text in quotes if it starts with a placeholder, or has one and is in brackets"
		}
	case token.SequenceEndType:
		if runsOn(t, inBrackets) {
			return notYAML + "put a text in quotes if it starts with ["
		}
	case token.TagType:
		if !strings.HasPrefix(t.Value, "!!") || runsOn(t, inBrackets) && !slices.Contains(yamlTags, t.Value) {
			return "put a text in quotes if it starts with !, or " + game.Quote(t.Value) + " would not be told"
		}
	case token.AnchorType, token.AliasType:
		if t.Next != nil && (t.Type == token.AliasType && runsOn(t.Next, inBrackets) || t.Type == token.AnchorType && !anchorName.MatchString(t.Next.Value)) {
			return "put a text in quotes if it starts with " + t.Value
		}
	default:
	}
	return ""
}

// keyAlone reports whether what follows a brace, or a comma in braces, has no colon after it.
func keyAlone(comma *token.Token) bool {
	return comma.Next != nil && comma.Next.Next != nil && (comma.Next.Next.Type == token.CollectEntryType || opens(comma.Next.Next) < 0) && opens(comma.Next) == 0
}

var yamlTags = []string{"!!str", "!!int", "!!float", "!!bool", "!!null", "!!seq", "!!map"}

// gap is the white space between a token and the next.
func gap(t *token.Token) string {
	return t.Origin[len(strings.TrimRight(t.Origin, " \t\n")):] + strings.TrimSuffix(t.Next.Origin, strings.TrimLeft(t.Next.Origin, " \t\n"))
}

// runsOn reports whether a value that ends at a token has more words after it on its line.
func runsOn(t *token.Token, inBrackets bool) bool {
	if t.Next == nil || strings.Contains(gap(t), "\n") {
		return false
	}
	closes := t.Next.Type == token.CollectEntryType || opens(t.Next) < 0
	return t.Next.Type != token.CommentType && t.Next.Type != token.MappingValueType && (!inBrackets || !closes)
}

// continuesProse tells the rest of a text from a comment: “Pier #4”, or a sentence that stops short of its end.
func continuesProse(comment *token.Token) bool {
	before := comment.Prev
	if before == nil {
		return false
	}
	space := gap(before)
	first, _ := utf8.DecodeRuneInString(comment.Value)
	if before.Type == token.MappingValueType || before.Type == token.SequenceEntryType {
		return space == " " && unicode.IsDigit(first) && isEmpty(before)
	}
	inBlock := before.Prev != nil && (before.Prev.Type == token.LiteralType || before.Prev.Type == token.FoldedType)
	if before.Type != token.StringType || inBlock || !capital(before.Value) && !strings.Contains(before.Value, " ") {
		return false
	}
	rest := strings.TrimSpace(comment.Value)
	if strings.Contains(space, "\n") { // An editor may have wrapped the line just there.
		return strings.Count(space, "\n") == 1 && before.Prev != nil && comment.Position.Column > owner(before.Prev).Position.Column &&
			!finished(before.Value) && unicode.IsDigit(first) && finished(rest)
	}
	if len(space) > 1 {
		return false
	}
	sentence := capital(before.Value) && !finished(before.Value)
	hashtag := unicode.IsLetter(first) && strings.Contains(rest, " ") && len(strings.Fields(before.Value)) > 3
	return unicode.IsDigit(first) || sentence && (hashtag || !capital(rest) && finished(rest) || unicode.IsLetter(first) && finished(rest))
}

func capital(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, "“‘"))
	return unicode.IsUpper(first)
}

func finished(text string) bool { return game.Sentence(text) == text }

// bare gives the words of a text that has no quotes round it, or "".
func bare(node ast.Node) string {
	if text, ok := node.(*ast.StringNode); ok && text.Token.Type == token.StringType {
		return text.Value
	}
	return ""
}

// splitList refuses a list in brackets whose commas belong to a sentence.
func (r *reader) splitList(list *ast.SequenceNode) {
	for i := 1; list.IsFlowStyle && i < len(list.Values); i++ {
		before, after := bare(list.Values[i-1]), bare(list.Values[i])
		if before == "" || after == "" {
			continue
		}
		if !finished(before) && finished(after) || capital(before) && strings.Contains(before, " ") && !capital(after) {
			r.fault(list.Values[i], "in brackets a comma starts a new item, so this is split after %s: put each text in quotes", game.Quote(before))
			return
		}
	}
}

var lineStart = regexp.MustCompile(`(?m)^[ \x{a0}-]*(\w+:[ \x{a0}]+)?`)

// plainSpaces mends the no-break spaces that text from a web page has in its indents and after its keys.
func plainSpaces(text string) string {
	if !strings.Contains(text, "\u00a0") {
		return text
	}
	return lineStart.ReplaceAllStringFunc(text, func(start string) string { return strings.ReplaceAll(start, "\u00a0", " ") })
}

// slips are the other ways in which a line of prose is not YAML.
var slips = []struct {
	line   *regexp.Regexp
	advice string
}{
	{regexp.MustCompile("^```"), "take out the lines of ``` that were copied with it"},
	{regexp.MustCompile(`^ *\t`), "indent with spaces, not tabs"},
	{regexp.MustCompile(`^[ -]*\w+: +([-?>|] |[@%\x60])|^ *- +[@%\x60]`), "put a text in quotes if it starts with a dash or another mark"},
	{regexp.MustCompile(`^[ -]*(\w+: +[^ "'{[]|[^ :"'{[-]+ ).*:( |$)`), holdsColon},
	{regexp.MustCompile(`^[ -]*(\w+: +)?("[^"]*|'[^']*)$`), "a quotation mark here is never closed: use ’ for an apostrophe that starts a text"},
	{regexp.MustCompile(`^[ -]*\w+: +".*\\`), `write a backslash twice between double quotes`},
	{regexp.MustCompile(`^[ -]*(\w+: +)?[[{].*\{\w`), "put a text in quotes if it has a placeholder and is in brackets"},
}

// advice says how to mend a line that the parser refused, or is "".
func advice(text string, line int) string {
	lines := strings.Split(text, "\n")
	for _, slip := range slips {
		if line >= 1 && line <= len(lines) && slip.line.MatchString(lines[line-1]) {
			return slip.advice
		}
	}
	return ""
}
