package ui

import (
	"context"
	"io"
	"strconv"

	"vigil/internal/game"
)

// Entries is a run of the story. Seats number an entry differently, but share its words. What goes round the
// words has no text of a user's, and is written by hand because every seat has it at every move.
type Entries []game.Entry

// Render writes the items of a list.
func (entries Entries) Render(ctx context.Context, w io.Writer) error {
	c := canvasOf(ctx)
	for _, e := range entries {
		tag := append(append(c.scratch[:0], `<li class="entry `...), e.Style...)
		tag = append(append(tag, When(e.Secret, " private secret")...), When(e.Struck, " struck")...)
		tag = strconv.AppendInt(append(tag, `" data-n="`...), int64(e.N), 10)
		c.scratch, e.N = append(append(append(tag, '"'), When(e.Automated, " data-automated")...), '>'), 0
		if _, err := w.Write(c.scratch); err != nil {
			return err
		}
		if err := keptWords(e).Render(ctx, w); err != nil {
			return err
		}
		if _, err := io.WriteString(w, "</li>"); err != nil {
			return err
		}
	}
	return nil
}
