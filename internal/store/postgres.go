package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

// The parser's own error quotes the address, which may hold a password.
var errBadURL = errors.New("--postgres must look like postgres://user:password@host/database")

// OpenPostgres opens a database that any number of servers may share, and makes its tables if they are not there.
func OpenPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, errBadURL
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = dbTimeout
	}
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	// Servers that start together take turns, asking each second.
	turns, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err == nil {
		err = migrate(ctx, db, goose.DialectPostgres, "postgres", goose.WithSessionLocker(turns))
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("PostgreSQL: %w", err), db.Close())
	}
	return start(db, postgresWriter{db}, newLocks(config)), nil
}

const insertBatch = `
	WITH findable AS (INSERT INTO keys SELECT * FROM unnest($4::text[], $5::text[]) ON CONFLICT DO NOTHING),
	counted AS (
		INSERT INTO sizes SELECT id, sum(octet_length(body)) FROM unnest($1::text[], $3::bytea[]) AS added (id, body) GROUP BY id
		ON CONFLICT (table_id) DO UPDATE SET bytes = sizes.bytes + excluded.bytes
	)
	INSERT INTO records SELECT * FROM unnest($1::text[], $2::integer[], $3::bytea[])`

const uniqueViolation = "23505"

type postgresWriter struct{ db *sql.DB }

// erase has nothing to do: no statement overwrites an old row, or takes it out of PostgreSQL's log.
func (postgresWriter) erase() error { return nil }

// size counts the bytes of the records as they were first written. PostgreSQL's own figure does not fall when a table is deleted.
func (p postgresWriter) size() (bytes int64, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), dbTimeout)
	defer cancel()
	err = p.db.QueryRowContext(ctx, `SELECT coalesce(sum(bytes), 0)::bigint FROM sizes`).Scan(&bytes)
	return bytes, err
}

func (p postgresWriter) commit(batch []Write) error {
	var tables, hashes, keyed []string
	var seqs []int
	var bodies [][]byte
	for _, w := range batch {
		for i, body := range w.Bodies {
			tables, seqs, bodies = append(tables, w.Table), append(seqs, w.Seq+i), append(bodies, body)
		}
		for _, hash := range w.Keys {
			hashes, keyed = append(hashes, hash), append(keyed, w.Table)
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), dbTimeout)
	defer cancel()
	err := p.write(ctx, batch, tables, seqs, bodies, hashes, keyed)
	_, unreached := errors.AsType[*pgconn.ConnectError](err)
	switch refusal, answered := errors.AsType[*pgconn.PgError](err); {
	case errors.Is(err, ErrConflict) || answered && refusal.Code == uniqueViolation:
		return ErrConflict
	case err == nil || unreached || answered && refusal.SeverityUnlocalized == "ERROR":
		return err
	}
	return fmt.Errorf("%w: %w", ErrUnsure, err)
}

// write takes one round trip, unless the batch removes something or has an alarm.
func (p postgresWriter) write(ctx context.Context, batch []Write, columns ...any) error {
	if !slices.ContainsFunc(batch, Write.removes) && !slices.ContainsFunc(batch, Write.changesAlarm) {
		_, err := p.db.ExecContext(ctx, insertBatch, columns...)
		return err
	}
	tx, err := p.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // It does nothing after a commit.
	if _, err := tx.ExecContext(ctx, insertBatch, columns...); err != nil {
		return err
	}
	if err := rewrite(ctx, tx, batch, `UPDATE records SET body = $1 WHERE table_id = $2 AND seq = $3`); err != nil {
		return err
	}
	return tx.Commit()
}
