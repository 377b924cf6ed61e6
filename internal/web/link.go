package web

import (
	"encoding/base64"
	"net/http"
	"strconv"

	"vigil/internal/game"
	"vigil/internal/hall"
	"vigil/internal/qr"
)

// A new private link reaches its page in a cookie, so that reloading makes no other, and the history holds no token.
const (
	linkCookie = cookieName + "-link"
	linkAge    = 10 * 60
)

var errLinkHidden = game.Forbidden("link_hidden", "A private link is shown for ten minutes, or until it is replaced. If you need another, make it under People.")

func (p *pages) makeLink(w http.ResponseWriter, r *http.Request) error {
	if err := readForm(w, r); err != nil {
		return err
	}
	of, err := strconv.Atoi(r.PostForm.Get("seat"))
	if err != nil {
		return errBadForm
	}
	token, err := p.seat(r).Link(r.Context(), of)
	if err != nil {
		return err
	}
	page := seatPath(addressed(r)) + "/link"
	p.setCookie(w, r, linkCookie, token, page, linkAge)
	return p.redirect(w, r, page)
}

func (p *pages) showLink(w http.ResponseWriter, r *http.Request) error {
	view, err := p.seat(r).View(r.Context())
	if err != nil {
		return err
	}
	token := cookie(r, linkCookie)
	opens, err := p.hall.Members(r.Context(), view.Table, []string{token})
	if err != nil {
		return err
	}
	if opens[0] == 0 {
		return errLinkHidden
	}
	link := p.base(r) + "/t/" + view.Table + "/seat/" + token
	picture, err := qr.SVG(link)
	if err != nil {
		return err
	}
	return render(w, r, http.StatusOK, linkPage(p.dress(r, view), nameOf(view, opens[0]), link, "data:image/svg+xml;base64,"+base64.StdEncoding.EncodeToString(picture)))
}

// linked is the seat that the request's private link opens.
func (p *pages) linked(r *http.Request) hall.Seat {
	return p.hall.Seat(r.PathValue("id"), r.PathValue("token"))
}

func (p *pages) adoptForm(w http.ResponseWriter, r *http.Request) error {
	view, err := p.linked(r).View(r.Context())
	if err != nil {
		return err
	}
	h, err := p.held(r, view.Table)
	if err != nil {
		return err
	}
	p.keepDevice(w, r)
	if _, has := h.slotOf(view.You); has {
		return p.redirect(w, r, h.entrance())
	}
	return render(w, r, http.StatusOK, adoptPage(view, h))
}

// adopt puts a link's seat beside those that the device has.
func (p *pages) adopt(w http.ResponseWriter, r *http.Request) error {
	view, err := p.linked(r).View(r.Context())
	if err != nil {
		return err
	}
	token, err := p.needDevice(w, r)
	if err != nil {
		return err
	}
	h, err := p.held(r, view.Table)
	if err != nil {
		return err
	}
	slot, has := h.slotOf(view.You)
	if !has {
		if len(h.free) == 0 {
			return errDeviceFull
		}
		slot = h.free[0]
	}
	if err := p.linked(r).Adopt(r.Context(), token+slot); err != nil {
		return err
	}
	return p.uncover(w, r, view.Table, slot)
}
