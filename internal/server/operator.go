package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"vigil/internal/api"
	"vigil/internal/game"
	"vigil/internal/gate"
	"vigil/internal/hall"
	"vigil/internal/store"
)

// Order is a change that the operator makes to a table.
type Order struct {
	name string
	seat int
}

// Delete removes a table.
var Delete = Order{name: "delete"}

// Relink gives a token for a seat, or for the host's if that is 0.
func Relink(seat int) Order { return Order{"link", seat} }

var errOutsider = game.Forbidden("operator_only", "Only the vigil commands of whoever runs this server can do that.")

func (o Order) run(ctx context.Context, hall *hall.Hall, id string) (string, error) {
	if o.name == Delete.name {
		return "", hall.Delete(ctx, id)
	}
	return hall.Relink(ctx, id, o.seat)
}

func registerOperator(mux *http.ServeMux, hall *hall.Hall, g *gate.Gate) {
	for _, order := range []Order{Relink(0), Delete} {
		mux.HandleFunc("POST /operator/{id}/"+order.name, func(w http.ResponseWriter, r *http.Request) {
			seat, _ := strconv.Atoi(r.URL.Query().Get("seat")) // None is the host's.
			order := Order{order.name, seat}
			// What another server passes on has the key too, and says whom it is from.
			if !g.Insider(r) || r.Header.Get(gate.FromHeader) != "" {
				api.Refuse(w, errOutsider)
			} else if token, err := order.run(r.Context(), hall, r.PathValue("id")); err != nil {
				api.Refuse(w, err)
			} else {
				_, _ = io.WriteString(w, token) // A failure means that the command has gone.
			}
		})
	}
}

// Give carries out an order, or has the server that owns the table do so.
func (o Order) Give(ctx context.Context, hall *hall.Hall, id string) (token string, err error) {
	token, err = o.run(ctx, hall, id)
	owner, elsewhere := errors.AsType[*store.Owner](err)
	if !elsewhere {
		return token, err
	}
	if owner.URL == "" {
		return "", fmt.Errorf("%w; try again in a moment", owner)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, owner.URL+"/operator/"+id+"/"+o.name+"?seat="+strconv.Itoa(o.seat), nil)
	if err != nil {
		return "", err
	}
	request.Header.Set(gate.KeyHeader, owner.Key)
	response, err := (&http.Client{Transport: &http.Transport{}, Timeout: 30 * time.Second}).Do(request)
	if err != nil {
		return "", fmt.Errorf("cannot reach the server that has this table: %w", err)
	}
	defer response.Body.Close() //nolint:errcheck // It was only read.
	body, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		refusal := &game.Refusal{Detail: "The server that has this table answered " + response.Status + "."}
		_ = json.Unmarshal(body, refusal) // The status says enough if the body is no problem+json.
		return "", refusal
	}
	return string(body), err
}
