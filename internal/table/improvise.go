package table

import (
	"strings"

	"vigil/internal/game"
	"vigil/internal/story"
)

var (
	errImproviser = game.Forbidden("gm_only", "Only the GM can make that up.")
	errImprovised = game.Invalid("bad_field", "Give a few words, and say whether they are a fact, a secret, a person or a thread.")
)

// Improvise makes something of the story from a few words of the GM's.
type Improvise struct {
	game.Head
	Kind game.Word `json:"kind" enum:"fact,secret,person,thread"`
	// Words are a person's name, and then after a comma what they are.
	Words game.Line `json:"words"`
}

func (m *Improvise) decide(t *Table, by *Member, r *record) error {
	if by.seat != game.GM {
		return errImproviser
	}
	made, err := m.move(t.bot().(story.Bot), t.look().Glance(game.GM))
	if err != nil {
		return err
	}
	made.Common().Text = m.Text
	if err := t.play(r, by, made); err != nil {
		return err
	}
	r.Hidden = r.Hidden || m.Kind == "secret"
	return nil
}

func (m *Improvise) move(bot story.Bot, view game.View) (game.Move, error) {
	switch memory := view.Common().Story; {
	case m.Words == "":
	case m.Kind == "fact", m.Kind == "secret":
		return bot.Book().OwnFact(memory, m.Words, m.Kind == "secret"), nil
	case m.Kind == "thread":
		return story.OwnThread(memory, m.Words), nil
	case m.Kind == "person":
		typed, about, _ := strings.Cut(string(m.Words), ",")
		var name game.Name
		if err := name.UnmarshalText([]byte(typed)); err != nil {
			return nil, err
		}
		return bot.Introduce(view, name, game.Line(game.Capital(strings.TrimSpace(about))))
	}
	return nil, errImprovised
}
