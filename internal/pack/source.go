package pack

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"vigil/internal/game"
)

// Source is a pack that has been parsed as YAML: one file, or a folder of them.
type Source struct {
	// Name is that of the file or folder, in lower case and without its extension.
	Name string
	// Path is where it is, for messages.
	Path string
	// Skipped says which files of its folder were not read.
	Skipped []error
	// Text is that of its last file, in UTF-8 and with plain line ends.
	Text string

	files []parsed
	shape shape
}

type parsed struct {
	path string
	body ast.Node
}

// IsFile reports whether a name is that of a pack's file.
func IsFile(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return (ext == ".yaml" || ext == ".yml") && !strings.HasPrefix(path.Base(name), ".")
}

// Skip says why a file that is not YAML was not read, unless it is hidden or is Markdown, which is for people.
func Skip(shown string) []error {
	if name := filepath.Base(shown); strings.HasPrefix(name, ".") || strings.EqualFold(path.Ext(name), ".md") {
		return nil
	}
	return []error{Fault{File: shown, Cause: "this was not read, since its name does not end in .yaml or .yml"}}
}

// Open parses the pack at name. shown is how messages should write that place.
func Open(files fs.FS, name, shown string) (*Source, error) {
	source := &Source{Name: game.Fold(path.Base(name)), Path: shown}
	info, err := fs.Stat(files, name)
	if err != nil {
		return nil, Fault{File: shown, Cause: cause(err)}
	}
	budget := int64(MaxBytes)
	if !info.IsDir() {
		source.Name = strings.TrimSuffix(source.Name, path.Ext(source.Name))
		return source, source.parse(files, name, shown, &budget)
	}
	entries, err := fs.ReadDir(files, name)
	faults := []error{err}
	for _, entry := range entries {
		if !IsFile(entry.Name()) {
			source.Skipped = append(source.Skipped, Skip(path.Join(shown, entry.Name()))...)
		} else if budget >= 0 {
			faults = append(faults, source.parse(files, path.Join(name, entry.Name()), path.Join(shown, entry.Name()), &budget))
		}
	}
	return source, errors.Join(faults...)
}

func cause(err error) string {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return err.Error()
}

func (s *Source) parse(files fs.FS, name, shown string, budget *int64) error {
	file, err := files.Open(name)
	if err != nil {
		return Fault{File: shown, Cause: cause(err)}
	}
	defer file.Close() //nolint:errcheck // It was only read.
	return s.read(file, shown, budget)
}

// Parse reads a pack that is one file, which has no name.
func Parse(file io.Reader) (*Source, error) {
	source := &Source{}
	return source, source.read(file, "", new(int64(MaxBytes)))
}

func (s *Source) read(file io.Reader, shown string, budget *int64) error {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), *budget+1))
	if err != nil {
		return Fault{File: shown, Cause: cause(err)}
	}
	*budget -= int64(len(data))
	if *budget < 0 {
		return Fault{File: shown, Cause: fmt.Sprintf("the pack is too large: the most is %d KiB", MaxBytes>>10)}
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	for i, line := range strings.Split(text, "\n") {
		if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
			return Fault{shown, i + 1, "the file is not in UTF-8: save it again with that encoding"}
		}
	}
	s.Text, text = text, plainSpaces(text)
	tokens := lexer.Tokenize(text)
	if err := s.shape.check(shown, tokens); err != nil {
		return err
	}
	if faults := cutProse(shown, tokens); len(faults) > 0 {
		return errors.Join(faults...)
	}
	tree, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if syntax, ok := errors.AsType[yaml.Error](err); ok {
		line := syntax.GetToken().Position.Line
		return Fault{shown, line, notYAML + cmp.Or(advice(text, line), game.Tidy(syntax.GetMessage()))}
	} else if err != nil {
		return Fault{File: shown, Cause: err.Error()}
	}
	for _, doc := range tree.Docs {
		if _, directive := doc.Body.(*ast.DirectiveNode); doc.Body != nil && !directive {
			s.files = append(s.files, parsed{shown, doc.Body})
		}
	}
	return nil
}

// game is the game that a file names, or "".
func (p parsed) game() string {
	if mapping, ok := p.body.(ast.MapNode); ok {
		for pairs := mapping.MapRange(); pairs.Next(); {
			if game.Fold(pairs.Key().GetToken().Value) == "game" {
				return pairs.Value().GetToken().Value
			}
		}
	}
	return ""
}

// Game is the game that the pack says it is for, or "".
func (s *Source) Game() string {
	for _, file := range s.files {
		if named := file.game(); named != "" {
			return named
		}
	}
	return ""
}

// Read fills in a pack's struct, and gives every fault. The lists of several files are joined.
func (s *Source) Read(into any) error {
	spelling := strings.NewReplacer("-", "", " ", "")
	first := s.Game()
	for _, file := range s.files {
		if named := file.game(); named != "" && !game.Same(spelling.Replace(named), spelling.Replace(first)) {
			return Fault{File: file.path, Cause: fmt.Sprintf("this is for %s, and the rest of the pack for %s. A folder is one pack: "+
				"if these are separate packs, check each by itself", game.Quote(named), game.Quote(first))}
		}
	}
	pack := reflect.ValueOf(into).Elem()
	r := &reader{ids: map[uint32]bool{}}
	for _, file := range s.files {
		r.file, r.anchors = file.path, map[string]ast.Node{}
		r.members(r.resolve(file.body), pack, keysOf(pack.Type()))
	}
	return errors.Join(r.faults...)
}

// Back puts the entries of another pack behind a pack's own, so that a small pack can carry a whole game. It leaves
// lists of nodes to whoever reads them.
func Back[P any](pack, behind *P) {
	own, other := reflect.ValueOf(pack).Elem(), reflect.ValueOf(behind).Elem()
	for _, k := range keysOf(own.Type()) {
		if k.kind.Kind() != reflect.Slice || k.kind.Elem() == nodeType {
			continue
		}
		list := own.FieldByIndex(k.index)
		first := list.Len()
		list.Set(reflect.AppendSlice(list, other.FieldByIndex(k.index)))
		for i := first; i < list.Len(); i++ {
			list.Index(i).Addr().Interface().(interface{ entry() *Entry }).entry().Spare = true
		}
	}
}

// Contents counts the entries in each of a pack's lists, such as "places: 3".
func Contents(pack any) []string {
	var counts []string
	value := reflect.ValueOf(pack).Elem()
	for _, k := range keysOf(value.Type()) {
		if list := value.FieldByIndex(k.index); list.Kind() == reflect.Slice && list.Len() > 0 {
			counts = append(counts, fmt.Sprint(k.name, ": ", list.Len()))
		}
	}
	return counts
}
