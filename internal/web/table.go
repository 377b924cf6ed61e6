package web

import (
	"context"
	"io"
	"net/http"
	"strconv"
	"strings"

	"vigil/internal/game"
	"vigil/internal/hall"
	"vigil/internal/live"
	"vigil/internal/qr"
	"vigil/internal/table"
	"vigil/internal/web/ui"
)

// pageEntries is how much of the story comes with the page, and with each call for more.
const pageEntries = 60

// modes are the sorts of words that the composer takes.
var modes = []struct{ move, label, placeholder, action string }{
	{"narrate", "Story", "Your words go with your next move…", "Add to the story"},
	{"say", "Table talk", "Out of character…", "Say it"},
	{"note", "Note", "Only you will see this…", "Keep the note"},
}

// company is who is at a table, as one of them sees it.
type company struct {
	Seats    []table.SeatView
	Me       table.SeatView
	Closed   bool
	GM, Path string
}

// firstFonts are fetched beside the stylesheet, so that the story is not laid out twice.
var firstFonts = []string{
	"alegreya-latin-400-normal", "alegreya-latin-400-italic", "alegreya-latin-700-normal", "caveat-latin-700-normal",
	"barlow-semi-condensed-latin-500-normal", "barlow-semi-condensed-latin-700-normal",
}

// standing says what someone is at the table, and whether they are there.
func standing(t company, seat table.SeatView) string {
	words := []string{"Player"}
	if seat.GM {
		words[0] = t.GM
	}
	if seat.Host {
		words = append(words, "host")
	}
	switch {
	case seat.Bot:
		words = append(words, "automated")
	case seat.StandIn && !seat.Away:
		words = append(words, "a stand-in is playing")
	case seat.Away:
		words = append(words, "has left")
	case seat.ID == t.Me.ID:
		words = append(words, "you")
	case seat.Connected:
		words = append(words, "connected")
	default:
		words = append(words, "not connected")
	}
	return strings.Join(words, " · ")
}

func (p *pages) dress(r *http.Request, v *table.View) ui.Table {
	return p.setting(r).dress(v)
}

func (p *pages) setting(r *http.Request) setting {
	return setting{p.base(r), "/t/" + r.PathValue("id"), p.reach(r)}
}

// setting is what a page knows of the server and of its own address.
type setting struct {
	base, path string
	reach      ui.Reach
}

func (s setting) dress(v *table.View) ui.Table {
	return ui.Table{View: v, Path: s.path, Base: s.base, Reach: s.reach}
}

func (p *pages) table(w http.ResponseWriter, r *http.Request) error {
	seat := p.seat(r)
	view, err := seat.View(r.Context())
	if err != nil || r.Method == http.MethodHead { // A page that has lost its socket asks only whether the seat is still its own.
		return err
	}
	entries, err := entriesBefore(r.Context(), seat, view.Entries+1)
	if err != nil {
		return err
	}
	p.keepDevice(w, r)
	t := p.dress(r, view)
	r = r.WithContext(ui.WithCanvas(r.Context(), ui.Canvas{Root: p.address.Root, IsOpen: openSheets(r).has}))
	return render(w, r, http.StatusOK, tablePage(t, regionsOf(t, openSheets(r)), entries, p.hall.Now().UnixMilli()))
}

func entriesBefore(ctx context.Context, seat hall.Seat, before int) ([]game.Entry, error) {
	last := max(0, before-1)
	after := max(0, last-pageEntries)
	entries, _, err := seat.Log(ctx, after)
	return entries[:min(len(entries), last-after)], err
}

func (p *pages) log(w http.ResponseWriter, r *http.Request) error {
	before, err := strconv.Atoi(r.URL.Query().Get("before"))
	if err != nil || before < 1 {
		return errNoPage
	}
	view, err := p.seat(r).View(r.Context())
	if err != nil {
		return err
	}
	entries, err := entriesBefore(r.Context(), p.seat(r), before)
	if err != nil {
		return err
	}
	return render(w, r, http.StatusOK, ui.Entries(p.dress(r, view), entries))
}

func (p *pages) advice(w http.ResponseWriter, r *http.Request) error {
	offer, err := p.seat(r).Suggestion(r.Context())
	if err != nil {
		return err
	}
	return render(w, r, http.StatusOK, advice(offer))
}

func (p *pages) qr(w http.ResponseWriter, r *http.Request) error {
	view, err := p.seat(r).View(r.Context())
	if err != nil {
		return err
	}
	if view.Invite == "" {
		return game.Forbidden("spectator", "The shared screen is not shown the invitation.")
	}
	picture, err := qr.SVG(p.dress(r, view).Door().Link())
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	w.Header().Set("Cache-Control", "no-store")
	_, _ = w.Write(picture) // A failure means that the client has gone.
	return nil
}

func (p *pages) ideas(w http.ResponseWriter, r *http.Request) error {
	view, err := p.seat(r).View(r.Context())
	if err == nil {
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, ui.JSON(faceOf(view.Game).Ideas(view))) // A failure means that the client has gone.
	}
	return err
}

func (p *pages) live(w http.ResponseWriter, r *http.Request) error {
	return live.Serve(w, r, p.seat(r), &painter{setting: p.setting(r), root: p.address.Root, open: openSheets(r)})
}

// openSheets are those that a request for a table's page or socket wants filled in from the start.
func openSheets(r *http.Request) sheetIDs { return r.URL.Query()["sheet"] }
