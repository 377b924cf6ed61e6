package lastbreath

import (
	"fmt"
	"reflect"
	"regexp"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
)

// misprint finds a doubled full stop, or the gap that an empty name leaves.
var misprint = regexp.MustCompile(`^$|[.!?]\.|^[ ’:]| $|  | [.,:;)]| ’s|\([ ;)]|\bsomeone\b|%!`)

func proofread(t *testing.T, entries []game.Entry) {
	t.Helper()
	for _, e := range entries {
		if e.By == "" && misprint.MatchString(e.Text) {
			t.Fatalf("the log has a misprint: %q", e.Text)
		}
	}
}

// rename gives a move's Name, if it has one, to a function that rewrites it.
func rename(move game.Move, rewrite func(string) string) {
	if name := reflect.ValueOf(move).Elem().FieldByName("Name"); name.IsValid() && name.String() != "" {
		name.SetString(rewrite(name.String()))
	}
	if bring, ok := move.(*Bring); ok {
		bring.Note = "Nobody saw it coming."
	}
}

func TestLogHasNoDoubledStopOrEmptyName(t *testing.T) {
	for style, rewrite := range map[string]func(string) string{
		"names left blank":         func(string) string { return "" },
		"names ending with a stop": func(name string) string { return name + " Jr." },
	} {
		t.Run(style, func(t *testing.T) {
			for seed := range uint64(gametest.Games(24)) {
				r := gametest.NewRandom(t, Game, 1+int(seed%4), seed)
				for range 400 {
					choice, playing := r.Pick()
					if !playing {
						break
					}
					offered, err := game.ReadMove(gametest.JSON(t, choice.Move), moves)
					if err != nil {
						t.Fatal(err)
					}
					rename(choice.Move, rewrite)
					if r.Try(choice.Seat, choice.Move) != nil {
						r.Do(choice.Seat, offered)
					}
				}
				proofread(t, r.Entries(gm))
			}
		})
	}
}

func TestProofreadingCatchesMisprints(t *testing.T) {
	for _, format := range []string{"%s dies.", "Lost to %s.", "It is %s’s turn.", "Ann plays Bo (%s; chess).", "Rex Jr.%s."} {
		if text := fmt.Sprintf(format, ""); !misprint.MatchString(text) {
			t.Errorf("%q passes", text)
		}
	}
}
