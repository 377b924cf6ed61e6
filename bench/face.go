//go:build linux

package main

import (
	"encoding/json"
	"html"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// face is a kind of socket, and how a client finds its moves there.
type face struct {
	name, path string
	// see takes in a message, and moves lists what the seat could send.
	see   func(*seat, []byte)
	moves func(*seat) []string
	peers []figure
}

var apiFace = &face{
	name: "JSON", path: "/api/v1/tables/{id}/live", peers: []figure{memoryCPU, filesCPU, colyseusCPU},
	see: func(s *seat, message []byte) {
		if moves := gjson.GetBytes(message, "view.moves"); moves.Exists() {
			s.shown["moves"] = moves.Raw
		}
	},
	moves: func(s *seat) (moves []string) {
		for _, move := range gjson.Get(s.shown["moves"], "#.move").Array() {
			moves = append(moves, move.Raw)
		}
		return moves
	},
}

// aside are the moves on a page that do not carry a game on.
var aside = []string{"stop", "correct", "presence", "judge", "stage", "meddle", "give-up", "withdraw"}

var pageFace = &face{
	name: "HTML", path: "/t/{id}/live", peers: []figure{memoryCPU},
	see: func(s *seat, message []byte) {
		for _, region := range gjson.GetBytes(message, "regions").Array() {
			_, id, _ := strings.Cut(region.Str, `id="`)
			s.shown[id[:strings.IndexByte(id, '"')]] = region.Str
		}
	},
	moves: func(s *seat) (moves []string) {
		if !strings.Contains(s.shown["state"], "data-prompt") {
			return nil
		}
		// Those in the panel that says what to do come first.
		before, panel, _ := strings.Cut(s.shown["board"]+s.shown["front"], `id="move-panel"`)
		for _, part := range strings.Split(panel+before, `data-move="`)[1:] {
			if move := html.UnescapeString(part[:strings.IndexByte(part, '"')]); !slices.Contains(aside, gjson.Get(move, "type").Str) {
				moves = append(moves, move)
			}
		}
		return moves
	},
}

// narrated adds words to a move.
func narrated(move, words string) []byte {
	var members map[string]json.RawMessage
	check(json.Unmarshal([]byte(move), &members))
	members["text"] = get(json.Marshal(gjson.Get(move, "text").Str + " " + words))
	return get(json.Marshal(members))
}
