package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Copied counts the tables of a backup or a restore.
type Copied struct {
	Tables int
	// Present were there already, and were left alone.
	Present int
	// Damaged names the tables that lack a record, and were copied only as far as that.
	Damaged []string
}

// Backup writes every table to a new SQLite file, which appears whole or not at all. Play can go on
// meanwhile: each table is copied as it stands at one moment.
func (s *Store) Backup(ctx context.Context, file string) (copied Copied, err error) {
	if _, err := os.Lstat(file); err == nil {
		return copied, fmt.Errorf("%s is there already; choose a new name", file)
	}
	scratch, err := os.MkdirTemp(filepath.Dir(file), ".vigil-backup-")
	if err != nil {
		return copied, fmt.Errorf("cannot write %s: %w", file, errors.Unwrap(err))
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	tables, err := s.Tables(ctx)
	if err != nil {
		return copied, err
	}
	to, err := OpenSQLite(ctx, scratch)
	if err != nil {
		return copied, err
	}
	copied, err = s.copyTo(ctx, to, tables)
	// Closing folds the log into the file too, but says nothing if the disk is full.
	_, folded := to.db.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	if err := errors.Join(err, folded, to.Close()); err != nil {
		return copied, err
	}
	return copied, os.Rename(filepath.Join(scratch, FileName), file)
}

// Source is what to restore.
type Source struct {
	// Database is a backup, or a stopped server's database. Log is its write-ahead log, or nil: the latest moves
	// of a server that was killed are only there.
	Database, Log io.Reader
	// Tables are the ones that are wanted. None means all.
	Tables []string
}

// Restore adds the tables of a backup that the store does not have. The backup is not changed.
func (s *Store) Restore(ctx context.Context, source Source) (copied Copied, err error) {
	scratch, err := os.MkdirTemp("", "vigil-restore-")
	if err != nil {
		return copied, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	from, err := source.open(ctx, scratch)
	if err != nil {
		return copied, err
	}
	defer func() { err = errors.Join(err, from.Close()) }()
	tables, err := from.Tables(ctx)
	if err != nil {
		return copied, err
	}
	for _, wanted := range source.Tables {
		if !slices.Contains(tables, wanted) {
			return copied, fmt.Errorf("that backup has no table %q, so nothing was restored", wanted)
		}
	}
	if len(source.Tables) > 0 {
		tables = slices.DeleteFunc(tables, func(table string) bool { return !slices.Contains(source.Tables, table) })
	}
	return from.copyTo(ctx, s, tables)
}

// open opens a copy of the source, which it makes in a folder.
func (s Source) open(ctx context.Context, dir string) (*Store, error) {
	size, err := save(filepath.Join(dir, FileName), s.Database)
	if err != nil {
		return nil, err
	}
	if size == 0 {
		return nil, errors.New("that backup is empty")
	}
	if s.Log != nil {
		if _, err := save(filepath.Join(dir, FileName+LogSuffix), s.Log); err != nil {
			return nil, err
		}
	}
	from, err := OpenSQLite(ctx, dir)
	if err != nil {
		return nil, fmt.Errorf("that backup cannot be read: %w", err)
	}
	return from, nil
}

func save(path string, from io.Reader) (int64, error) {
	file, err := os.Create(path)
	if err != nil {
		return 0, err
	}
	size, err := io.Copy(file, from)
	return size, errors.Join(err, file.Close())
}

// parallelCopies is how many tables are copied at once, so that they share commits.
const parallelCopies = 32

func (s *Store) copyTo(ctx context.Context, to *Store, tables []string) (copied Copied, err error) {
	if err := s.copySecrets(ctx, to); err != nil {
		return copied, err
	}
	var mu sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(parallelCopies)
	for _, table := range tables {
		group.Go(func() error {
			bodies, err := s.Records(ctx, table)
			damaged := errors.Is(err, ErrGap)
			if err != nil && !damaged {
				return err
			}
			// Keys are read second, so that every record's are among them.
			keys, err := s.column(ctx, `SELECT hash FROM keys WHERE table_id = $1`, table)
			if err != nil {
				return err
			}
			alarm, err := s.alarm(ctx, table)
			if err != nil {
				return err
			}
			if len(bodies) > 0 { // It may have been deleted since it was listed.
				err = to.Append(Write{Table: table, Seq: 1, Bodies: bodies, Keys: keys, Alarm: alarm})
			}
			mu.Lock()
			defer mu.Unlock()
			switch {
			case errors.Is(err, ErrConflict):
				copied.Present++
				return nil
			case damaged:
				copied.Damaged = append(copied.Damaged, table)
			case len(bodies) > 0:
				copied.Tables++
			}
			return err
		})
	}
	err = group.Wait()
	return copied, err
}
