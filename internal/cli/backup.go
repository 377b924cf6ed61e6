package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"vigil/internal/game"
	"vigil/internal/store"
)

type backup struct {
	File string `arg:"" help:"A file that is not there yet."`
	database
}

func (*backup) Help() string { return "Example:\n\n  vigil backup vigil-monday.db" }

func (c *backup) Run(ctx context.Context, con console) (err error) {
	db, err := c.open(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	copied, err := db.Backup(ctx, c.File)
	if err == nil {
		reportCopy(con, "Backed up", copied)
	}
	return err
}

type restore struct {
	File *os.File `arg:"" help:"A file from vigil backup, or - for standard input."`
	database
}

func (*restore) Help() string { return "Example:\n\n  vigil restore vigil-monday.db" }

func (c *restore) Run(ctx context.Context, con console) (err error) {
	db, err := c.create(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	copied, err := db.Restore(ctx, c.File)
	if err == nil {
		reportCopy(con, "Restored", copied)
	}
	return err
}

func reportCopy(con console, verb string, copied store.Copied) {
	fmt.Fprintf(con.out, "%s %s.\n", verb, game.Count(copied.Tables, "table", "tables"))
	if copied.Present > 0 {
		fmt.Fprintf(con.out, "%s there already, and left alone.\n", game.Count(copied.Present, "was", "were"))
	}
	if len(copied.Damaged) > 0 {
		fmt.Fprintf(con.out, "These lack a record, and were copied only as far as that: %s.\n", strings.Join(copied.Damaged, ", "))
	}
}
