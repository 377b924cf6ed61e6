package table

import (
	"bytes"
	"slices"

	"github.com/tidwall/gjson"

	"vigil/internal/game"
)

// Past has, by the ID of a game, the pack entries that someone's earlier tables of it have dealt: once for each table.
type Past map[string][]uint32

// maxMet is far more than a few tables deal.
const maxMet = 8000

// Add takes in a table from its stored records. It does not replay them, and so needs no hold on the table.
func (p Past) Add(bodies [][]byte) {
	if len(bodies) == 0 {
		return
	}
	var dealt []uint32
	for _, body := range bodies {
		if !bytes.Contains(body, []byte(`"dealt"`)) {
			continue
		}
		for _, number := range gjson.GetBytes(body, `events.#(type=="dealt").data.entries`).Array() {
			dealt = append(dealt, uint32(number.Uint()))
		}
	}
	slices.Sort(dealt)
	id := gjson.GetBytes(bodies[0], "events.0.data.game").String()
	all := append(p[id], slices.Compact(dealt)...)
	p[id] = all[:min(len(all), maxMet)]
}

// meet adds to the record that seats someone what they have met before. It makes no entry, and is in no view or archive.
func (t *Table) meet(r *record, past Past) {
	if entries := past[t.game.ID]; len(entries) > 0 {
		r.add(&game.Met{Entries: entries})
	}
}
