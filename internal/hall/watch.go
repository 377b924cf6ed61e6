package hall

import (
	"context"
	"slices"
	"sync"
	"time"

	"vigil/internal/game"
	"vigil/internal/table"
)

// Screen is where a watcher's news goes. It is called while the table is held, so it must not block.
type Screen interface {
	// Ready reports whether it would take news now. One that is passed over must ask for a Refresh later.
	Ready() bool
	// Show must not keep the news or its entries, as a Writer must not keep its bytes. It may keep the view.
	Show(*News)
	// End says that there will be no more news, and why.
	End(error)
}

// News is the view as it is now, and entries that a watcher has not had.
type News struct {
	View    *table.View
	Entries []game.Entry

	room *room
}

// Cache gives the one T that a table's screens share for as long as it has any. Only Show may use it.
func Cache[T any](news *News) *T {
	r := news.room
	for _, cache := range r.caches {
		if found, ok := cache.(*T); ok {
			return found
		}
	}
	made := new(T)
	r.caches = append(r.caches, made)
	return made
}

// Watcher follows a table for one screen. It holds no queue: whenever it is shown, it reads what is new.
type Watcher struct {
	seat   Seat
	room   *room
	member *table.Member
	screen Screen
	// read and amended count the entries and the amendments that it has had.
	read, amended int
	// revision is the table's, for its member, when it was last shown.
	revision int
	// keyChanges is the table's, when its key was last tried.
	keyChanges int
}

// Latest, as the number after which to watch, means only entries that are yet to come.
const Latest = -1

// Watch starts to follow the seat's view, and its entries after a number.
func (s Seat) Watch(ctx context.Context, after int, screen Screen) (w *Watcher, err error) {
	err = s.use(ctx, func(r *room, m *table.Member) error {
		if err := r.table.Connect(m); err != nil {
			return err
		}
		// One that is catching up may have missed amendments, so it gets the latest again.
		w = &Watcher{seat: s, room: r, member: m, screen: screen, read: min(after, m.Entries()), amended: max(0, len(m.Amended())-LogPage)}
		if after < 0 {
			w.read, w.amended = m.Entries(), len(m.Amended())
		}
		r.watchers = append(r.watchers, w)
		r.hall.Counts.Sockets.Add(1)
		return nil
	})
	return w, err
}

// Refresh calls prepare, and has the screen shown before anything else can happen at the table.
func (w *Watcher) Refresh(prepare func()) {
	w.room.do(func() {
		prepare()
		w.room.mover = w
	})
}

// Send is Seat.Send. It calls answer with the outcome, and has the screen shown just after that, so that one message
// can hold the answer and the news.
func (w *Watcher) Send(key string, data []byte, answer func(error)) {
	r := w.room
	w.Refresh(func() {
		r.used = time.Now()
		if r.closed {
			answer(ErrMoved)
			return
		}
		answer(r.guard(func() error { return r.run(w.seat.as(sending(key, data))) }))
	})
}

// Close stops watching.
func (w *Watcher) Close() {
	r := w.room
	r.do(func() {
		r.watchers = slices.DeleteFunc(r.watchers, func(other *Watcher) bool { return other == w })
		if len(r.watchers) == 0 {
			r.caches = nil
		}
		r.hall.Counts.Sockets.Add(-1)
		r.used = time.Now()
		r.table.Disconnect(w.member)
	})
}

// show gives the watchers what has changed. The mover is shown even if nothing has.
func (r *room) show() error {
	mover := r.mover
	r.mover = nil
	if r.closed {
		for _, w := range r.watchers {
			w.screen.End(ErrMoved)
		}
		return nil
	}
	changed := len(r.watchers) > 0 && r.shown != r.table.Revision()
	if !changed && mover == nil {
		return nil
	}
	viewer := r.table.Viewer()
	r.shown = r.table.Revision()
	for _, w := range r.watchers {
		if changed && w != mover && w.revision != r.table.RevisionFor(w.member) {
			w.show(viewer)
		}
	}
	if mover != nil {
		mover.show(viewer)
	}
	if r.patience.armed {
		return nil
	}
	if next, will := r.table.NextIdle(); will {
		r.patience.set(next, r.losePatience)
	}
	return nil
}

// losePatience shows the table again, since who is idle changes with no move. A move only ever puts that off, so the
// timer is not set again for each.
func (r *room) losePatience() {
	r.do(func() {
		r.patience.stop()
		r.table.Touch()
	})
}

func (w *Watcher) show(viewer *table.Viewer) {
	t := w.room.table
	if w.keyChanges != t.KeyChanges() && t.Opens(w.seat.key) != w.member {
		w.screen.End(table.ErrBadToken)
		return
	}
	w.keyChanges = t.KeyChanges()
	for behind := true; behind && w.screen.Ready(); behind = w.read < w.member.Entries() {
		news := newsBuffers.Get().(*News)
		news.View, news.room = viewer.View(w.member), w.room
		for _, n := range w.member.Amended()[w.amended:] {
			if n <= w.read {
				news.Entries = t.AppendEntries(news.Entries, w.member, n-1, 1)
			}
		}
		news.Entries = t.AppendEntries(news.Entries, w.member, w.read, LogPage)
		w.read, w.amended, w.revision = min(w.read+LogPage, w.member.Entries()), len(w.member.Amended()), t.RevisionFor(w.member)
		w.screen.Show(news)
		*news = News{Entries: news.Entries[:0]}
		newsBuffers.Put(news)
	}
}

var newsBuffers = sync.Pool{New: func() any { return new(News) }}
