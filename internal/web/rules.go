package web

import (
	"bytes"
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
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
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
		converter := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID(), parser.WithASTTransformers(util.Prioritized(plainLinks{}, 0))))
		return converter.Convert([]byte(source), w, parser.WithContext(parser.NewContext(parser.WithIDs(ruleIDs{}))))
	})
}

// plainLinks leaves only the words of a link to another page of the manual, which the server does not have.
type plainLinks struct{}

func (plainLinks) Transform(doc *ast.Document, _ text.Reader, _ parser.Context) { unlink(doc) }

func unlink(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; {
		next := node.NextSibling()
		unlink(node)
		if link, ok := node.(*ast.Link); ok && !bytes.Contains(link.Destination, []byte("://")) {
			for link.HasChildren() {
				parent.InsertBefore(parent, link, link.FirstChild())
			}
			parent.RemoveChild(parent, link)
		}
		node = next
	}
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
