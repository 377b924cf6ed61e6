package chronicle

import (
	_ "embed" // For the page's template.
	"encoding/base64"
	"fmt"
	"html"
	"html/template"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"

	"vigil/internal/picture"
)

//go:embed chronicle.html
var pageSource string

var pageTemplate = sync.OnceValue(func() *template.Template {
	prose := func(text string) template.HTML { return template.HTML(Prose(text)) }
	return template.Must(template.New("").Funcs(template.FuncMap{"prose": prose}).Parse(pageSource))
})

// HTML writes one file that needs nothing else, and prints well.
func (c Chronicle) HTML(w io.Writer) error { return pageTemplate().Execute(w, page{c, c.drawings()}) }

// drawings lists the file of each picture and face, once.
func (c Chronicle) drawings() []string {
	var files []string
	for _, p := range c.Cast {
		files = append(files, p.Face)
	}
	for _, scene := range c.Scenes {
		for _, p := range scene.Passages {
			files = append(files, p.Face)
			if p.Plate != nil {
				files = append(files, p.Plate.File())
			}
		}
	}
	slices.Sort(files)
	return slices.DeleteFunc(slices.Compact(files), func(file string) bool { return file == "" })
}

// page has a class for each drawing, so that the file holds it once however often it is shown.
type page struct {
	Chronicle
	files []string
}

// Class shows a drawing.
func (p page) Class(file string) string { return fmt.Sprint("d", slices.Index(p.files, file)) }

// Drawings defines the classes.
func (p page) Drawings() template.CSS {
	var rules strings.Builder
	for _, file := range p.files {
		svg, _ := picture.SVG(file) // The name is one that the package gave.
		fmt.Fprintf(&rules, ".%s{background-image:url(data:image/svg+xml;base64,%s)}\n", p.Class(file), base64.StdEncoding.EncodeToString(svg))
	}
	return template.CSS(rules.String())
}

// Points draws the line in a box of 300 by 60.
func (l Line) Points() string {
	var points strings.Builder
	top := l.Top()
	for i, value := range l.Values {
		fmt.Fprintf(&points, "%d,%d ", 300*i/max(1, len(l.Values)-1), 58-56*value/max(1, top))
	}
	return points.String()
}

var emphasis = regexp.MustCompile(`\B\*([^*\s](?:[^*\n]*[^*\s])?)\*\B`)

// Prose is the HTML of a passage, in which words between asterisks are in italics.
func Prose(text string) string {
	escaped := html.EscapeString(text)
	if !strings.Contains(text, "*") {
		return escaped
	}
	return emphasis.ReplaceAllString(escaped, "<em>$1</em>")
}
