package story

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"vigil/internal/game"
)

// The limits of a condition, which may come from a stranger.
const (
	maxConditionLength = 400
	maxConditionNodes  = 100
)

// condition is a test of the table, the cast and the facts. A nil one always holds.
type condition struct {
	source string
	// guards are simple tests of the table that must all hold. Most scenes fail one, which is far quicker to find than
	// running the program.
	guards []guard
	// program is nil if the guards are all of it. It reads the value of each reference from a slot.
	program    *vm.Program
	references []reference
}

// slots is all that a program can see.
type slots struct {
	Flags   []bool
	Numbers []int
	Words   []string
}

var (
	slotNames  = [...]string{Flag: "Flags", Number: "Numbers", Words: "Words"}
	operators  = []string{"and", "or", "&&", "||", "not", "!", "==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "%", "in"}
	typedMarks = strings.NewReplacer("“", `"`, "”", `"`, "‘", `'`, "’", `'`, "≥", ">=", "≤", "<=", "−", "-", "–", "-")
	loneEquals = regexp.MustCompile(`[^=!<>]=[^=]`)
)

// asCompared is the form in which conditions and their words are compared, so that letter case and an editor's curled
// marks make no difference.
func asCompared(text string) string {
	text = strings.ToLower(text)
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return typedMarks.Replace(text)
	}
	return text
}

// compileCondition checks a condition against the names in a scope.
func compileCondition(source string, in scope) (*condition, error) {
	if len(source) > maxConditionLength {
		return nil, fmt.Errorf("is longer than %d characters", maxConditionLength)
	}
	text := asCompared(source)
	tree, err := parser.Parse(text)
	if err != nil && loneEquals.MatchString(text) {
		return nil, errors.New("cannot be read: write == to ask whether two things are the same")
	} else if err != nil {
		return nil, fmt.Errorf("cannot be read: %s. Join its parts with “and” or “or”", firstLine(err))
	}
	c := &condition{source: source}
	rewritten, err := c.rewrite(tree.Node, in)
	if err != nil {
		return nil, err
	}
	if c.findGuards(tree.Node, in) {
		return c, nil
	}
	c.program, err = expr.Compile(rewritten, expr.Env(&slots{}), expr.AsBool(), expr.DisableAllBuiltins(), expr.MaxNodes(4*maxConditionNodes))
	if err != nil {
		return nil, fmt.Errorf("cannot be typed (%s): %s", firstLine(err), c.kinds())
	}
	return c, nil
}

var position = regexp.MustCompile(` \(\d+:\d+\)$`)

func firstLine(err error) string {
	line, _, _ := strings.Cut(err.Error(), "\n")
	return position.ReplaceAllString(line, "")
}

// kinds says what each name in the condition is.
func (c *condition) kinds() string {
	var kinds []string
	for _, r := range c.references {
		kinds = append(kinds, game.Quote(r.name)+" is "+r.kind.String())
	}
	return cmp.Or(game.List(slices.Compact(kinds)), "it must come out true or false")
}

// rewrite puts slots in the place of names, and refuses all of the language that a condition has no use for.
func (c *condition) rewrite(node ast.Node, in scope) (string, error) {
	join := func(between string, parts ...ast.Node) (string, error) {
		texts := make([]string, len(parts))
		for i, part := range parts {
			var err error
			texts[i], err = c.rewrite(part, in)
			if err != nil {
				return "", err
			}
		}
		return strings.Join(texts, between), nil
	}
	switch n := node.(type) {
	case *ast.IntegerNode, *ast.BoolNode, *ast.StringNode:
		return n.String(), nil
	case *ast.ArrayNode:
		items, err := join(", ", n.Nodes...)
		return "[" + items + "]", err
	case *ast.UnaryNode:
		if slices.Contains(operators, n.Operator) {
			operand, err := join("", n.Node)
			return "(" + n.Operator + " " + operand + ")", err
		}
	case *ast.BinaryNode:
		if slices.Contains(operators, n.Operator) {
			both, err := join(" "+n.Operator+" ", n.Left, n.Right)
			return "(" + both + ")", cmp.Or(err, checkWords(n, in))
		}
	case *ast.IdentifierNode, *ast.MemberNode, *ast.CallNode:
		r, err := referenceIn(node, in)
		c.references = append(c.references, r)
		return slotNames[r.kind] + "[" + strconv.Itoa(len(c.references)-1) + "]", err
	}
	return "", errUnusable(node)
}

func errUnusable(node ast.Node) error {
	return fmt.Errorf("cannot use %s: it has names, numbers, words in quotes, comparisons, “and”, “or”, “not” and “in”", game.Quote(node.String()))
}

func referenceIn(node ast.Node, in scope) (reference, error) {
	switch n := node.(type) {
	case *ast.IdentifierNode:
		return in.resolve("", n.Value)
	case *ast.MemberNode:
		owner, named := n.Node.(*ast.IdentifierNode)
		if name, plain := n.Property.(*ast.StringNode); named && plain {
			return in.resolve(owner.Value, name.Value)
		}
	case *ast.CallNode:
		if callee, ok := n.Callee.(*ast.IdentifierNode); ok && callee.Value == "told" && len(n.Arguments) == 1 {
			if id, ok := n.Arguments[0].(*ast.StringNode); ok {
				return in.told(id.Value)
			}
		}
	}
	return reference{}, errUnusable(node)
}

// checkWords refuses a comparison with a word that the name can never have, which would be quietly false.
func checkWords(n *ast.BinaryNode, in scope) error {
	r, err := referenceIn(n.Left, in)
	if err != nil || len(r.enum) == 0 {
		return nil //nolint:nilerr // It is no name, or has been refused already.
	}
	words := []ast.Node{n.Right}
	if list, ok := n.Right.(*ast.ArrayNode); ok {
		words = list.Nodes
	}
	for _, word := range words {
		if text, ok := word.(*ast.StringNode); ok && text.Value != "" && !slices.Contains(r.enum, text.Value) {
			return fmt.Errorf("compares %s with %s, which it never is%s", game.Quote(r.name), game.Quote(text.Value), mend(text.Value, r.enum))
		}
	}
	return nil
}

// holds runs the condition. cast has a person for each role that it names.
func (c *condition) holds(t *Teller, cast []*Person) bool {
	if c == nil {
		return true
	}
	for i := range c.guards {
		if g := &c.guards[i]; !g.holds(t.value(&g.reference, cast)) {
			return false
		}
	}
	if c.program == nil {
		return true
	}
	s := &t.slots
	s.Flags, s.Numbers, s.Words = s.Flags[:0], s.Numbers[:0], s.Words[:0]
	for i := range c.references {
		v := t.value(&c.references[i], cast)
		s.Flags, s.Numbers, s.Words = append(s.Flags, v.Number != 0), append(s.Numbers, v.Number), append(s.Words, asCompared(v.Text))
	}
	result, err := t.machine.Run(c.program, s)
	return err == nil && result == true // The only error is a division by zero.
}

// asks reports whether the condition names something that passes a test.
func (c *condition) asks(test func(reference) bool) bool {
	return c != nil && slices.ContainsFunc(c.references, test)
}

func (c *condition) needsCast() bool {
	return c.asks(func(r reference) bool { return r.role != noRole })
}
