package table

import (
	"fmt"

	"vigil/internal/game"
	"vigil/internal/pack"
)

// The limits of a table. docs/hosting.md states them.
const (
	maxRecords = 100_000
	// maxEvents and maxRecordSize are far more than any move causes.
	maxEvents     = 2000
	maxRecordSize = 512 << 10
	// maxPackRecord allows for the escapes of JSON.
	maxPackRecord = 3 * pack.MaxBytes
	// maxEntries bounds the log, since a few bytes of a record can make an entry.
	maxEntries = 300_000
	// maxSize leaves room for any table's archive to be imported.
	maxSize = MaxArchive - 2<<20
	// maxRework bounds the time that a table takes to open, whatever was done at it or forged. It counts
	// records gone over again; a strike also counts one for every strikeBytes that it reads.
	maxRework   = 5_000_000
	strikeBytes = 50

	maxSockets = 16
	maxScreens = 100
)

var (
	errTableLong = game.Conflict("table_too_long", fmt.Sprintf("This table is as long as one can be: %d moves or %d MiB. Its story and archive can still be saved.", maxRecords, maxSize>>20))
	errMoveLong  = game.Invalid("too_long", "That move is too long to keep.")
	errTalkLong  = game.Conflict("table_too_long", "This table is nearly as long as one can be. What room is left is kept for the game.")
	errReworked  = game.Conflict("too_many_take_backs", "This table has had as many take-backs and strikes as one can.")
	errSockets   = &game.Refusal{Class: game.ClassTooFast, Code: "too_many_sockets", Detail: fmt.Sprintf("A seat can be open in %d places at once, and the shared screen in %d. Close one.", maxSockets, maxScreens)}
)

func (r *record) sizeLimit() int {
	if r.bringsPack() {
		return maxPackRecord
	}
	return maxRecordSize
}

// fits keeps the last tenth of a table from talk, so that a flood of it cannot stop the game.
func (t *Table) fits(r *record, size int) error {
	if size > r.sizeLimit() {
		return errMoveLong
	}
	records, size := len(t.history)+1, t.size+size
	if records > maxRecords || size > maxSize || t.log.length > maxEntries-maxEvents*2 {
		return errTableLong
	}
	if len(r.events) != 1 {
		return nil
	}
	switch r.events[0].(type) {
	case *PackBrought, *SceneMarked, *Said, *Noted, *Whispered, *game.Narrated:
		if !r.Play && (records > maxRecords/10*9 || size > maxSize/10*9) {
			return errTalkLong
		}
	}
	return nil
}
