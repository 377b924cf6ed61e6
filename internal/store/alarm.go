package store

import (
	"context"
	"database/sql"
	"time"
)

// SetAlarm replaces a table's alarm. The zero time takes it away.
func (s *Store) SetAlarm(table string, due time.Time) error {
	return s.Append(Write{Table: table, Alarm: due, clearAlarm: due.IsZero()})
}

// Due lists the tables whose alarm is no later than a time, the earliest first.
func (s *Store) Due(ctx context.Context, by time.Time) ([]string, error) {
	return s.column(ctx, `SELECT table_id FROM alarms WHERE due <= $1 ORDER BY due`, by.UnixMilli())
}

// alarm is the zero time for a table that has none.
func (s *Store) alarm(ctx context.Context, table string) (due time.Time, err error) {
	err = s.query(ctx, `SELECT due FROM alarms WHERE table_id = $1`, []any{table}, func(rows *sql.Rows) error {
		var ms int64
		err := rows.Scan(&ms)
		due = time.UnixMilli(ms)
		return err
	})
	return due, err
}

func (w Write) changesAlarm() bool { return w.delete || w.clearAlarm || !w.Alarm.IsZero() }

func (w Write) writeAlarm(ctx context.Context, tx *sql.Tx) (err error) {
	if !w.Alarm.IsZero() {
		_, err = tx.ExecContext(ctx, `INSERT INTO alarms VALUES ($1, $2) ON CONFLICT (table_id) DO UPDATE SET due = excluded.due`, w.Table, w.Alarm.UnixMilli())
	} else if w.changesAlarm() {
		_, err = tx.ExecContext(ctx, `DELETE FROM alarms WHERE table_id = $1`, w.Table)
	}
	return err
}
