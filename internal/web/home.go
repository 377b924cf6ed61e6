package web

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"time"

	"vigil/internal/game"
	"vigil/internal/table"
	"vigil/internal/web/ui"
)

// shownTickets is how many tables the home page lists above the games. The rest are folded away.
const shownTickets = 3

// ticket is a table as the home page lists it.
type ticket struct {
	face                                 *ui.Face
	path, title, company, status, action string
	yours                                bool
}

func (p *pages) home(w http.ResponseWriter, r *http.Request) error {
	// The token is handed out here, before any form, so that a form sent twice is sent by one device.
	token := p.keepDevice(w, r)
	var tables []*table.View
	seats := map[string][]heldSeat{}
	for _, slot := range slots {
		views, err := p.hall.Views(r.Context(), token+slot)
		if err != nil {
			return err
		}
		for _, v := range views {
			if seats[v.Table] == nil {
				tables = append(tables, v)
			}
			seats[v.Table] = append(seats[v.Table], heldSeat{slot, v.You})
		}
	}
	slices.SortStableFunc(tables, func(a, b *table.View) int { return b.Played.Compare(a.Played) })
	tickets := make([]ticket, len(tables))
	for i, v := range tables {
		tickets[i] = ticketFor(v, holding{table: v.Table, seats: seats[v.Table]}, p.hall.Now())
	}
	return render(w, r, http.StatusOK, homePage(tickets, p.gate.Locked(), p.gate.Guest(r)))
}

// ticketFor leaves out a seat's prompt on a shared device, where anyone may be reading.
func ticketFor(v *table.View, h holding, now time.Time) ticket {
	frame := v.Play.Common()
	t := ticket{face: faceOf(v.Game), path: h.entrance(), title: frame.Title, company: v.Game.Title + companyOf(v, h), action: "Resume"}
	switch when := ago(now.Sub(v.Played)); {
	case frame.Over:
		t.status, t.action = "Ended "+when, "Read"
	case v.Paused:
		t.status = "Paused · last played " + when
	case frame.Prompt.Yours && !h.shared():
		t.status, t.yours = "Your move: "+frame.Prompt.Title, true
	default:
		t.status = "Last played " + when
	}
	return t
}

func companyOf(v *table.View, h holding) (words string) {
	if h.shared() {
		return " · " + h.names(v) + " on this device"
	}
	var others []string
	for _, seat := range v.Seats {
		if seat.ID != v.You && !seat.Away && !seat.Bot {
			others = append(others, seat.Name)
		}
	}
	if v.Me().GM {
		words = " · you are " + gmName(v.Game.GM)
	}
	if len(others) > 0 {
		return words + " · with " + game.List(others)
	}
	return cmp.Or(words, " · solo")
}

// gmName is what a game calls its GM, in the middle of a sentence.
func gmName(gm string) string { return strings.Replace(gm, "The ", "the ", 1) }

func ago(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d < time.Minute:
		return "just now"
	case d < time.Hour:
		return game.Count(int(d/time.Minute), "minute", "minutes") + " ago"
	case d < day:
		return game.Count(int(d/time.Hour), "hour", "hours") + " ago"
	default:
		return game.Count(int(d/day), "day", "days") + " ago"
	}
}
