package lastbreath

import "slices"

// Mourned names the characters who died, and everyone that a character was attached to and lost. Two of them
// may have had the same name.
func (v *View) Mourned() []string {
	var names []string
	var counted []ID
	for _, c := range v.Fallen {
		names, counted = append(names, c.Name), append(counted, c.ID)
	}
	for _, c := range v.Characters {
		for _, a := range c.Attachments {
			if a.Gone != "" && !slices.Contains(counted, a.ID) {
				names, counted = append(names, a.Name), append(counted, a.ID)
			}
		}
	}
	return names
}
