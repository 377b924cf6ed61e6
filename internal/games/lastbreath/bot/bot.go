// Package bot plays Last Breath from a seat's view: as the GM, with a story pack, or as a careful player.
package bot

import (
	"slices"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/pack"
)

// Bot plays with one pack.
type Bot struct {
	// pack is what the limits leave of whole, and all that may be told.
	pack, whole *Pack
	limits      pack.Limits
}

// seat is the bot in one seat, at one moment.
type seat struct {
	*lb.View
	game.Mind
	*Bot
}

// Suggest gives what a good player or GM would do now, or nil.
func (b *Bot) Suggest(view game.View, mind game.Mind) game.Move {
	s := &seat{view.(*lb.View), mind, b}
	return lb.Game.Suggestion(view, mind, s.asGM, s.player)
}

func (s *seat) asGM() game.Move {
	if move := s.keepToLines(); move != nil {
		return move
	}
	return s.gm()
}

// Deals lets a person who is GM bring in something from the pack with one tap.
func (b *Bot) Deals(view game.View, mind game.Mind) []game.Offer {
	s := &seat{view.(*lb.View), mind, b}
	var offers []game.Offer
	deal := func(label string, move game.Move) {
		if move != nil && len(move.Common().From) > 0 {
			offers = append(offers, game.Offer{Label: label, Hint: string(move.Common().Text), Move: lb.Game.Typed(move)})
		}
	}
	switch {
	case game.Offered[*lb.Bring](&s.Frame) != nil:
		deal("Deal a crisis", s.crisis())
		deal("Deal an object", s.object())
		deal("Deal a survivor", s.survivor())
	case s.Phase == lb.Obstacles:
		deal("Deal obstacles", s.obstacles())
	case s.Phase == lb.Finding:
		deal("Deal a survivor", s.reveal())
	}
	return offers
}

// Ideas fill in a character.
func (b *Bot) Ideas() [][]map[string]string {
	ideas := make([][]map[string]string, 3)
	for _, name := range b.pack.Names {
		ideas[0] = append(ideas[0], map[string]string{"name": name.Name, "gender": name.Gender})
	}
	for _, background := range b.pack.Backgrounds {
		ideas[1] = append(ideas[1], map[string]string{"background": background.Name})
	}
	for _, hobby := range b.pack.Hobbies {
		ideas[2] = append(ideas[2], map[string]string{"hobby": hobby.Name})
	}
	return game.Without(ideas, func(list []map[string]string) bool { return len(list) == 0 })
}

// free reports whether nothing on the table has a name, and nobody who has been lost had it.
func (s *seat) free(name string) bool {
	return !slices.ContainsFunc(s.Cards, func(c lb.CardView) bool { return game.Same(c.Name, name) }) &&
		!slices.ContainsFunc(s.Characters, func(c lb.CharacterView) bool { return game.Same(c.Name, name) }) &&
		!slices.ContainsFunc(s.Missing, func(c lb.Card) bool { return game.Same(c.Name, name) }) && !slices.Contains(s.lost(), name)
}

func (s *seat) group() []*lb.CharacterView {
	var group []*lb.CharacterView
	for i := range s.Characters {
		if s.Characters[i].Status == lb.Here {
			group = append(group, &s.Characters[i])
		}
	}
	return group
}

func (s *seat) cards(test func(*lb.CardView) bool) []*lb.CardView {
	var cards []*lb.CardView
	for i := range s.Cards {
		if test(&s.Cards[i]) {
			cards = append(cards, &s.Cards[i])
		}
	}
	return cards
}

func (s *seat) friends() []*lb.CardView {
	return s.cards(func(c *lb.CardView) bool { return c.Friend() })
}

func loves(c *lb.CharacterView, id lb.ID) bool {
	return slices.ContainsFunc(c.Attachments, func(a lb.Attachment) bool { return a.ID == id })
}

func (s *seat) loved(card *lb.CardView) bool {
	return slices.ContainsFunc(s.group(), func(c *lb.CharacterView) bool { return loves(c, card.ID) })
}

// lost names those whom the group has lost, but for any friend whom the table's lines rule out.
func (s *seat) lost() []string {
	var names []string
	for _, name := range s.Mourned() {
		fallen := slices.ContainsFunc(s.Fallen, func(c lb.Sheet) bool { return c.Name == name })
		if fallen || !slices.Contains(names, name) && !s.linedSurvivor(name) {
			names = append(names, name)
		}
	}
	return names
}

// neediest is the one of Food, Water and Shelter with the fewest pennies, of those with at least least.
func (s *seat) neediest(least int) *lb.CardView {
	var lowest *lb.CardView
	for id := lb.Food; id <= lb.Shelter; id++ {
		if card := s.Card(id); card.Pennies >= least && (lowest == nil || card.Pennies < lowest.Pennies) {
			lowest = card
		}
	}
	return lowest
}

// words fills placeholders from this table's people and past. fixed has pairs of names and values that
// come first.
func (s *seat) words(fixed ...string) pack.Words {
	turn := s.Scene.Number/2 + len(s.Dealt)
	known := map[string]string{}
	for i := 0; i < len(fixed); i += 2 {
		known[fixed[i]] = fixed[i+1]
	}
	return func(placeholder string) string {
		if _, ok := known[placeholder]; !ok {
			if choices := s.choices(placeholder); placeholder == "other" && len(choices) > 1 {
				known[placeholder] = choices[(turn+1)%len(choices)]
			} else if placeholder != "other" && len(choices) > 0 {
				known[placeholder] = choices[turn%len(choices)]
			} else {
				known[placeholder] = ""
			}
		}
		return known[placeholder]
	}
}

func (s *seat) choices(placeholder string) (choices []string) {
	switch placeholder {
	case "who", "other":
		for _, c := range s.group() {
			choices = append(choices, c.Name)
		}
	case "friend":
		for _, friend := range s.friends() {
			choices = append(choices, friend.Name)
		}
	case "lost":
		return s.lost()
	case "earlier":
		for _, place := range pack.Used(s.pack.Places, s.Dealt) {
			choices = append(choices, pack.Lower(place.Name))
		}
	case "object":
		for _, object := range pack.Used(s.pack.Objects, s.Dealt) {
			choices = append(choices, "the "+pack.Lower(object.Name))
		}
	}
	return choices
}
