package web

import (
	"net/http"
	"slices"
	"strings"

	"vigil/internal/game"
	"vigil/internal/hall"
	"vigil/internal/table"
)

// After a table's id, an address can have this mark, and then the shared screen's code or one of the device's slots.
const seatMark = "~"

// slots are the places in which a device can hold seats at one table. A seat's token is the device's, and then its slot.
var slots = []string{"", "2", "3", "4", "5", "6", "7"}

// addressed gives the table that a request names, and what follows the mark.
func addressed(r *http.Request) (id, slot string) {
	id, slot, _ = strings.Cut(r.PathValue("id"), seatMark)
	return id, slot
}

func (p *pages) seat(r *http.Request) hall.Seat {
	id, slot := addressed(r)
	if len(slot) > 1 {
		return p.hall.Seat(id, slot)
	}
	return p.hall.Seat(id, device(r)+slot)
}

func seatPath(id, slot string) string { return strings.TrimSuffix("/t/"+id+seatMark+slot, seatMark) }

func coverPath(id string) string { return "/t/" + id + "/cover" }

// holding is the seats that a device has at a table.
type holding struct {
	table string
	seats []heldSeat
	// free lists the slots that have no seat.
	free []string
}

type heldSeat struct {
	slot   string
	member int
}

func (p *pages) held(r *http.Request, id string) (holding, error) {
	tokens := make([]string, len(slots))
	for i, slot := range slots {
		tokens[i] = device(r) + slot
	}
	members, err := p.hall.Members(r.Context(), id, tokens)
	h := holding{table: id}
	for i, member := range members {
		if member == 0 {
			h.free = append(h.free, slots[i])
		} else {
			h.seats = append(h.seats, heldSeat{slots[i], member})
		}
	}
	return h, err
}

func (h holding) shared() bool { return len(h.seats) > 1 }

// entrance is where a link leads that cannot know who will follow it. The device must have a seat.
func (h holding) entrance() string {
	if h.shared() {
		return coverPath(h.table)
	}
	return seatPath(h.table, h.seats[0].slot)
}

// slotOf finds a member's seat on the device.
func (h holding) slotOf(member int) (slot string, found bool) {
	for _, seat := range h.seats {
		if seat.member == member {
			return seat.slot, true
		}
	}
	return "", false
}

// holderCookie names the cookie that has the path of the seat whose player has the device in hand.
func holderCookie(id string) string { return cookieName + "-" + id }

// uncover opens one of the device's seats, and covers the rest.
func (p *pages) uncover(w http.ResponseWriter, r *http.Request, id, slot string) error {
	p.setCookie(w, r, holderCookie(id), seatPath(id, slot), "/t/", 0)
	return p.redirect(w, r, seatPath(id, slot))
}

// covered shows the cover in place of a seat's page, if the device is shared and that seat's player has not taken it.
func (p *pages) covered(next handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		id, slot := addressed(r)
		h, err := p.held(r, id)
		if err != nil {
			return err
		}
		onDevice := slices.ContainsFunc(h.seats, func(seat heldSeat) bool { return seat.slot == slot })
		if h.shared() && onDevice && cookie(r, holderCookie(id)) != seatPath(id, slot) {
			return p.redirect(w, r, coverPath(id))
		}
		return next(w, r)
	}
}

var (
	errNoSeat     = &game.Refusal{Class: game.ClassUnknownCaller, Code: "bad_token", Detail: "This device has no seat at that table."}
	errDeviceFull = game.Conflict("table_full", "This device holds as many seats as it can.")
)

// seated gives the device's seats at the request's table, and the view from the first of them.
func (p *pages) seated(r *http.Request) (holding, *table.View, error) {
	id, _ := addressed(r)
	h, err := p.held(r, id)
	if err != nil {
		return h, nil, err
	}
	if len(h.seats) == 0 {
		return h, nil, errNoSeat
	}
	view, err := p.hall.Seat(id, device(r)+h.seats[0].slot).View(r.Context())
	return h, view, err
}

func nameOf(v *table.View, member int) string {
	for _, seat := range v.Seats {
		if seat.ID == member {
			return seat.Name
		}
	}
	return ""
}

// names lists whose seats they are.
func (h holding) names(v *table.View) string {
	names := make([]string, len(h.seats))
	for i, seat := range h.seats {
		names[i] = nameOf(v, seat.member)
	}
	return game.List(names)
}

// cover shows nothing of the game, so that the device can change hands.
func (p *pages) cover(w http.ResponseWriter, r *http.Request) error {
	h, view, err := p.seated(r)
	if err != nil {
		return err
	}
	p.setCookie(w, r, holderCookie(h.table), "", "/t/", -1)
	return render(w, r, http.StatusOK, coverPage(view, h))
}

// takeDevice is a player picking their name on the cover.
func (p *pages) takeDevice(w http.ResponseWriter, r *http.Request) error {
	id, slot := addressed(r)
	if !slices.Contains(slots, slot) {
		return errNoSeat
	}
	if _, err := p.seat(r).View(r.Context()); err != nil {
		return err
	}
	return p.uncover(w, r, id, slot)
}

// addSeat fills the slot that the form names, so that a form sent twice makes one seat.
func (p *pages) addSeat(w http.ResponseWriter, r *http.Request) error {
	h, view, err := p.seated(r)
	if err != nil {
		return err
	}
	if err := readForm(w, r); err != nil {
		return err
	}
	slot := r.PostForm.Get("slot")
	if !r.PostForm.Has("slot") || !slices.Contains(slots, slot) {
		return errBadForm
	}
	var name game.Name
	if err := name.UnmarshalText([]byte(r.PostForm.Get("name"))); err != nil {
		return err
	}
	if _, err := p.hall.Join(r.Context(), view.Invite, name, device(r)+slot); err != nil {
		return err
	}
	return p.redirect(w, r, coverPath(h.table))
}
