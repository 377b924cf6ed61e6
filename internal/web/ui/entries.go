package ui

import (
	"context"
	"io"
	"strconv"

	"vigil/internal/game"
)

// entryProps has no number, since each seat numbers an entry differently.
type entryProps struct {
	Style             game.Style
	By, Text, Because string
	Roll              Roll
	Secret, Struck    bool
}

// Entries is a run of the story.
type Entries []game.Entry

// Render writes the items of a list. The tag round each holds no text of a user's, so it needs no escaping.
func (entries Entries) Render(ctx context.Context, w io.Writer) error {
	for _, e := range entries {
		tag := `<li class="entry ` + string(e.Style) + When(e.Secret, " private secret") + When(e.Struck, " struck") + When(e.Deed, " deed") +
			`" data-n="` + strconv.Itoa(e.N) + `"` + When(e.Automated, " data-automated") + ">"
		if _, err := io.WriteString(w, tag); err != nil {
			return err
		}
		if err := entryPart(entryProps{e.Style, e.By, e.Text, e.Because, RollOf(e.Roll), e.Secret, e.Struck}).Render(ctx, w); err != nil {
			return err
		}
		if _, err := io.WriteString(w, "</li>"); err != nil {
			return err
		}
	}
	return nil
}
