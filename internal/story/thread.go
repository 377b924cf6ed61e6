package story

import (
	"slices"

	"vigil/internal/game"
	"vigil/internal/pack"
)

// ThreadKeys are those of a thread.
var ThreadKeys = []string{"id", "title", "main", "about", "scenes"}

func (r *reader) thread(n pack.Node) {
	if r.full() {
		return
	}
	r.only(n, ThreadKeys, nil)
	t := &Thread{ID: r.id(n, idForm), Title: r.optional(n, "title", game.MaxName), Main: r.flag(n, "main"), about: game.Fold(r.optional(n, "about", game.MaxName))}
	if t.about != "" && !r.names.members[t.about] {
		r.fault(n, "the thread is about %s, and nobody has that id%s", game.Quote(t.about), mend(t.about, keysOf(r.names.members)))
	}
	if slices.ContainsFunc(r.book.Threads, func(other *Thread) bool { return other.ID == t.ID }) {
		r.fault(n, "another thread has the id %s", game.Quote(t.ID))
	}
	list, _ := n.Get("scenes")
	steps, before := list.List(), len(r.faults)
	if len(steps) == 0 || len(steps) > maxSteps {
		r.fault(n, "a thread needs from 1 to %d “scenes”", maxSteps)
		return
	}
	for _, step := range steps {
		t.Scenes = append(t.Scenes, r.scene(step, t))
	}
	r.book.Threads = append(r.book.Threads, t)
	t.Scenes[0].opens = true
	for i, s := range t.Scenes[:len(steps)-1] {
		if len(s.next) == 0 && !s.ends {
			s.next = []string{t.Scenes[i+1].ID}
		}
	}
	if len(r.faults) == before && !r.full() {
		r.checkThread(t, steps)
	}
}

const maxSteps = 100

// ways lists, for each way that a scene can go, the outcome that says what follows.
func (s *Scene) ways() (ways []*outcome) {
	for _, c := range s.Choices {
		if len(c.results) == 0 {
			ways = append(ways, s.deciding(c, nil))
		}
		for _, name := range keysOf(c.results) {
			ways = append(ways, s.deciding(c, c.results[name]))
		}
	}
	if len(ways) == 0 {
		ways = append(ways, &s.outcome)
	}
	return ways
}

// deciding gives the most particular of a scene's outcomes that says what follows. The choice and the result may be nil.
func (s *Scene) deciding(c *Choice, result *outcome) *outcome {
	switch {
	case result != nil && (result.ends || len(result.next) > 0):
		return result
	case c != nil && (c.ends || len(c.next) > 0):
		return &c.outcome
	}
	return &s.outcome
}

// checkThread finds how far each scene is from an end, and refuses one that has none or that nothing leads to.
func (r *reader) checkThread(t *Thread, steps []pack.Node) {
	scenes, reached := map[string]*Scene{}, map[string]bool{}
	for _, s := range t.Scenes {
		scenes[s.ID] = s
	}
	before := len(r.faults)
	for i, s := range t.Scenes {
		for _, way := range s.ways() {
			for _, id := range way.next {
				if scenes[id] == nil && !reached[id] && !r.full() {
					r.fault(steps[i], "“next” names %s, which is not a scene of this thread%s", game.Quote(id), mend(id, keysOf(scenes)))
				}
				reached[id] = true
			}
		}
	}
	if len(r.faults) > before || r.full() {
		return
	}
	t.left = map[string]int{}
	for changed := true; changed; {
		changed = false
		for _, s := range slices.Backward(t.Scenes) {
			changed = t.shorten(s, scenes) || changed
		}
	}
	for i, s := range t.Scenes {
		_, ends := t.left[s.ID]
		loose := slices.ContainsFunc(s.ways(), func(way *outcome) bool { return !way.ends && len(way.next) == 0 })
		switch {
		case loose || !ends && i == len(steps)-1:
			r.fault(steps[i], "the thread %s has no end after this scene: add “ends: true” to it, or to each of its choices", game.Quote(t.ID))
		case !ends && len(t.left) > 0:
			r.fault(steps[i], "the thread %s goes round without end from this scene: let some “next” lead to one that ends", game.Quote(t.ID))
		case !s.opens && !reached[s.ID]:
			r.fault(steps[i], "nothing leads to this scene: name it in a “next”, or add “opens: true”")
		}
	}
}

// shorten looks for a quicker way from a scene to an end, and reports whether it found one.
func (t *Thread) shorten(s *Scene, scenes map[string]*Scene) (found bool) {
	consider := func(ticks int) {
		if known, ok := t.left[s.ID]; !ok || ticks < known {
			t.left[s.ID], found = ticks, true
		}
	}
	for _, way := range s.ways() {
		if way.ends {
			consider(0)
		}
		for _, id := range way.next {
			if ticks, ok := t.left[id]; ok {
				consider(ticks + scenes[id].wait)
			}
		}
	}
	return found
}
