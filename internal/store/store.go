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
	db *sql.DB
	// commit writes a batch in one transaction.
	commit func([]Write) error
	Owners

	// mu is held for reading while a write is queued, so that Close cannot close the queue under it.
	mu      sync.RWMutex
	closed  bool
	queue   chan *pending
	drained chan struct{}
}

// Write is records to append to a table, all or none.
type Write struct {
	Table string
	// Seq is the number of the first. A table's records count from 1.
	Seq    int
	Bodies [][]byte
	// Keys are hashes by which the table can be found from now on.
	Keys []string
}

var (
	// ErrConflict means that the table already has a record with that number: someone else has written it.
	ErrConflict = errors.New("the record has already been written")
	// ErrUnsure means that the database went away in the middle of a write, which may or may not have been made.
	ErrUnsure = errors.New("the database did not confirm the write")
	// ErrGap means that one of a table's records is missing.
	ErrGap = errors.New("a record is missing")

	errClosed = errors.New("the store is closed")
)

// patience is how long a database may keep anyone waiting before it counts as away.
const patience = 10 * time.Second

// Open opens the PostgreSQL at a URL or, if that is empty, the SQLite in a data folder.
func Open(ctx context.Context, folder, postgres string) (*Store, error) {
	if postgres != "" {
		return OpenPostgres(ctx, postgres)
	}
	return OpenSQLite(ctx, folder)
}

func start(db *sql.DB, commit func([]Write) error, owners Owners) *Store {
	s := &Store{db: db, commit: commit, Owners: owners, queue: make(chan *pending, maxBatch), drained: make(chan struct{})}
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

// Delete removes a table's records and keys.
func (s *Store) Delete(ctx context.Context, table string) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	for _, query := range []string{`DELETE FROM records WHERE table_id = $1`, `DELETE FROM keys WHERE table_id = $1`} {
		if _, err := tx.ExecContext(ctx, query, table); err != nil {
			return errors.Join(err, tx.Rollback())
		}
	}
	return tx.Commit()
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
	ctx, cancel := context.WithTimeout(ctx, patience)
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
