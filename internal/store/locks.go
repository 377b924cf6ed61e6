package store

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
)

// PostgreSQL ends a session that has been silent for the second of these, so a server that hangs or is cut
// off loses its tables just as one that dies does.
const (
	heartbeat = time.Second
	silence   = "15s"
)

// locks owns tables by holding an advisory lock for each, all in one session.
type locks struct {
	config *pgx.ConnConfig

	mu       sync.Mutex
	self     Owner
	lost     func()
	session  *pgx.Conn
	beat     *time.Timer
	resigned bool
}

func newLocks(config *pgx.ConnConfig) *locks {
	return &locks{config: config, lost: func() {}}
}

func (l *locks) Announce(self Owner, lost func()) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.self, l.lost = self, lost
	return nil
}

func (l *locks) Shared() bool { return true }

const claim = `
	WITH won AS (
		INSERT INTO owners SELECT $1, $2, $3 WHERE pg_try_advisory_lock(hashtextextended($1, 0))
		ON CONFLICT (table_id) DO UPDATE SET url = excluded.url, key = excluded.key RETURNING 1
	)
	SELECT EXISTS (SELECT FROM won), coalesce(min(url), ''), coalesce(min(key), '') FROM owners WHERE table_id = $1`

func (l *locks) Claim(table string) error {
	if err := l.connect(); err != nil {
		return err
	}
	var won bool
	var owner Owner
	err := l.use(func(ctx context.Context) error {
		return l.session.QueryRow(ctx, claim, table, l.self.URL, l.self.Key).Scan(&won, &owner.URL, &owner.Key)
	})
	if err == nil && !won {
		return &owner
	}
	return err
}

// pg_locks shows a 64-bit key as two halves.
const holders = `
	SELECT DISTINCT key FROM owners WHERE hashtextextended(table_id, 0) IN (
		SELECT classid::bigint << 32 | objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 1 AND granted
		AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
	)`

// OwnerKeys gives the key of each process that owns a table now. The store must be Shared.
func (s *Store) OwnerKeys(ctx context.Context) ([]string, error) { return s.column(ctx, holders) }

const release = `
	WITH gone AS (DELETE FROM owners WHERE table_id = $1 AND key = $2)
	SELECT pg_advisory_unlock(hashtextextended($1, 0))`

func (l *locks) Release(table string) {
	// A failure ends the session, which releases it too.
	_ = l.use(func(ctx context.Context) error {
		_, err := l.session.Exec(ctx, release, table, l.self.Key)
		return err
	})
}

// connect starts a session if there is none. It does not hold the mutex while it waits, so that tables can
// be let go of while the database is away.
func (l *locks) connect() error {
	if l.use(func(context.Context) error { return nil }) == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), dbTimeout)
	defer cancel()
	session, err := pgx.ConnectConfig(ctx, l.config)
	if err != nil {
		return err
	}
	// PgBouncer refuses this as a startup parameter.
	if _, err := session.Exec(ctx, `SET idle_session_timeout = '`+silence+`'`); err != nil {
		return errors.Join(err, session.Close(ctx))
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.session != nil || l.resigned {
		return session.Close(ctx)
	}
	l.session, l.beat = session, time.AfterFunc(heartbeat, l.ping)
	return nil
}

func (l *locks) ping() {
	// A failure is reported through lost.
	_ = l.use(func(ctx context.Context) error {
		l.beat.Reset(heartbeat)
		return l.session.Ping(ctx)
	})
}

// use runs f on the session. After a failure nobody can know which locks it holds, so it is ended.
func (l *locks) use(f func(context.Context) error) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.session == nil {
		return errClosed
	}
	ctx, cancel := context.WithTimeout(context.Background(), dbTimeout)
	defer cancel()
	err := f(ctx)
	if err != nil {
		l.beat.Stop()
		_ = l.session.Close(ctx) // It is most likely broken already.
		l.session = nil
		go l.lost() // Whoever called may be holding a table.
	}
	return err
}

func (l *locks) resign() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.resigned = true
	if l.session == nil {
		return nil
	}
	l.beat.Stop()
	session := l.session
	l.session = nil
	return session.Close(context.Background())
}
