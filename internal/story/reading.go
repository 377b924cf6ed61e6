package story

import (
	"slices"
	"strings"

	"vigil/internal/game"
	"vigil/internal/pack"
)

// Reading is a scene with its cast, ready to be told.
type Reading struct {
	Scene *Scene

	teller *Teller
	cast   []*Person
}

func (r *Reading) fill(t template) string { return t.fill(r.teller, r.cast) }

// Who is whoever fills a role, or nil.
func (r *Reading) Who(role string) *Person {
	for i := range r.Scene.roles {
		if r.Scene.roles[i].name == role {
			return r.cast[i]
		}
	}
	return nil
}

// Cast has whoever fills each role.
func (r *Reading) Cast() []*Person { return r.cast }

// With is the same reading with someone else in a role, such as whoever made a choice that was open to all.
func (r *Reading) With(role string, who int) *Reading {
	other := *r
	other.cast = slices.Clone(r.cast)
	for i := range r.Scene.roles {
		if p := r.teller.person(who); p != nil && r.Scene.roles[i].name == role {
			other.cast[i] = p
		}
	}
	return &other
}

// complete reports whether the scene has words for all that it cannot do without.
func (r *Reading) complete() bool {
	return r.worded(&r.Scene.outcome) && r.wordedKeys(r.Scene.keys) && (len(r.Scene.Choices) == 0 || len(r.Choices()) > 0)
}

func (r *Reading) worded(o *outcome) bool {
	return !slices.ContainsFunc(o.passages, func(p passage) bool { return p.when == nil && !p.text.fits(r.teller, r.cast) })
}

func (r *Reading) wordedKeys(values keys) bool {
	for _, texts := range values {
		if slices.ContainsFunc(texts, func(t template) bool { return !t.fits(r.teller, r.cast) }) {
			return false
		}
	}
	return true
}

// Text is the scene's passages, one to a line.
func (r *Reading) Text() string { return strings.Join(r.passages(&r.Scene.outcome, r.veiled()), "\n") }

// Key gives the value of one of the game's own keys, or "".
func (r *Reading) Key(name string) string { return strings.Join(r.Keys(name), "\n") }

// Keys gives the values of a key that is a list.
func (r *Reading) Keys(name string) []string { return r.keys(r.Scene.keys, r.Scene.At.Keys, name) }

func (r *Reading) keys(values keys, described []Key, name string) (words []string) {
	prose := slices.ContainsFunc(described, func(key Key) bool { return key.Name == name && key.Prose })
	for _, t := range values[name] {
		switch {
		case !prose || !r.veiled() && !covers(r.teller.book.limits.Veils, t):
			words = append(words, r.fill(t))
		case r.Scene.veiled.source == "": // A scene with a veiled sentence of its own has said all that it can.
			words = append(words, offScreen)
		}
	}
	return slices.Compact(words)
}

// Option is a choice that can be made now.
type Option struct {
	*Choice
	Label, Price string

	reading *Reading
}

// Key gives the value of one of the game's own keys, or "".
func (o Option) Key(name string) string { return strings.Join(o.Keys(name), "\n") }

// Keys gives the values of a key that is a list.
func (o Option) Keys(name string) []string {
	return o.reading.keys(o.keys, o.reading.Scene.At.ChoiceKeys, name)
}

// Choices lists those of the scene's choices that can be made now. A veil never hides one.
func (r *Reading) Choices() (options []Option) {
	for _, c := range r.Scene.Choices {
		if r.wordedChoice(c) && c.when.holds(r.teller, r.cast) && !r.teller.book.linedChoice(c) {
			options = append(options, Option{c, r.fill(c.label), r.fill(c.price), r})
		}
	}
	return options
}

func (r *Reading) wordedChoice(c *Choice) bool {
	worded := c.label.fits(r.teller, r.cast) && c.price.fits(r.teller, r.cast) && r.worded(&c.outcome) && r.wordedKeys(c.keys)
	for _, result := range c.results {
		worded = worded && r.worded(result)
	}
	return worded
}

// lostItsChoice reports whether only one has all its words, of several choices that its author meant to be offered.
func (r *Reading) lostItsChoice() bool {
	meant, left := 0, 0
	for _, c := range r.Scene.Choices {
		if left < 2 && c.when.holds(r.teller, r.cast) {
			meant, left = meant+1, left+Is(r.wordedChoice(c)).Number
		}
	}
	return meant > 1 && left < 2
}

// Tell adds the scene to a move: its words to the narration, and what it leaves behind to what will be remembered. If
// the rules do not settle its choices, they are put to the players.
func (r *Reading) Tell(head *game.Head) { Narrate(head, r.Note(head)) }

// Note is Tell for a move that has a place of its own for the words, which it gives.
func (r *Reading) Note(head *game.Head) (text string) {
	s, t := r.Scene, r.teller
	text, telling := r.Text(), r.telling()
	telling.Mood, telling.Because, telling.Picture = s.mood, r.because(), game.Word(r.Key("picture"))
	if t.book.limits.Lines.In(pack.Text(telling.Because)) {
		telling.Because = ""
	}
	r.apply(s.sets, "", &telling.Upshot)
	telling.Thread = r.step(&s.outcome, "")
	if len(s.Choices) > 0 && len(s.At.Results) == 0 {
		// The choices are worded as things will stand once the scene has been told.
		before := t.memory
		t.remember(telling)
		telling.Deeds = r.deeds()
		t.memory = before
	}
	if s.by != noRole {
		telling.Chooser = r.cast[s.by].Seat
	}
	t.dealt[s.Number]++
	t.remember(telling)
	head.AddFrom(s.Number)
	head.AddScenes(*telling)
	return text
}

func (t *Teller) remember(telling *game.Telling) {
	t.memory.Remember(telling)
	t.refresh()
}

func (r *Reading) telling() *game.Telling {
	telling := &game.Telling{Scene: game.Word(r.Scene.ID), Tick: r.teller.world.Tick}
	for i, role := range r.Scene.roles {
		telling.Cast = append(telling.Cast, game.Casting{Role: game.Word(role.name), Who: r.cast[i].Who, Harmed: role.harmed})
	}
	return telling
}

func (r *Reading) deeds() (deeds []game.Deed) {
	for _, o := range r.Choices() {
		deed := game.Deed{ID: game.Word(o.ID), Label: line(o.Label), Price: line(o.Price), Answer: Passage(r.answer(o.Choice, nil)...)}
		deed.Upshot = r.upshot(o.Choice, nil)
		if o.asks != nil {
			var asked game.Upshot
			r.apply([]change{*o.asks}, deed.Label, &asked)
			for _, fact := range asked.Sets {
				deed.Asks = &game.Fact{Name: fact.Name, Who: fact.Who, Because: fact.Because}
			}
		}
		deeds = append(deeds, deed)
	}
	return deeds
}

// Answer adds to a move how one of the scene's choices turned out. It takes the first of some results that is written,
// and reports whether there was one.
func (r *Reading) Answer(head *game.Head, choice string, results ...string) bool {
	at := slices.IndexFunc(r.Scene.Choices, func(c *Choice) bool { return c.ID == choice })
	for _, name := range results {
		if at < 0 || r.Scene.Choices[at].results[name] == nil || r.teller.book.linedChoice(r.Scene.Choices[at]) {
			continue
		}
		c, telling := r.Scene.Choices[at], r.telling()
		Narrate(head, r.answer(c, c.results[name])...)
		telling.Choice, telling.Result, telling.Upshot = game.Word(choice), game.Word(name), r.upshot(c, c.results[name])
		r.teller.remember(telling)
		head.AddScenes(*telling)
		return true
	}
	return false
}

func (r *Reading) answer(c *Choice, result *outcome) []string {
	veiled := r.veiled() || r.teller.book.limits.Veils.Tagged(c.tags...)
	told := r.passages(&c.outcome, veiled)
	if result != nil {
		told = append(told, r.passages(result, veiled)...)
	}
	return slices.Compact(told)
}

func (r *Reading) upshot(c *Choice, result *outcome) (u game.Upshot) {
	label := line(r.fill(c.label))
	r.apply(c.sets, label, &u)
	if result != nil {
		r.apply(result.sets, label, &u)
	}
	if !r.Scene.forks() && (result == nil || len(result.next) == 0) {
		label = ""
	}
	u.Thread = r.step(r.Scene.deciding(c, result), label)
	return u
}

// forks reports whether its choices lead its thread different ways.
func (s *Scene) forks() bool {
	first := s.deciding(s.Choices[0], nil).next
	return slices.ContainsFunc(s.Choices, func(c *Choice) bool { return !slices.Equal(s.deciding(c, nil).next, first) })
}

// step says where an outcome leaves the scene's thread, or is nil if it has none.
func (r *Reading) step(o *outcome, because game.Line) *game.Thread {
	if r.Scene.Thread == nil {
		return nil
	}
	step := &game.Thread{ID: game.Word(r.Scene.Thread.ID), Tick: r.teller.world.Tick, Because: because}
	if before := r.teller.direction.threads[r.Scene.Thread.ID]; before != nil {
		step.Cast = before.Cast
	}
	for i, role := range r.Scene.roles {
		known := slices.ContainsFunc(step.Cast, func(c game.Casting) bool { return string(c.Role) == role.name })
		if !known && !role.given && len(step.Cast) < game.MaxChanges {
			step.Cast = game.With(step.Cast, game.Casting{Role: game.Word(role.name), Who: r.cast[i].Who})
		}
	}
	for _, id := range o.next {
		step.Next = append(step.Next, game.Word(id))
	}
	return step
}

// because is the earlier choice on which the scene rests, if there is one that the players may know of. A thread's
// scene also rests on a choice that changes its words, or without which it would not have come.
func (r *Reading) because() game.Line {
	conditions := []*condition{r.Scene.when}
	for _, role := range r.Scene.roles {
		conditions = append(conditions, role.when)
	}
	if r.Scene.Thread != nil {
		for _, p := range r.Scene.passages {
			conditions = append(conditions, p.when)
		}
		for _, c := range r.Scene.Choices {
			conditions = append(conditions, c.when)
		}
	}
	for _, c := range conditions {
		for i := 0; c != nil && i < len(c.references); i++ {
			if c.references[i].source != fromFact {
				continue
			}
			if fact := r.teller.fact(&c.references[i], r.cast); fact.Because != "" && !fact.Secret {
				return fact.Because
			}
		}
	}
	if r.Scene.Thread != nil && r.teller.direction.threads[r.Scene.Thread.ID] != nil {
		return r.teller.direction.threads[r.Scene.Thread.ID].Because
	}
	return ""
}

// Narrate adds paragraphs to a move's narration.
func Narrate(head *game.Head, paragraphs ...string) {
	head.Text = Passage(append([]string{string(head.Text)}, paragraphs...)...)
}

// Passage joins paragraphs, leaving out any that are empty.
func Passage(paragraphs ...string) game.Passage { return pack.Passage(paragraphs...) }

// line keeps a text within a line's limit, which very long names could pass.
func line(text string) game.Line {
	if runes := []rune(text); len(runes) > game.MaxLine {
		return game.Line(string(runes[:game.MaxLine-1]) + "…")
	}
	return game.Line(text)
}
