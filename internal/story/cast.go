package story

import (
	"cmp"
	"slices"
)

// maxTries bounds the search for a cast, which a pack could otherwise make as long as it liked. Once a moment has had
// maxSearch tries in all, each further scene gets only the first people that come.
const (
	maxTries  = 300
	maxSearch = 30_000
)

func (t *Teller) person(who int) *Person {
	for i := range t.world.People {
		if t.world.People[i].Who == who {
			return &t.world.People[i]
		}
	}
	return nil
}

// casting is a search for the people of one scene.
type casting struct {
	*Teller
	scene *Scene
	cast  []*Person
	// conditions is false if the scene's own are to be passed over.
	conditions bool
	// tries counts those that are left.
	tries int
	// why is the nearest that the search came.
	why Reason
}

// cast fills a scene's roles in order, with people for whom its conditions hold.
func (t *Teller) cast(s *Scene, given []int, conditions bool) ([]*Person, Reason) {
	for _, c := range []*condition{s.when, s.only} {
		if conditions && !c.needsCast() && !c.holds(t, nil) {
			return nil, Unmet
		}
	}
	c := casting{Teller: t, scene: s, cast: make([]*Person, len(s.roles)), conditions: conditions, why: NoCast, tries: maxTries}
	if t.searched > maxSearch {
		c.tries = len(s.roles)
	}
	for i := range s.At.Given {
		if i >= len(given) || t.person(given[i]) == nil {
			return nil, NoCast
		}
		c.cast[i] = t.person(given[i])
	}
	if !c.fill(0) {
		return nil, c.why
	}
	return c.cast, Fits
}

func (c *casting) fill(at int) bool {
	s := c.scene
	if at == len(s.roles) {
		c.why = Unmet
		return !c.conditions || s.when.holds(c.Teller, c.cast) && s.only.holds(c.Teller, c.cast)
	}
	role := &s.roles[at]
	for _, p := range c.candidates(role, at) {
		if c.tries == 0 {
			break
		}
		c.tries, c.searched, c.cast[at] = c.tries-1, c.searched+1, p
		if c.mayPlay(role, p) && role.when.holds(c.Teller, c.cast) && c.fill(at+1) {
			return true
		}
	}
	return false
}

// mayPlay keeps the dead and the absent out of a role that does not ask for them, and keeps to the table's lines.
func (c *casting) mayPlay(role *role, p *Person) bool {
	asked := func(trait string) bool {
		return role.when.asks(func(r reference) bool {
			return r.source == fromTrait && r.role != noRole && c.cast[r.role] == p && (r.name == trait || r.name == traitMet)
		})
	}
	if !role.given && (p.Dead && !asked(traitDead) || p.Absent && !p.Dead && !asked(traitAbsent)) {
		return false
	}
	if member := c.book.members[p.Key]; member != nil && !c.book.Allows(member) {
		return false
	}
	return !role.harmed || !c.book.limits.Lines.Tagged(p.HarmTag)
}

// candidates lists who might fill a role, the first choice first. The director spreads danger, and the light, over everyone.
func (c *casting) candidates(role *role, at int) (people []*Person) {
	if role.given {
		return []*Person{c.cast[at]}
	}
	kept := c.kept(role)
	people = make([]*Person, 0, len(c.world.People))
	for i := range c.world.People {
		p := &c.world.People[i]
		if !p.Offstage && !slices.Contains(c.cast[:at], p) && (kept == 0 || kept == p.Who) && (role.member == "" || role.member == p.Key) {
			people = append(people, p)
		}
	}
	if len(people) < 2 {
		return people
	}
	c.rng.Shuffle(len(people), func(i, j int) { people[i], people[j] = people[j], people[i] })
	type placed struct {
		*Person
		first, exposure int
	}
	places := make([]placed, len(people))
	for i, p := range people {
		places[i] = placed{Person: p, exposure: c.Exposure(p.Who, role.harmed)}
		if role.most != nil {
			c.cast[at] = p
			places[i].first = c.value(role.most, c.cast).Number
		}
		if !role.least {
			places[i].first = -places[i].first
		}
	}
	slices.SortStableFunc(places, func(a, b placed) int {
		return cmp.Or(cmp.Compare(a.first, b.first), cmp.Compare(a.exposure, b.exposure))
	})
	for i := range places {
		people[i] = places[i].Person
	}
	return people
}

// kept is whoever had a role earlier in the scene's thread, or 0.
func (c *casting) kept(role *role) int {
	if c.scene.Thread == nil || c.direction.threads[c.scene.Thread.ID] == nil {
		return 0
	}
	for _, earlier := range c.direction.threads[c.scene.Thread.ID].Cast {
		if string(earlier.Role) == role.name {
			return earlier.Who
		}
	}
	return 0
}

type exposed struct {
	who    int
	danger bool
}

// Exposure counts the scenes that someone has been cast in, or only those that put them in danger.
func (t *Teller) Exposure(who int, danger bool) int {
	if t.exposure == nil {
		t.exposure = map[exposed]int{}
		for told := range t.memory.Told() {
			for _, c := range told.Cast {
				t.exposure[exposed{c.Who, false}]++
				if c.Harmed {
					t.exposure[exposed{c.Who, true}]++
				}
			}
		}
	}
	return t.exposure[exposed{who, danger}]
}
