package cli

import (
	"slices"
	"strconv"
	"testing"

	"vigil/internal/hall"
	"vigil/internal/terminal"
)

func TestAServerIsToldOnlyOfTheLatestSeatsThatWereItsOwn(t *testing.T) {
	held, err := readSeats(t.TempDir())
	sit := func(key, token string, earlier []string) {
		if err != nil || held.save(key, heldSeat{terminal.Seat{Token: token}, earlier}) != nil {
			t.Fatal("the seat was not saved", err)
		}
	}
	var tokens []string
	for n := range 20 {
		tokens = append(tokens, strconv.Itoa(n))
		sit("last-breath", tokens[n], held.earlier("last-breath", "", false))
	}
	sit("http://a/join/1", "a1", nil)
	sit("http://a.b/join/1", "b1", nil)
	if got := held.earlier("last-breath", "http://a", false); !slices.Equal(got, tokens[20-hall.MaxEarlier:]) {
		t.Errorf("alone, it names %v", got)
	}
	if got := held.earlier("http://a/join/2", "http://a", true); !slices.Equal(got, []string{"a1"}) {
		t.Errorf("when invited, it names %v", got)
	}
}
