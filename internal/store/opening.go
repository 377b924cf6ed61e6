package store

import (
	"context"
	"database/sql"
)

// Opening lists the tables whose first record passes a test.
func (s *Store) Opening(ctx context.Context, test func(first []byte) bool) (tables []string, err error) {
	err = s.query(ctx, `SELECT table_id, body FROM records WHERE seq = 1`, nil, func(rows *sql.Rows) error {
		var table string
		var body []byte
		err := rows.Scan(&table, &body)
		if err == nil && test(body) {
			tables = append(tables, table)
		}
		return err
	})
	return tables, err
}
