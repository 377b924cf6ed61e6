package game

import (
	"iter"
	"slices"
)

// Memory is the story so far, folded from its events. Nothing in it is changed in place, so a copy can share it.
type Memory struct {
	Facts   []Fact   `json:"facts,omitempty"`
	Threads []Thread `json:"threads,omitempty"`
	// Latest is the last scene that was told, and leads back to the first.
	Latest *Remembered `json:"-"`
	// Open are the scenes whose choices are waiting for an answer.
	Open []*Telling `json:"-"`
	// Met counts how often these players were told each scene in their earlier games, by its number among Dealt.
	Met map[uint32]int `json:"-"`

	// public has the facts that every seat may know. A secret change leaves it as it was.
	public  []Fact
	secrets bool
}

// Remembered is a telling, and those before it.
type Remembered struct {
	*Telling
	Before *Remembered
	// Number counts the tellings from 1.
	Number int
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
	if at := factAt(m.Facts, name, who); at >= 0 {
		return m.Facts[at]
	}
	return Fact{}
}

func factAt(facts []Fact, name Word, who int) int {
	return slices.IndexFunc(facts, func(f Fact) bool { return f.Who == who && f.Name == name })
}

// Remember adds a telling.
func (m *Memory) Remember(t *Telling) {
	m.Latest = &Remembered{t, m.Latest, 1}
	if before := m.Latest.Before; before != nil {
		m.Latest.Number += before.Number
	}
	m.secrets = m.secrets || t.secret() || slices.ContainsFunc(t.Deeds, func(d Deed) bool { return d.secret() })
	if len(t.Deeds) > 0 {
		m.Open = With(m.Open, t)
	}
	if len(t.Sets) > 0 {
		m.Facts, m.public = slices.Clone(m.Facts), slices.Clone(m.public)
	}
	for _, change := range t.Sets {
		m.set(change)
	}
	if t.Thread != nil {
		m.Threads = With(Without(m.Threads, func(other Thread) bool { return other.ID == t.Thread.ID }), *t.Thread)
	}
}

func (m *Memory) set(change FactChange) {
	if change.Add {
		before := m.Fact(change.Name, change.Who)
		// The sum would give away what was secret.
		change.Number, change.Secret = change.Number+before.Number, change.Secret || before.Secret
	}
	m.Facts = put(m.Facts, change.Fact)
	if !change.Secret {
		m.public = put(m.public, change.Fact)
	}
}

func put(facts []Fact, fact Fact) []Fact {
	at := factAt(facts, fact.Name, fact.Who)
	if at < 0 {
		return append(facts, fact)
	}
	facts[at] = fact
	return facts
}

// IsZero reports whether there is nothing in the memory to show.
func (m Memory) IsZero() bool { return len(m.Facts)+len(m.Threads) == 0 }

// HasSecrets reports whether the story has had a secret fact, or a choice that would have set one.
func (m *Memory) HasSecrets() bool { return m.secrets }
