// Package store keeps each table's records, in order and durably, in SQLite or PostgreSQL. It also says
// which process owns a table. It does not know what the records say.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"time"
)

// Store is an open database.
type Store struct {
	db     *sql.DB
	engine engine
	Owners
	// Quota is the size in bytes past which no new table is taken, or 0 for no limit. Set it before the first write.
	Quota int64

	// mu is held for reading while a write is queued, so that Close cannot close the queue under it.
	mu      sync.RWMutex
	closed  bool
	queue   chan *pending
	drained chan struct{}
}

// engine is what differs between SQLite and PostgreSQL.
type engine interface {
	// commit writes a batch in one transaction.
	commit(batch []Write) error
	// erase takes what has been replaced or deleted out of the database's files, as far as a client can.
	erase() error
	// size is how many bytes count against the quota.
	size() (int64, error)
}

// Write is records to append to a table or to replace in it, all or none.
type Write struct {
	Table string
	// Seq is the number of the first. A table's records count from 1.
	Seq    int
	Bodies [][]byte
	// Replace gives new bodies to earlier records, by number. In SQLite the old ones are in no file once Append
	// has succeeded. A number that the table lacks is ErrConflict.
	Replace map[int][]byte
	// Bulky is true for a write that must fit the quota, though its table exists.
	Bulky bool
	// Keys are hashes by which the table can be found from now on.
	Keys []string
	// Alarm, unless it is zero, is when the table must next be looked at.
	Alarm time.Time

	delete, clearAlarm bool
}

func (w Write) removes() bool { return w.delete || len(w.Replace) > 0 }

var (
	// ErrConflict means that someone else has changed the table: it has a record with that number, or lacks one to replace.
	ErrConflict = errors.New("the record has already been written")
	// ErrUnsure means that the database or its disk failed in the middle of a write, which may or may not have been made.
	ErrUnsure = errors.New("the database did not confirm the write")
	// ErrFull means that a new table would take the store past its quota.
	ErrFull = errors.New("the store has reached its quota")
	// ErrGap means that one of a table's records is missing.
	ErrGap = errors.New("a record is missing")

	errClosed = errors.New("the store is closed")
)

// dbTimeout is how long a database may keep anyone waiting before it counts as away.
const dbTimeout = 10 * time.Second

// Open opens the PostgreSQL at a URL or, if that is empty, the SQLite in a data folder.
func Open(ctx context.Context, folder, postgres string) (*Store, error) {
	if postgres != "" {
		return OpenPostgres(ctx, postgres)
	}
	return OpenSQLite(ctx, folder)
}

func start(db *sql.DB, engine engine, owners Owners) *Store {
	s := &Store{db: db, engine: engine, Owners: owners, queue: make(chan *pending, maxBatch), drained: make(chan struct{})}
	go s.write()
	return s
}

// Close finishes the writes that are waiting, closes the database, and gives up every table.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return nil
	}
	s.closed = true
	close(s.queue)
	<-s.drained
	return errors.Join(s.db.Close(), s.resign())
}

// Records gives a table's records in order, or none if there is no such table. With ErrGap it gives
// those before the gap.
func (s *Store) Records(ctx context.Context, table string) (bodies [][]byte, err error) {
	err = s.query(ctx, `SELECT seq, body FROM records WHERE table_id = $1 ORDER BY seq`, []any{table}, func(rows *sql.Rows) error {
		var seq int
		var body []byte
		if err := rows.Scan(&seq, &body); err != nil {
			return err
		}
		if seq != len(bodies)+1 {
			return fmt.Errorf("%w: number %d", ErrGap, len(bodies)+1)
		}
		bodies = append(bodies, body)
		return nil
	})
	return bodies, err
}

// Delete removes a table's records and keys. In SQLite they are in no file once it has succeeded.
func (s *Store) Delete(ctx context.Context, table string) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return s.Append(Write{Table: table, delete: true})
}

// Erase clears the files of what was removed just before a crash, or by a release that left it there.
// Only the owner of a data folder may call it.
func (s *Store) Erase() error { return s.Append(Write{delete: true}) }

// Last gives a table's last record, or nil if there is no such table.
func (s *Store) Last(ctx context.Context, table string) (body []byte, err error) {
	err = s.query(ctx, `SELECT body FROM records WHERE table_id = $1 ORDER BY seq DESC LIMIT 1`, []any{table}, func(rows *sql.Rows) error {
		return rows.Scan(&body)
	})
	return body, err
}

// Ping fails if the records cannot be read.
func (s *Store) Ping(ctx context.Context) error {
	_, err := s.Last(ctx, "")
	return err
}

// Find gives the tables that have ever had a key.
func (s *Store) Find(ctx context.Context, hash string) ([]string, error) {
	return s.column(ctx, `SELECT table_id FROM keys WHERE hash = $1`, hash)
}

// Tables lists every table.
func (s *Store) Tables(ctx context.Context) ([]string, error) {
	return s.column(ctx, `SELECT DISTINCT table_id FROM keys ORDER BY table_id`)
}

func (s *Store) column(ctx context.Context, query string, args ...any) (values []string, err error) {
	err = s.query(ctx, query, args, func(rows *sql.Rows) error {
		values = append(values, "")
		return rows.Scan(&values[len(values)-1])
	})
	return values, err
}

func (s *Store) query(ctx context.Context, query string, args []any, scan func(*sql.Rows) error) (err error) {
	ctx, cancel := context.WithTimeout(ctx, dbTimeout)
	defer cancel()
	rows, err := s.db.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}
