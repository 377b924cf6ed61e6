package web

import (
	"net/http"
	"strconv"
	"strings"

	"vigil/internal/game"
	"vigil/internal/table"
)

// After a table's id, an address can have this mark, and then the shared screen's code or the number of a
// further seat on the same device.
const seatMark = "~"

// deviceSeats is how many seats at one table a device can hold.
const deviceSeats = 7

func (p *pages) seat(r *http.Request) table.Seat {
	id, which, _ := strings.Cut(r.PathValue("id"), seatMark)
	if len(which) > 1 {
		return p.hall.Seat(id, which)
	}
	return p.hall.Seat(id, device(r)+which)
}

// heldSeat is one of a device's seats at a table.
type heldSeat struct {
	path string
	view *table.View
}

// held gives the device's seats at a table, and the mark of the next that it could take.
func (p *pages) held(r *http.Request) (seats []heldSeat, free string, err error) {
	id, _, _ := strings.Cut(r.PathValue("id"), seatMark)
	for n := 1; n <= deviceSeats; n++ {
		which, path := "", "/t/"+id
		if n > 1 {
			which = strconv.Itoa(n)
			path += seatMark + which
		}
		view, refused := p.hall.Seat(id, device(r)+which).View(r.Context())
		if refused == nil {
			seats = append(seats, heldSeat{path, view})
		} else if err = refused; free == "" && n > 1 {
			free = which
		}
	}
	if len(seats) > 0 {
		err = nil
	}
	return seats, free, err
}

// cover shows nothing of the game, so that the device can change hands.
func (p *pages) cover(w http.ResponseWriter, r *http.Request) error {
	seats, _, err := p.held(r)
	if err != nil {
		return err
	}
	return render(w, r, http.StatusOK, coverPage(seats))
}

var errDeviceFull = game.Conflict("table_full", "This device holds as many seats as it can.")

func (p *pages) addSeat(w http.ResponseWriter, r *http.Request) error {
	seats, free, err := p.held(r)
	if err == nil {
		err = readForm(w, r)
	}
	if err != nil {
		return err
	}
	if free == "" {
		return errDeviceFull
	}
	var name game.Name
	if err := name.UnmarshalText([]byte(r.PostForm.Get("name"))); err != nil {
		return err
	}
	if _, err := p.hall.Join(r.Context(), seats[0].view.Invite, name, device(r)+free); err != nil {
		return err
	}
	return p.redirect(w, r, "/t/"+seats[0].view.Table+"/cover")
}
