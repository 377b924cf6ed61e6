package game

import "slices"

// DropChoices is the GM going on without answers that the story is waiting for.
type DropChoices struct {
	Head
	Dropped
}

// Dropped says which choices go: every scene's, unless it names one, and all of that scene's, unless it names some.
type Dropped struct {
	Scene Word   `json:"scene,omitempty"`
	Deeds []Word `json:"deeds,omitempty"`
}

func (d *Dropped) takes(open *Telling, deed Deed) bool {
	return (d.Scene == "" || d.Scene == open.Scene) && (len(d.Deeds) == 0 || slices.Contains(d.Deeds, deed.ID))
}

func (m *DropChoices) check(s State, seat Seat) *Refusal {
	if seat != GM || !Choosing(s) || len(m.Deeds) > MaxDeeds {
		return errNoDeed
	}
	for _, open := range s.Shared().Memory.Open {
		if slices.ContainsFunc(open.Deeds, func(deed Deed) bool { return m.takes(open, deed) }) {
			return nil
		}
	}
	return errNoDeed
}

// ChoicesDropped takes choices away. The wait for a scene ends once it has none.
type ChoicesDropped struct{ Dropped }

func (e *ChoicesDropped) record(s State, story *Story) {
	b := s.Shared()
	var left []*Telling
	for _, open := range b.Memory.Open {
		rest := *open
		rest.Deeds = Without(open.Deeds, func(deed Deed) bool { return e.takes(open, deed) })
		if len(rest.Deeds) > 0 {
			left = append(left, &rest)
		}
	}
	if story != nil && len(left) < len(b.Memory.Open) {
		story.Event("The moment passes.")
	} else if story != nil {
		story.Event("A choice is taken away, and the others stand.")
	}
	b.Memory.Open = left
	b.steps++
}
