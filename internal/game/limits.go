package game

import "slices"

// Tags are the content tags that pack entries carry, and that a table can line or veil.
var Tags = []string{"gore", "animal-harm", "children", "fire", "drowning", "suicide", "illness", "confinement", "vermin", "violence", "heights", "vehicles"}

// Limits are a table's lines, which never come up, and its veils, which happen off screen. Each is a tag
// or free words.
type Limits struct {
	Lines []string `json:"lines"`
	Veils []string `json:"veils"`
}

// Any reports whether there are limits at all.
func (l Limits) Any() bool { return len(l.Lines)+len(l.Veils) > 0 }

// Has reports whether something is already a line, or else a veil when that is all that is asked.
func (l Limits) Has(what string, line bool) bool {
	same := func(other string) bool { return Same(other, what) }
	return slices.ContainsFunc(l.Lines, same) || !line && slices.ContainsFunc(l.Veils, same)
}
