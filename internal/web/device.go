package web

import (
	"cmp"
	"net/http"

	"vigil/internal/game"
	"vigil/internal/table"
)

// A browser has one token, in one cookie, for all of its seats.
const (
	cookieName = "vigil"
	// cookieAge is the longest that browsers allow. Each visit renews it.
	cookieAge = 400 * 24 * 60 * 60
)

// device is the browser's token, or "".
func device(r *http.Request) string {
	if token := cookie(r, cookieName); table.IsToken(token) {
		return token
	}
	return ""
}

// keepDevice gives the browser's token, making one if need be, and renews its cookie.
func (p *pages) keepDevice(w http.ResponseWriter, r *http.Request) string {
	token := cmp.Or(device(r), p.hall.NewToken())
	p.setCookie(w, r, cookieName, token, "/", cookieAge)
	return token
}

// needDevice is keepDevice for a form that takes a seat. The form's page set the cookie, so a browser that
// has none would lose the seat at once.
func (p *pages) needDevice(w http.ResponseWriter, r *http.Request) (string, error) {
	token := p.keepDevice(w, r)
	if device(r) != "" {
		return token, nil
	}
	remedy := "Allow cookies for this site, and try again."
	if p.secure(r) {
		remedy = "Open " + p.base(r) + "/ (with https), allow cookies there, and try again."
	}
	return "", game.Forbidden("cookies_needed", "Cookies are needed to keep your seat, and this browser sent none. "+remedy)
}

// setCookie keeps a value for some seconds. With 0 it lasts until the browser closes, and with less it is deleted.
func (p *pages) setCookie(w http.ResponseWriter, r *http.Request, name, value, path string, seconds int) {
	http.SetCookie(w, &http.Cookie{
		Name: name, Value: value, Path: p.address.Root + path, MaxAge: seconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: p.secure(r),
	})
}

// cookie is the value of one of the request's cookies, or "".
func cookie(r *http.Request, name string) string {
	found, err := r.Cookie(name)
	if err != nil {
		return ""
	}
	return found.Value
}
