package pack

import (
	"fmt"

	"github.com/goccy/go-yaml/token"
)

// The limits of a file's shape, which are far beyond any pack's needs. Past them the YAML parser takes time or memory
// that grows with the square of the file's length.
const (
	maxDepth = 32
	maxKeys  = 200
	// maxPath is the length of all the keys that lead to a value.
	maxPath      = 300
	maxEmpty     = 5000
	maxDocuments = 1000
	maxTokens    = 3 * maxValues
)

// level is a list or a mapping that is open.
type level struct {
	// column is that of its keys or dashes, or 0 if it is in brackets.
	column int
	// path is the length of its latest key, and of those that lead to it.
	keys, path int
	braces     bool
}

// shape follows a pack's files token by token.
type shape struct {
	open                            []level
	marks, empty, documents, tokens int
}

// check finds the token, if any, at which a file passes a limit.
func (s *shape) check(file string, tokens token.Tokens) error {
	s.open = []level{{column: -1}}
	for _, t := range tokens {
		s.follow(t)
		if cause := s.excess(); cause != "" {
			return Fault{file, t.Position.Line, cause}
		}
	}
	return nil
}

func (s *shape) top() *level { return &s.open[len(s.open)-1] }

func (s *shape) follow(t *token.Token) {
	s.tokens++
	if t.Type == token.MappingValueType && isEmpty(t) || t.Type == token.SequenceEntryType && isEmpty(t) {
		s.empty++
	}
	if (t.Type == token.MappingStartType || t.Type == token.CollectEntryType && s.top().braces) && keyAlone(t) {
		s.empty++
	}
	switch t.Type {
	case token.SequenceStartType, token.MappingStartType:
		s.open = append(s.open, level{path: s.top().path, braces: t.Type == token.MappingStartType})
	case token.SequenceEndType, token.MappingEndType:
		if s.top().column == 0 {
			s.open = s.open[:len(s.open)-1]
		}
	case token.SequenceEntryType, token.MappingKeyType:
		s.enter(t.Position.Column)
		if t.Type == token.MappingKeyType && t.Next != nil {
			s.key(t.Next)
		}
	case token.MappingValueType:
		if t.Prev != nil {
			s.enter(t.Prev.Position.Column)
			s.key(t.Prev)
		}
	case token.DocumentHeaderType, token.DocumentEndType, token.DirectiveType:
		s.open, s.documents = s.open[:1], s.documents+1
	case token.AnchorType, token.TagType:
		s.marks++
	default:
	}
	if t.Type != token.AnchorType && t.Type != token.TagType && (t.Prev == nil || t.Prev.Type != token.AnchorType) {
		s.marks = 0
	}
}

// enter closes the levels that are indented past a column, and opens one there. In brackets, columns mean nothing.
func (s *shape) enter(column int) {
	for s.top().column > max(1, column) {
		s.open = s.open[:len(s.open)-1]
	}
	if s.top().column != 0 && s.top().column < column {
		s.open = append(s.open, level{column: max(1, column), path: s.top().path})
	}
}

func (s *shape) key(t *token.Token) {
	s.top().keys++
	s.top().path = s.open[max(0, len(s.open)-2)].path + len(t.Value)
	if next := t.Next; next != nil && next.Next != nil && next.Next.Type == token.StringType && next.Next.NextType() != token.MappingValueType {
		s.top().path -= len(t.Value) // It leads to one text, and is most likely prose with a colon, which has a plainer fault.
	}
}

func (s *shape) excess() string {
	switch {
	case len(s.open)+s.marks > maxDepth:
		return fmt.Sprintf("the file nests more than %d deep", maxDepth)
	case s.top().keys > maxKeys:
		return fmt.Sprintf("more than %d keys stand together here: each entry of a list starts with a dash", maxKeys)
	case s.top().path > maxPath:
		return "this key is too long: " + holdsColon
	case s.empty > maxEmpty:
		return fmt.Sprintf("more than %d keys and items have no value: leave them out", maxEmpty)
	case s.documents > maxDocuments:
		return fmt.Sprintf("the pack has more than %d parts between “---”", maxDocuments)
	case s.tokens > maxTokens:
		return fmt.Sprintf("the pack is too large: the most is %d values", maxValues)
	}
	return ""
}

// owner is the key before a colon, and any other mark itself.
func owner(mark *token.Token) *token.Token {
	if mark.Type == token.MappingValueType && mark.Prev != nil {
		return mark.Prev
	}
	return mark
}

// isEmpty reports whether a key's colon, or a dash, has no value after it.
func isEmpty(mark *token.Token) bool {
	start, next := owner(mark), mark.Next
	for next != nil && next.Type == token.CommentType {
		next = next.Next
	}
	switch {
	case next == nil || next.Type == token.CollectEntryType || opens(next) < 0:
		return true
	case next.Position.Line == mark.Position.Line:
		return false
	case next.Type == token.SequenceEntryType && start != mark: // A list need not be indented under its key.
		return next.Position.Column < start.Position.Column
	}
	return next.Position.Column <= start.Position.Column
}
