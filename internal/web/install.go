package web

import (
	"encoding/json"
	"io"
	"net/http"

	"vigil/internal/table"
	"vigil/internal/web/assets"
	"vigil/internal/web/ui"
)

// What a browser needs to put Vigil on a home screen, and to be told of a move while it is closed.

const themeColour = "#140e0a"

func (p *pages) manifest(w http.ResponseWriter, r *http.Request) error {
	type icon struct {
		Src     string `json:"src"`
		Sizes   string `json:"sizes"`
		Type    string `json:"type"`
		Purpose string `json:"purpose"`
	}
	var icons []icon
	for _, purpose := range []string{"any", "maskable"} {
		for _, size := range []string{"192", "512"} {
			icons = append(icons, icon{ui.Asset(r.Context(), "img/icon-"+size+".png"), size + "x" + size, "image/png", purpose})
		}
	}
	home := p.address.Root + "/"
	w.Header().Set("Content-Type", "application/manifest+json")
	_ = json.NewEncoder(w).Encode(map[string]any{ // A failure means that the client has gone.
		"id": home, "start_url": home, "scope": home, "name": "Vigil", "short_name": "Vigil", "description": "Two tabletop horror games, with every rule kept for you.",
		"display": "standalone", "background_color": themeColour, "theme_color": themeColour, "icons": icons,
	})
	return nil
}

// serviceWorker is at the root, since a worker serves only what is below it. It changes with the assets, and so is
// installed afresh with them.
func serviceWorker(w http.ResponseWriter, _ *http.Request) error {
	w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
	w.Header().Set("Cache-Control", "no-cache")
	_, _ = io.WriteString(w, "const ASSETS = "+ui.JSON("."+assets.Path(""))+";\n"+assets.Worker) // A failure means that the client has gone.
	return nil
}

func offline(w http.ResponseWriter, r *http.Request) error {
	return render(w, r, http.StatusOK, offlinePage())
}

func (p *pages) pushKey(w http.ResponseWriter, r *http.Request) error {
	if err := p.seat(r).Read(r.Context(), (*table.Table).MayAct); err != nil {
		return err
	}
	key, err := p.hall.PushKey(r.Context())
	if err == nil {
		answerJSON(w, key.Public(), nil)
	}
	return err
}
