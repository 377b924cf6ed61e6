package table

import "vigil/internal/game"

var errNoText = game.Invalid("no_text", "There are no words in that.")

// Say is talk round the table, outside the story.
type Say struct{ game.Head }

func (m *Say) decide(_ *Table, by *Member, r *record) error {
	if m.Text == "" {
		return errNoText
	}
	r.add(&Said{Member: by.id, Text: game.Prose(m.Text)})
	return nil
}

// Said is table talk.
type Said struct {
	Member int        `json:"member"`
	Text   game.Prose `json:"text"`
}

func (e *Said) apply(t *Table) {
	t.clock.stir()
	t.write(game.Everyone, game.Entry{Style: game.StyleTalk, By: t.member(e.Member).name, Text: string(e.Text)})
}

// Note is seen by its writer alone.
type Note struct{ game.Head }

func (m *Note) decide(_ *Table, by *Member, r *record) error {
	if m.Text == "" {
		return errNoText
	}
	r.add(&Noted{Member: by.id, Text: game.Prose(m.Text)})
	return nil
}

// Noted is a private note.
type Noted struct {
	Member int        `json:"member"`
	Text   game.Prose `json:"text"`
}

func (e *Noted) apply(t *Table) {
	m := t.member(e.Member)
	t.write(game.Only(m.seat), game.Entry{Style: game.StyleNote, By: m.name, Text: string(e.Text), Secret: true})
}

// Narrate adds to the story without making a move.
type Narrate struct{ game.Head }

func (m *Narrate) decide(t *Table, by *Member, r *record) error {
	switch {
	case m.Text == "":
		return errNoText
	case t.clock.paused:
		return errPaused
	case by.away:
		return game.ErrAway
	}
	r.add(&game.Narrated{Seat: by.seat, Text: game.Prose(m.Text)})
	return nil
}

// Whisper is seen by the sender and one other.
type Whisper struct {
	game.Head
	Seat int `json:"seat"`
}

func (m *Whisper) decide(t *Table, by *Member, r *record) error {
	if m.Text == "" {
		return errNoText
	}
	_, err := t.other(by, m.Seat)
	r.add(&Whispered{Member: by.id, To: m.Seat, Text: game.Prose(m.Text)})
	return err
}

// Whispered is a word between two.
type Whispered struct {
	Member int        `json:"member"`
	To     int        `json:"to"`
	Text   game.Prose `json:"text"`
}

func (e *Whispered) apply(t *Table) {
	from, to := t.member(e.Member), t.member(e.To)
	t.write(game.Only(from.seat, to.seat), game.Entry{Style: game.StyleWhisper, By: from.name + " to " + to.name, Text: string(e.Text), Secret: true})
}
