package web

import (
	"io"
	"net/http"
	"strconv"
	"strings"

	"vigil/internal/api"
	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/live"
	"vigil/internal/table"
)

func (p *pages) keep(w http.ResponseWriter, r *http.Request) error {
	view, err := p.seat(r).View(r.Context())
	if err != nil {
		return err
	}
	return render(w, r, http.StatusOK, keepPage(p.dress(r, view), p.base(r)+"/t/"+view.Table+seatMark+view.Screen))
}

func (p *pages) archive(w http.ResponseWriter, r *http.Request) error {
	return api.SendArchive(w, r, p.seat(r))
}

func (p *pages) chronicle(w http.ResponseWriter, r *http.Request) error {
	return api.SendChronicle(w, r, p.seat(r))
}

func (p *pages) delete(w http.ResponseWriter, r *http.Request) error {
	if err := p.seat(r).Delete(r.Context()); err != nil {
		return err
	}
	return p.redirect(w, r, "/")
}

var errNoFile = game.Invalid("bad_archive", "Choose an archive file, of at most 32 MiB.")

func (p *pages) importArchive(w http.ResponseWriter, r *http.Request) error {
	token, err := p.needDevice(w, r)
	if err != nil {
		return err
	}
	r.Body = http.MaxBytesReader(w, r.Body, table.MaxArchive)
	parts, err := r.MultipartReader()
	if err != nil {
		return errNoFile
	}
	// A form has its password before its file, so a stranger is refused before the file is read.
	file, err := parts.NextPart()
	var password []byte
	if err == nil && file.FormName() == "password" {
		password, err = io.ReadAll(io.LimitReader(file, live.MaxMessage))
		if err == nil {
			file, err = parts.NextPart()
		}
	}
	if err != nil {
		return errNoFile
	}
	if err := p.gate.NewTable(r, string(password)); err != nil {
		return err
	}
	data, err := io.ReadAll(file)
	if err != nil {
		return errNoFile
	}
	seat, _, err := p.hall.Import(data, token)
	if err != nil {
		return err
	}
	return p.redirect(w, r, "/t/"+seat.Table)
}

func (p *pages) print(w http.ResponseWriter, r *http.Request) error {
	g, err := games.Find(r.PathValue("game"))
	if err != nil {
		return errNoPage
	}
	return render(w, r, http.StatusOK, printPage(faceOf(g)))
}

// luck is the scale of the chart of faces, and how many of each fair dice would give.
func luck(faces [6]int) (top int, expected string) {
	total := 0
	for _, n := range faces {
		top, total = max(top, n), total+n
	}
	return max(1, top), strings.TrimSuffix(strconv.FormatFloat(float64(total)/6, 'f', 1, 64), ".0")
}
