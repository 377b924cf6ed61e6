//go:build linux

package main

import (
	"bytes"
	"html"
	"iter"
	"strings"

	"github.com/tidwall/gjson"
)

// face is a kind of socket, and how a client finds its moves there.
type face struct {
	name, path string
	// over is in a message that says that the game has ended.
	over string
	// see takes in a message, and moves gives what the seat could send.
	see   func(*seat, []byte) (entries, answer []byte)
	moves func(*seat) iter.Seq[string]
	peers []figure
}

// aside are the moves that would cut a game short, or that do not carry it on.
var aside = []string{"stop", "correct", "presence", "judge", "stage", "meddle", "give-up", "withdraw"}

var apiFace = &face{
	name: "JSON", over: `"over":true`, path: "/api/v1/tables/{id}/live", peers: []figure{memoryCPU, filesCPU, colyseusCPU},
	see: func(s *seat, message []byte) (entries, answer []byte) {
		if at := bytes.Index(message, []byte(`"moves":[`)); at >= 0 {
			s.shown["moves"] = gjson.GetBytes(append([]byte("{"), message[at:]...), "moves").Raw
		}
		_, entries, _ = bytes.Cut(message, []byte(`"entries":[`))
		if at := bytes.Index(message, []byte(`"ack":`)); at >= 0 {
			answer = message[at:]
		}
		return entries, answer
	},
	moves: func(s *seat) iter.Seq[string] {
		return func(yield func(string) bool) {
			gjson.Parse(s.shown["moves"]).ForEach(func(_, offer gjson.Result) bool { return yield(offer.Get("move").Raw) })
		}
	},
}

var pageFace = &face{
	name: "HTML", over: `data-rule="the-end"`, path: "/t/{id}/live", peers: []figure{memoryCPU},
	see: func(s *seat, message []byte) (entries, answer []byte) {
		pieces := bytes.Split(message, []byte("<!---->"))
		for _, piece := range pieces[:len(pieces)-2] {
			_, id, _ := bytes.Cut(piece[:min(len(piece), 20)], []byte(`id="`))
			if name, part, _ := bytes.Cut(piece, []byte("-->")); bytes.HasPrefix(name, []byte("<!--=")) {
				s.parts[string(name[len("<!--="):])] = string(part)
			} else if id := string(bytes.TrimSuffix(id[:min(len(id), 5)], []byte(`"`))); id == "state" || id == "dock" || id == "board" || id == "front" {
				s.shown[id] = string(piece)
			}
		}
		return pieces[len(pieces)-2], pieces[len(pieces)-1]
	},
	moves: func(s *seat) iter.Seq[string] {
		return func(yield func(string) bool) {
			if !strings.Contains(s.shown["state"], "data-prompt") {
				return
			}
			// Those in the panel that says what to do come first. An earlier build, measured beside this one, has no dock.
			before, panel, _ := strings.Cut(s.expand("dock")+s.expand("board")+s.expand("front"), `id="move-panel"`)
			for _, text := range []string{panel, before} {
				for _, part := range strings.Split(text, `data-move="`)[1:] {
					if !yield(html.UnescapeString(part[:strings.IndexByte(part, '"')])) {
						return
					}
				}
			}
		}
	},
}

func (s *seat) expand(id string) string {
	pieces := strings.Split(s.shown[id], "<!--=")
	for i, piece := range pieces[1:] {
		name, _, _ := strings.Cut(piece, "-->")
		pieces[i+1] = s.parts[name] + piece[len(name):]
	}
	return strings.Join(pieces, "")
}

// narrated adds words to a move.
func narrated(move, words string) string {
	if text := gjson.Get(move, "text"); text.Exists() {
		end := text.Index + len(text.Raw) - 1
		return move[:end] + " " + words + move[end:]
	}
	return `{"text":"` + words + `",` + move[1:]
}
