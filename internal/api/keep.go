package api

import (
	"bytes"
	"net/http"

	"vigil/internal/game"
	"vigil/internal/hall"
	"vigil/internal/table"
)

func getArchive(c *call) (any, error) { return nil, SendArchive(c.w, c.Request, c.seat) }

// SendArchive answers with a seat's archive, as a file to save. If it fails, it has written nothing.
func SendArchive(w http.ResponseWriter, r *http.Request, seat hall.Seat) error {
	archive, err := seat.Archive(r.Context())
	if err == nil {
		w.Header().Set("Content-Disposition", `attachment; filename="`+archive.Game+`.vigil.json"`)
		writeJSON(w, http.StatusOK, "application/json", archive)
	}
	return err
}

func importArchive(c *call) (any, error) {
	if err := c.gate.NewTable(c.Request, ""); err != nil {
		return nil, err
	}
	data, err := c.body(table.MaxArchive)
	if err != nil {
		return nil, err
	}
	token := c.hall.NewToken()
	seat, invite, err := c.hall.Import(data, token)
	return Opened{seat.Table, token, invite}, err
}

var (
	errBadFormat = game.Invalid("bad_query", "“format” can be html or markdown.")
	errBadDetail = game.Invalid("bad_query", "“detail” can be story or all.")
)

func getChronicle(c *call) (any, error) { return nil, SendChronicle(c.w, c.Request, c.seat) }

// SendChronicle answers with a seat's chronicle, as a file to save. If it fails, it has written nothing.
func SendChronicle(w http.ResponseWriter, r *http.Request, seat hall.Seat) error {
	story, err := seat.Chronicle(r.Context())
	if err != nil {
		return err
	}
	switch game.Fold(r.URL.Query().Get("detail")) {
	case "", "story":
		story = story.Story()
	case "all":
	default:
		return errBadDetail
	}
	write, contentType, name := story.HTML, "text/html", "chronicle.html"
	switch game.Fold(r.URL.Query().Get("format")) {
	case "", "html":
	case "markdown", "md":
		write, contentType, name = story.Markdown, "text/markdown", "chronicle.md"
	default:
		return errBadFormat
	}
	var file bytes.Buffer
	if err := write(&file); err != nil {
		return err
	}
	w.Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
	writeJSON(w, http.StatusOK, contentType+"; charset=utf-8", encoded(file.Bytes()))
	return nil
}

func deleteTable(c *call) (any, error) {
	err := c.seat.Delete(c.Context())
	if err == nil {
		c.w.WriteHeader(http.StatusNoContent)
	}
	return nil, err
}
