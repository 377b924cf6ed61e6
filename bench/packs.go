//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/tidwall/gjson"
)

// extraScene is repeated until a pack is at its limit. Any of them may be told, so the GM weighs them all.
const extraScene = `  - id: extra-%[1]d
    at: evening
    when: day > %[2]d
    cast: [magnus]
    text: Magnus takes down volume %[1]d of the station log, and reads out the weather of a night long ago, with the ships that passed, and what each was carrying, and who waved.
    choices:
      - {label: Ask for the next night, then: He turns the page. It was much the same.}
      - {label: Let him stop, then: He keeps his thumb in the place until the lamp is out.}
`

// packs times what is done with a story pack, for an example and for the same one grown to the limit.
func (b *bench) packs() {
	const limit = 2 << 20
	example := string(get(os.ReadFile("examples/packs/the-light.yaml")))
	var extra strings.Builder
	for n := 0; len(example)+extra.Len()+2*len(extraScene) < limit; n++ {
		fmt.Fprintf(&extra, extraScene, n, n%3)
	}
	small, large := b.packFeatures(example), b.packFeatures(strings.Replace(example, "\nscenes:\n", "\nscenes:\n"+extra.String(), 1))
	b.heading("measure", "an example pack", "a pack of 2 MiB")
	for i, t := range small {
		b.row(t.what, millis(t.ms), millis(large[i].ms))
	}
}

func (b *bench) packFeatures(pack string) (timings []timing) {
	data := b.folder()
	s := b.serve(data)
	defer s.stop()
	wait := func(what string, do func()) {
		timings = append(timings, timing{what, repeat(3, func() float64 { return timeOf(do) })})
	}
	post := func(path string, body map[string]string) []byte {
		return s.fetch(place{}, "POST", path, get(json.Marshal(body)))
	}
	file := filepath.Join(data, "pack.yaml")
	check(os.WriteFile(file, []byte(pack), 0o600))
	wait("`vigil pack check`", func() { b.run("", "pack", "check", file) })
	wait("`vigil pack try`, 200 games", func() { b.run("", "pack", "try", file) })
	wait("the workshop's check and preview", func() { post("/workshop/check", map[string]string{"draft": pack, "scene": "the-shore"}) })
	wait("the workshop's trial games", func() { post("/workshop/try", map[string]string{"draft": pack}) })
	var gm, solo place
	wait("opening a table with it", func() {
		check(json.Unmarshal(post("/api/v1/tables", map[string]string{"game": "last-breath", "pack": pack}), &gm))
	})
	player := place{}
	check(json.Unmarshal(post("/api/v1/seats", map[string]string{"invite": gm.Invite}), &player))
	s.advise(player)
	s.advise(gm)
	wait("a GM's search of its scenes", func() { s.fetch(gm, "GET", api+"/scenes?q=weather", nil) })
	check(json.Unmarshal(post("/api/v1/tables", map[string]string{"game": "last-breath", "gm": "auto", "pack": pack}), &solo))
	var slowest float64
	for view := []byte(nil); !gjson.GetBytes(view, "over").Bool(); {
		slowest = max(slowest, timeOf(func() { view = s.advise(solo) }))
	}
	return append(timings, timing{"the slowest move of a solo game, with its advice", slowest})
}

// advise makes a seat's advised move, and gives the view.
func (s *server) advise(p place) []byte {
	return s.fetch(p, "POST", api+"/moves", []byte(gjson.GetBytes(s.fetch(p, "GET", api+"/suggestion", nil), "move").Raw))
}
