package browser

import (
	"errors"
	"fmt"
	"strings"

	"vigil/internal/game"
)

var errNotShown = errors.New("the page has no control for it")

// open names the members of the move that its fields can change.
func (o offer) open() []string {
	open := []string{}
	for _, field := range o.Fields {
		member, _, _ := strings.Cut(field.Key, ".")
		open = append(open, member)
	}
	return open
}

// choose makes a move, which is an offer with some fields changed, by the offer's form or by a button of its own.
// It fails unless the server accepts the move with every field as it was chosen.
func (u *user) choose(o offer, wanted object) error {
	// The form is found anew for each press, since an update may have replaced it.
	form := filled(`controls.sending("form", $, $)[0]`, []any{o.Move, o.open()})
	control := filled(`controls.sending("button", $, [])`, []any{wanted})
	if must(ask[bool](u, "!!"+form))(u.t) {
		control = "controls.submitOf(" + form + ")"
		for _, field := range differing(o.Fields, o.Move, wanted) {
			if err := u.set(form, field, valueAt(wanted, field.Key)); err != nil {
				return fmt.Errorf("%s: %w", field.Key, err)
			}
		}
	} else if must(ask[int](u, control+".length"))(u.t) == 0 {
		return errNotShown
	}
	got, err := u.send(control)
	if err != nil {
		return err
	}
	if got["type"] != wanted["type"] || len(differing(o.Fields, wanted, got)) > 0 {
		return fmt.Errorf("chose %s, but the server got %s", quoted(wanted), quoted(got))
	}
	return nil
}

// set presses and types until a field's controls show a value.
func (u *user) set(form string, field game.Field, value any) error {
	most := mostPresses + 2*field.Total // Each penny of a spread may be taken back and laid again.
	for range most {
		g, err := await[gesture](u, "controls.aimToward("+form+", "+quoted(field)+", "+quoted(value)+")")
		if err != nil || g.Done {
			return err
		}
		if err := u.make(g); err != nil {
			return err
		}
	}
	return fmt.Errorf("%d presses did not make it %s", most, quoted(value))
}
