package table

import (
	"slices"
	"time"

	"vigil/internal/game"
	"vigil/internal/notice"
)

// maxDevices is how many of a member's devices are told. One more takes the place of the oldest.
const maxDevices = 4

// Subscribe has a device told of the sender's moves or, with Off, no longer.
type Subscribe struct {
	game.Head
	notice.Subscription
	Off bool `json:"off,omitempty"`
}

func (m *Subscribe) decide(_ *Table, by *Member, r *record) error {
	if m.Off {
		by.unsubscribe(r, m.Endpoint)
		return nil
	}
	if !slices.Contains(by.devices, m.Subscription) {
		r.add(&Subscribed{Member: by.id, Subscription: m.Subscription})
	}
	return m.Check()
}

func (m *Member) unsubscribe(r *record, endpoint string) {
	if slices.ContainsFunc(m.devices, func(s notice.Subscription) bool { return s.Endpoint == endpoint }) {
		r.add(&Subscribed{Member: m.id, Subscription: notice.Subscription{Endpoint: endpoint}, Off: true})
	}
}

// Subscribed adds one of a member's devices, or takes it away.
type Subscribed struct {
	Member int `json:"member"`
	notice.Subscription
	Off bool `json:"off,omitempty"`
}

func (e *Subscribed) apply(t *Table) {
	m := t.member(e.Member)
	m.devices = game.Without(m.devices, func(s notice.Subscription) bool { return s.Endpoint == e.Endpoint })
	if !e.Off {
		m.devices = append(m.devices[max(0, len(m.devices)-maxDevices+1):], e.Subscription)
	}
}

// Push tells one device that it is its owner's move. It has nothing of the story, since anyone may see a locked screen.
type Push struct {
	Member int
	To     notice.Subscription
	notice.Push
	// Keep is how long it is worth delivering.
	Keep time.Duration
}

// Pushed notes that some members have been told of their wait.
type Pushed struct {
	Members []int `json:"members"`
}

func (e *Pushed) apply(t *Table) {
	for _, id := range e.Members {
		t.member(id).wait.pushed = true
	}
}

// addPushes gives time to someone who has a page open or has only just moved, since they may be looking at it.
func (t *Table) addPushes(agenda *Agenda, now time.Time) error {
	pushed := &Pushed{}
	var pushes []Push
	for _, m := range t.members {
		if !m.wait.open() || m.wait.pushed || len(m.devices) == 0 {
			continue
		}
		at := m.acted.Add(Patience)
		if m.sockets > 0 && m.wait.since.After(m.acted) {
			at = m.wait.since.Add(Patience)
		}
		if _, covered := t.order(m); covered || !agenda.due(at, now) {
			continue
		}
		pushed.Members = append(pushed.Members, m.id)
		words := notice.Push{Title: t.game.Title, Body: "Your move, " + game.Sentence(m.name), Page: WayBack(t.id), Topic: t.id}
		for _, device := range m.devices {
			pushes = append(pushes, Push{m.id, device, words, max(time.Hour, game.Deadline(t.deadline))})
		}
	}
	if len(pushes) == 0 {
		return nil
	}
	err := t.commit(&record{events: []game.Event{pushed}})
	if err == nil {
		agenda.Pushes = pushes
	}
	return err
}

// DropDevice forgets one that its push service no longer knows.
func (t *Table) DropDevice(p Push) error {
	r := &record{}
	t.member(p.Member).unsubscribe(r, p.To.Endpoint)
	if len(r.events) == 0 {
		return nil
	}
	return t.commit(r)
}
