package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"vigil/internal/hall"
	"vigil/internal/terminal"
)

// heldSeats are to the terminal what its cookie is to a browser: the latest seat for each game and invitation.
type heldSeats struct {
	path  string
	seats map[string]heldSeat
}

type heldSeat struct {
	terminal.Seat
	// Earlier has the tokens of the seats that came before it in the same game of this folder's, the oldest first.
	Earlier []string `json:"earlier,omitempty"`
}

// earlier gives the tokens of the latest seats in a game of this folder's, or on the server of an invitation. No server
// is told another's.
func (h heldSeats) earlier(key, server string, invited bool) (tokens []string) {
	for _, other := range slices.Sorted(maps.Keys(h.seats)) {
		if other == key || invited && strings.HasPrefix(other, server+"/join/") {
			tokens = slices.Concat(tokens, h.seats[other].Earlier, []string{h.seats[other].Token})
		}
	}
	return tokens[max(0, len(tokens)-hall.MaxEarlier):]
}

func readSeats(folder string) (heldSeats, error) {
	held := heldSeats{filepath.Join(folder, "terminal-seats.json"), map[string]heldSeat{}}
	text, err := os.ReadFile(held.path)
	if errors.Is(err, fs.ErrNotExist) {
		return held, nil
	}
	if err == nil {
		err = json.Unmarshal(text, &held.seats)
	}
	if err != nil {
		return held, fmt.Errorf("%s: %w", held.path, err)
	}
	return held, nil
}

func (h heldSeats) save(key string, seat heldSeat) error {
	seat.Server = ""
	h.seats[key] = seat
	text, err := json.Marshal(h.seats)
	if err != nil {
		return err
	}
	if err := errors.Join(os.MkdirAll(filepath.Dir(h.path), 0o700), os.WriteFile(h.path+".new", text, 0o600)); err != nil {
		return err
	}
	return os.Rename(h.path+".new", h.path)
}
