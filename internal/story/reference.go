package story

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/agnivade/levenshtein"

	"vigil/internal/game"
)

// reference is a name in a condition or a text, once it is known what it names.
type reference struct {
	name   string
	kind   Kind
	source source
	// role is the place in the cast of the person whom it is about. member is instead their id in the pack.
	role   int
	member string
	enum   []string
	// changes is true for a number of the game's that a scene can add to.
	changes bool
}

const noRole = -1

// source is where a reference's value is kept.
type source int

const (
	fromValue source = iota
	fromFact
	fromTrait
	// fromIdentity is a person's own number, by which two roles are told apart.
	fromIdentity
	fromTold
)

// names is all that a pack's conditions and texts can name.
type names struct {
	values, traits     map[string]Term
	facts, personFacts map[string]Term
	members, scenes    map[string]bool
}

// scope is the names that can be used at one place in a scene.
type scope struct {
	*names
	roles []string
	// self is the role whose own condition this is, or noRole. There a trait needs no role before it.
	self int
	// strict is false for an entry of a released pack, which must load as it is.
	strict bool
}

// resolve finds what owner.name means, or a bare name if owner is "".
func (in scope) resolve(owner, name string) (reference, error) {
	if owner != "" {
		return in.ofPerson(owner, name)
	}
	if _, trait := in.traits[name]; trait && in.self != noRole {
		return in.ofPerson(in.roles[in.self], name)
	}
	if term, ok := in.values[name]; ok {
		return reference{name: name, kind: term.Kind, source: fromValue, role: noRole, enum: term.Enum, changes: term.Changes}, nil
	}
	if term, ok := in.facts[name]; ok {
		return reference{name: name, kind: term.Kind, source: fromFact, role: noRole, enum: term.Enum}, nil
	}
	if _, fact := in.personFacts[name]; fact && in.self != noRole {
		return in.ofPerson(in.roles[in.self], name)
	}
	if at := slices.Index(in.roles, name); at >= 0 {
		return reference{name: name, kind: Number, source: fromIdentity, role: at}, nil
	}
	if in.members[name] {
		return in.ofPerson(name, traitHere)
	}
	_, trait := in.traits[name]
	if _, fact := in.personFacts[name]; trait || fact {
		return reference{}, fmt.Errorf("uses %s, which is about a person: put their role before it, as in “who.%s”", game.Quote(name), name)
	}
	known := slices.Concat(keysOf(in.values), keysOf(in.facts), in.roles)
	if in.self != noRole {
		known = slices.Concat(known, keysOf(in.traits), keysOf(in.personFacts))
	}
	return reference{}, fmt.Errorf("uses %s, a fact that nothing sets%s", game.Quote(name), cmp.Or(mend(name, known), ": set it in some scene’s “sets”"))
}

func (in scope) person(owner string) (r reference, err error) {
	r.role = slices.Index(in.roles, owner)
	if r.role < 0 {
		r.member = owner
	}
	if r.role < 0 && !in.members[owner] {
		return r, errNoRole(owner, in.roles)
	}
	return r, nil
}

func errNoRole(name string, roles []string) error {
	return fmt.Errorf("uses the role %s, which the cast lacks%s", game.Quote(name), cmp.Or(mend(name, roles), ": add it under “cast”, before any role that speaks of it"))
}

func (in scope) ofPerson(owner, name string) (reference, error) {
	r, err := in.person(owner)
	if err != nil {
		return r, err
	}
	term, known := in.traits[name]
	r.source = fromTrait
	if !known {
		term, known = in.personFacts[name]
		r.source = fromFact
	}
	if !known {
		likely := mend(name, slices.Concat(keysOf(in.traits), keysOf(in.personFacts)))
		return r, fmt.Errorf("uses %s, a fact that nothing sets%s", game.Quote(owner+"."+name), cmp.Or(likely, ": set it in some scene’s “sets”"))
	}
	r.name, r.kind, r.enum, r.changes = name, term.Kind, term.Enum, term.Changes
	return r, nil
}

func (in scope) told(id string) (reference, error) {
	if !in.scenes[id] {
		return reference{}, fmt.Errorf("names the scene %s, and there is none%s", game.Quote(id), mend(id, keysOf(in.scenes)))
	}
	return reference{name: id, source: fromTold, role: noRole}, nil
}

func keysOf[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// mend suggests the known name that a misspelt one is most like, or is "".
func mend(typed string, known []string) string {
	best, least := "", min(3, 1+len(typed)/2)
	for _, name := range known {
		if max(len(name)-len(typed), len(typed)-len(name)) >= least {
			continue
		}
		if d := levenshtein.ComputeDistance(typed, name); d < least {
			best, least = name, d
		}
	}
	if best == "" {
		return ""
	}
	return ": did you mean " + game.Quote(best) + "?"
}

// about gives the person whom a reference is about, or nil.
func (t *Teller) about(r *reference, cast []*Person) *Person {
	if r.role != noRole {
		return cast[r.role]
	}
	for i := range t.world.People {
		if p := &t.world.People[i]; r.member != "" && p.Key == r.member {
			return p
		}
	}
	return nil
}

func (t *Teller) fact(r *reference, cast []*Person) game.Fact {
	key := factKey{name: game.Word(r.name)}
	if r.role != noRole || r.member != "" {
		p := t.about(r, cast)
		if p == nil {
			return game.Fact{}
		}
		key.who = p.Who
	}
	if at, set := t.facts[key]; set {
		return t.memory.Facts[at]
	}
	return game.Fact{}
}

func (t *Teller) value(r *reference, cast []*Person) Value {
	switch r.source {
	case fromValue:
		return t.world.Values[r.name]
	case fromFact:
		fact := t.fact(r, cast)
		return Value{fact.Number, string(fact.Text)}
	case fromTold:
		scene := t.book.byID[r.name]
		return Is(scene != nil && t.dealt[scene.Number] > 0)
	default:
	}
	p := t.about(r, cast)
	switch {
	case p == nil:
		return Value{}
	case r.source == fromIdentity:
		return Count(p.Who)
	}
	switch r.name {
	case traitMet:
		return Is(true)
	case traitDead:
		return Is(p.Dead)
	case traitAbsent:
		return Is(p.Absent && !p.Dead)
	case traitHere:
		return Is(!p.Absent && !p.Dead)
	case traitPlayer:
		return Is(p.Seat != game.GM)
	}
	if member := t.book.members[p.Key]; member != nil && r.kind == Flag && slices.Contains(member.Is, r.name) {
		return Is(true)
	}
	return p.Trait(r.name)
}
