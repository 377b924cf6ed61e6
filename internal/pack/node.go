package pack

import (
	"fmt"
	"reflect"

	"github.com/goccy/go-yaml/ast"

	"vigil/internal/game"
)

// Node is a part of a pack that is read as it stands, for another package to make sense of. It is a text, a list or a
// mapping. Its texts are tidy, and its keys are in lower case.
type Node struct {
	File string
	Line int

	Text  string
	Items []Node
	Pairs []Pair
	// IsList and IsMap tell an empty list or mapping from an empty text.
	IsList, IsMap bool
}

// Pair is a key and its value.
type Pair struct {
	Key   string
	Value Node
}

// Get gives the value of a key, and whether it is there.
func (n Node) Get(key string) (Node, bool) {
	for _, pair := range n.Pairs {
		if pair.Key == key {
			return pair.Value, true
		}
	}
	return Node{File: n.File, Line: n.Line}, false
}

// List gives a list's items. One item needs no brackets.
func (n Node) List() []Node {
	if n.IsList || !n.IsMap && n.Text == "" {
		return n.Items
	}
	return []Node{n}
}

// Fault is a fault at the node's line.
func (n Node) Fault(format string, args ...any) Fault {
	return Fault{n.File, n.Line, fmt.Sprintf(format, args...)}
}

var nodeType = reflect.TypeFor[Node]()

// maxNodeDepth is deeper than any scene needs. Aliases could otherwise nest without end.
const maxNodeDepth = 16

func (r *reader) node(from ast.Node, key string, depth int) Node {
	from = r.resolve(from)
	n := Node{File: r.file, Line: from.GetToken().Position.Line}
	if depth > maxNodeDepth {
		r.fault(from, "this nests more than %d deep", maxNodeDepth)
		r.stopped = true
	}
	if r.stopped {
		return n
	}
	switch from := from.(type) {
	case *ast.SequenceNode:
		n.IsList = true
		r.splitList(from)
		for _, item := range from.Values {
			n.Items = append(n.Items, r.node(item, key, depth+1))
		}
	case ast.MapNode:
		n.IsMap = true
		seen := map[string]bool{}
		for pairs := from.MapRange(); pairs.Next() && !r.stopped; {
			r.bytes += len(pairs.Key().GetToken().Value)
			name := game.Fold(pairs.Key().GetToken().Value)
			if seen[name] {
				r.fault(pairs.Key(), "the key %s is given twice", game.Quote(name))
			}
			seen[name] = true
			n.Pairs = append(n.Pairs, Pair{name, r.node(pairs.Value(), name, depth+1)})
		}
	default:
		n.Text, _ = r.text(from, key)
	}
	return n
}
