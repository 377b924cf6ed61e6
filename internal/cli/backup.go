package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"vigil/internal/game"
	"vigil/internal/hall"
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
	// A table of format 1 still has the words that were struck at it.
	if err := withHall(con, db, func(hall *hall.Hall) error { return hall.Upgrade(ctx) }); err != nil {
		return err
	}
	copied, err := db.Backup(ctx, c.File)
	if err == nil {
		reportCopy(con, "Backed up", copied)
	}
	return err
}

type restore struct {
	File  *os.File `arg:"" help:"A file from vigil backup, a stopped server's vigil.db, or - for standard input."`
	Table []string `placeholder:"ID" help:"Restore only these tables. Without it, every table that was deleted since comes back."`
	database
}

func (*restore) Help() string {
	return "Example:\n\n  vigil restore vigil-monday.db --table 7kq4m2xd9trb5hne"
}

func (c *restore) Run(ctx context.Context, con console) (err error) {
	source := store.Source{Database: c.File}
	for _, id := range c.Table {
		source.Tables = append(source.Tables, strings.ToLower(strings.TrimSpace(id)))
	}
	if c.Table != nil && len(c.Table) == 0 {
		return errors.New("--table needs a table's id")
	}
	log, err := openLog(c.File.Name())
	if err == nil {
		defer log.Close() //nolint:errcheck // It is only read.
		source.Log = log
	} else if !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot read the log that has that database's latest moves: %w", err)
	}
	db, err := c.create(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	copied, err := db.Restore(ctx, source)
	if err == nil {
		reportCopy(con, "Restored", copied)
	}
	return err
}

// openLog opens a database's write-ahead log, which SQLite keeps beside the file itself and not beside a link to it.
func openLog(database string) (*os.File, error) {
	path, err := filepath.EvalSymlinks(database)
	if err != nil {
		return nil, err
	}
	return os.Open(path + store.LogSuffix)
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
