package api

import (
	"errors"
	"net/http"

	"github.com/goccy/go-json"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/pack"
)

// Problem is an error, as RFC 9457 has it.
type Problem struct {
	Title  string `json:"title"`
	Status int    `json:"status"`
	game.Refusal
	// Faults are those of a pack that was refused.
	Faults []pack.Fault `json:"faults,omitempty"`
}

var statuses = map[game.Class]int{
	game.ClassInvalid:       http.StatusBadRequest,
	game.ClassConflict:      http.StatusConflict,
	game.ClassForbidden:     http.StatusForbidden,
	game.ClassUnknownCaller: http.StatusUnauthorized,
	game.ClassNotFound:      http.StatusNotFound,
	game.ClassTooLarge:      http.StatusRequestEntityTooLarge,
	game.ClassTooFast:       http.StatusTooManyRequests,
	game.ClassUnavailable:   http.StatusServiceUnavailable,
	game.ClassFault:         http.StatusInternalServerError,
}

// Status is the HTTP status of a refusal.
func Status(r *game.Refusal) int { return statuses[r.Class] }

// Refuse answers a request with an error.
func Refuse(w http.ResponseWriter, err error) {
	refusal := game.AsRefusal(err)
	if refusal.Class == game.ClassUnknownCaller {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	var faults []pack.Fault
	if bad, ok := errors.AsType[*games.BadPack](err); ok {
		faults = bad.Faults
	}
	writeProblem(w, Status(refusal), refusal, faults)
}

func writeProblem(w http.ResponseWriter, status int, refusal *game.Refusal, faults []pack.Fault) {
	writeJSON(w, status, "application/problem+json", Problem{http.StatusText(status), status, *refusal, faults})
}

// encoded is a body that is ready to send.
type encoded []byte

func writeJSON(w http.ResponseWriter, status int, contentType string, body any) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	// A failure here means that the client has gone.
	if data, ok := body.(encoded); ok {
		_, _ = w.Write(data)
	} else {
		_ = json.NewEncoder(w).Encode(body)
	}
}
