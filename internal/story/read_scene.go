package story

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"vigil/internal/game"
	"vigil/internal/pack"
)

// The keys of each part of a scene, besides a game's own.
var (
	outcomeKeys = []string{"sets", "secrets", "next", "ends"}
	SceneKeys   = slices.Concat([]string{"id", "at", "cast", "when", "only", "text", "choices", "by", "harms", "tags", "veiled", "mood", "must", "again", "wait", "opens"}, outcomeKeys)
	ChoiceKeys  = slices.Concat([]string{"label", "id", "price", "when", "then", "asks", "tags"}, outcomeKeys)
	PassageKeys = []string{"text", "when", "tags", "veiled"}
)

var (
	moodKey = Key{Name: "mood", Enum: []string{string(Peak), string(Quiet)}}
	waitKey = Key{Name: "wait", Number: true, Max: 99}
)

func (r *reader) scene(n pack.Node, thread *Thread) *Scene {
	s := &Scene{ID: r.id(n, idForm), Thread: thread, File: n.File, Line: n.Line, by: noRole, wait: 1}
	s.Number = numberOf(s.ID)
	var moments []string
	for _, m := range r.book.Vocabulary.Moments {
		moments = append(moments, m.Name)
	}
	s.At = r.book.Vocabulary.moment(r.word(n, Key{Name: "at", Required: true, Enum: moments, About: "That is the moment that it can fill"}))
	if s.At == nil || r.full() {
		return s
	}
	r.book.Scenes = append(r.book.Scenes, s)
	r.only(n, SceneKeys, s.At.Keys)
	in := r.cast(n, s)
	s.when, s.only = r.condition(n, "when", in), r.condition(n, "only", in)
	s.tags, s.veiled, s.keys = r.words(n, tagsKey), r.template(n, "veiled", maxPassage, in), r.keys(n, s.At.Keys, in)
	s.mood = game.Word(r.word(n, moodKey))
	s.must, s.again, s.opens = r.flag(n, "must"), r.flag(n, "again"), r.flag(n, "opens")
	if wait := r.word(n, waitKey); wait != "" {
		s.wait, _ = strconv.Atoi(wait) // It has been checked.
	}
	s.outcome = r.outcome(n, "text", s, in)
	if len(s.passages) == 0 && !s.At.Wordless {
		r.fault(n, "this scene has no “text”")
	}
	if by := r.roles(n, "by", in); len(by) > 0 {
		s.by = by[0]
	}
	for _, at := range r.roles(n, "harms", in) {
		s.roles[at].harmed = true
	}
	r.choices(n, s, in)
	remembers := func(ref reference) bool { return ref.source == fromFact || ref.source == fromTold }
	switch {
	case s.when.asks(remembers) || slices.ContainsFunc(s.roles, func(ro role) bool { return ro.when.asks(remembers) }):
		s.particular = 2
	case s.when != nil || slices.ContainsFunc(s.roles, func(ro role) bool { return ro.member != "" }):
		s.particular = 1
	}
	return s
}

// cast reads a scene's roles, after those that the game fills, and gives the scope that has them all.
func (r *reader) cast(scene pack.Node, s *Scene) scope {
	in := scope{names: r.names, self: noRole, strict: r.strict}
	for _, name := range s.At.Given {
		in.roles, s.roles = append(in.roles, name), append(s.roles, role{name: name, given: true})
	}
	n, _ := scene.Get("cast")
	pairs := n.Pairs
	for _, item := range n.List() { // A list names roles that anyone can fill.
		if !item.IsMap {
			pairs = append(pairs, pack.Pair{Key: game.Fold(item.Text), Value: pack.Node{File: item.File, Line: item.Line}})
		} else if n.IsList {
			pairs = append(pairs, item.Pairs...)
		}
	}
	if len(pairs) > maxRoles {
		r.fault(n, "a scene can have at most %d roles", maxRoles)
		return in
	}
	for _, pair := range pairs {
		if !nameForm.MatchString(pair.Key) {
			r.fault(pair.Value, "the role %s should be one word, such as “friend”", game.Quote(pair.Key))
		}
		if !slices.Contains(in.roles, pair.Key) {
			in.roles, s.roles = append(in.roles, pair.Key), append(s.roles, role{name: pair.Key})
		}
		own := in
		own.self = slices.Index(in.roles, pair.Key)
		// A role's condition is tried before later roles are filled, so it can speak only of earlier ones.
		own.roles = in.roles[:max(own.self+1, len(s.At.Given))]
		r.role(pair.Value, &s.roles[own.self], own)
	}
	return in
}

func (r *reader) role(n pack.Node, ro *role, in scope) {
	if r.names.members[ro.name] && !ro.given {
		ro.member = ro.name
	}
	if !n.IsMap {
		n = pack.Node{IsMap: true, File: n.File, Line: n.Line, Pairs: []pack.Pair{{Key: "when", Value: n}}}
	}
	r.only(n, []string{"when", "most", "least"}, nil)
	ro.when = r.condition(n, "when", in)
	for _, key := range []string{"most", "least"} {
		name := game.Fold(r.optional(n, key, game.MaxName))
		if name == "" {
			continue
		}
		ref, err := in.ofPerson(ro.name, name)
		if err == nil && ref.kind == Words {
			err = fmt.Errorf("takes a number, and %s is %s", game.Quote(name), ref.kind)
		}
		r.check(n, key, err)
		ro.most, ro.least = &ref, key == "least"
	}
}

// roles reads a key whose values are roles, and gives their places in the cast.
func (r *reader) roles(from pack.Node, key string, in scope) (places []int) {
	n, _ := from.Get(key)
	for _, item := range n.List() {
		name := game.Fold(r.text(item, key, game.MaxName))
		if at := slices.Index(in.roles, name); at >= 0 {
			places = append(places, at)
		} else {
			r.check(item, key, errNoRole(name, in.roles))
		}
	}
	return places
}

func (r *reader) condition(from pack.Node, key string, in scope) *condition {
	n, _ := from.Get(key)
	if r.text(n, key, maxPassage) == "" || r.full() {
		return nil
	}
	before := r.conditions
	r.conditions += len(n.Text)
	if r.conditions > maxConditions {
		if before <= maxConditions {
			r.fault(n, "a pack’s conditions can have at most %d characters in all", maxConditions)
		}
		return nil
	}
	c, err := compileCondition(n.Text, in)
	r.check(n, key, err)
	return c
}

func (r *reader) template(from pack.Node, key string, most int, in scope) template {
	n, _ := from.Get(key)
	return r.compile(n, key, r.text(n, key, most), in)
}

func (r *reader) compile(n pack.Node, key, text string, in scope) template {
	if r.full() {
		return template{}
	}
	t, err := compileTemplate(text, in)
	r.check(n, key, err)
	return t
}

func (r *reader) keys(from pack.Node, own []Key, in scope) keys {
	values := keys{}
	for _, key := range own {
		n, _ := from.Get(key.Name)
		for _, text := range r.words(from, key) {
			values[key.Name] = append(values[key.Name], r.compile(n, key.Name, text, in))
		}
	}
	return values
}

// outcome reads the passages under a key, and what stands beside them.
func (r *reader) outcome(from pack.Node, key string, s *Scene, in scope) (o outcome) {
	text, _ := from.Get(key)
	length := 0
	for _, n := range text.List() {
		if !n.IsMap || len(n.Pairs) == 1 && !slices.Contains(PassageKeys, n.Pairs[0].Key) {
			o.passages = append(o.passages, passage{text: r.compile(n, key, r.text(n, key, maxPassage), in)})
			length += utf8.RuneCountInString(n.Text)
			continue
		}
		r.only(n, PassageKeys, nil)
		r.required(n, "text", math.MaxInt)
		p := passage{r.template(n, "text", maxPassage, in), r.template(n, "veiled", maxPassage, in), r.condition(n, "when", in), r.words(n, tagsKey)}
		if p.when == nil {
			length += utf8.RuneCountInString(p.text.source)
		}
		o.passages = append(o.passages, p)
	}
	if r.strict && (len(o.passages) > maxPassages || length > game.MaxPassage*3/4) {
		r.fault(text, "%s can have at most %d passages, and %d characters in all: split the scene in two", game.Quote(key), maxPassages, game.MaxPassage*3/4)
	}
	for _, key := range []string{"sets", "secrets"} {
		n, _ := from.Get(key)
		for _, item := range n.List() {
			o.sets = append(o.sets, r.change(item, key, in)...)
		}
	}
	if len(o.sets) > game.MaxChanges/2 {
		r.fault(from, "this sets more than %d facts", game.MaxChanges/2)
	}
	for _, id := range r.words(from, Key{Name: "next", List: true, Max: game.MaxName}) {
		o.next = append(o.next, game.Fold(id))
	}
	o.ends = r.flag(from, "ends")
	if s.Thread == nil && (o.ends || len(o.next) > 0) {
		r.fault(from, "only a scene in a thread can have “next” or “ends”: move it under “threads”")
	}
	return o
}

func (r *reader) change(n pack.Node, key string, in scope) []change {
	s, err := readSetting(n.Text)
	if err != nil || r.full() {
		return nil // The survey has reported it.
	}
	c, err := compileChange(s, key == "secrets", in)
	r.check(n, key, err)
	return []change{c}
}

func (r *reader) choices(scene pack.Node, s *Scene, in scope) {
	list, _ := scene.Get("choices")
	switch count := len(list.List()); {
	case count > 0 && s.At.Choices == NoChoices:
		r.fault(list, "a scene at %s can have no choices; one at %s can", game.Quote(s.At.Name), game.Either(r.book.Vocabulary.dilemmas()))
	case count < s.At.Choices || count > game.MaxDeeds:
		r.fault(list, "a scene at %s needs from %d to %d choices", game.Quote(s.At.Name), s.At.Choices, game.MaxDeeds)
		return
	}
	longest := 120
	if !r.strict { // A released pack's could be longer.
		longest = game.MaxLine
	}
	for i, n := range list.List() {
		r.only(n, slices.Concat(ChoiceKeys, s.At.Results), s.At.ChoiceKeys)
		r.required(n, "label", math.MaxInt)
		c := &Choice{
			ID:    cmp.Or(game.Fold(r.optional(n, "id", game.MaxName)), strconv.Itoa(i+1)),
			label: r.template(n, "label", longest, in), price: r.template(n, "price", 200, in), when: r.condition(n, "when", in),
			tags: r.words(n, tagsKey), keys: r.keys(n, s.At.ChoiceKeys, in), outcome: r.outcome(n, "then", s, in), results: map[string]*outcome{},
		}
		if utf8.RuneCountInString(c.ID) > game.MaxName { // Folding can lengthen it.
			r.fault(n, "the id %s is too long", game.Quote(c.ID))
		}
		if slices.ContainsFunc(s.Choices, func(other *Choice) bool { return other.ID == c.ID }) {
			r.fault(n, "another choice of this scene has the id %s", game.Quote(c.ID))
		}
		asks, _ := n.Get("asks")
		for _, fact := range r.change(asks, "asks", in) {
			c.asks = &fact
		}
		if len(s.At.Results) == 0 && len(c.passages) == 0 {
			r.fault(n, "this choice has no outcome: add “then”, with what comes of it")
		}
		r.results(n, s, c, in)
		s.Choices = append(s.Choices, c)
	}
}

// results reads how a choice turns out. Each is passages, or a mapping that has them under “text”.
func (r *reader) results(choice pack.Node, s *Scene, c *Choice, in scope) {
	for i, name := range s.At.Results {
		n, written := choice.Get(name)
		if _, full := n.Get("text"); !full {
			n = pack.Node{IsMap: true, File: n.File, Line: n.Line, Pairs: []pack.Pair{{Key: "text", Value: n}}}
		}
		r.only(n, game.With(outcomeKeys, "text"), nil)
		o := r.outcome(n, "text", s, in)
		if written {
			c.results[name] = &o
		}
		if len(o.passages) == 0 && i < 2 && r.strict {
			r.fault(choice, "this choice has no outcome for %s: add that key, with what comes of it", game.Quote(name))
		}
	}
}
