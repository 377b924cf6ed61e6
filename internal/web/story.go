package web

import (
	"hash/crc32"
	"net/http"
	"strconv"
	"strings"

	"vigil/internal/game"
	"vigil/internal/table"
	"vigil/internal/web/ui"
)

// tellsScenes reports whether a seat is offered the pack's scenes.
func tellsScenes(t ui.Table) bool { return t.Me().GM && !t.Me().Away && !t.Play.Common().Over }

func (p *pages) scenes(w http.ResponseWriter, r *http.Request) error {
	found, err := p.seat(r).Scenes(r.Context(), r.URL.Query().Get("q"))
	if err != nil {
		return err
	}
	view, err := p.seat(r).View(r.Context())
	if err != nil {
		return err
	}
	return render(w, r, http.StatusOK, sceneList(p.dress(r, view), found, strings.TrimSpace(r.URL.Query().Get("q")) != ""))
}

// sceneKey names a scene's form, so that what was typed in it outlasts a fresh list.
func sceneKey(offer game.Offer) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(string(table.SceneOf(offer))+offer.Label))), 36)
}

// deedsOf are the choices that a move would put to the players.
func deedsOf(offer game.Offer) (deeds []game.Deed) {
	for _, told := range offer.Move.Common().Scenes() {
		deeds = append(deeds, told.Deeds...)
	}
	return deeds
}
