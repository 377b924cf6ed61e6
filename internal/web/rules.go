package web

import (
	"context"
	"io"
	"net/http"
	"strings"
	"unicode"

	"github.com/a-h/templ"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
)

func (p *pages) rules(w http.ResponseWriter, r *http.Request) error {
	view, err := p.seat(r).View(r.Context())
	if err != nil {
		return err
	}
	return render(w, r, http.StatusOK, markdown(faceOf(view.Game).Rules(view.Play)))
}

func markdown(source string) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		converter := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))
		return converter.Convert([]byte(source), w, parser.WithContext(parser.NewContext(parser.WithIDs(ruleIDs{}))))
	})
}

// ruleIDs names headings as a prompt's Rule does, with a prefix that keeps them apart from the page's ids.
type ruleIDs struct{}

func (ruleIDs) Put([]byte) {}

func (ruleIDs) Generate(heading []byte, _ ast.NodeKind) []byte {
	return []byte("rule-" + strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return -1
	}, string(heading)))
}
