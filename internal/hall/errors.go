package hall

import (
	"errors"
	"runtime/debug"

	"vigil/internal/game"
	"vigil/internal/store"
	"vigil/internal/table"
)

func unavailable(code, detail string) *game.Refusal {
	return &game.Refusal{Class: game.ClassUnavailable, Code: code, Detail: detail}
}

var (
	errNoTable     = &game.Refusal{Class: game.ClassNotFound, Code: "unknown_table", Detail: "There is no such table here."}
	errStoreFull   = unavailable("store_full", "This server has no room for another table. Those already here can go on. Delete one that you have finished with, or ask whoever runs the server.")
	errUnavailable = unavailable("storage_failed", "The server cannot use its storage, so nothing was changed. Try again in a moment.")
	errUnsure      = unavailable("storage_unsure", "The server lost its storage as it saved that, and cannot tell whether it was saved. Look again in a moment.")
	errDamaged     = unavailable("table_damaged", "This table has met a fault and cannot go on. The server’s log has the cause.")
	// ErrMoved means that the table has left this server's memory. Asking again brings it back.
	ErrMoved = unavailable("table_moving", "This table is between servers. Try again in a moment.")
)

// failed logs a failure of the store, and gives what to tell the caller.
func (h *Hall) failed(what, id string, err error) error {
	if errors.Is(err, store.ErrFull) {
		h.log.Warn("refused a new table; delete some, or raise --quota", "quota", h.store.Quota)
		return errStoreFull
	}
	h.Counts.Failures.Add(1)
	h.log.Error(what, "table", id, "error", err)
	if errors.Is(err, store.ErrUnsure) {
		return errUnsure
	}
	return errUnavailable
}

func (h *Hall) damaged(id string, damage *table.Damage) error {
	h.Counts.Faults.Add(1)
	h.log.Error("a record is damaged", "table", id, "record", damage.Record, "error", damage.Cause)
	return errDamaged
}

// recoverPanic, when deferred, keeps a panic to one table, and then calls cleanUp.
func (h *Hall) recoverPanic(id string, err *error, cleanUp func()) {
	if cause := recover(); cause != nil {
		h.Counts.Faults.Add(1)
		h.log.Error("a table panicked", "table", id, "cause", cause, "stack", string(debug.Stack()))
		cleanUp()
		*err = errDamaged
	}
}
