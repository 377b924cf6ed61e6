// Package web is the pages. It holds no rules: it paints views, and passes on the moves that they list.
package web

import (
	"bytes"
	"maps"
	"net/http"
	"slices"

	"github.com/a-h/templ"

	"vigil/internal/api"
	"vigil/internal/game"
	"vigil/internal/gate"
	"vigil/internal/hall"
	"vigil/internal/picture"
	"vigil/internal/relay"
	"vigil/internal/web/assets"
	"vigil/internal/web/finaldestination"
	"vigil/internal/web/lastbreath"
	"vigil/internal/web/ui"
)

// faces has the pages of each game, in the order of the shelf.
var faces = []*ui.Face{lastbreath.Face, finaldestination.Face}

func faceOf(g *game.Game) *ui.Face {
	for _, face := range faces {
		if face.Game == g {
			return face
		}
	}
	panic("no pages for " + g.ID)
}

type pages struct {
	hall    *hall.Hall
	gate    *gate.Gate
	address Address
}

// Register adds the pages to a mux.
func Register(mux *http.ServeMux, hall *hall.Hall, g *gate.Gate, address Address) {
	for pattern, handle := range (&pages{hall, g, address}).routes() {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			r = r.WithContext(ui.WithRoot(r.Context(), address.Root))
			if err := relay.Pass(w, r, handle(w, r)); err != nil {
				Refuse(w, r, err)
			}
		})
	}
	mux.HandleFunc(assets.Pattern, assets.Serve)
	mux.Handle(picture.Pattern, picture.Handler)
}

// Patterns lists the routes of the pages.
func Patterns() []string { return slices.Sorted(maps.Keys(new(pages).routes())) }

type handler = func(http.ResponseWriter, *http.Request) error

// invited counts a wrong invitation against whoever asked.
func (p *pages) invited(next handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		return p.gate.Invited(r, func() error { return next(w, r) })
	}
}

func (p *pages) routes() map[string]handler {
	return map[string]handler{
		"/":                         func(http.ResponseWriter, *http.Request) error { return errNoPage },
		"GET /{$}":                  p.home,
		"GET /host/{game}":          p.noGuests(false, p.hostForm),
		"POST /host/{game}":         p.noGuests(false, p.host),
		"GET /join":                 p.invited(p.joinByCode),
		"GET /join/{code}":          p.invited(p.joinForm),
		"POST /join/{code}":         p.invited(p.join),
		"GET /join/{code}/{$}":      p.invited(p.joinForm),
		"POST /join/{code}/{$}":     p.invited(p.join),
		"GET /t/{id}":               p.covered(p.table),
		"GET /t/{id}/live":          p.live,
		"GET /t/{id}/log":           p.log,
		"GET /t/{id}/passages":      p.passages,
		"GET /t/{id}/advice":        p.advice,
		"GET /t/{id}/scenes":        p.scenes,
		"GET /t/{id}/ideas":         p.ideas,
		"GET /t/{id}/rules":         p.rules,
		"GET /t/{id}/qr.svg":        p.qr,
		"GET /t/{id}/keep":          p.covered(p.keep),
		"GET /t/{id}/pack":          p.covered(p.savePack),
		"POST /t/{id}/pack":         p.covered(p.replacePack),
		"GET /t/{id}/archive":       p.covered(p.archive),
		"GET /t/{id}/chronicle":     p.covered(p.chronicle),
		"POST /t/{id}/delete":       p.covered(p.delete),
		"GET /t/{id}/cover":         p.cover,
		"POST /t/{id}/cover":        p.addSeat,
		"POST /t/{id}/uncover":      p.takeDevice,
		"GET /odds":                 p.noGuests(true, p.odds),
		"GET /workshop":             p.noGuests(false, p.workshop),
		"GET /workshop/guides":      p.noGuests(false, workshopGuides),
		"POST /workshop/check":      p.workshopJob(checkDraft),
		"POST /workshop/try":        p.workshopJob(tryDraft),
		"POST /workshop/search":     p.workshopJob(searchOwnScenes),
		"POST /import":              p.importArchive,
		"GET /print/{game}":         p.noGuests(true, p.print),
		"GET /manifest.webmanifest": p.manifest,
		"GET /sw.js":                serviceWorker,
		"GET /offline":              offline,
		"GET /t/{id}/push-key":      p.pushKey,
		"POST /t/{id}/share":        p.share,
		"GET /t/{id}/back":          p.back,
		"POST /t/{id}/back":         p.reclaim,
		"POST /t/{id}/word":         p.covered(p.setWord),
		"POST /t/{id}/link":         p.covered(p.makeLink),
		"GET /t/{id}/link":          p.covered(p.showLink),
		"GET /t/{id}/seat/{token}":  p.adoptForm,
		"POST /t/{id}/seat/{token}": p.adopt,
	}
}

var errNoPage = &game.Refusal{Class: game.ClassNotFound, Code: "unknown_page", Detail: "There is no page at that address."}

// Refuse answers with a page that says what is wrong.
func Refuse(w http.ResponseWriter, r *http.Request, err error) {
	refusal := game.AsRefusal(err)
	title, detail := "That did not work", refusal.Detail
	switch refusal.Class {
	case game.ClassNotFound:
		title = "Nothing here"
	case game.ClassUnknownCaller:
		title, detail = "No seat here", "This device has no seat at that table, or no longer has. Ask the host for an invitation, or for a new private link."
	default:
	}
	if err := render(w, r, api.Status(refusal), problemPage(title, detail)); err != nil {
		http.Error(w, refusal.Detail, api.Status(refusal))
	}
}

// render sends a whole page or nothing.
func render(w http.ResponseWriter, r *http.Request, status int, page templ.Component) error {
	var body bytes.Buffer
	if err := page.Render(r.Context(), &body); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = body.WriteTo(w) // A failure means that the client has gone.
	return nil
}

func (p *pages) redirect(w http.ResponseWriter, r *http.Request, path string) error {
	http.Redirect(w, r, p.address.Root+path, http.StatusSeeOther)
	return nil
}
