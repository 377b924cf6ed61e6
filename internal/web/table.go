package web

import (
	"bytes"
	"context"
	"net/http"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"vigil/internal/game"
	"vigil/internal/live"
	"vigil/internal/memo"
	"vigil/internal/qr"
	"vigil/internal/table"
	"vigil/internal/web/ui"
)

// pageEntries is how much of the story comes with the page, and with each call for more.
const pageEntries = 60

// modes are the sorts of words that the composer takes.
var modes = []struct{ move, label, placeholder, action string }{
	{"narrate", "Story", "Narrate, now or as you move…", "Add to the story"},
	{"say", "Table talk", "Out of character…", "Say it"},
	{"note", "Note", "Only you will see this…", "Keep the note"},
}

// regions are the parts of a table's page that change.
type regions struct {
	top, brief, board, front, side, aside, pause, invite, people, state templ.Component
}

func regionsOf(t ui.Table) regions {
	own := faceOf(t.Game).Regions(t)
	return regions{
		top: region("top", own.Top), brief: region("brief", own.Brief), board: region("board", own.Board),
		front: region("front", own.Front), side: region("side", side(own.Side)), aside: region("aside", own.Aside),
		pause: region("pause", pauseBanner(t)), invite: region("invitation", ui.Invitation(t)),
		people: region("seats", people(t, t.Me())), state: state(t, t.Play.Common()),
	}
}

func (r regions) all() [10]templ.Component {
	return [...]templ.Component{r.top, r.brief, r.board, r.front, r.side, r.aside, r.pause, r.invite, r.people, r.state}
}

// standing says what someone is at the table, and whether they are there.
func standing(t ui.Table, seat table.SeatView) string {
	words := []string{"Player"}
	if seat.GM {
		words[0] = t.Game.GM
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
	case seat.ID == t.You:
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
	return setting{p.base(r), r.PathValue("id"), p.address.Loopback && p.address.Origin == ""}
}

// setting is what a page knows of the server and of its own address.
type setting struct {
	base, id    string
	unreachable bool
}

func (s setting) dress(v *table.View) ui.Table {
	return ui.Table{View: v, Path: "/t/" + s.id, InviteLink: s.base + "/join/" + v.Invite, Unreachable: s.unreachable}
}

func (p *pages) table(w http.ResponseWriter, r *http.Request) error {
	seat := p.seat(r)
	view, err := seat.View(r.Context())
	if err != nil {
		return err
	}
	entries, err := entriesBefore(r.Context(), seat, view.Entries+1)
	if err != nil {
		return err
	}
	p.keepDevice(w, r)
	t := p.dress(r, view)
	return render(w, r, http.StatusOK, tablePage(t, regionsOf(t), entries, p.hall.Now().UnixMilli()))
}

func entriesBefore(ctx context.Context, seat table.Seat, before int) ([]game.Entry, error) {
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
	entries, err := entriesBefore(r.Context(), p.seat(r), before)
	if err != nil {
		return err
	}
	return render(w, r, http.StatusOK, ui.Entries(entries))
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
	picture, err := qr.SVG(p.dress(r, view).InviteLink)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	w.Header().Set("Cache-Control", "no-store")
	_, _ = w.Write(picture) // A failure means that the client has gone.
	return nil
}

func (p *pages) live(w http.ResponseWriter, r *http.Request) error {
	return live.Serve(w, r, p.seat(r), &painter{setting: p.setting(r), root: p.address.Root})
}

// painter sends the regions whose HTML has changed, and the new entries.
type painter struct {
	setting
	root string
	sent [10]uint64
}

// divider comes after each region of a message, and after its entries. No text of a user's can hold it.
const divider = "<!---->"

// Paint renders each region, and keeps those that differ from what was last sent.
func (p *painter) Paint(buf []byte, view *table.View, entries []game.Entry) ([]byte, bool, error) {
	ctx := templ.InitializeContext(ui.WithRoot(context.Background(), p.root))
	html, news := bytes.NewBuffer(buf), len(entries) > 0
	for i, region := range regionsOf(p.dress(view)).all() {
		start := html.Len()
		if err := region.Render(ctx, html); err != nil {
			return nil, false, err
		}
		if sum := memo.Text(html.Bytes()[start:]); sum == p.sent[i] {
			html.Truncate(start)
		} else {
			p.sent[i], news = sum, true
			html.WriteString(divider)
		}
	}
	err := ui.Entries(entries).Render(ctx, html)
	return append(html.Bytes(), divider+"{"...), news, err
}
