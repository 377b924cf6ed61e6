// Package store keeps each table's records, in order and durably. It does not know what they say.
package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"
)

// Store is an open database.
type Store struct {
	db           *sql.DB
	insertRecord *sql.Stmt
	insertKey    *sql.Stmt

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

// ErrConflict means that the table already has a record with that number: someone else has written it.
var ErrConflict = errors.New("the record has already been written")

var errClosed = errors.New("the store is closed")

func start(ctx context.Context, db *sql.DB) (*Store, error) {
	s := &Store{db: db, queue: make(chan *pending, maxBatch), drained: make(chan struct{})}
	var recordErr, keyErr error
	s.insertRecord, recordErr = db.PrepareContext(ctx, `INSERT INTO records (table_id, seq, body) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`)
	s.insertKey, keyErr = db.PrepareContext(ctx, `INSERT INTO keys (hash, table_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`)
	if err := errors.Join(recordErr, keyErr); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	go s.write()
	return s, nil
}

// Close finishes the writes that are waiting, and closes the database.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return nil
	}
	s.closed = true
	close(s.queue)
	<-s.drained
	return s.db.Close()
}

// Records gives a table's records in order, or none if there is no such table.
func (s *Store) Records(ctx context.Context, table string) ([][]byte, error) {
	return column[[]byte](ctx, s.db, `SELECT body FROM records WHERE table_id = $1 ORDER BY seq`, table)
}

// Delete removes a table's records and keys.
func (s *Store) Delete(ctx context.Context, table string) error {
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
	return column[string](ctx, s.db, `SELECT table_id FROM keys WHERE hash = $1`, hash)
}

func column[T any](ctx context.Context, db *sql.DB, query string, args ...any) (values []T, err error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		var value T
		if err := rows.Scan(&value); err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, rows.Err()
}
