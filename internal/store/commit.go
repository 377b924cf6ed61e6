package store

import "errors"

const maxBatch = 512

type pending struct {
	Write
	err  error
	done chan struct{}
}

// Append returns once the record is on disk. Writes that arrive together share a commit. It cannot be
// cancelled, because its caller must know whether the record was written.
func (s *Store) Append(w Write) error {
	p := &pending{Write: w, done: make(chan struct{})}
	s.mu.RLock()
	if s.closed {
		s.mu.RUnlock()
		return errClosed
	}
	s.queue <- p
	s.mu.RUnlock()
	<-p.done
	return p.err
}

func (s *Store) write() {
	defer close(s.drained)
	var batch []*pending
	for first := range s.queue {
		batch = append(batch[:0], first)
		for len(batch) < maxBatch && len(s.queue) > 0 {
			batch = append(batch, <-s.queue)
		}
		err := s.commit(batch)
		for _, p := range batch {
			if err != nil {
				p.err = err
			}
			close(p.done)
		}
		clear(batch)
	}
}

// commit writes a batch in one transaction. A conflict fails only its own write.
func (s *Store) commit(batch []*pending) error {
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	insertRecord := tx.Stmt(s.insertRecord)
	for _, p := range batch {
		// A table's records have no gaps, so if the first is new, they all are.
		for i := 0; i < len(p.Bodies) && p.err == nil; i++ {
			result, err := insertRecord.Exec(p.Table, p.Seq+i, string(p.Bodies[i]))
			if err != nil {
				return errors.Join(err, tx.Rollback())
			}
			if added, _ := result.RowsAffected(); added == 0 {
				p.err = ErrConflict
			}
		}
		if p.err != nil {
			continue
		}
		for _, hash := range p.Keys {
			if _, err := tx.Stmt(s.insertKey).Exec(hash, p.Table); err != nil {
				return errors.Join(err, tx.Rollback())
			}
		}
	}
	return tx.Commit()
}
