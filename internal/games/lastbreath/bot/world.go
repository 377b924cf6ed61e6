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
	adultAge = 16
	// newDays is how long someone is new to the group.
	newDays = 4
	// endless is how long a game by the book is taken to have left.
	endless = 99
)

// tick is the story's measure of time.
func (s *seat) tick() int { return min(cmp.Or(s.Day.Number, s.Scene.Number), game.MaxChange) }

// teller tells the scenes of the move that is being made.
func (s *seat) teller() *story.Teller {
	if s.telling == nil {
		s.telling = s.book.Teller(s.world(), s.Story, s.Dealt, s.RNG(len(s.Dealt), s.Turns, s.Scene.Number))
	}
	return s.telling
}

func (s *seat) world() story.World {
	w := story.World{Tick: s.tick(), TicksLeft: endless, Values: s.values()}
	if s.Day.Number > 0 {
		w.TicksLeft = s.Day.Last - s.Day.Number
	}
	for i := range s.Characters {
		p := s.character(&s.Characters[i].Sheet)
		p.Absent = s.Characters[i].Status != lb.Here || s.Characters[i].Absent
		w.People = append(w.People, p)
	}
	for i := range s.Fallen {
		p := s.character(&s.Fallen[i])
		p.Dead, p.You = true, false
		w.People = append(w.People, p)
	}
	for i := range s.Cards {
		if card := &s.Cards[i].Card; card.Kind == lb.NPC {
			w.People = append(w.People, s.npc(card))
		}
	}
	for i, card := range slices.Concat(s.Missing, s.Gone) {
		if p := s.npc(&card); !s.lined(&card) {
			p.Absent, p.Dead, p.Traits["fled"] = true, card.Fate == lb.Dies, story.Is(i < len(s.Missing))
			p.Traits["sought"] = story.Is(s.sought() != nil && s.sought().ID == card.ID)
			w.People = append(w.People, p)
		}
	}
	return w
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
	story.AddOwn(values, &s.Story)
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

func person(id lb.ID, name string, identity lb.Identity, human bool) story.Person {
	p := story.Person{Who: int(id), Key: string(identity.Source), Name: name, Called: string(identity.Called), Pronouns: identity.Pronouns}
	child := human && identity.Age > 0 && identity.Age < adultAge
	p.Traits = make(map[string]story.Value, len(Vocabulary.Traits))
	p.Traits["id"], p.Traits["age"], p.Traits["human"], p.Traits["child"] = story.Text(p.Key), story.Count(identity.Age), story.Is(human), story.Is(child)
	if child {
		p.HarmTag = "children"
	} else if !human {
		p.HarmTag = game.TagAnimalHarm
	}
	return p
}

func (s *seat) character(c *lb.Sheet) story.Person {
	p := person(c.ID, c.Name, c.Identity, c.Animal == "")
	p.Seat, p.You = c.Seat, len(s.Characters) <= 1
	p.Traits["fight"], p.Traits["pain"], p.Traits["low"] = story.Count(c.Fight), story.Count(c.Pain), story.Is(c.Low())
	p.Traits["lead"], p.Traits["loved"] = story.Is(c.ID == s.Lead), story.Is(s.loved(c.ID))
	mourned := mourn(c.Lost, owning(&p))
	p.Traits["lost_several"] = story.Is(mourned.several)
	for trait, text := range map[string]string{
		"background": c.Background, "hobby": c.Hobby, "good_at": s.jobSkills(c)[0],
		"lost": mourned.names[s.tick()%len(mourned.names)], "lost_all": mourned.all, "lost_was": string(c.Lost.Was), "lost_kin": mourned.kin,
		"carries": s.carries(c), "comfort": lb.EffectWords([]game.Effect{c.Comfort()}),
	} {
		p.Traits[trait] = story.Text(text)
	}
	return p
}

// carries is “a door key” until the character's past has been told or the first roll made, and “the door key” from then on.
func (s *seat) carries(c *lb.Sheet) string {
	first, rest, _ := strings.Cut(string(c.Carries), " ")
	known := func(t *game.Telling) bool { return t.Who("who") == int(c.ID) }
	if slices.Contains([]string{"a", "an"}, strings.ToLower(first)) && (s.Turns > 0 || s.latest(atPast, known) != nil) {
		return "the " + rest
	}
	return string(c.Carries)
}

// mayBeAnimal is true unless an NPC is known to be a person. One whom a person brought in could be either.
func mayBeAnimal(card *lb.Card) bool {
	return card.Animal != "" || card.Source == "" && card.Pronouns == ""
}

func (s *seat) npc(card *lb.Card) story.Person {
	p := person(card.ID, card.Name, card.Identity, !mayBeAnimal(card))
	p.Absent = card.GM || card.Absent || card.Doom > 0
	// A player's character never has these, since scenes about an animal see it from outside.
	p.Traits["animal"], p.Traits["kind"] = story.Is(card.Animal != ""), story.Text(string(card.Animal))
	among := func(kinds []string) story.Value { return story.Is(slices.Contains(kinds, string(card.Animal))) }
	p.Traits["tiny"], p.Traits["large"], p.Traits["feathered"] = among(tiny), among(large), among(feathered)
	p.Traits["survivor"], p.Traits["loved"] = p.Traits["human"], story.Is(s.loved(card.ID))
	p.Traits["new"] = story.Is(s.latest(atArrival, func(t *game.Telling) bool { return t.Who("stranger") == int(card.ID) && s.tick()-t.Tick < newDays }) != nil)
	p.Traits["wary"], p.Traits["doomed"] = story.Is(card.GM), story.Is(card.Doom > 0)
	return p
}

// latest is the last scene that was told at a moment and passes a test, which may be nil.
func (s *seat) latest(moment string, test func(*game.Telling) bool) *story.Scene {
	_, scene := s.past.Latest(moment, test)
	return scene
}

func (s *seat) today(t *game.Telling) bool { return t.Tick == s.tick() }

func (s *seat) weather() string {
	if scene := cmp.Or(s.latest(atDawn, s.today), s.latest(atPremise, s.today)); scene != nil {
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
	return game.Word(place + " " + light + " " + cmp.Or(scene.Key("weather"), s.weather()))
}
