package story

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"

	"vigil/internal/game"
)

// Sample is a scene as its author reads it outside any game: every passage and choice, each with its condition.
type Sample struct {
	Cast    []SampleRole   `json:"cast"`
	Text    []SampleText   `json:"text"`
	Choices []SampleChoice `json:"choices"`
	// Keys has the game's own keys that are told, such as how someone dies.
	Keys []SampleOutcome `json:"keys"`
}

// SampleRole is who fills a role. You is true if they are playing alone.
type SampleRole struct {
	Role string `json:"role"`
	Name string `json:"name"`
	You  bool   `json:"you"`
}

// SampleText is a passage, and the condition on which it is told.
type SampleText struct {
	Text string `json:"text"`
	When string `json:"when"`
}

// SampleChoice is a choice. Rolled is true if dice settle it.
type SampleChoice struct {
	Label    string          `json:"label"`
	Price    string          `json:"price"`
	When     string          `json:"when"`
	Rolled   bool            `json:"rolled"`
	Outcomes []SampleOutcome `json:"outcomes"`
}

// SampleOutcome is the passages under one key.
type SampleOutcome struct {
	Key  string       `json:"key"`
	Text []SampleText `json:"text"`
}

// Sample words a scene with the book's own people, and then with extras. A value that only a game could give is shown
// as its name in brackets.
func (b *Book) Sample(s *Scene, extras []*Member, alone bool, rng *rand.Rand) (sample Sample) {
	r := &Reading{Scene: s, teller: b.Teller(World{}, game.Memory{}, nil, rng)}
	r.castSample(extras, alone)
	for i, p := range r.cast {
		sample.Cast = append(sample.Cast, SampleRole{s.roles[i].name, cmp.Or(p.Called, p.Name), p.You})
	}
	sample.Text = r.samplePassages(s.passages)
	for _, key := range s.At.Keys {
		for _, t := range s.keys[key.Name] {
			if key.Prose {
				sample.Keys = append(sample.Keys, SampleOutcome{key.Name, []SampleText{{Text: r.sampleWords(t)}}})
			}
		}
	}
	for _, c := range s.Choices {
		choice := SampleChoice{Label: r.sampleWords(c.label), Price: r.sampleWords(c.price), When: c.when.written(), Rolled: len(s.At.Results) > 0}
		if len(c.passages) > 0 {
			choice.Outcomes = []SampleOutcome{{"then", r.samplePassages(c.passages)}}
		}
		for _, name := range s.At.Results {
			if result := c.results[name]; result != nil {
				choice.Outcomes = append(choice.Outcomes, SampleOutcome{name, r.samplePassages(result.passages)})
			}
		}
		sample.Choices = append(sample.Choices, choice)
	}
	return sample
}

// castSample gives each role the first person for whom its condition holds. Where that needs a game, anyone will do.
func (r *Reading) castSample(extras []*Member, alone bool) {
	t, roles := r.teller, r.Scene.roles
	members := slices.Concat(t.book.Characters, t.book.People, extras)
	t.rng.Shuffle(len(members), func(i, j int) { members[i], members[j] = members[j], members[i] })
	r.cast = make([]*Person, len(roles))
	for at := range r.cast {
		r.cast[at] = &Person{}
	}
	for at, ro := range roles {
		var candidates []*Person
		for _, m := range members {
			named := slices.ContainsFunc(roles, func(other role) bool { return other.member == m.ID })
			taken := slices.ContainsFunc(r.cast, func(p *Person) bool { return p.Key == m.ID })
			if ro.member == m.ID || ro.member == "" && !named && !taken {
				candidates = append(candidates, t.book.samplePerson(m, at+1))
			}
		}
		// Someone whom a key marks out, as an animal is, fills only a role that nobody else can.
		slices.SortStableFunc(candidates, func(a, b *Person) int { return Is(a.Offstage).Number - Is(b.Offstage).Number })
		r.cast[at] = r.firstToFit(at, candidates)
		r.cast[at].You = alone && r.cast[at].Seat != game.GM
		alone = alone && !r.cast[at].You
	}
}

func (r *Reading) firstToFit(at int, candidates []*Person) *Person {
	ro, seats := r.Scene.roles[at], []game.Seat{game.GM, 1}
	if ro.given && at == 0 {
		slices.Reverse(seats)
	}
	for _, p := range candidates {
		for _, seat := range seats {
			p.Seat, r.cast[at] = seat, p
			if ro.when.holds(r.teller, r.cast) {
				return p
			}
		}
	}
	candidates = append(candidates, &Person{Who: at + 1, Name: game.Capital(ro.name)})
	candidates[0].Seat = seats[0]
	return candidates[0]
}

// samplePerson takes a trait from the member's key of the same name.
func (b *Book) samplePerson(m *Member, who int) *Person {
	traits := map[string]Value{}
	p := &Person{Who: who, Key: m.ID, Name: m.Name, Called: m.Called, Pronouns: m.Pronouns, Traits: func(name string) Value { return traits[name] }}
	for _, trait := range b.Vocabulary.Traits {
		text := m.Key(trait.Name)
		number, _ := strconv.Atoi(text) // What is no number counts as 0.
		if trait.Kind == Flag && text != "" {
			number, p.Offstage = 1, true
		}
		traits[trait.Name] = Value{number, text}
	}
	return p
}

func (r *Reading) samplePassages(passages []passage) (texts []SampleText) {
	for _, p := range passages {
		texts = append(texts, SampleText{r.sampleWords(p.text), p.when.written()})
	}
	return texts
}

func (r *Reading) sampleWords(t template) string {
	t.pieces = slices.Clone(t.pieces)
	for i, p := range t.pieces {
		if p.form == asValue && r.teller.value(p.value, r.cast) == (Value{}) {
			t.pieces[i] = piece{text: "[" + p.value.name + "]"}
		}
	}
	return r.fill(t)
}
