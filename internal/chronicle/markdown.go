package chronicle

import (
	"fmt"
	"io"
	"regexp"
	"strings"
)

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
	for _, scene := range c.Scenes {
		fmt.Fprintf(&b, "\n## %s\n", plain(scene.Title))
		for _, p := range scene.Passages {
			if p.Text != "" {
				b.WriteString("\n" + p.markdown() + "\n")
			}
		}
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
	_, err := io.WriteString(w, b.String())
	return err
}

var escapedEmphasis = regexp.MustCompile(`\B\\\*([^*\s](?:[^*\n]*[^*\s\\])?)\\\*\B`)

func (p Passage) markdown() string {
	text := plain(p.Text)
	if p.Narrated() {
		text = escapedEmphasis.ReplaceAllString(text, "*$1*")
	}
	if by := p.Byline(); by != "" {
		text = "**" + plain(by) + ":** " + text
	}
	if p.Roll != nil {
		text += " " + plain(fmt.Sprint(p.Roll.Dice))
	}
	return text
}
