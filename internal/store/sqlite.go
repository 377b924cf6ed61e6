package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// FileName is the database's name in the data folder.
const FileName = "vigil.db"

// LogSuffix follows a database's name in that of its write-ahead log.
const LogSuffix = "-wal"

// connections is how many a process has to its database.
const connections = 4

// pragmas are set on each connection, in an order that the driver chooses. On macOS only fullfsync reaches the disk.
var pragmas = []string{
	"busy_timeout(5000)", "page_size(1024)", "wal_autocheckpoint(8000)", "synchronous(FULL)", "fullfsync(ON)",
	"secure_delete(ON)", fmt.Sprintf("max_page_count(%d)", maxPages),
}

// OpenSQLite opens the database in a data folder, and makes both if they are not there.
func OpenSQLite(ctx context.Context, dir string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	if err := makeFolder(dir); err != nil {
		return nil, err
	}
	// SQLite would let others read a file that it made. Its side files take this one's mode. One that is
	// there already must not be opened here: closing it would drop this process's locks on it.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = file.Close() // Nothing was written.
	} else if !errors.Is(err, os.ErrExist) {
		return nil, fmt.Errorf("cannot make the database: %w", err)
	}
	source := url.URL{Scheme: "file", Opaque: (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath(), RawQuery: url.Values{
		"_pragma": pragmas,
		"_txlock": {"immediate"},
	}.Encode()}
	db, err := sql.Open("sqlite", source.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	w := sqliteWriter{db: db, path: path}
	// This fixes a new file's page size, so it must follow the pragmas.
	_, err = db.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
	if err == nil {
		err = migrate(ctx, db, goose.DialectSQLite3, "sqlite")
	}
	if err == nil {
		err = w.prepare(ctx)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), db.Close())
	}
	return start(db, &w, newFolder(dir)), nil
}

type sqliteWriter struct {
	db   *sql.DB
	path string
	// insertRecords has a statement for one record, for two, and so on.
	insertRecords [recordsAtOnce]*sql.Stmt
	insertKey     *sql.Stmt
}

// recordsAtOnce is the most records that one statement inserts. Running a statement costs about as much as a row in it.
const recordsAtOnce = 8

func (s *sqliteWriter) prepare(ctx context.Context) (err error) {
	const row = `(?, ?, CAST(? AS TEXT))`
	for more := range s.insertRecords {
		s.insertRecords[more], err = s.db.PrepareContext(ctx, `INSERT INTO records (table_id, seq, body) VALUES `+row+strings.Repeat(", "+row, more))
		if err != nil {
			return err
		}
	}
	s.insertKey, err = s.db.PrepareContext(ctx, `INSERT INTO keys (hash, table_id) VALUES (?, ?) ON CONFLICT DO NOTHING`)
	return err
}

func (s *sqliteWriter) commit(batch []Write) error {
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	err = s.insert(tx, batch)
	if err == nil {
		return commitError(tx.Commit())
	}
	_ = tx.Rollback() // SQLite has already rolled back after some faults.
	if refusal, ok := errors.AsType[*sqlite.Error](err); ok && refusal.Code() == codes.SQLITE_CONSTRAINT_UNIQUE {
		return ErrConflict
	}
	return err
}

// commitError is ErrUnsure unless the commit is known not to be in the log. After a failed fsync it may be there
// whole, unseen until SQLite next recovers from a crash.
func commitError(err error) error {
	fault, ok := errors.AsType[*sqlite.Error](err)
	if err == nil || ok && (fault.Code() == codes.SQLITE_FULL || fault.Code() == codes.SQLITE_IOERR_WRITE) {
		return err
	}
	return fmt.Errorf("%w: %w", ErrUnsure, err)
}

// size counts the bytes of the pages in use. Those that a deletion frees are used again before the file grows.
func (s *sqliteWriter) size() (bytes int64, err error) {
	err = s.db.QueryRow(`SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size`).Scan(&bytes)
	return bytes, err
}

func (s *sqliteWriter) insert(tx *sql.Tx, batch []Write) error {
	const columns = 3
	values := make([]any, 0, columns*len(batch))
	for _, w := range batch {
		for i, body := range w.Bodies {
			values = append(values, w.Table, w.Seq+i, body)
		}
		for _, hash := range w.Keys {
			if _, err := tx.Stmt(s.insertKey).Exec(hash, w.Table); err != nil {
				return err
			}
		}
	}
	for rows := range slices.Chunk(values, columns*recordsAtOnce) {
		if _, err := tx.Stmt(s.insertRecords[len(rows)/columns-1]).Exec(rows...); err != nil {
			return err
		}
	}
	return rewrite(context.Background(), tx, batch, `UPDATE records SET body = CAST(? AS TEXT) WHERE table_id = ? AND seq = ?`)
}
