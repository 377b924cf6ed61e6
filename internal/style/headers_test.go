package style

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

// busyHeaders finds each if or switch whose init statement does anything but declare a value for the header to test.
func busyHeaders(file *ast.File) (found []token.Pos) {
	ast.Inspect(file, func(n ast.Node) bool {
		var init ast.Stmt
		switch n := n.(type) {
		case *ast.IfStmt:
			init = n.Init
		case *ast.SwitchStmt:
			init = n.Init
		case *ast.TypeSwitchStmt:
			init = n.Init
		}
		assign, ok := init.(*ast.AssignStmt)
		if init != nil && (!ok || assign.Tok != token.DEFINE) {
			found = append(found, init.Pos())
		}
		return true
	})
	return found
}

func TestOnlyADeclarationPassesInAHeader(t *testing.T) {
	for statement, want := range map[string]int{
		"if ok {}":                       0,
		"if err := f(); err != nil {}":   0,
		"switch n := f(); n {}":          0,
		"if err = f(); err != nil {}":    1,
		"if f(); ok {}":                  1,
		"if ok {} else if n++; n > 1 {}": 1,
		"switch n += 2; n {}":            1,
		"switch f(); v := v.(type) {}":   1,
	} {
		file, err := parser.ParseFile(token.NewFileSet(), "", "package p; func _() { "+statement+" }", 0)
		if err != nil {
			t.Fatal(err)
		}
		if got := len(busyHeaders(file)); got != want {
			t.Errorf("%s: found %d, want %d", statement, got, want)
		}
	}
}

func TestNoHeaderHasASideEffect(t *testing.T) {
	const root = "../.."
	files := token.NewFileSet()
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && path != root && (entry.Name() == "node_modules" || strings.HasPrefix(entry.Name(), ".")) {
			return filepath.SkipDir
		}
		if filepath.Ext(path) != ".go" {
			return nil
		}
		file, err := parser.ParseFile(files, path, nil, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil || ast.IsGenerated(file) {
			return err
		}
		for _, at := range busyHeaders(file) {
			t.Errorf("%s: put this statement on a line of its own", files.Position(at))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
