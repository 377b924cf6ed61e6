package web

import (
	"net/http"
	"strings"
	"time"

	"vigil/internal/game"
	"vigil/internal/table"
	"vigil/internal/web/ui"
)

// ticket is a table as the home page lists it.
type ticket struct {
	face                                  *ui.Face
	table, title, company, status, action string
	yours                                 bool
}

func (p *pages) home(w http.ResponseWriter, r *http.Request) error {
	// The token is handed out here, before any form, so that a form sent twice is sent by one device.
	views, err := p.hall.Views(r.Context(), p.keepDevice(w, r))
	if err != nil {
		return err
	}
	tickets := make([]ticket, len(views))
	for i, v := range views {
		tickets[i] = ticketFor(v, p.hall.Now())
	}
	return render(w, r, http.StatusOK, homePage(tickets, p.gate.Locked()))
}

func ticketFor(v *table.View, now time.Time) ticket {
	frame := v.Play.Common()
	t := ticket{face: faceOf(v.Game), table: v.Table, title: frame.Title, company: v.Game.Title, action: "Resume"}
	var others []string
	for _, seat := range v.Seats {
		if seat.ID != v.You && !seat.Away && !seat.Bot {
			others = append(others, seat.Name)
		}
	}
	if v.Me().GM {
		t.company += " · you are " + gmName(v.Game.GM)
	}
	if len(others) > 0 {
		t.company += " · with " + game.List(others)
	} else if !v.Me().GM {
		t.company += " · solo"
	}
	switch when := ago(now.Sub(v.Played)); {
	case frame.Over:
		t.status, t.action = "Ended "+when, "Read"
	case v.Paused:
		t.status = "Paused · last played " + when
	case frame.Prompt.Yours:
		t.status, t.yours = "Your move: "+frame.Prompt.Title, true
	default:
		t.status = "Last played " + when
	}
	return t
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
