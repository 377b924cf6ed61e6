package web

import (
	"errors"
	"net/http"

	"vigil/internal/api"
	"vigil/internal/game"
	"vigil/internal/hall"
	"vigil/internal/table"
)

// back is where a notice leads: to the device's seat or, at an address where it has none, to the way to get it back.
func (p *pages) back(w http.ResponseWriter, r *http.Request) error {
	id, _ := addressed(r)
	h, err := p.held(r, id)
	if err != nil {
		return err
	}
	if len(h.seats) > 0 {
		return p.redirect(w, r, h.entrance())
	}
	p.keepDevice(w, r)
	return render(w, r, http.StatusUnauthorized, backPage(id, "", ""))
}

func (p *pages) reclaim(w http.ResponseWriter, r *http.Request) error {
	if err := readForm(w, r); err != nil {
		return err
	}
	id, _ := addressed(r)
	var name game.Name
	token, err := p.needDevice(w, r)
	if err == nil {
		err = name.UnmarshalText([]byte(r.PostForm.Get("name")))
	}
	if err == nil {
		err = p.gate.Reclaiming(r, func() error { return p.hall.Reclaim(r.Context(), id, name, r.PostForm.Get("word"), token) })
	}
	if err == nil {
		return p.uncover(w, r, id, "")
	}
	if errors.Is(err, hall.ErrMoved) {
		return err
	}
	refusal := game.AsRefusal(err)
	return render(w, r, api.Status(refusal), backPage(id, r.PostForm.Get("name"), refusal.Detail))
}

func (p *pages) setWord(w http.ResponseWriter, r *http.Request) error {
	if err := p.seat(r).Read(r.Context(), (*table.Table).MayAct); err != nil {
		return err
	}
	if err := readForm(w, r); err != nil {
		return err
	}
	if err := p.seat(r).SetWord(r.Context(), r.PostForm.Get("word")); err != nil {
		return err
	}
	return p.redirect(w, r, seatPath(addressed(r))+"#away")
}
