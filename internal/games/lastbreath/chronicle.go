package lastbreath

import (
	"slices"
	"strings"

	"vigil/internal/game"
)

// Over reports whether the game has ended.
func (s *State) Over() bool { return s.Phase == Over }

// Fortune is how the group is faring.
func (s *State) Fortune() []game.Fortune {
	fight := 0
	for c := range s.group() {
		fight += c.Fight
	}
	stores := s.card(Food).Pennies + s.card(Water).Pennies + s.card(Shelter).Pennies
	return []game.Fortune{{Name: "Food, Water and Shelter", Value: stores}, {Name: "Fight", Value: fight}, {Name: "Pain", Value: s.totalPain()}}
}

// Cast is the characters, their friends, and those whom they lost.
func (v *View) Cast() []game.Portrait {
	var cast []game.Portrait
	var drawn []ID // A name is free again once its bearer has died.
	add := func(id ID, name, about, epitaph string) {
		if !slices.Contains(drawn, id) {
			drawn = append(drawn, id)
			cast = append(cast, game.Portrait{ID: int(id), Name: name, About: game.Sentence(about), Epitaph: epitaph})
		}
	}
	for _, c := range v.Characters {
		epitaph := ""
		if v.Over && c.Status == Lost {
			epitaph = "Was never found."
		}
		add(c.ID, c.Name, c.Background+", with a liking for "+c.Hobby, epitaph)
	}
	for _, c := range v.Fallen {
		add(c.ID, c.Name, c.Background+", with a liking for "+c.Hobby, "Had nothing left, and gave it.")
	}
	for _, card := range v.Cards {
		if card.Friend() {
			add(card.ID, card.Name, strings.TrimSpace("a friend. "+card.Note), "")
		}
	}
	for _, card := range v.Gone {
		if card.Fate != Dies {
			add(card.ID, card.Name, "a friend, who went another way", "")
		}
	}
	for _, c := range v.Characters {
		for _, a := range c.Attachments {
			if a.Gone != "" {
				add(a.ID, a.Name, "a friend", map[Fate]string{Dies: "Died, and was loved by ", Flees: "Ran, and is still looked for by "}[a.Gone]+game.Sentence(game.List(v.mourners(a.ID))))
			}
		}
	}
	return cast
}

// mourners names the characters who were attached to a friend.
func (v *View) mourners(friend ID) []string {
	var names []string
	for _, c := range v.Characters {
		for _, a := range c.Attachments {
			if a.ID == friend {
				names = append(names, c.Name)
			}
		}
	}
	return names
}
