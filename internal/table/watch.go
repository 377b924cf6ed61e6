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
	screen Screen
	// read and amended count the entries and the amendments that it has had.
	read, amended int
	// checked is the table's count of its own events when key was last found to open the seat.
	checked int
	key     string
}

// Screen is where a watcher's news goes. Whoever changes the table calls it while they still hold the table,
// so it must not block. Every screen is shown before any sends, which is quicker than by turns.
type Screen interface {
	Show(*Watcher)
	Send()
}

// Latest, as the number after which to watch, means only entries that are yet to come.
const Latest = -1

// Watch starts to follow a seat's view and its entries after a number.
func (w *Watcher) Watch(ctx context.Context, s Seat, after int, screen Screen) error {
	return s.use(ctx, func(t *table, m *member) error {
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
		*w = Watcher{table: t, member: m, screen: screen, read: after, amended: amended, checked: t.own, key: s.key}
		t.watchers = append(t.watchers, w)
		return nil
	})
}

// Refresh has Show called now.
func (w *Watcher) Refresh() { w.Answer(func() {}) }

// Answer calls answer, and then has Show called before anything else can happen at the table.
func (w *Watcher) Answer(answer func()) {
	w.table.mu.Lock()
	defer w.table.unlock()
	answer()
	w.table.mover = w
}

// Behind reports whether there are more entries than Next has given. Only Show may call it.
func (w *Watcher) Behind() bool { return w.read < len(w.member.entries) }

// Next gives the view as it is now, and entries that this watcher has not had. Only Show may call it, and
// they last no longer than that.
func (w *Watcher) Next() (view *View, entries []game.Entry, err error) {
	t := w.table
	if t.dropped {
		return nil, nil, ErrMoved
	}
	if w.checked != t.own && t.keys[w.key] != w.member {
		return nil, nil, errBadToken
	}
	w.checked = t.own
	l := t.borrowed()
	l.entries = l.entries[:0]
	for ; w.amended < len(w.member.amended); w.amended++ {
		if n := w.member.amended[w.amended]; n <= w.read {
			l.entries = t.read(l.entries, w.member, n-1, 1)
		}
	}
	l.entries = t.read(l.entries, w.member, w.read, LogPage)
	w.read = min(w.read+LogPage, len(w.member.entries))
	return t.viewThrough(l, w.member), l.entries, nil
}

// Send is Seat.Send. It calls answer with the outcome, and has this watcher shown just after that and after
// the others, so that one message can hold the answer and the news. It may return before that.
func (w *Watcher) Send(key string, data []byte, answer func(error)) {
	t := w.table
	t.mu.Lock()
	answer(w.send(key, data))
	t.mover = w
	t.hall.courier.take(t)
}

func (w *Watcher) send(key string, data []byte) (err error) {
	t := w.table
	defer t.contain(&err)
	if t.used = time.Now(); t.dropped {
		return ErrMoved
	}
	return t.run(seated(w.key, changing(sending(key, data))))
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
func (t *table) wake() {
	t.news = true
	t.returnLens()
}

func (t *table) unlock() {
	t.show()
	t.sendAndUnlock()
}

// show has the watchers paint the news.
func (t *table) show() {
	for t.news || t.mover != nil {
		t.showOnce()
		t.shown = true
	}
	t.returnLens()
}

func (t *table) showOnce() {
	defer t.contain(new(error))
	news, mover := t.news, t.mover
	t.news, t.mover = false, nil
	t.watchPatience()
	for i := 0; news && i < len(t.watchers); i++ {
		if w := t.watchers[i]; w != mover {
			w.screen.Show(w)
		}
	}
	if mover != nil {
		mover.screen.Show(mover)
	}
}

func (t *table) sendAndUnlock() {
	for i := 0; t.shown && i < len(t.watchers); i++ {
		t.watchers[i].screen.Send()
	}
	t.shown = false
	t.mu.Unlock()
}
