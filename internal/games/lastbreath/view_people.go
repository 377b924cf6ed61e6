package lastbreath

import "slices"

// Living names those who are with the group, or on their way to it.
func (v *View) Living() []string {
	names := v.Named(Here, Arriving)
	for _, card := range v.Cards {
		if card.Friend() {
			names = append(names, card.Name)
		}
	}
	return names
}

// Named gives the names of the characters who have one of some statuses.
func (v *View) Named(statuses ...Status) []string {
	var names []string
	for _, c := range v.Characters {
		if slices.Contains(statuses, c.Status) {
			names = append(names, c.Name)
		}
	}
	return names
}
