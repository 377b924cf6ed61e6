package story

import (
	"slices"
	"strings"
)

// Setting is one thing that a scene sets.
type Setting struct {
	// Written is as an author would write it, and Name is the fact alone.
	Written string `json:"written"`
	Name    string `json:"name"`
	// Personal is true for what is about a person.
	Personal bool `json:"personal"`
	Secret   bool `json:"secret"`
}

// outcomes has the scene's own, and those of each choice and result.
func (s *Scene) outcomes() []*outcome {
	all := []*outcome{&s.outcome}
	for _, c := range s.Choices {
		all = append(all, &c.outcome)
		for _, name := range s.At.Results {
			if result := c.results[name]; result != nil {
				all = append(all, result)
			}
		}
	}
	return all
}

// Sets lists all that the scene and its choices can set.
func (s *Scene) Sets() (sets []Setting) {
	add := func(c change, written string) {
		setting := Setting{written, c.name, c.role != noRole || c.member != "", c.secret}
		if !slices.Contains(sets, setting) {
			sets = append(sets, setting)
		}
	}
	for _, o := range s.outcomes() {
		for _, c := range o.sets {
			add(c, s.writtenChange(c))
		}
	}
	for _, c := range s.Choices {
		if c.asks != nil {
			add(*c.asks, s.writtenName(c.asks.reference))
		}
	}
	return sets
}

// Needs lists the scene's own conditions, and then the facts that its roles, passages and choices ask about.
func (s *Scene) Needs() (needs []string) {
	for _, c := range []*condition{s.when, s.only} {
		if c != nil {
			needs = append(needs, c.source)
		}
	}
	var references []reference
	ask := func(c *condition) {
		if c != nil {
			references = append(references, c.references...)
		}
	}
	for _, ro := range s.roles {
		ask(ro.when)
	}
	for _, c := range s.Choices {
		ask(c.when)
	}
	for _, o := range s.outcomes() {
		for _, p := range o.passages {
			ask(p.when)
			for _, piece := range p.text.pieces {
				if piece.form == asValue {
					references = append(references, *piece.value)
				}
			}
		}
	}
	for _, r := range references {
		if name := s.writtenName(r); r.source == fromFact && !slices.Contains(needs, name) {
			needs = append(needs, name)
		}
	}
	return needs
}

// Traits lists all that can be asked of a person, by name.
func (b *Book) Traits() []Term {
	traits := slices.Concat(commonTraits, b.Vocabulary.Traits)
	slices.SortFunc(traits, func(a, b Term) int { return strings.Compare(a.Name, b.Name) })
	return traits
}

// Forms lists the ways in which a text can speak of a role, such as the “them” of {who.them}.
func Forms() []string { return keysOf(forms)[1:] }
