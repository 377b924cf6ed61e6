package game

import (
	"cmp"
	"iter"
	"slices"
)

// Memory is the story so far, folded from its events. Nothing in it is changed in place, so a copy can share it.
type Memory struct {
	Facts   []Fact   `json:"facts"`
	Threads []Thread `json:"threads"`
	// Latest is the last scene that was told, and leads back to the first.
	Latest *Remembered `json:"-"`
	// Open are the scenes whose choices are waiting for an answer.
	Open []*Telling `json:"-"`
	// Met counts how often these players were told each scene in their earlier games, by its number among Dealt.
	Met map[uint32]int `json:"-"`
}

// Remembered is a telling, and those before it.
type Remembered struct {
	*Telling
	Before *Remembered
}

// Told goes through the tellings, the latest first.
func (m *Memory) Told() iter.Seq[*Telling] {
	return func(yield func(*Telling) bool) {
		for r := m.Latest; r != nil && yield(r.Telling); r = r.Before {
		}
	}
}

// Fact finds a fact about the world, if who is 0, or about a person. One that was never set is the zero value.
func (m *Memory) Fact(name Word, who int) Fact {
	if at := m.factAt(name, who); at >= 0 {
		return m.Facts[at]
	}
	return Fact{}
}

func (m *Memory) factAt(name Word, who int) int {
	return slices.IndexFunc(m.Facts, func(f Fact) bool { return f.Who == who && f.Name == name })
}

// Remember adds a telling.
func (m *Memory) Remember(t *Telling) {
	m.Latest = &Remembered{t, m.Latest}
	if len(t.Deeds) > 0 {
		m.Open = With(m.Open, t)
	}
	if len(t.Sets) > 0 {
		m.Facts = slices.Clone(m.Facts)
	}
	for _, change := range t.Sets {
		m.set(change)
	}
	if t.Thread != nil {
		m.Threads = With(Without(m.Threads, func(other Thread) bool { return other.ID == t.Thread.ID }), *t.Thread)
	}
}

func (m *Memory) set(change FactChange) {
	at := m.factAt(change.Name, change.Who)
	if at < 0 {
		m.Facts = append(m.Facts, change.Fact)
		return
	}
	if change.Add {
		// The sum would give away what was secret.
		change.Number, change.Secret = change.Number+m.Facts[at].Number, change.Secret || m.Facts[at].Secret
	}
	m.Facts[at] = change.Fact
}

// Public lists the facts that every seat may know, in an order that does not show where secret ones stood.
func (m *Memory) Public() []Fact {
	public := Without(m.Facts, func(f Fact) bool { return f.Secret })
	slices.SortFunc(public, func(a, b Fact) int { return cmp.Or(cmp.Compare(a.Who, b.Who), cmp.Compare(a.Name, b.Name)) })
	return public
}
