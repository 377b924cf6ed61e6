package web

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"vigil/internal/game"
	"vigil/internal/table"
	"vigil/internal/web/ui"
)

// limit is a line or a veil, as one seat sees it.
type limit struct {
	kind, what string
	// asked is true if someone would lift it, and agreed if this seat would.
	asked, agreed bool
}

func limitsOf(t ui.Table) (list []limit) {
	for i, what := range slices.Concat(t.Limits.Lines, t.Limits.Veils) {
		kind := "Line"
		if i >= len(t.Limits.Lines) {
			kind = "Veil"
		}
		list = append(list, limit{kind, what, slices.Contains(t.Lifting, what), slices.Contains(t.Lifts, what)})
	}
	return list
}

// subject is a content tag, or free words, as a label.
func subject(what string) string {
	if slices.Contains(game.Tags, what) {
		return game.Capital(strings.ReplaceAll(what, "-", " "))
	}
	return what
}

// passagesShown is how many passages are offered for striking at a time.
const passagesShown = 8

// passages offers the latest words before an entry that the seat could strike, the newest first.
func (p *pages) passages(w http.ResponseWriter, r *http.Request) error {
	view, err := p.seat(r).View(r.Context())
	if err != nil {
		return err
	}
	if view.You == 0 {
		return game.Forbidden("spectator", "The shared screen can only watch.")
	}
	before, err := strconv.Atoi(r.URL.Query().Get("before"))
	if err != nil {
		before = view.Entries + 1
	}
	var found []game.Entry
	for before > 1 && len(found) <= passagesShown {
		entries, err := entriesBefore(r.Context(), p.seat(r), before)
		if err != nil {
			return err
		}
		if len(entries) == 0 {
			break
		}
		before = entries[0].N
		slices.Reverse(entries)
		found = append(found, slices.DeleteFunc(entries, func(e game.Entry) bool { return !table.Strikable(e) })...)
	}
	return render(w, r, http.StatusOK, passageList(found[:min(len(found), passagesShown)], len(found) > passagesShown))
}
