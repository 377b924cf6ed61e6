package terminal

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"vigil/internal/game"
)

// Screen plays on one screen: the table, the story and the moves. Bubble Tea drops the colours if NO_COLOR is set.
func Screen(ctx context.Context, seat Seat) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	m := &screen{session: &session{ctx: ctx, seat: seat}, news: seat.watch(ctx), input: textinput.New(), width: 80, height: 24}
	if err := m.refresh(nil); err != nil {
		return err
	}
	m.input.Focus()
	if _, err := tea.NewProgram(m, tea.WithContext(ctx)).Run(); !errors.Is(err, tea.ErrProgramKilled) {
		return err
	}
	return nil
}

type screen struct {
	*session
	news          <-chan []game.Entry
	input         textinput.Model
	width, height int
	// cursor is the choice that Enter takes, and back how many lines the story is scrolled.
	cursor, back int
}

func (m *screen) await() tea.Msg { return <-m.news }

func (m *screen) Init() tea.Cmd { return m.await }

func (m *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = max(20, msg.Width), max(10, msg.Height)
		m.input.SetWidth(m.width - 3)
	case []game.Entry:
		if err := m.refresh(msg); err != nil {
			m.notice = Safe(err.Error())
		}
		m.cursor = max(0, min(m.cursor, len(m.choices())-1))
		return m, m.await
	case tea.KeyPressMsg:
		m.press(msg.String())
		if m.done {
			return m, tea.Quit
		}
	}
	var cmd tea.Cmd
	m.input, cmd = m.input.Update(msg)
	return m, cmd
}

func (m *screen) press(key string) {
	switch key {
	case "ctrl+c":
		m.done = true
	case "esc":
		m.form, m.looking, m.cursor = nil, false, 0
	case "up":
		m.cursor = max(0, m.cursor-1)
	case "down":
		m.cursor = max(0, min(len(m.choices())-1, m.cursor+1))
	case "pgup":
		m.back += m.height / 4
	case "pgdown":
		m.back = max(0, m.back-m.height/4)
	case "enter":
		line := m.input.Value()
		if line == "" && m.looking {
			m.looking = false
			return
		}
		if line == "" && m.form == nil && len(m.offers()) > 0 {
			line = strconv.Itoa(m.cursor + 1)
		}
		m.input.Reset()
		m.cursor, m.back = 0, 0
		m.hear(line)
	}
}

var (
	plain  = lipgloss.NewStyle()
	faint  = plain.Faint(true)
	accent = plain.Bold(true).Foreground(lipgloss.Yellow)
	alarm  = plain.Foreground(lipgloss.BrightRed)
	styles = map[game.Style]lipgloss.Style{
		game.StyleHeading: accent, game.StyleGM: plain.Italic(true), game.StyleEvent: faint, game.StyleTable: faint,
		game.StyleLoss: alarm, game.StyleShock: alarm.Bold(true),
	}
)

func (m *screen) wrap(style lipgloss.Style, text string) []string {
	return strings.Split(style.Width(m.width).Render(text), "\n")
}

func (m *screen) View() tea.View {
	view := tea.NewView(strings.Join(m.lines(), "\n"))
	view.AltScreen = true
	return view
}

func (m *screen) lines() []string {
	if m.looking {
		whole := m.clip(m.table(false), m.height-1, "…")
		return append(whole, faint.Render("Enter goes back"))
	}
	rule := faint.Render(strings.Repeat("─", m.width))
	bottom := append([]string{rule}, m.moves()...)
	top := append(m.clip(m.table(true), min(m.height/3, m.height-len(bottom)-2), "… type table for the rest"), rule)
	return slices.Concat(top, m.story(max(1, m.height-len(top)-len(bottom))), bottom)
}

func (m *screen) table(brief bool) []string {
	lines := []string{accent.MaxWidth(m.width).Render(Safe(m.view.Title))}
	for _, line := range m.view.table(brief) {
		lines = append(lines, m.wrap(plain, line)...)
	}
	return lines
}

// clip keeps lines within a number, and says so in the last if any are lost.
func (m *screen) clip(lines []string, most int, sign string) []string {
	most = max(1, most)
	if len(lines) <= most {
		return lines
	}
	return append(lines[:most-1], faint.MaxWidth(m.width).Render(sign))
}

// choices are the lines that ↑ and ↓ go through. A field's picks are short, so they share lines.
func (m *screen) choices() (lines []string) {
	_, choices := m.question()
	if m.form == nil {
		return choices
	}
	for _, pick := range choices {
		if last := len(lines) - 1; last >= 0 && ansi.StringWidth(lines[last]+"   "+pick) <= m.width {
			lines[last] += "   " + pick
		} else {
			lines = append(lines, pick)
		}
	}
	return lines
}

func (m *screen) moves() []string {
	title, _ := m.question()
	lines, choices := m.clip(m.wrap(accent, title), m.height/4-1, "…"), m.choices()
	shown := max(2, m.height/4)
	from := max(0, m.cursor-shown+1)
	if m.form != nil {
		from = min(m.cursor, max(0, len(choices)-shown))
	}
	for i := from; i < min(len(choices), from+shown); i++ {
		if i == m.cursor && m.form == nil {
			lines = append(lines, m.wrap(plain.Reverse(true), choices[i])...)
		} else {
			lines = append(lines, ansi.Truncate(choices[i], m.width, "…"))
		}
	}
	if m.notice != "" {
		return append(append(lines, m.wrap(alarm, m.notice)...), m.input.View())
	}
	return append(lines, faint.MaxWidth(m.width).Render(m.keys(len(choices)-from-shown)), m.input.View())
}

// keys says what can be pressed or typed now.
func (m *screen) keys(below int) string {
	var keys []string
	if below > 0 {
		keys = append(keys, "↓ "+strconv.Itoa(below)+" below")
	}
	switch more := m.unlisted(); {
	case m.form != nil:
		return strings.Join(append(keys, "Type an answer, then Enter", "Esc cancels"), " · ")
	case more != "" && len(m.offers()) > 0:
		keys = append(keys, "↑↓ Enter", "type "+more)
	case more != "":
		keys = append(keys, "type "+more)
	case len(m.offers()) > 0:
		keys = append(keys, "↑↓ Enter")
	}
	return strings.Join(append(keys, "PgUp story", "? help", "quit"), " · ")
}

// story is the last lines of the log, as many as there is room for.
func (m *screen) story(room int) []string {
	var lines []string
	told := m.told(m.log)
	for i := len(told) - 1; i >= 0 && len(lines) < room+m.back; i-- {
		lines = append(m.wrap(styles[told[i].Style], entryLine(told[i])), lines...)
	}
	m.back = min(m.back, max(0, len(lines)-room))
	lines = lines[:len(lines)-m.back]
	return append(make([]string, max(0, room-len(lines))), lines[max(0, len(lines)-room):]...)
}
