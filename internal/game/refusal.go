package game

import (
	"context"
	"errors"
	"log/slog"
)

// Refusal says why something was not done. Nothing has changed.
type Refusal struct {
	Class Class `json:"-"`
	// Code is stable, for programs.
	Code string `json:"code"`
	// Detail is for a player, and gives no secret away.
	Detail string `json:"detail"`
}

func (r *Refusal) Error() string { return r.Detail }

// Class is the broad reason for a refusal.
type Class int

// The classes of refusal.
const (
	ClassInvalid Class = iota
	ClassConflict
	ClassForbidden
	ClassUnknownCaller
	ClassNotFound
	ClassTooLarge
	ClassTooFast
	ClassUnavailable
	ClassFault
)

// Invalid refuses what could never be right.
func Invalid(code, detail string) *Refusal { return &Refusal{ClassInvalid, code, detail} }

// Conflict refuses what is not right as things stand.
func Conflict(code, detail string) *Refusal { return &Refusal{ClassConflict, code, detail} }

// Forbidden refuses what belongs to another seat.
func Forbidden(code, detail string) *Refusal { return &Refusal{ClassForbidden, code, detail} }

// Refusals that every game needs.
var (
	ErrOver        = Conflict("game_over", "The game is over.")
	ErrNotNow      = Conflict("not_now", "That move cannot be made at this point in the game.")
	ErrPlayersOnly = Forbidden("players_only", "Only a player can make that move.")
	ErrAway        = Conflict("away", "You have left the game. Come back to your seat first.")
)

// AsRefusal gives an error in a form that is safe to show. One that is no refusal is a fault, and is logged.
func AsRefusal(err error) *Refusal {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal
	}
	if !errors.Is(err, context.Canceled) { // The caller has only gone away.
		slog.Error("unexpected fault", "error", err)
	}
	return &Refusal{ClassFault, "internal", "Something went wrong on the server, and nothing was changed."}
}
