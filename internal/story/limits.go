package story

import (
	"slices"

	"vigil/internal/game"
	"vigil/internal/pack"
)

// lined reports whether a line keeps a scene out: by its tags, its own keys, a passage that it cannot do without, or by
// leaving it too few choices.
func (b *Book) lined(s *Scene) bool {
	if !b.limits.Lines.Any() {
		return false
	}
	if cached, ok := b.linedScenes.Load(s); ok {
		return cached.(bool)
	}
	left := 0
	for _, c := range s.Choices {
		if !b.linedChoice(c) {
			left++
		}
	}
	lined := b.limits.Lines.Tagged(s.tags...) || b.linedKeys(s.keys) || b.linedOutcome(&s.outcome) || left < min(len(s.Choices), 1)
	b.linedScenes.Store(s, lined)
	return lined
}

func (b *Book) linedChoice(c *Choice) bool {
	if !b.limits.Lines.Any() {
		return false
	}
	for _, result := range c.results {
		if b.linedOutcome(result) {
			return true
		}
	}
	return b.limits.Lines.Tagged(c.tags...) || covers(b.limits.Lines, c.label, c.price) || b.linedKeys(c.keys) || b.linedOutcome(&c.outcome)
}

func (b *Book) linedKeys(values keys) bool {
	for _, texts := range values {
		if covers(b.limits.Lines, texts...) {
			return true
		}
	}
	return false
}

// linedOutcome passes over a passage that has a condition, since the rest must read without it anyway.
func (b *Book) linedOutcome(o *outcome) bool {
	return slices.ContainsFunc(o.passages, func(p passage) bool { return p.when == nil && p.under(b.limits.Lines) })
}

func (p *passage) under(subjects pack.Subjects) bool {
	return subjects.Tagged(p.tags...) || covers(subjects, p.text)
}

func covers(subjects pack.Subjects, texts ...template) bool {
	return subjects.Any() && slices.ContainsFunc(texts, func(t template) bool {
		return slices.ContainsFunc(t.pieces, func(p piece) bool { return subjects.In(pack.Text(p.text)) })
	})
}

const offScreen = "This part happens off screen."

// veiled reports whether a veil covers the whole of a scene: by its tags, or by whom it harms.
func (r *Reading) veiled() bool {
	veils := r.teller.book.limits.Veils
	for i, role := range r.Scene.roles {
		if role.harmed && veils.Tagged(r.cast[i].HarmTag) {
			return true
		}
	}
	return veils.Tagged(r.Scene.tags...)
}

// Veiled reports whether a veil covers any of the scene's own text.
func (r *Reading) Veiled() bool {
	return r.veiled() || slices.ContainsFunc(r.Scene.passages, func(p passage) bool { return p.under(r.teller.book.limits.Veils) })
}

// passages words an outcome. A run of veiled passages is told in one sentence, and the rest as it is written.
func (r *Reading) passages(o *outcome, veiled bool) (told []string) {
	limits, afterVeil := r.teller.book.limits, false
	for _, p := range o.passages {
		if !p.when.holds(r.teller, r.cast) || !p.text.fits(r.teller, r.cast) || p.under(limits.Lines) {
			continue
		}
		hidden := veiled || p.under(limits.Veils)
		switch {
		case !hidden:
			told = append(told, r.fill(p.text))
		case p.veiled.source != "":
			told = append(told, r.fill(p.veiled))
		case afterVeil:
		case o == &r.Scene.outcome && r.Scene.veiled.source != "":
			told = append(told, r.fill(r.Scene.veiled))
		default:
			told = append(told, offScreen)
		}
		afterVeil = hidden
	}
	return told
}

// Lined reports whether a line keeps a scene out, such as one that was drawn after it was told.
func (b *Book) Lined(id string) bool { return b.byID[id] != nil && b.lined(b.byID[id]) }

// LinedChoice reports whether a line keeps out one of a scene's choices.
func (b *Book) LinedChoice(scene, choice string) bool {
	return b.byID[scene] != nil && slices.ContainsFunc(b.byID[scene].Choices, func(c *Choice) bool { return c.ID == choice && b.linedChoice(c) })
}

// DropLined is the move that takes away waiting choices through which a line has been drawn, or nil. The rest of a scene's stand,
// unless the line covers the scene itself.
func (b *Book) DropLined(memory *game.Memory) game.Move {
	for _, open := range memory.Open {
		drop := game.Dropped{Scene: open.Scene}
		if b.Lined(string(open.Scene)) {
			return &game.DropChoices{Dropped: drop}
		}
		for _, deed := range open.Deeds {
			if b.LinedChoice(string(open.Scene), string(deed.ID)) {
				drop.Deeds = append(drop.Deeds, deed.ID)
			}
		}
		if len(drop.Deeds) > 0 {
			return &game.DropChoices{Dropped: drop}
		}
	}
	return nil
}
