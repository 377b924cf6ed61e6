package table_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	"vigil/internal/games"
	"vigil/internal/hall"
	. "vigil/internal/table"
)

// tin is a scene with one choice, for the player in a seat or, with 0, for any.
func tin(chooser string) string {
	return `{"type": "tell-scene", "text": "There is a tin.", "scenes": [{"scene": "tin", "chooser": ` + chooser + `, "deeds": [
		{"id": "open", "label": "Open it", "answer": "Peaches.", "sets": [{"name": "opened", "number": 1}]}]}]}`
}

func (r *room) choosing(want bool) {
	r.Helper()
	same(r, "choosing", r.view(r.ann).Play.Common().Choosing, want)
}

func TestAChoiceIsAdvisedAndOnlyTheGMCanTakeItBack(t *testing.T) {
	for _, g := range games.All {
		r := newRoomFor(t, Plan{Game: game.Word(g.ID)})
		r.do(r.gil, tin("1"))
		theirs, err := r.ben.Suggestion(t.Context())
		same(t, "advice for someone else", theirs.Move, nil)
		same(t, "error", err, nil)
		advice, err := r.ann.Suggestion(t.Context())
		same(t, "error", err, nil)
		same(t, "advice", advice.Label, "Open it")
		r.make(r.ann, advice.Move)
		same(t, "facts", len(r.view(r.ben).Play.Common().Facts), 1)
		r.refused(r.ann, `{"type": "undo"}`, "cannot_undo")
		r.do(r.gil, `{"type": "undo"}`)
		r.choosing(true)
		same(t, "facts", len(r.view(r.ben).Play.Common().Facts), 0)
		r.do(r.gil, `{"type": "undo"}`)
		r.choosing(false)
	}
}

func TestAStandInMakesItsOwnChoiceAndLeavesTheGroupsToPeople(t *testing.T) {
	for _, g := range games.All {
		r := newRoomFor(t, Plan{Game: game.Word(g.ID)})
		r.do(r.ben, `{"type": "stand-in", "on": true}`)
		r.do(r.gil, tin("2"))
		r.choosing(false)
		r.do(r.gil, tin("0"))
		r.choosing(true)
	}
}

func TestTheGMSearchesTheScenesAndCanTellAnyThatIsListed(t *testing.T) {
	gametest.Long(t)
	for _, g := range games.All {
		r := newRoomFor(t, Plan{Game: game.Word(g.ID)})
		_, err := r.ann.Scenes(t.Context(), "")
		same(t, "a player's search", code(err), "gm_only")
		search := func(words string) Scenes {
			found, err := r.gil.Scenes(t.Context(), words)
			same(t, "error", err, nil)
			return found
		}
		for n := 0; n < 300 && !search("").More; n++ {
			seat := []hall.Seat{r.ann, r.ben, r.gil}[n%3]
			if advice, _ := seat.Suggestion(t.Context()); advice.Move != nil {
				r.make(seat, advice.Move)
			}
		}
		all := search("")
		same(t, "a first page", len(all.Scenes) > 1 && all.More, true)
		same(t, "no match", len(search("xyzzy").Scenes), 0)
		last := all.Scenes[len(all.Scenes)-1]
		found := search(strings.ToUpper(last.Label))
		same(t, "found by its name", slices.ContainsFunc(found.Scenes, func(o game.Offer) bool { return o.Label == last.Label }), true)
		for i := range all.Scenes {
			r.make(r.gil, search("").Scenes[i].Move)
			r.do(r.gil, `{"type": "undo"}`)
		}
		r.do(r.ann, `{"type": "pause"}`)
		same(t, "in a pause", len(search("").Scenes), 0)
	}
}

func (r *room) make(seat hall.Seat, move game.Move) {
	r.Helper()
	data, err := json.Marshal(move)
	same(r, "error", err, nil)
	r.do(seat, string(data))
}
