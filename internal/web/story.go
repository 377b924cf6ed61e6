package web

import (
	"net/http"

	"vigil/internal/web/ui"
)

// tellsScenes reports whether a seat is offered the pack's scenes.
func tellsScenes(t ui.Table) bool { return t.Me().GM && !t.Me().Away && !t.Play.Common().Over }

func (p *pages) scenes(w http.ResponseWriter, r *http.Request) error {
	found, err := p.seat(r).Scenes(r.Context(), r.URL.Query().Get("q"))
	if err != nil {
		return err
	}
	return render(w, r, http.StatusOK, sceneList(found))
}
