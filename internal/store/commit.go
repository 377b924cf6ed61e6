package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"time"
)

const maxBatch = 512

// While writes are crowding in, a commit waits for more, since it costs far more than one more write in it.
// It comes gathering after the last for each write in that, up to maxGathering. A write that comes alone does not wait.
const (
	gathering    = time.Millisecond
	maxGathering = 8 * time.Millisecond
)

type pending struct {
	Write
	done sync.WaitGroup
	err  error
}

func (p *pending) answer(err error) {
	p.err = err
	p.done.Done()
}

// Append returns once the record is on disk. Writes that arrive together share a commit. It cannot be
// cancelled, because its caller must know whether the record was written.
func (s *Store) Append(w Write) error {
	p := &pending{Write: w}
	p.done.Add(1)
	s.mu.RLock()
	if s.closed {
		s.mu.RUnlock()
		return errClosed
	}
	s.queue <- p
	s.mu.RUnlock()
	p.done.Wait()
	return p.err
}

func (s *Store) write() {
	defer close(s.drained)
	var batch []*pending
	var last time.Time
	for first := range s.queue {
		if len(batch) > 1 {
			time.Sleep(min(time.Duration(len(batch))*gathering, maxGathering) - time.Since(last))
		}
		batch = append(batch[:0], first)
		for len(batch) < maxBatch && len(s.queue) > 0 {
			batch = append(batch, <-s.queue)
		}
		s.settle(s.admit(batch))
		clear(batch)
		last = time.Now()
	}
}

// settle commits a batch and answers its writers. A conflict fails only its own write.
func (s *Store) settle(batch []*pending) {
	if len(batch) == 0 {
		return
	}
	writes := make([]Write, len(batch))
	for i, p := range batch {
		writes[i] = p.Write
	}
	err := s.engine.commit(writes)
	if half := len(batch) / 2; half > 0 && errors.Is(err, ErrConflict) {
		s.settle(batch[:half])
		s.settle(batch[half:])
		return
	}
	erase := sync.OnceValue(s.erase)
	for _, p := range batch {
		if err == nil && p.removes() {
			p.answer(erase())
		} else {
			p.answer(err)
		}
	}
}

// erase follows a commit, so its failure must not be taken to mean that nothing was changed.
func (s *Store) erase() error {
	if err := s.engine.erase(); err != nil {
		return fmt.Errorf("%w: removed words are still in its files: %w", ErrUnsure, err)
	}
	return nil
}

// rewrite makes a batch's alarms and deletions, and its replacements with a statement that takes the body, the table and the number.
func rewrite(ctx context.Context, tx *sql.Tx, batch []Write, update string) error {
	for _, w := range batch {
		if err := w.writeAlarm(ctx, tx); err != nil {
			return err
		}
		if w.delete {
			if _, err := tx.ExecContext(ctx, `DELETE FROM records WHERE table_id = $1`, w.Table); err != nil {
				return err
			}
			if _, err := tx.ExecContext(ctx, `DELETE FROM keys WHERE table_id = $1`, w.Table); err != nil {
				return err
			}
		}
		for seq, body := range w.Replace {
			result, err := tx.ExecContext(ctx, update, body, w.Table, seq)
			if err != nil {
				return err
			}
			if n, _ := result.RowsAffected(); n == 0 { // Both drivers count them.
				return ErrConflict
			}
		}
	}
	return nil
}
