package pack

import (
	"errors"
	"fmt"
	"hash/fnv"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml/ast"

	"vigil/internal/game"
)

// Limits of a pack.
const (
	// MaxBytes is the most that its files can hold together, and the most text that aliases can expand to.
	MaxBytes  = 2 << 20
	maxValues = 200_000
	maxFaults = 50
	// maxText applies to a text with no limit of its own.
	maxText = 1500
)

// Fault is something wrong in a pack.
type Fault struct {
	File  string `json:"-"`
	Line  int    `json:"line,omitempty"`
	Cause string `json:"cause"`
}

// Faults lists those in an error from reading a pack.
func Faults(err error) (faults []Fault) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, one := range joined.Unwrap() {
			faults = append(faults, Faults(one)...)
		}
		return faults
	}
	if fault, ok := errors.AsType[Fault](err); ok {
		return []Fault{fault}
	}
	if err != nil {
		return []Fault{{Cause: err.Error()}}
	}
	return nil
}

func (f Fault) Error() string {
	if f.Line == 0 {
		return f.File + ": " + f.Cause
	}
	return f.File + ":" + strconv.Itoa(f.Line) + ": " + f.Cause
}

// key describes one key of a pack, from its field's tags.
type key struct {
	name       string
	index      []int
	kind       reflect.Type
	optional   bool
	about      string
	fill, enum []string
	min, max   int
}

func keysOf(t reflect.Type) []key {
	var keys []key
	for _, field := range reflect.VisibleFields(t) {
		name, option, _ := strings.Cut(field.Tag.Get("pack"), ",")
		if name == "" {
			continue
		}
		k := key{name: name, index: field.Index, kind: field.Type, optional: option == "optional", about: field.Tag.Get("about")}
		k.fill, k.enum = strings.Fields(field.Tag.Get("fill")), strings.Fields(field.Tag.Get("enum"))
		if field.Type == reflect.TypeFor[Tags]() {
			k.enum = game.Tags
		}
		k.min, _ = strconv.Atoi(field.Tag.Get("min")) // Left out, it is 0.
		k.max, _ = strconv.Atoi(field.Tag.Get("max"))
		keys = append(keys, k)
	}
	return keys
}

// reader fills a pack's struct from its files, and collects every fault on the way.
type reader struct {
	file    string
	anchors map[string]ast.Node
	faults  []error
	// values and bytes count what has been read, aliases included.
	values, bytes int
	stopped       bool
	// ids finds entries that stand twice.
	ids map[uint32]bool
}

func (r *reader) fault(node ast.Node, format string, args ...any) {
	if !r.stopped {
		r.faults = append(r.faults, Fault{r.file, node.GetToken().Position.Line, fmt.Sprintf(format, args...)})
		r.stopped = len(r.faults) >= maxFaults
	}
}

// resolve looks through anchors, aliases and tags.
func (r *reader) resolve(node ast.Node) ast.Node {
	for {
		r.values++
		if r.values > maxValues || r.bytes > MaxBytes {
			r.fault(node, "the pack is too large once its aliases are expanded: the most is %d values and %d KiB", maxValues, MaxBytes>>10)
			r.stopped = true
			return node
		}
		switch n := node.(type) {
		case *ast.AnchorNode:
			r.anchors[n.Name.GetToken().Value], node = n.Value, n.Value
		case *ast.TagNode:
			node = n.Value
		case *ast.AliasNode:
			node = r.anchors[n.Value.GetToken().Value]
			if node == nil {
				r.fault(n, "no anchor is called %s", game.Quote(n.Value.GetToken().Value))
				return ast.Null(n.GetToken())
			}
		default:
			return node
		}
	}
}

func (r *reader) value(node ast.Node, into reflect.Value, k key) {
	node = r.resolve(node)
	if r.stopped {
		return
	}
	if into.Type() == nodeType {
		into.Set(reflect.ValueOf(r.node(node, k.name, 0)))
		return
	}
	switch into.Kind() {
	case reflect.Struct:
		r.object(node, into, k.name)
	case reflect.Slice:
		r.list(node, into, k)
	default:
		r.scalar(node, into, k)
	}
}

// members reads a mapping's keys into a struct, and gives those that it found.
func (r *reader) members(node ast.Node, into reflect.Value, keys []key) (found []string) {
	mapping, ok := node.(ast.MapNode)
	if !ok {
		example := keys[max(0, slices.IndexFunc(keys, func(k key) bool { return !k.optional }))]
		r.fault(node, "expected keys and values here, such as “%s: …”", example.name)
		return nil
	}
	for pairs := mapping.MapRange(); pairs.Next() && !r.stopped; {
		name := game.Fold(pairs.Key().GetToken().Value)
		at := slices.IndexFunc(keys, func(k key) bool { return k.name == name })
		switch {
		case at < 0:
			var known []string
			for _, k := range keys {
				known = append(known, k.name)
			}
			r.fault(pairs.Key(), "unknown key %s: here it can be %s", game.Quote(pairs.Key().GetToken().Value), game.Either(known))
		case slices.Contains(found, name):
			r.fault(pairs.Key(), "the key %s is given twice", game.Quote(name))
		default:
			found = append(found, name)
			r.value(pairs.Value(), into.FieldByIndex(keys[at].index), keys[at])
		}
	}
	return found
}

// Checker is an entry with a rule of its own about how its keys go together.
type Checker interface {
	Check() error
}

func (r *reader) object(node ast.Node, into reflect.Value, section string) {
	keys, before := keysOf(into.Type()), len(r.faults)
	found := r.members(node, into, keys)
	if _, mapping := node.(ast.MapNode); !mapping {
		return
	}
	for _, k := range keys {
		if !k.optional && !slices.Contains(found, k.name) {
			r.fault(node, "this entry of %s has no %s", section, game.Quote(k.name))
		}
	}
	if len(r.faults) > before {
		return
	}
	if checker, ok := into.Addr().Interface().(Checker); ok {
		if err := checker.Check(); err != nil {
			r.fault(node, "%v", err)
		}
	}
	if dealt, ok := into.Addr().Interface().(interface{ entry() *Entry }); ok {
		// An entry is known by its first key after its tags: its name, or else its text.
		sum := fnv.New32a()
		fmt.Fprint(sum, section, "/", strings.ToLower(fmt.Sprint(into.FieldByIndex(keys[1].index))))
		dealt.entry().ID = sum.Sum32()
		if r.ids[sum.Sum32()] {
			r.fault(node, "another entry of %s has the same %s", section, keys[1].name)
		}
		r.ids[sum.Sum32()] = true
	}
}

func (r *reader) list(node ast.Node, into reflect.Value, k key) {
	var items []ast.Node
	switch n := node.(type) {
	case *ast.SequenceNode:
		items = n.Values
		if into.Type().Elem() == reflect.TypeFor[Text]() || into.Type().Elem() == nodeType {
			r.splitList(n)
		}
	case *ast.NullNode:
	default:
		items = []ast.Node{node} // One item needs no brackets.
	}
	if len(items) < k.min || len(items) == 0 && !k.optional {
		r.fault(node, "%s needs at least %s", game.Quote(k.name), game.Count(max(1, k.min), "item", "items"))
	}
	if into.Type().Elem().Kind() == reflect.Struct && k.max > 0 && len(items) > k.max {
		r.fault(node, "%s can have at most %d items", game.Quote(k.name), k.max)
	}
	k.optional = false
	for _, item := range items {
		if r.stopped {
			return
		}
		into.Set(reflect.Append(into, reflect.Zero(into.Type().Elem())))
		r.value(item, into.Index(into.Len()-1), k)
	}
}

// text gives a scalar's text, tidied.
func (r *reader) text(node ast.Node, key string) (text string, ok bool) {
	var raw string
	switch n := node.(type) {
	case *ast.LiteralNode:
		raw = n.Value.Value
	case *ast.NullNode:
	case ast.ScalarNode:
		raw = n.GetToken().Value
	default:
		r.fault(node, "%s must be plain text; put it in quotes if it starts with a placeholder or holds a colon", game.Quote(key))
		return "", false
	}
	r.bytes += len(raw)
	return game.Tidy(raw), true
}

func (r *reader) scalar(node ast.Node, into reflect.Value, k key) {
	text, ok := r.text(node, k.name)
	if !ok {
		return
	}
	if text == "" {
		if !k.optional {
			r.fault(node, "%s has no text", game.Quote(k.name))
		}
		return
	}
	if err := set(into, text, k); err != nil {
		r.fault(node, "%s %v", game.Quote(k.name), err)
	}
}

func set(into reflect.Value, text string, k key) error {
	folded := game.Fold(text)
	switch {
	case into.Kind() == reflect.Bool:
		yes := slices.Contains([]string{"true", "yes"}, folded)
		into.SetBool(yes)
		if !yes && !slices.Contains([]string{"false", "no"}, folded) {
			return errors.New("must be true or false")
		}
	case into.Kind() == reflect.Int:
		n, err := strconv.Atoi(text)
		into.SetInt(int64(n))
		if err != nil || n < k.min || n > k.max {
			return fmt.Errorf("must be a whole number from %d to %d", k.min, k.max)
		}
	case len(k.enum) > 0:
		into.SetString(folded)
		if !slices.Contains(k.enum, folded) {
			if k.kind.Kind() == reflect.Slice && strings.Contains(text, ",") {
				return fmt.Errorf("is a list, so put it in brackets: %s", game.Quote("["+text+"]"))
			}
			return fmt.Errorf("can be %s, not %s", game.Either(k.enum), game.Quote(text))
		}
	default:
		if n := utf8.RuneCountInString(text); n > k.limit() {
			return fmt.Errorf("has %d characters, and %d is the most", n, k.limit())
		}
		tidied, err := placeholders(Text(text), k.fill)
		into.SetString(tidied)
		return err
	}
	return nil
}

func (k key) limit() int {
	if k.max > 0 {
		return k.max
	}
	return maxText
}

// placeholders checks a text's placeholders, and puts them in lower case.
func placeholders(text Text, allowed []string) (tidied string, err error) {
	if strings.Count(string(text), "{") != strings.Count(string(text), "}") {
		return "", errors.New("has a brace that is not closed or not opened")
	}
	text.each(func(words string) { tidied += words }, func(name string) {
		tidied += "{" + game.Fold(name) + "}"
		if slices.Contains(allowed, game.Fold(name)) {
			return
		}
		err = fmt.Errorf("has the unknown placeholder {%s}: it takes none", game.Tidy(name))
		if len(allowed) > 0 {
			err = fmt.Errorf("has the unknown placeholder {%s}: it can use {%s}", game.Tidy(name), strings.Join(allowed, "}, {"))
		}
	})
	return tidied, err
}
