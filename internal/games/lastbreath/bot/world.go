package bot

import (
	"cmp"
	"slices"
	"strings"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/story"
)

const (
	// usualFriends is about how many NPCs are on the table.
	usualFriends = 4
	// endless is how long a game by the book is taken to have left.
	endless = 99
)

// tick is the story's measure of time.
func (s *seat) tick() int { return min(cmp.Or(s.Day.Number, s.Scene.Number), game.MaxChange) }

// teller tells the scenes of the move that is being made.
func (s *seat) teller() *story.Teller {
	if s.telling == nil {
		s.telling = s.book.Teller(s.world(), *s.Story, s.Dealt, s.RNG(len(s.Dealt), s.Turns, s.Scene.Number))
	}
	return s.telling
}

func (s *seat) world() story.World {
	w := story.World{Tick: s.tick(), TicksLeft: endless, Values: s.values()}
	w.People = make([]story.Person, 0, len(s.Characters)+len(s.Fallen)+len(s.Missing)+len(s.Gone)+usualFriends)
	if s.Day.Number > 0 {
		w.TicksLeft = s.Day.Last - s.Day.Number
	}
	for i := range s.Characters {
		p := s.character(s.Characters[i].Sheet)
		p.Absent = s.Characters[i].Status != lb.Here || s.Characters[i].Absent
		if s.falling(s.Characters[i].ID) {
			p.Dead, p.You = true, false
		}
		w.People = append(w.People, p)
	}
	for i := range s.Fallen {
		p := s.character(&s.Fallen[i])
		p.Dead, p.You = true, false
		w.People = append(w.People, p)
	}
	for i := range s.Cards {
		if card := s.Cards[i].Card; card.Kind == lb.NPC {
			w.People = append(w.People, s.npc(card))
		}
	}
	for _, cards := range [][]lb.Card{s.Missing, s.Gone} {
		for i := range cards {
			if p := s.npc(&cards[i]); !s.lined(&cards[i]) {
				p.Absent, p.Dead = true, cards[i].Fate == lb.Dies
				w.People = append(w.People, p)
			}
		}
	}
	return w
}

// falling reports whether a character's last stand is waiting to be told. The story speaks of them as dead already.
func (s *seat) falling(id lb.ID) bool {
	return slices.ContainsFunc(s.Untold, func(n lb.News) bool { return n.What == lb.OfStand && n.Who == id })
}

// sought is the friend who ran away and is being searched for, or nil.
func (s *seat) sought() *lb.Card {
	at := slices.IndexFunc(s.Missing, func(c lb.Card) bool { return s.Search != nil && c.Name == s.Search.For })
	if at < 0 {
		return nil
	}
	return &s.Missing[at]
}

func (s *seat) values() map[string]story.Value {
	lowest := s.neediest(0)
	values := map[string]story.Value{
		"day": story.Count(s.tick()), "days": story.Count(s.Day.Last), "turn": story.Count(s.Scene.Turn),
		"players": story.Count(len(s.group())), "friends": story.Count(len(s.friends())),
		"stores": story.Count(lowest.Pennies), "goal": story.Count(s.Goal.Size), "ready": story.Is(s.Goal.Size > 0 && s.Goal.Progress >= s.Goal.Size),
		"store": story.Text(stores[lowest.ID-lb.Food]), "weather": story.Text(s.weather()), "place": story.Text("start"),
	}
	story.AddOwn(values, s.Story)
	for i, store := range stores {
		values[store] = story.Count(s.Cards[i].Pennies)
	}
	if s.Phase == lb.Reckoning || s.Over && s.Day.Ready { // The closing choice may have spent the stores since they were counted.
		values["ready"] = story.Is(s.Day.Ready)
	}
	if place := s.book.Scene(string(s.Scene.Source)); place == nil || place.At.Name != atStock {
		values["place"] = story.Text(site(place))
	}
	if s.Search != nil {
		values["way"] = story.Text(string(s.Search.Way))
	}
	if s.Ending != nil {
		values["outcome"] = story.Text(string(s.Ending.Outcome))
	}
	if place := s.latest(atPlace, func(t *game.Telling) bool { return t.Tick < s.tick() }); place != nil && s.speakable(place) {
		values["earlier"] = story.Text(lb.Within(place.Key("name")))
	}
	if object := s.latest(atObject, nil); object != nil && s.speakable(object) {
		values["object"] = story.Text(the(object.Key("name")))
	}
	return values
}

// speakable reports whether a scene's name can be used, as it is written, in another scene.
func (s *seat) speakable(scene *story.Scene) bool {
	return !s.book.Lined(scene.ID) && !strings.Contains(scene.Key("name"), "{")
}

// the speaks of a thing by its card's name, which may have an article or an owner already.
func the(name string) string {
	first, rest, _ := strings.Cut(name, " ")
	switch runes := []rune(first); {
	case lb.Within(name) != name:
		return "the " + rest
	case len(runes) > 1 && strings.ToLower(string(runes[1:])) != string(runes[1:]): // An abbreviation keeps its capitals.
		return "the " + name
	}
	return "the " + strings.ToLower(first) + name[len(first):]
}

func site(place *story.Scene) string {
	if place == nil {
		return ""
	}
	return cmp.Or(place.Key("site"), place.ID)
}

// latest is the last scene that was told at a moment and passes a test, which may be nil.
func (s *seat) latest(moment string, test func(*game.Telling) bool) *story.Scene {
	_, scene := s.past.Latest(moment, test)
	return scene
}

// today is the last scene that was told at a moment of this tick, or nil.
func (s *seat) today(moment string) *story.Scene {
	_, scene := s.past.Since(s.tick(), moment, nil)
	return scene
}

func (s *seat) weather() string {
	if scene := cmp.Or(s.today(atDawn), s.today(atPremise)); scene != nil {
		return cmp.Or(scene.Key("weather"), weathers[0])
	}
	return weathers[0]
}

// written gives a key of the choice that a telling answers or, if it answers none, of its scene.
func (s *seat) written(told *game.Telling, key string) string {
	scene := s.book.Scene(string(told.Scene))
	if scene == nil {
		return ""
	}
	if at := slices.IndexFunc(scene.Choices, func(c *story.Choice) bool { return c.ID == string(told.Choice) }); at >= 0 {
		return scene.Choices[at].Written(key)
	}
	return scene.Key(key)
}

// picture is the one that a scene opens on, under the light of its moment, or "".
func (s *seat) picture(scene *story.Scene) game.Word {
	place, light := scene.Key("picture"), "day"
	home := func() (picture string) {
		s.latest(atHome, func(t *game.Telling) bool {
			picture = s.written(t, "picture")
			return picture != ""
		})
		return cmp.Or(place, picture, "houses")
	}
	switch scene.At.Name {
	case atDawn:
		place, light = home(), "dawn"
	case atEvening:
		place, light = cmp.Or(place, "fireside"), "dusk"
	case atClosing:
		place, light = home(), "night"
	case atPlace, atOpening, atStock:
		place = cmp.Or(place, pictures[0])
	}
	if place == "" {
		return ""
	}
	return game.Word(s.limits.Picture(lb.Game.ID, place+" "+light+" "+cmp.Or(scene.Key("weather"), s.weather())))
}
