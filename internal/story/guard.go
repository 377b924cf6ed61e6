package story

import "github.com/expr-lang/expr/ast"

// guard holds if a reference has a value, or if it has not.
type guard struct {
	reference
	text string
	want bool
}

// findGuards takes the simple parts of a conjunction, and reports whether those are all of it.
func (c *condition) findGuards(node ast.Node, in scope) (all bool) {
	g, kind := guard{want: true}, Flag
	switch n := node.(type) {
	case *ast.UnaryNode:
		node, g.want = n.Node, false
		if n.Operator != "not" && n.Operator != "!" {
			return false
		}
	case *ast.BinaryNode:
		if n.Operator == "and" || n.Operator == "&&" {
			left := c.findGuards(n.Left, in)
			return c.findGuards(n.Right, in) && left
		}
		text, ok := n.Right.(*ast.StringNode)
		if !ok || n.Operator != "==" && n.Operator != "!=" {
			return false
		}
		node, g.text, g.want, kind = n.Left, text.Value, n.Operator == "==", Words
	}
	r, err := referenceIn(node, in)
	if err != nil || r.kind != kind {
		return false
	}
	g.reference = r
	c.guards = append(c.guards, g)
	return true
}

func (g *guard) holds(v Value) bool {
	if g.kind == Flag {
		return v.Number != 0 == g.want
	}
	return asCompared(v.Text) == g.text == g.want
}

// indexGuards numbers the guards that need no cast. Many scenes have the same ones.
func (b *Book) indexGuards() {
	type test struct {
		source             source
		name, member, text string
		want               bool
	}
	places := map[test]int32{}
	b.guards = nil
	for _, s := range b.Scenes {
		s.guards = nil
		for _, c := range []*condition{s.when, s.only} {
			for i := 0; c != nil && i < len(c.guards); i++ {
				g := c.guards[i]
				if g.role != noRole {
					continue
				}
				key := test{g.source, g.name, g.member, g.text, g.want}
				if _, known := places[key]; !known {
					places[key], b.guards = int32(len(b.guards)), append(b.guards, g)
				}
				s.guards = append(s.guards, places[key])
			}
		}
	}
}

// verdict is what came of one of a book's guards in a search.
type verdict uint8

const (
	untried verdict = iota
	held
	failed
)

// mayHold tries a scene's guards that need no cast, each only once in a search.
func (t *Teller) mayHold(s *Scene, verdicts []verdict) bool {
	for _, at := range s.guards {
		if verdicts[at] == untried {
			verdicts[at] = failed
			if g := &t.book.guards[at]; g.holds(t.value(&g.reference, nil)) {
				verdicts[at] = held
			}
		}
		if verdicts[at] == failed {
			return false
		}
	}
	return true
}
