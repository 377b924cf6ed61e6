package ui

import (
	"context"
	"html"
	"io"
	"strconv"

	"github.com/a-h/templ"

	"vigil/internal/chronicle"
	"vigil/internal/game"
)

// entryProps has no number, since each seat numbers an entry differently.
type entryProps struct {
	Style                   game.Style
	By, Text, Because, Chip string
	Tone                    game.Tone
	Roll                    Roll
	Secret, Struck, Deed    bool
	// speaker is the name that goes with face.
	speaker string
	face    Portrait
}

var entryPart = FleetingPart(entryWords)

// Entries is a run of the story, as the items of a list.
func Entries(t Table, entries []game.Entry) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		for _, e := range entries {
			props := entryProps{
				Style: e.Style, By: e.By, Text: e.Text, Because: e.Because, Chip: e.Chip, Tone: e.Tone, Roll: RollOf(e.Roll),
				Secret: e.Secret, Struck: e.Struck, Deed: e.Deed,
			}
			if person, known := t.Person(e.Speaker); known {
				person.Dead = false // The reader may not have come to their death yet.
				props.speaker, props.face = person.Name, t.Portrait(person)
			}
			if err := writeEntryTag(ctx, w, t, e, props.speaker != ""); err != nil {
				return err
			}
			if err := entryPart(props).Render(ctx, w); err != nil {
				return err
			}
			if _, err := io.WriteString(w, "</li>"); err != nil {
				return err
			}
		}
		return nil
	})
}

// writeEntryTag writes no text of a user's.
func writeEntryTag(ctx context.Context, w io.Writer, t Table, e game.Entry, spoken bool) error {
	_, err := io.WriteString(w, `<li class="entry `+string(e.Style)+When(e.Secret, " private secret")+When(e.Struck, " struck")+
		When(e.Deed, " deed")+When(spoken, " speech")+`" data-n="`+strconv.Itoa(e.N)+`"`+When(e.Automated, " data-automated"))
	if err == nil && e.Picture != "" && !e.Struck {
		err = platePart(t.setting(e.Picture)).Render(ctx, w)
	}
	if err == nil {
		_, err = io.WriteString(w, ">")
	}
	return err
}

// platePart is the attributes of an entry's picture. That has no figures, whose number could give away what is unread.
var platePart = Part(func(s Setting) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		scene := s.Scene()
		_, err := io.WriteString(w, ` data-picture="`+html.EscapeString(URL(ctx, scene.Path()))+`" data-alt="`+html.EscapeString(scene.Alt())+`"`)
		return err
	})
})

// Prose is a line of the story, in which words between asterisks are in italics.
func Prose(line string) templ.Component { return templ.Raw(chronicle.Prose(line)) }
