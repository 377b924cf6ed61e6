package store

import (
	"context"
	"database/sql"
)

// Secret gives one of the server's own keys. The first value that anyone offers for a name is kept for good.
func (s *Store) Secret(ctx context.Context, name, offered string) (value string, err error) {
	ctx, cancel := context.WithTimeout(ctx, dbTimeout)
	defer cancel()
	if _, err := s.db.ExecContext(ctx, `INSERT INTO secrets VALUES ($1, $2) ON CONFLICT DO NOTHING`, name, offered); err != nil {
		return "", err
	}
	err = s.db.QueryRowContext(ctx, `SELECT value FROM secrets WHERE name = $1`, name).Scan(&value)
	return value, err
}

// copySecrets offers each of them to another store.
func (s *Store) copySecrets(ctx context.Context, to *Store) error {
	return s.query(ctx, `SELECT name, value FROM secrets`, nil, func(rows *sql.Rows) error {
		var name, value string
		if err := rows.Scan(&name, &value); err != nil {
			return err
		}
		_, err := to.Secret(ctx, name, value)
		return err
	})
}
