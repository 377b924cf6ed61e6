package web

import (
	"errors"
	"io"
	"net/http"
	"strings"

	"vigil/internal/api"
	"vigil/internal/game"
)

var errNoPackFile = game.Invalid("no_file", "Choose a pack’s file first.")

// readPackForm reads a form, and gives its pack: a file, or the text that the workshop sends. With neither it gives nil.
func readPackForm(w http.ResponseWriter, r *http.Request) (io.Reader, error) {
	r.Body = http.MaxBytesReader(w, r.Body, api.MaxPackBody)
	if err := r.ParseMultipartForm(api.MaxPackBody); err != nil && !errors.Is(err, http.ErrNotMultipart) { //nolint:gosec // The body is bounded above.
		return nil, errBadForm
	}
	if file, _, err := r.FormFile("pack"); err == nil {
		return file, nil // It is in memory, so there is nothing to close.
	}
	if text := r.PostForm.Get("pack"); text != "" {
		return strings.NewReader(text), nil
	}
	return nil, nil //nolint:nilnil // A pack is optional.
}

func (p *pages) replacePack(w http.ResponseWriter, r *http.Request) error {
	err := api.ReplacePack(p.gate, r, p.seat(r), func() (io.Reader, error) {
		file, err := readPackForm(w, r)
		if err == nil && file == nil {
			return nil, errNoPackFile
		}
		return file, err
	})
	if err != nil {
		return err
	}
	return p.redirect(w, r, "/t/"+r.PathValue("id"))
}

func (p *pages) savePack(w http.ResponseWriter, r *http.Request) error {
	text, err := p.seat(r).Pack(r.Context())
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/yaml")
	w.Header().Set("Content-Disposition", `attachment; filename="pack.yaml"`)
	w.Header().Set("Cache-Control", "no-store")
	_, _ = io.WriteString(w, text) //nolint:gosec // It is a download, and a failure means that the client has gone.
	return nil
}
