package table

import (
	"context"
	"slices"
	"time"

	"vigil/internal/game"
)

// Watcher follows a table for one socket. It holds no queue: whenever it is shown, it reads what is new.
type Watcher struct {
	table  *table
	member *member
	key    string
	show   func(*Watcher)
	// read and amended count the entries and the amendments that it has had.
	read, amended int
}

// Latest, as the number after which to watch, means only entries that are yet to come.
const Latest = -1

// Watch follows the seat's view and its entries after a number. Whoever changes the table calls show
// while they still hold it, so show must not block.
func (s Seat) Watch(ctx context.Context, after int, show func(*Watcher)) (w *Watcher, err error) {
	err = s.use(ctx, func(t *table, m *member) error {
		if err := t.hasSocketFor(m); err != nil {
			return err
		}
		t.hall.Counts.Sockets.Add(1)
		// One that is catching up may have missed amendments, so it gets the latest again.
		amended := max(0, len(m.amended)-LogPage)
		if after < 0 {
			amended = len(m.amended)
		}
		if after < 0 || after > len(m.entries) {
			after = len(m.entries)
		}
		if m.sockets++; m.sockets == 1 {
			t.wake()
		}
		w = &Watcher{table: t, member: m, key: s.key, show: show, read: after, amended: amended}
		t.watchers = append(t.watchers, w)
		return nil
	})
	return w, err
}

// Refresh has show called now.
func (w *Watcher) Refresh() {
	t := w.table
	t.mu.Lock()
	defer t.unlock()
	defer t.contain(new(error))
	w.show(w)
}

// Behind reports whether there are more entries than Next has given. Only show may call it.
func (w *Watcher) Behind() bool { return w.read < len(w.member.entries) }

// Next gives the view as it is now, and entries that this watcher has not had. Only show may call it.
func (w *Watcher) Next() (view *View, entries []game.Entry, err error) {
	t := w.table
	if t.dropped {
		return nil, nil, ErrMoved
	}
	if t.keys[w.key] != w.member {
		return nil, nil, errBadToken
	}
	for ; w.amended < len(w.member.amended); w.amended++ {
		if n := w.member.amended[w.amended]; n <= w.read {
			entries = append(entries, t.read(w.member, n-1, 1)...)
		}
	}
	fresh := t.read(w.member, w.read, LogPage)
	if w.read += len(fresh); entries == nil {
		entries = fresh
	} else {
		entries = append(entries, fresh...)
	}
	return t.view(w.member), entries, nil
}

// Close stops watching.
func (w *Watcher) Close() {
	t := w.table
	t.mu.Lock()
	defer t.unlock()
	t.watchers = slices.DeleteFunc(t.watchers, func(other *Watcher) bool { return other == w })
	t.hall.Counts.Sockets.Add(-1)
	w.member.seen, t.used = t.hall.Now(), time.Now()
	if w.member.sockets--; w.member.sockets == 0 {
		t.wake()
	}
}

// wake notes that there is news. The watchers get all of it at once, as the table is let go of.
func (t *table) wake() { t.news, t.shared = true, nil }

func (t *table) unlock() {
	for t.news {
		t.news = false
		t.showAll()
	}
	t.mu.Unlock()
}

func (t *table) showAll() {
	defer t.contain(new(error))
	for _, w := range t.watchers {
		w.show(w)
	}
}
