package api

import (
	"io"
	"net/http"
	"strings"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/gate"
	"vigil/internal/hall"
	"vigil/internal/pack"
	"vigil/internal/table"
)

// MaxPackBody is the most that a request with a pack in it can have. It allows for the escapes of JSON and of forms.
const MaxPackBody = 4 * pack.MaxBytes

// Bringing has a pack.
type Bringing struct {
	Pack string `json:"pack,omitempty" doc:"A story pack's YAML"`
}

// OpenWith makes a table with the pack in a file. The caller has checked that the request may make one.
func OpenWith(h *hall.Hall, g *gate.Gate, r *http.Request, file io.Reader, plan table.Plan, token string, earlier ...string) (seat hall.Seat, invite string, err error) {
	err = g.Work(r, func() (err error) {
		plan.Brought, err = games.Bring(file)
		if err == nil {
			seat, invite, err = h.Open(plan, token, earlier...)
		}
		return err
	})
	return seat, invite, err
}

// ReplacePack gives a table the pack in the file that open gives. That is not called until the table is known to be
// this server's, since the request must be whole to be passed on.
func ReplacePack(g *gate.Gate, r *http.Request, seat hall.Seat, open func() (io.Reader, error)) error {
	return seat.ReplacePack(r.Context(), func() (brought *games.Brought, err error) {
		file, err := open()
		if err != nil {
			return nil, err
		}
		err = g.Work(r, func() (err error) {
			brought, err = games.Bring(file)
			return err
		})
		return brought, err
	})
}

func putPack(c *call) (any, error) {
	err := ReplacePack(c.gate, c.Request, c.seat, func() (io.Reader, error) {
		var bringing Bringing
		err := c.readLarge(&bringing)
		return strings.NewReader(bringing.Pack), err
	})
	if err == nil {
		c.w.WriteHeader(http.StatusNoContent)
	}
	return nil, err
}

func getPack(c *call) (any, error) {
	text, err := c.seat.Pack(c.Context())
	return Bringing{text}, err
}

func (c *call) readLarge(into any) error {
	data, err := c.body(MaxPackBody)
	if err != nil {
		return err
	}
	return game.ReadJSON(data, into)
}
