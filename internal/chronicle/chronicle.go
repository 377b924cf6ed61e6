// Package chronicle tells a game as a story to keep: one HTML file, or Markdown.
package chronicle

import (
	_ "embed" // For the page's template.
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"

	"vigil/internal/game"
)

// Chronicle is a game by scene.
type Chronicle struct {
	Game, Credit, Title string
	Cast                []game.Portrait
	Scenes              []Scene
	Lines               []Line
}

// Scene is a heading and what happened under it.
type Scene struct {
	Title   string
	Entries []game.Entry
}

// Line is one of the group's fortunes, from scene to scene.
type Line struct {
	Name   string
	Values []int
}

// New puts a chronicle together from what one seat has seen. It leaves out talk, notes, what was struck
// or taken back, and the dice.
func New(g *game.Game, view game.View, entries []game.Entry, fortunes [][]game.Fortune) Chronicle {
	c := Chronicle{Game: g.Title, Credit: g.Author, Title: view.Common().Title, Cast: view.Cast()}
	for _, e := range entries {
		switch {
		case e.Struck || e.Roll != nil || e.Style == game.StyleTable || e.Style == game.StyleTalk || e.Style == game.StyleNote || e.Style == game.StyleWhisper:
		case e.Style == game.StyleHeading:
			c.Scenes = append(c.Scenes, Scene{Title: e.Text})
		case len(c.Scenes) > 0:
			scene := &c.Scenes[len(c.Scenes)-1]
			scene.Entries = append(scene.Entries, e)
		}
	}
	for _, moment := range fortunes {
		for i, fortune := range moment {
			if i == len(c.Lines) {
				c.Lines = append(c.Lines, Line{Name: fortune.Name})
			}
			c.Lines[i].Values = append(c.Lines[i].Values, fortune.Value)
		}
	}
	return c
}

// Top is the line's highest value.
func (l Line) Top() int {
	return slices.Max(l.Values)
}

// Last is where the line ends.
func (l Line) Last() int { return l.Values[len(l.Values)-1] }

// Points draws the line in a box of 300 by 60.
func (l Line) Points() string {
	var points strings.Builder
	top := l.Top()
	for i, value := range l.Values {
		fmt.Fprintf(&points, "%d,%d ", 300*i/max(1, len(l.Values)-1), 58-56*value/max(1, top))
	}
	return points.String()
}

//go:embed chronicle.html
var page string

var pageTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(page)) })

// HTML writes one file that needs nothing else, and prints well.
func (c Chronicle) HTML(w io.Writer) error { return pageTemplate().Execute(w, c) }

// plain keeps people's words from being read as Markdown.
func plain(text string) string {
	var b strings.Builder
	for i, r := range text {
		opens := i == 0 || text[i-1] == '\n'
		if strings.ContainsRune("\\`*_[]<>&#|~!", r) || opens && strings.ContainsRune("-+=", r) || strings.ContainsRune(".)", r) && i > 0 && text[i-1] >= '0' && text[i-1] <= '9' {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return strings.ReplaceAll(b.String(), "\n", "\n\n")
}

// Markdown writes the same story as text.
func (c Chronicle) Markdown(w io.Writer) error {
	var b strings.Builder
	fmt.Fprintf(&b, "# %s\n\nA game of %s, by %s, played with Vigil, which is unofficial.\n\n## Cast\n\n", plain(c.Title), c.Game, c.Credit)
	for _, p := range c.Cast {
		fmt.Fprintf(&b, "- **%s**, %s\n", plain(p.Name), plain(strings.TrimSpace(p.About+" "+p.Epitaph)))
	}
	b.WriteString("\n## How they fared\n\n")
	for _, line := range c.Lines {
		fmt.Fprintf(&b, "- %s: ", line.Name)
		top := line.Top()
		for _, value := range line.Values {
			b.WriteRune([]rune("▁▂▃▄▅▆▇█")[7*max(0, value)/max(1, top)])
		}
		fmt.Fprintf(&b, " (%d at most, %d in the end)\n", top, line.Last())
	}
	for _, scene := range c.Scenes {
		fmt.Fprintf(&b, "\n## %s\n", plain(scene.Title))
		for _, e := range scene.Entries {
			b.WriteString("\n")
			if e.By != "" {
				fmt.Fprintf(&b, "**%s:** ", plain(e.By))
			}
			b.WriteString(plain(e.Text) + "\n")
		}
	}
	_, err := io.WriteString(w, b.String())
	return err
}
