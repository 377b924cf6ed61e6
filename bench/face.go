//go:build linux

package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"html"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// face is a kind of socket, and how a client finds its moves there.
type face struct {
	name, path string
	// over is in a message that says that the game has ended.
	over string
	// see takes in a message, and moves lists what the seat could send.
	see   func(*seat, []byte) (entries, answer []byte)
	moves func(*seat) []string
	peers []figure
}

var apiFace = &face{
	name: "JSON", over: `"over":true`, path: "/api/v1/tables/{id}/live", peers: []figure{memoryCPU, filesCPU, colyseusCPU},
	see: func(s *seat, message []byte) (entries, answer []byte) {
		if moves := gjson.GetBytes(message, "view.moves"); moves.Exists() {
			s.shown["moves"] = moves.Raw
		}
		_, entries, _ = bytes.Cut(message, []byte(`"entries":[`))
		if at := bytes.LastIndex(message, []byte(`"ack":`)); at >= 0 {
			answer = message[at:]
		}
		return entries, answer
	},
	moves: func(s *seat) (moves []string) {
		for _, move := range gjson.Get(s.shown["moves"], "#.move").Array() {
			if !slices.Contains(aside, move.Get("type").Str) || len(moves) == 0 {
				moves = append(moves, move.Raw)
			}
		}
		return moves
	},
}

// aside are the moves that would cut a game short, or that do not carry it on.
var aside = []string{"stop", "correct", "presence", "judge", "stage", "meddle", "give-up", "withdraw"}

var pageFace = &face{
	name: "HTML", over: `data-rule="the-end"`, path: "/t/{id}/live", peers: []figure{memoryCPU},
	see: func(s *seat, message []byte) (entries, answer []byte) {
		parts, fresh := strings.Split(string(message), "<!---->"), map[string]string{}
		for _, piece := range parts[:len(parts)-2] {
			if name, part, _ := strings.Cut(piece, "-->"); strings.HasPrefix(name, "<!--=") {
				fresh[name[len("<!--="):]] = part
			} else if _, id, _ := strings.Cut(piece, `id="`); strings.HasPrefix(id, "state") {
				s.shown["state"] = piece
			} else if id = id[:strings.IndexByte(id, '"')]; id == "board" || id == "front" {
				s.expand(id, piece, fresh)
			}
		}
		return []byte(parts[len(parts)-2]), []byte(parts[len(parts)-1])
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

// expand fills a region in with its kept parts, as the page's script does.
func (s *seat) expand(id, region string, fresh map[string]string) {
	pieces, parts := strings.Split(region, "<!--="), map[string]string{}
	for i, piece := range pieces[1:] {
		name, rest, _ := strings.Cut(piece, "-->")
		parts[name] = cmp.Or(fresh[name], s.parts[id][name])
		pieces[i+1] = parts[name] + rest
	}
	s.shown[id], s.parts[id] = strings.Join(pieces, ""), parts
}

// narrated adds words to a move.
func narrated(move, words string) []byte {
	var members map[string]json.RawMessage
	check(json.Unmarshal([]byte(move), &members))
	members["text"] = get(json.Marshal(gjson.Get(move, "text").Str + " " + words))
	return get(json.Marshal(members))
}
