package store

import "sync"

// admit refuses the new tables and bulky writes in a batch that do not fit the quota, and gives the writes that remain.
// A move is never refused.
func (s *Store) admit(batch []*pending) []*pending {
	if s.Quota == 0 {
		return batch
	}
	size := sync.OnceValues(s.engine.size)
	admitted := make([]*pending, 0, len(batch))
	var added int64
	for _, p := range batch {
		if p.Seq == 1 || p.Bulky {
			used, err := size()
			if err == nil && used+added+p.bytes() > s.Quota {
				err = ErrFull
			}
			if err != nil {
				p.answer(err)
				continue
			}
		}
		added += p.bytes()
		admitted = append(admitted, p)
	}
	return admitted
}

func (w Write) bytes() (n int64) {
	for _, body := range w.Bodies {
		n += int64(len(body))
	}
	return n
}
